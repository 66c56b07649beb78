//! Writes a chain as an AVX2 loop, which spares long kernels the interpreter's branches.
//!
//! The loop does what [`crate::chain`] does, link for link, so it gives the same values. Its pages
//! are never writable and executable at once. Where the system refuses to run them, or the level is
//! below AVX2, there is no loop and the interpreter does all the work.

use std::ffi::c_void;

use ndweave_core::DType;
use ndweave_cpu_host::simd::{Level, level};

use crate::chain::{Action, Link, Pass};
use crate::plan::{NOWHERE, Place};

/// The running value is in this many vector registers, from register 0.
const VECTORS: u8 = 4;
const TURN_BYTES: usize = 32 * VECTORS as usize;
// The other vector registers.
const SPARE: u8 = 4;
const SIGN_BIT: u8 = 5;
const OTHER_BITS: u8 = 6;

// The opcodes that are the same for `f32` and `f64`.
const LOAD: u8 = 0x10;
const STORE: u8 = 0x11;
const STREAM: u8 = 0x2b;
const SQRT: u8 = 0x51;
const AND: u8 = 0x54;
const XOR: u8 = 0x57;
const ADD: u8 = 0x58;
const MUL: u8 = 0x59;
const SUB: u8 = 0x5c;
const DIV: u8 = 0x5e;

/// Takes the places' addresses in `rdi`, a positive count of bytes that makes whole turns in `rsi`,
/// and the streamed place in `edx`. It keeps the offset in `rcx` and the current address in `rax`.
type Entry = unsafe extern "sysv64" fn(addresses: *const *mut u8, bytes: usize, streamed: Place);

/// The last operand of a vector instruction.
#[derive(Clone, Copy)]
enum Operand {
    Register(u8),
    /// One of the turn's vectors at the current address.
    Memory(u8),
}

struct Writer {
    code: Vec<u8>,
    double: bool,
}

impl Writer {
    /// A 256-bit instruction with a two-byte VEX prefix. An unused `left` is 0.
    fn encode(&mut self, prefix_66: bool, opcode: u8, to: u8, left: u8, right: Operand) {
        self.code.extend([0xc5, 0x84 | (!left & 15) << 3 | u8::from(prefix_66), opcode]);
        match right {
            Operand::Register(register) => self.code.push(0xc0 | to << 3 | register),
            // [rax + rcx + 32 * vector]
            Operand::Memory(vector) => self.code.extend([0x44 | to << 3, 0x08, 32 * vector]),
        }
    }

    fn vector(&mut self, opcode: u8, to: u8, left: u8, right: Operand) {
        self.encode(self.double, opcode, to, left, right);
    }

    /// Moves the running value from or to the current address.
    fn transfer(&mut self, opcode: u8) {
        (0..VECTORS).for_each(|at| self.vector(opcode, at, 0, Operand::Memory(at)));
    }

    /// Makes `place` the current address.
    fn point_at(&mut self, place: Place) {
        self.code.extend([0x48, 0x8b, 0x87]); // mov rax, [rdi + ...]
        self.code.extend((8 * place).to_le_bytes());
    }

    /// A short jump over what `body` writes.
    fn jump_over(&mut self, opcode: u8, body: impl FnOnce(&mut Writer)) {
        self.code.extend([opcode, 0]);
        let start = self.code.len();
        body(self);
        self.code[start - 1] = (self.code.len() - start) as u8;
    }

    fn binary(&mut self, opcode: u8, swapped: bool, scalar: bool, operand: Place) {
        self.point_at(operand);
        if scalar {
            // vbroadcastss or vbroadcastsd SPARE, [rax]
            self.code.extend([0xc4, 0xe2, 0x7d, 0x18 + u8::from(self.double), SPARE << 3]);
        }
        for at in 0..VECTORS {
            if swapped && !scalar {
                self.vector(LOAD, SPARE, 0, Operand::Memory(at));
            }
            match (swapped, scalar) {
                (true, _) => self.vector(opcode, at, SPARE, Operand::Register(at)),
                (false, true) => self.vector(opcode, at, at, Operand::Register(SPARE)),
                (false, false) => self.vector(opcode, at, at, Operand::Memory(at)),
            }
        }
    }

    /// Applies an instruction to each vector. `operands` gives its two source registers.
    fn unary(&mut self, opcode: u8, operands: impl Fn(u8) -> (u8, u8)) {
        for at in 0..VECTORS {
            let (left, right) = operands(at);
            self.vector(opcode, at, left, Operand::Register(right));
        }
    }

    fn link(&mut self, link: &Link) {
        if link.load != NOWHERE {
            self.point_at(link.load);
            self.transfer(LOAD);
        }
        match link.action {
            Action::Add => self.binary(ADD, false, false, link.operand),
            Action::Sub => self.binary(SUB, false, false, link.operand),
            Action::SubFrom => self.binary(SUB, true, false, link.operand),
            Action::Mul => self.binary(MUL, false, false, link.operand),
            Action::Div => self.binary(DIV, false, false, link.operand),
            Action::DivInto => self.binary(DIV, true, false, link.operand),
            Action::AddScalar => self.binary(ADD, false, true, link.operand),
            Action::SubScalar => self.binary(SUB, false, true, link.operand),
            Action::SubFromScalar => self.binary(SUB, true, true, link.operand),
            Action::MulScalar => self.binary(MUL, false, true, link.operand),
            Action::DivScalar => self.binary(DIV, false, true, link.operand),
            Action::DivIntoScalar => self.binary(DIV, true, true, link.operand),
            Action::Neg => self.unary(XOR, |at| (at, SIGN_BIT)),
            Action::Abs => self.unary(AND, |at| (at, OTHER_BITS)),
            Action::Sqrt => self.unary(SQRT, |at| (0, at)),
            Action::Square => self.unary(MUL, |at| (at, at)),
        }
        if link.store == NOWHERE {
            return;
        }
        self.point_at(link.store);
        if !link.streamable {
            return self.transfer(STORE);
        }
        for (skip, opcode) in [(0x74 /* je */, STORE), (0x75 /* jne */, STREAM)] {
            self.code.extend([0x81, 0xfa]); // cmp edx, ...
            self.code.extend(link.store.to_le_bytes());
            self.jump_over(skip, |writer| writer.transfer(opcode));
        }
    }

    fn function(&mut self, links: &[Link]) {
        self.code.extend([0xf3, 0x0f, 0x1e, 0xfa, 0x31, 0xc9]); // endbr64; xor ecx, ecx
        self.encode(true, 0x76, SPARE, SPARE, Operand::Register(SPARE)); // vpcmpeqd: all ones
        // Shifts name their direction where other instructions name their destination.
        for (direction, to, bits) in
            [(6, SIGN_BIT, if self.double { 63 } else { 31 }), (2, OTHER_BITS, 1)]
        {
            self.encode(
                true,
                0x72 + u8::from(self.double),
                direction,
                to,
                Operand::Register(SPARE),
            );
            self.code.push(bits);
        }
        let top = self.code.len();
        links.iter().for_each(|link| self.link(link));
        self.code.extend([0x48, 0x81, 0xc1]); // add rcx, ...
        self.code.extend((TURN_BYTES as u32).to_le_bytes());
        self.code.extend([0x48, 0x39, 0xf1, 0x0f, 0x82]); // cmp rcx, rsi; jb ...
        self.code.extend((top as i32 - (self.code.len() + 4) as i32).to_le_bytes());
        self.code.extend([0xc5, 0xf8, 0x77, 0xc3]); // vzeroupper; ret
    }
}

/// A chain's loop, in pages of its own.
pub struct Native {
    start: *mut c_void,
    bytes: usize,
    size: usize,
}

// SAFETY: the pages never change, and belong to no thread.
unsafe impl Send for Native {}
// SAFETY: as for `Send`.
unsafe impl Sync for Native {}

impl Native {
    /// The loop for a chain of `dtype`, if this process can run one.
    pub fn new(dtype: DType, links: &[Link]) -> Option<Native> {
        if matches!(level(), Level::Baseline(_)) {
            return None;
        }
        let mut writer = Writer { code: Vec::new(), double: dtype == DType::F64 };
        writer.function(links);
        let (bytes, flags) = (writer.code.len(), libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        // SAFETY: a fresh mapping overlaps nothing, and has room for the code.
        unsafe {
            let writable = libc::PROT_READ | libc::PROT_WRITE;
            let start = libc::mmap(std::ptr::null_mut(), bytes, writable, flags, -1, 0);
            if start == libc::MAP_FAILED {
                return None;
            }
            let native = Native { start, bytes, size: dtype.size() };
            start.cast::<u8>().copy_from_nonoverlapping(writer.code.as_ptr(), bytes);
            (libc::mprotect(start, bytes, libc::PROT_READ | libc::PROT_EXEC) == 0).then_some(native)
        }
    }

    /// Runs the whole turns of a pass, and returns how many elements they make.
    ///
    /// # Safety
    /// As for [`crate::chain::Chain::run`].
    #[inline]
    pub unsafe fn run(&self, pass: &Pass<'_>) -> usize {
        let bytes = pass.len * self.size / TURN_BYTES * TURN_BYTES;
        if bytes > 0 {
            // SAFETY: the pages hold an `Entry`, which touches `bytes` of each place.
            unsafe {
                let entry = std::mem::transmute::<*mut c_void, Entry>(self.start);
                entry(pass.addresses.as_ptr(), bytes, pass.streamed);
            }
        }
        bytes >> self.size.trailing_zeros()
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: `new` made this mapping, and nothing runs it any more.
        unsafe { libc::munmap(self.start, self.bytes) };
    }
}
