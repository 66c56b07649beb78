//! The devices that arrays live on.

mod choice;
mod memory;
mod transfer;

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub use choice::{default_device, set_default_device, swap_scoped_device, using_device};
pub use memory::{memory_info, release_cached_memory, synchronize};
use ndweave_core::{Backend, DType, Error, Result, bail, fork_generation};
use ndweave_gpu::Accelerator;
use ndweave_gpu::runtime::{self, Api, Gpu};

/// The drivers, in the order in which `best` tries them.
const APIS: [Api; 2] = [Api::Cuda, Api::OpenCl];

/// For each driver, the fork generation of the process that first asked for its devices, or 0.
static ASKED: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];

/// A place where arrays are stored and kernels run: `cpu`, `cuda:N` or `opencl:N`.
///
/// It prints and parses as its name. A driver is loaded when one of its devices is first asked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Device {
    /// 0 for the host, and otherwise one more than the driver's place in `APIS`.
    kind: u8,
    index: u8,
}

impl Device {
    /// The host processor.
    pub const CPU: Device = Device { kind: 0, index: 0 };

    /// The devices of the driver at this place in `APIS`.
    fn of_api(place: usize) -> impl Iterator<Item = Device> {
        let _ = ASKED[place].compare_exchange(0, fork_generation(), Relaxed, Relaxed);
        let count = runtime::search(APIS[place]).devices.len();
        (0..=u8::MAX).take(count).map(move |index| Device { kind: place as u8 + 1, index })
    }

    /// The devices that this process may have used, found without loading a driver.
    fn known() -> impl Iterator<Item = Device> {
        let is_asked = |place: &usize| ASKED[*place].load(Relaxed) == fork_generation();
        [Device::CPU].into_iter().chain((0..APIS.len()).filter(is_asked).flat_map(Device::of_api))
    }

    #[inline]
    fn api(self) -> Option<Api> {
        self.kind.checked_sub(1).map(|place| APIS[usize::from(place)])
    }

    #[inline]
    pub(crate) fn gpu(self) -> Option<&'static Gpu> {
        self.api().map(|api| runtime::search(api).devices[usize::from(self.index)])
    }

    #[inline]
    pub(crate) fn backend(self) -> &'static dyn Backend {
        match self.gpu() {
            None => &ndweave_cpu::Cpu,
            Some(gpu) => Accelerator::of(gpu),
        }
    }

    /// `cpu`, `cuda` or `opencl`.
    pub fn kind(self) -> &'static str {
        self.api().map_or("cpu", Api::name)
    }

    /// Its place among the devices of its kind.
    pub(crate) fn index(self) -> u8 {
        self.index
    }

    /// What its maker calls it.
    pub fn model(self) -> &'static str {
        &self.backend().description().model
    }

    /// The size of its memory in bytes. See also [`memory_info`].
    pub fn memory(self) -> usize {
        self.backend().description().memory
    }

    /// What it has. `gpu` marks a graphics processor, and `float64` support for that dtype and
    /// `complex128`. Others, such as `avx2` and `sm_90`, name its instructions.
    pub fn features(self) -> Vec<&'static str> {
        self.backend().description().features.iter().map(String::as_str).collect()
    }

    /// Whether arrays of `dtype` can be kept here.
    pub fn supports(self, dtype: DType) -> bool {
        dtype.real() != DType::F64 || self.gpu().is_none_or(|gpu| gpu.properties().has_f64)
    }

    /// `F64`, or `F32` on a device without that.
    #[doc(hidden)]
    pub fn widest_float(self) -> DType {
        if self.supports(DType::F64) { DType::F64 } else { DType::F32 }
    }

    /// Checks that this process can keep an array of `dtype` here.
    #[inline]
    pub(crate) fn check(self, dtype: DType) -> Result<()> {
        self.gpu().map_or(Ok(()), |gpu| gpu.check(dtype))
    }

    /// Checks that another operand is on this device too.
    #[inline]
    pub(crate) fn require(self, other: Device) -> Result<()> {
        if self != other {
            bail!(Device, "got arrays on {self} and {other}; move one with to_device");
        }
        Ok(())
    }

    /// The device that an operator was asked for, or the default.
    #[doc(hidden)]
    pub fn or_default(device: Option<Device>) -> Result<Device> {
        device.map_or_else(default_device, Ok)
    }
}

/// The devices that this process can use: the CPU, then CUDA's, then OpenCL's.
pub fn devices() -> Vec<Device> {
    [Device::CPU].into_iter().chain((0..APIS.len()).flat_map(Device::of_api)).collect()
}

/// The first CUDA device, or else the first OpenCL graphics processor, or else the CPU.
fn best() -> Device {
    let is_gpu = |device: &Device| device.gpu().is_some_and(|gpu| gpu.properties().is_gpu);
    (0..APIS.len()).flat_map(Device::of_api).find(is_gpu).unwrap_or(Device::CPU)
}

impl FromStr for Device {
    type Err = Error;

    /// Finds a device by name. `cuda` and `opencl` stand for the first of their kind, and `best`
    /// for CUDA, or else an OpenCL graphics processor, or else the CPU.
    fn from_str(name: &str) -> Result<Device> {
        let (kind, number) = name.split_once(':').unwrap_or((name, "0"));
        let place = APIS.iter().position(|api| api.name() == kind);
        let is_number = !number.is_empty() && number.bytes().all(|digit| digit.is_ascii_digit());
        match place.filter(|_| is_number) {
            Some(place) => {
                let found: Vec<_> = Device::of_api(place).collect();
                let report = &runtime::search(APIS[place]).report;
                match number.parse().ok().and_then(|index: usize| found.get(index)) {
                    Some(&device) => Ok(device),
                    None if found.is_empty() => {
                        bail!(Device, "there is no device {name:?}. {report}")
                    }
                    None => bail!(Device, "there is no device {name:?}, only {found:?}. {report}"),
                }
            }
            None if name == "cpu" => Ok(Device::CPU),
            None if name == "best" => Ok(best()),
            None => bail!(
                Device,
                "there is no device {name:?}; use cpu, cuda:N, opencl:N or best. The devices here \
                 are {:?}",
                devices()
            ),
        }
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.gpu().map_or("cpu", |gpu| &gpu.description().name))
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
