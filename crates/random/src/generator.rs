//! The generator: an engine, a key, and a place in its stream.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ndweave_array::table::{FromValue, Listed, Returns, object, output};
use ndweave_array::{Array, Device, Kind, Output, Value, extend};
use ndweave_core::{DType, Distribution, Draw, Engine, Result, bail, element_count};

/// All that the numbers to come depend on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub engine: Engine,
    pub key: u128,
    /// The lower half of the counter, which wraps.
    pub next_block: u64,
    /// The upper half.
    pub stream: u64,
    /// How many children have been spawned.
    pub children: u64,
}

impl State {
    pub fn new(engine: Engine, key: u128, counter: u128) -> Result<State> {
        if engine == Engine::Philox && key > u64::MAX.into() {
            bail!(Value, "got the key {key:#x}; Philox takes one of 64 bits");
        }
        let (next_block, stream) = (counter as u64, (counter >> 64) as u64);
        Ok(State { engine, key, next_block, stream, children: 0 })
    }
}

/// A seeded stream of Philox 4x32-10 or Threefry 4x32-20. A clone goes on from the same place, by
/// itself.
///
/// A draw takes its stretch of the stream at the call and is computed lazily, so the numbers depend
/// on the seed and the order of the calls, and not on the threads or on when they are read.
#[derive(Debug)]
pub struct Generator {
    state: Arc<Mutex<State>>,
    device: Device,
}

impl Generator {
    pub(crate) fn new(state: State, device: Device) -> Generator {
        Generator { state: Arc::new(Mutex::new(state)), device }
    }

    /// Where the draws are made.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The guard must be dropped before any work on arrays.
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn check_device(&self, array: &Array) -> Result<()> {
        let (own, other) = (self.device, array.device());
        if own != other {
            bail!(
                Device,
                "the generator is on {own} and an array on {other}; give default_rng that device"
            );
        }
        Ok(())
    }

    /// The widest float of the device.
    pub(crate) fn widest(&self) -> DType {
        self.device.widest_float()
    }

    /// Takes the next whole blocks of the stream.
    pub(crate) fn draw(
        &self,
        distribution: Distribution,
        bound: u64,
        shape: &[usize],
        dtype: DType,
    ) -> Result<Array> {
        let blocks = element_count(shape)?.div_ceil(distribution.per_block(dtype));
        let mut state = self.state();
        let State { engine, key, next_block: first_block, stream, .. } = *state;
        state.next_block = first_block.wrapping_add(blocks as u64);
        drop(state);
        let draw = Draw { key, stream, first_block, bound };
        extend::random(engine, distribution, draw, shape, dtype, self.device)
    }

    /// Uniform `u64`.
    pub(crate) fn bits(&self, shape: &[usize]) -> Result<Array> {
        self.draw(Distribution::Bits, 0, shape, DType::U64)
    }

    /// Uniform `u64` below `bound`, where 0 stands for 2^64.
    pub(crate) fn below(&self, bound: u64, shape: &[usize]) -> Result<Array> {
        self.draw(Distribution::Below, bound, shape, DType::U64)
    }
}

impl Clone for Generator {
    fn clone(&self) -> Generator {
        Generator::new(*self.state(), self.device)
    }
}

impl Listed for Generator {
    const TYPE_NAME: &str = "Generator";
}

/// The value shares the stream, so a call by name moves the generator on.
impl From<&Generator> for Value {
    fn from(generator: &Generator) -> Value {
        let shared = Generator { state: Arc::clone(&generator.state), ..*generator };
        object::wrap(Generator::TYPE_NAME, Some(generator.device), shared)
    }
}

impl<'a> FromValue<'a> for &'a Generator {
    const KIND: Kind = Kind::Object(Generator::TYPE_NAME);

    fn from_value(value: &'a Value) -> Result<Self> {
        object::unwrap(Generator::TYPE_NAME, value)
    }
}

impl Returns for Generator {
    const OUTPUTS: &'static [Output] = &[output("rng", Kind::Object(Self::TYPE_NAME), false)];

    fn into_value(self) -> Result<Value> {
        Ok(Value::from(&self))
    }
}
