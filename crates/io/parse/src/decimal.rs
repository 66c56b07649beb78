//! Turns decimal text into numbers, correctly rounded.
//!
//! The quick functions read eight bytes at a time and take only the common spellings. They give
//! `None` for the rest, which goes to [`parse_float`]. Their text must have `PADDING` bytes after
//! the end of the line.

const TENS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Any nonzero `u64` times a power of ten in this range is a normal `f64`.
const LOWEST_POWER: i64 = -307;
const HIGHEST_POWER: i64 = 288;
const POWER_COUNT: usize = (HIGHEST_POWER - LOWEST_POWER + 1) as usize;

/// For each power of ten, its leading 64 bits and the floor of its binary logarithm. The bits are
/// never too high, and too low by less than 1.001.
static POWERS: [(u64, i32); POWER_COUNT] = {
    let mut table = [(0, 0); POWER_COUNT];
    let mut direction = -1;
    while direction <= 1 {
        // `bits` stays in 2^123..2^124, and every step rounds it down.
        let (mut bits, mut logarithm, mut power) = (1u128 << 123, 0, 0);
        while LOWEST_POWER <= power && power <= HIGHEST_POWER {
            table[(power - LOWEST_POWER) as usize] = ((bits >> 60) as u64, logarithm);
            if direction > 0 {
                bits *= 10;
            } else {
                (bits, logarithm) = ((bits << 4) / 10, logarithm - 4);
            }
            while bits >> 124 != 0 {
                (bits, logarithm) = (bits >> 1, logarithm + 1);
            }
            power += direction;
        }
        direction += 2;
    }
    table
};

/// Eight bytes of text, in which digits have become their values.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    #[inline(always)]
    fn at(text: &[u8], at: usize) -> Word {
        let bytes = text[at..at + 8].try_into().expect("the range has eight bytes");
        Word(u64::from_le_bytes(bytes) ^ 0x3030_3030_3030_3030)
    }

    /// The number of digits that the word starts with.
    #[inline(always)]
    fn digits(self) -> usize {
        // A carry between bytes starts only in one that is no digit, so it harms none that count.
        let others = (self.0.wrapping_add(0x7676_7676_7676_7676) | self.0) & 0x8080_8080_8080_8080;
        others.trailing_zeros() as usize / 8
    }

    /// The number that the first `digits` spell.
    #[inline(always)]
    fn value(self, digits: usize) -> u64 {
        let ones = self.0.unbounded_shl(64 - 8 * digits as u32);
        let pairs = (ones.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
        fours.wrapping_mul(1 + (10_000 << 32)) >> 32
    }

    /// `number` with the first `digits` written after it.
    #[inline(always)]
    fn append_to(self, number: u64, digits: usize) -> Option<u64> {
        number.checked_mul(TENS[digits])?.checked_add(self.value(digits))
    }
}

/// The value and the end of the digits at `at`, of which it takes up to 16.
#[inline(always)]
pub fn quick_unsigned(text: &[u8], at: usize) -> Option<(u64, usize)> {
    let first = Word::at(text, at);
    match first.digits() {
        0 => None,
        8 => {
            let second = Word::at(text, at + 8);
            let digits = second.digits();
            Some((first.value(8) * TENS[digits] + second.value(digits), at + 8 + digits))
        }
        digits => Some((first.value(digits), at + digits)),
    }
}

/// The value and the end of the number at `at`. It may stop short, so the caller must check that
/// a separator follows.
#[inline(always)]
pub fn quick_float(text: &[u8], mut at: usize) -> Option<(f64, usize)> {
    let negative = text[at] == b'-';
    at += usize::from(negative | (text[at] == b'+'));
    let signed = |magnitude: f64| f64::from_bits(magnitude.to_bits() | u64::from(negative) << 63);

    let mut significand = u64::from(text[at].wrapping_sub(b'0'));
    if significand < 10 && !text[at + 1].is_ascii_digit() {
        at += 1;
    } else {
        (significand, at) = quick_unsigned(text, at)?;
    }
    if text[at] <= b' ' {
        return Some((signed(significand as i64 as f64), at));
    }

    let mut power = 0;
    if text[at] == b'.' {
        let first = Word::at(text, at + 1);
        let mut digits = first.digits();
        significand = first.append_to(significand, digits)?;
        if digits == 8 {
            // Full-precision values differ in length at random, so this part has no branch.
            let (second, third) = (Word::at(text, at + 9), Word::at(text, at + 17));
            let in_second = second.digits();
            let in_third = third.digits() & (in_second / 8).wrapping_neg();
            significand = third.append_to(second.append_to(significand, in_second)?, in_third)?;
            digits += in_second + in_third;
        }
        at += 1 + digits;
        power = -(digits as i64);
    }
    if matches!(text[at] | 0x20, b'e' | b'd') {
        let downward = text[at + 1] == b'-';
        at += 1 + usize::from(downward | (text[at + 1] == b'+'));
        let (exponent, end) = quick_unsigned(text, at)?;
        power += if downward { -(exponent as i64) } else { exponent as i64 };
        at = end;
    }
    Some((signed(scale(significand, power)?), at))
}

/// `significand` times ten to the `power`, unless that is extreme or too near a tie to call.
#[inline(always)]
fn scale(significand: u64, power: i64) -> Option<f64> {
    if significand == 0 {
        return Some(0.0);
    }
    let &(bits, logarithm) = POWERS.get(usize::try_from(power - LOWEST_POWER).ok()?)?;
    let zeros = significand.leading_zeros();
    // The exact product, in these units, is at least `high` and less than `high + 2.001`.
    let high = ((u128::from(significand << zeros) * u128::from(bits)) >> 64) as u64;
    let dropped = 10 + (high >> 63) as u32;
    let (half, rest) = (1 << (dropped - 1), high & ((1 << dropped) - 1));
    if rest.wrapping_sub(half - 2) <= 2 {
        return None;
    }
    // The leading bit, and a carry out of the rounding, each add one to the exponent.
    let rounded = (high >> dropped) + u64::from(rest > half);
    let exponent = 1022 + 53 + logarithm + dropped as i32 - zeros as i32;
    Some(f64::from_bits(((exponent as u64) << 52) + rounded))
}

/// The value of a whole field in any spelling, with `inf`, `nan` and Fortran's `1D3` among them.
pub fn parse_float(field: &[u8]) -> Option<f64> {
    fast_float2::parse(field).ok().or_else(|| {
        let exponent = memchr::memchr2(b'd', b'D', field)?;
        let mut respelled = field.to_vec();
        respelled[exponent] = b'e';
        fast_float2::parse(respelled).ok()
    })
}

/// The value of a whole field of digits with an optional sign. It saturates.
pub fn parse_integer(field: &[u8]) -> Option<i128> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    match str::from_utf8(field).ok()?.parse::<i128>() {
        Ok(value) => Some(value),
        Err(error) if *error.kind() == PosOverflow => Some(i128::MAX),
        Err(error) if *error.kind() == NegOverflow => Some(i128::MIN),
        Err(_) => None,
    }
}
