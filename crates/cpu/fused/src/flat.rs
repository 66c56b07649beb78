//! A short way for small kernels whose operands are row-major or a single element. It spares the
//! walk and the machine, which would cost more than the work.

use ndweave_core::{Kernel, View};
use smallvec::SmallVec;

use crate::chain::Pass;
use crate::plan::{Local, NOWHERE, Origin, Plan};
use crate::scratch::Scratch;
use crate::stream::LINE;
use crate::transfer::splat;

/// The most elements that go this way.
const MOST_ELEMENTS: usize = 1024;

/// The address of a view's elements, and whether they are all one, unless they lie any other way.
#[inline]
fn locate(view: &View<'_>, shape: &[usize]) -> Option<(*mut u8, bool)> {
    let (mut row_major, mut uniform, mut expected) = (true, true, 1);
    for (&extent, &step) in shape.iter().zip(view.strides.steps).rev() {
        row_major &= extent == 1 || step == expected;
        uniform &= extent == 1 || step == 0;
        expected *= extent as isize;
    }
    let address = view.buffer.address().wrapping_add(view.strides.offset * view.dtype.size());
    (view.lookup.is_none() && (row_major || uniform)).then_some((address, !row_major))
}

/// Runs a kernel that can go this way, and gives `None` for any other. The results go to `outputs`.
/// With no outputs, `finish` gets the address of the one result. It also gets the element count.
///
/// # Safety
/// The launch meets the back end's contract.
#[inline]
pub unsafe fn run<R>(
    plan: &Plan,
    kernel: &Kernel<'_>,
    outputs: &[View<'_>],
    finish: impl FnOnce(*const u8, usize) -> R,
) -> Option<R> {
    let len: usize = kernel.shape.iter().product();
    if len > MOST_ELEMENTS {
        return None;
    }
    let (sources, locals) = (plan.sources.len(), plan.locals.len());
    let slot_bytes = (len * plan.widest).next_multiple_of(LINE) + LINE;
    let (_scratch, mut free) = Scratch::take((sources + 1 + locals) * slot_bytes);
    let mut slot = || {
        let next = free.wrapping_add(slot_bytes);
        std::mem::replace(&mut free, next)
    };
    let copies = |slot: *mut u8, element: *const u8, size: usize| {
        // SAFETY: a slot has `len` elements of any of the plan's dtypes, in whole lines.
        unsafe { splat(element, slot, size, len) };
        slot
    };

    let mut addresses = SmallVec::<[*mut u8; 32]>::new();
    for source in &plan.sources {
        let Origin::Input(input) = source.origin else { return None };
        addresses.push(match locate(&kernel.inputs[usize::from(input)], kernel.shape)? {
            (address, true) => copies(slot(), address, source.dtype.size()),
            (address, false) => address,
        });
    }
    for (output, target) in outputs.iter().zip(&plan.targets) {
        let (address, _) = locate(output, kernel.shape)?;
        let mut reads = addresses.iter().zip(&plan.sources);
        if reads.any(|(&from, source)| from == address && source.last_read >= target.written) {
            return None;
        }
        addresses.push(address);
    }
    if outputs.is_empty() {
        addresses.push(if plan.steps.is_empty() { addresses[0] } else { slot() });
    }
    let scalar_at = |index: u16| kernel.scalars[usize::from(index)].0.as_ptr();
    for local in &plan.locals {
        addresses.push(match *local {
            Local::Scalar(scalar) => scalar_at(scalar).cast_mut(),
            Local::Splat { scalar, size } => copies(slot(), scalar_at(scalar), size),
            Local::Temporary { .. } => slot(),
        });
    }
    // SAFETY: each place is good for `len` elements, and no result is written over a source that is
    // still to be read.
    unsafe {
        if plan.steps.is_empty() && !outputs.is_empty() {
            addresses[1].copy_from_nonoverlapping(addresses[0], len * outputs[0].dtype.size());
        }
        let pass = Pass { addresses: &addresses, streamed: NOWHERE, len, long: false };
        plan.steps.iter().for_each(|step| step.run(&pass));
    }
    Some(finish(addresses[sources], len))
}
