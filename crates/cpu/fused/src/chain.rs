//! Runs a sequence of `f32` or `f64` arithmetic with the running value in vector registers.
//!
//! The whole chain is interpreted for one block of eight vectors before the next block starts, so
//! the memory streams of all its operands advance together. Each action rounds on its own.
//! Long launches run the same links as machine code, where the target has that.

use fearless_simd::{Simd, SimdBase, SimdFloat};
use ndweave_core::{BinaryOp, DType};
use ndweave_cpu_host::vectorized;

use crate::plan::{NOWHERE, Place};
use crate::stream;

/// What a link does to the running value. `From` and `Into` put the operand on the left.
#[derive(Clone, Copy)]
pub enum Action {
    Add,
    Sub,
    SubFrom,
    Mul,
    Div,
    DivInto,
    AddScalar,
    SubScalar,
    SubFromScalar,
    MulScalar,
    DivScalar,
    DivIntoScalar,
    Neg,
    Abs,
    Sqrt,
    Square,
}

impl Action {
    /// The action for `op`, where the running value is the right operand if `swapped`.
    pub fn binary(op: BinaryOp, swapped: bool, scalar: bool) -> Option<Action> {
        let actions = match (op, swapped) {
            (BinaryOp::Add, _) => [Action::Add, Action::AddScalar],
            (BinaryOp::Sub, false) => [Action::Sub, Action::SubScalar],
            (BinaryOp::Sub, true) => [Action::SubFrom, Action::SubFromScalar],
            (BinaryOp::Mul, _) => [Action::Mul, Action::MulScalar],
            (BinaryOp::Div, false) => [Action::Div, Action::DivScalar],
            (BinaryOp::Div, true) => [Action::DivInto, Action::DivIntoScalar],
            _ => return None,
        };
        Some(actions[usize::from(scalar)])
    }
}

/// One operation of a chain.
#[derive(Clone, Copy)]
pub struct Link {
    pub action: Action,
    /// Replaces the running value before the action, unless it is nowhere.
    pub load: Place,
    /// The action's other operand. An action that has none names any place.
    pub operand: Place,
    /// Receives the running value after the action, unless it is nowhere.
    pub store: Place,
    /// Whether `store` is a result that may be written past the caches.
    pub streamable: bool,
}

/// One call of a step.
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    /// The address of each place.
    pub addresses: &'a [*mut u8],
    /// A streamable place to write past the caches, or nowhere. It starts on a cache line.
    pub streamed: Place,
    pub len: usize,
    /// Whether the launch is long enough to pay for writing machine code.
    pub long: bool,
}

/// Links of one dtype, which is `f32` or `f64`.
pub struct Chain {
    pub dtype: DType,
    pub links: Vec<Link>,
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    native: std::sync::OnceLock<Option<crate::native::Native>>,
}

impl Chain {
    pub fn new(dtype: DType, first: Link) -> Chain {
        Chain {
            dtype,
            links: vec![first],
            #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
            native: std::sync::OnceLock::new(),
        }
    }

    /// Runs as much of a pass as machine code can, and returns how many elements that is.
    #[inline]
    unsafe fn run_native(&self, pass: &Pass<'_>) -> usize {
        if pass.long {
            #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
            if let Some(native) =
                self.native.get_or_init(|| crate::native::Native::new(self.dtype, &self.links))
            {
                // SAFETY: passed on from the caller.
                return unsafe { native.run(pass) };
            }
        }
        0
    }

    /// Runs the links.
    ///
    /// # Safety
    /// Each place that a link names has an address that is good for `len` elements, or for one if
    /// the action takes a scalar. Two places are the same elements or do not overlap.
    #[inline]
    pub unsafe fn run(&self, pass: &Pass<'_>) {
        #[inline(always)]
        unsafe fn of_dtype<S: Simd>(simd: S, chain: &Chain, pass: Pass<'_>, done: usize) {
            // SAFETY: passed on from the caller.
            unsafe {
                match chain.dtype {
                    DType::F32 => blocks::<S, S::f32s>(simd, &chain.links, pass, done),
                    _ => blocks::<S, S::f64s>(simd, &chain.links, pass, done),
                }
            }
        }
        // SAFETY: passed on from the caller.
        unsafe {
            let done = self.run_native(pass);
            if done < pass.len {
                vectorized!(simd => of_dtype(simd, self, *pass, done));
            }
        }
    }
}

/// Runs the links on the elements after the first `done`.
#[inline(always)]
unsafe fn blocks<S: Simd, V: SimdFloat<S>>(
    simd: S,
    links: &[Link],
    pass: Pass<'_>,
    mut done: usize,
) {
    // SAFETY: each block lies within `pass.len`.
    unsafe {
        while done + 8 * V::LEN <= pass.len {
            block::<S, V, 8>(simd, links, pass, done, V::LEN);
            done += 8 * V::LEN;
        }
        while done + 2 * V::LEN <= pass.len {
            block::<S, V, 2>(simd, links, pass, done, V::LEN);
            done += 2 * V::LEN;
        }
        while done < pass.len {
            block::<S, V, 1>(simd, links, pass, done, V::LEN.min(pass.len - done));
            done += V::LEN;
        }
    }
}

/// Reads `lanes` elements, and repeats the last to fill the vector.
#[inline(always)]
unsafe fn load<S: Simd, V: SimdBase<S>>(simd: S, from: *const V::Element, lanes: usize) -> V {
    // SAFETY: the caller vouches for `lanes` elements.
    unsafe {
        if lanes == V::LEN {
            return V::from_slice(simd, std::slice::from_raw_parts(from, V::LEN));
        }
        V::from_fn(
            simd,
            #[inline(always)]
            |lane| from.add(lane.min(lanes - 1)).read(),
        )
    }
}

/// Writes the first `lanes` elements.
#[inline(always)]
unsafe fn store<S: Simd, V: SimdBase<S>>(value: V, to: *mut V::Element, lanes: usize) {
    // SAFETY: the caller vouches for `lanes` elements.
    unsafe {
        if lanes == V::LEN {
            return value.store_slice(std::slice::from_raw_parts_mut(to, V::LEN));
        }
        for lane in 0..V::LEN {
            if lane < lanes {
                to.add(lane).write(value[lane]);
            }
        }
    }
}

/// Runs the links on `N` vectors of `lanes` elements, from element `start`.
#[inline(always)]
unsafe fn block<S: Simd, V: SimdFloat<S>, const N: usize>(
    simd: S,
    links: &[Link],
    pass: Pass<'_>,
    start: usize,
    lanes: usize,
) {
    // SAFETY: the contract of `Chain::run` covers each place and element that the links name.
    unsafe {
        let address =
            |place: Place| pass.addresses.get_unchecked(place as usize).cast::<V::Element>();
        let mut values = [V::splat(simd, std::mem::zeroed()); N];
        for link in links {
            if link.load != NOWHERE {
                let from = address(link.load).add(start);
                for (index, value) in values.iter_mut().enumerate() {
                    *value = load(simd, from.add(index * V::LEN), lanes);
                }
            }
            let operand = address(link.operand);
            macro_rules! apply {
                (|$x:ident| $result:expr) => {
                    for value in &mut values {
                        let $x = *value;
                        *value = $result;
                    }
                };
                (|$x:ident, $y:ident| $result:expr) => {
                    for (index, value) in values.iter_mut().enumerate() {
                        let $x = *value;
                        let $y: V = load(simd, operand.add(start + index * V::LEN), lanes);
                        *value = $result;
                    }
                };
                (|$x:ident, scalar $y:ident| $result:expr) => {{
                    let $y = V::splat(simd, operand.read());
                    apply!(|$x| $result)
                }};
            }
            match link.action {
                Action::Add => apply!(|x, y| x + y),
                Action::Sub => apply!(|x, y| x - y),
                Action::SubFrom => apply!(|x, y| y - x),
                Action::Mul => apply!(|x, y| x * y),
                Action::Div => apply!(|x, y| x / y),
                Action::DivInto => apply!(|x, y| y / x),
                Action::AddScalar => apply!(|x, scalar y| x + y),
                Action::SubScalar => apply!(|x, scalar y| x - y),
                Action::SubFromScalar => apply!(|x, scalar y| y - x),
                Action::MulScalar => apply!(|x, scalar y| x * y),
                Action::DivScalar => apply!(|x, scalar y| x / y),
                Action::DivIntoScalar => apply!(|x, scalar y| y / x),
                Action::Neg => apply!(|x| -x),
                Action::Abs => apply!(|x| x.abs()),
                Action::Sqrt => apply!(|x| x.sqrt()),
                Action::Square => apply!(|x| x * x),
            }
            if link.store != NOWHERE {
                let to = address(link.store).add(start);
                if N > 1 && link.streamable && link.store == pass.streamed {
                    for (index, &value) in values.iter().enumerate() {
                        stream::store(value, to.add(index * V::LEN).cast());
                    }
                } else {
                    for (index, &value) in values.iter().enumerate() {
                        store(value, to.add(index * V::LEN), lanes);
                    }
                }
            }
        }
    }
}
