//! Keeps each thread's compiled plans. Nothing is shared, so a fork cannot catch a lock held.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::rc::Rc;

use ndweave_core::{Program, Result, counters};

use crate::compile::compile;
use crate::plan::Plan;

/// A full cache is emptied: compiling a plan again takes only microseconds.
const MOST_PLANS: usize = 1024;

/// A multiplicative hash. The standard one would take longer than a small kernel.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = self.0.wrapping_add(word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

thread_local! {
    static PLANS: RefCell<HashMap<Program, Rc<Plan>, BuildHasherDefault<WordHasher>>> =
        const { RefCell::new(HashMap::with_hasher(BuildHasherDefault::new())) };
}

/// The plan for `program`. A thread that is being torn down compiles it each time.
pub fn plan_for(program: &Program) -> Result<Rc<Plan>> {
    if let Ok(Some(plan)) = PLANS.try_with(|plans| plans.borrow().get(program).cloned()) {
        return Ok(plan);
    }
    counters::KERNEL_COMPILES.add(1);
    let plan = Rc::new(compile(program)?);
    let _ = PLANS.try_with(|plans| {
        let mut plans = plans.borrow_mut();
        if plans.len() == MOST_PLANS {
            plans.clear();
        }
        plans.insert(program.clone(), Rc::clone(&plan));
    });
    Ok(plan)
}
