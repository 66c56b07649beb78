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
        digits @ 1..8 => Some((first.value(digits), at + digits)),
        0 => None,
        _ => {
            let second = Word::at(text, at + 8);
            let digits = second.digits();
            Some((first.value(8) * TENS[digits] + second.value(digits), at + 8 + digits))
        }
    }
}

/// [`quick_unsigned`] for places where a single digit is the rule.
#[inline(always)]
fn often_one_digit(text: &[u8], at: usize) -> Option<(u64, usize)> {
    match text[at..at + 2] {
        [digit @ b'0'..=b'9', next] if !next.is_ascii_digit() => {
            Some(((digit - b'0').into(), at + 1))
        }
        _ => quick_unsigned(text, at),
    }
}

/// The value and the end of the number at `at`, whose decimal mark is `mark`. It may stop short, so
/// the caller must check that a separator follows.
#[inline(always)]
pub fn quick_float(text: &[u8], mut at: usize, mark: u8) -> Option<(f64, usize)> {
    let negative = text[at] == b'-';
    at += usize::from(negative | (text[at] == b'+'));
    let signed = |magnitude: f64| f64::from_bits(magnitude.to_bits() | u64::from(negative) << 63);

    let (mut significand, mut at) = often_one_digit(text, at)?;
    if text[at] <= b' ' {
        return Some((signed(significand as i64 as f64), at));
    }

    let mut power = 0;
    if text[at] == mark {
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
        let (exponent, end) = often_one_digit(text, at)?;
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

/// Every integer of smaller magnitude is an `f64`.
pub const EXACT_INTEGERS: f64 = (1u64 << 53) as f64;

/// The integer that was read as a float, if it is surely exact.
pub fn whole(value: f64) -> Option<i128> {
    (value.fract() == 0.0 && value.abs() < EXACT_INTEGERS).then_some(value as i128)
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

#[cfg(test)]
mod tests {
    use crate::cursor::{Cursor, PADDING, Stops};

    fn padded(field: &str) -> Vec<u8> {
        [field.as_bytes(), &[b'\n'; PADDING]].concat()
    }

    fn read(field: &str) -> Option<f64> {
        Cursor::new(&padded(field)).float(Stops::SPACE).ok()
    }

    fn check(field: &str) {
        let expected = field.parse::<f64>().ok();
        assert_eq!(read(field).map(f64::to_bits), expected.map(f64::to_bits), "{field}");
    }

    #[test]
    fn floats_equal_those_of_the_standard_library() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200_000 {
            let any = f64::from_bits(random.u64(..0x7ff << 52));
            let (near_one, places) = (random.f64() * 20.0 - 10.0, random.usize(..28));
            check(&format!("{any:e}"));
            check(&format!("{any:.places$E}"));
            check(&format!("{near_one}"));
            check(&format!("{near_one:+.places$}"));
            check(&format!("{}e{}", random.u64(..) >> random.u32(..64), random.i32(-345..320)));
        }
    }

    #[test]
    fn ties_and_their_neighbours_round_correctly() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..100_000 {
            // An odd number of 54 bits, times a power of two, lies midway between two floats.
            let odd = random.u64(1 << 53..1 << 54) | 1;
            let halvings = random.u32(..5);
            for (tie, places) in [(odd * 5u64.pow(halvings), halvings), (odd << halvings, 0)] {
                for digits in [tie - 1, tie, tie + 1].map(|near| near.to_string()) {
                    let power = digits.len() as i32 - 1 - places as i32;
                    check(&format!("{}.{}e{power}", &digits[..1], &digits[1..]));
                }
            }
        }
    }

    #[test]
    fn any_jumble_is_accepted_or_refused_as_by_the_standard_library() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..300_000 {
            let symbols = b"00011599..eE+-:/";
            let field = (0..random.usize(..9)).map(|_| char::from(symbols[random.usize(..16)]));
            check(&field.collect::<String>());
        }
        let edges =
            "inf -Infinity +INF 1e309 -1e-400 -0 -0.0 0e999 4.9e-324 1e99999999999999999999";
        edges.split(' ').for_each(check);
        assert!(read("NaN").unwrap().is_nan() && read("-nan").unwrap().is_nan());
    }

    #[test]
    fn fortran_exponents_are_read_on_both_paths() {
        assert_eq!([read("1.5D+02"), read(".25d-1"), read("1d")], [Some(150.0), Some(0.025), None]);
    }

    #[test]
    fn integers_of_every_length_are_read() {
        for digits in 1..=30 {
            for sign in ["", "+", "-"] {
                let field = format!("{sign}{}", &"918273645091827364509182736450"[..digits]);
                let (text, expected) = (padded(&field), field.parse::<i128>().unwrap());
                assert_eq!(Cursor::new(&text).integer(Stops::SPACE), Ok(expected));
                let index = i64::try_from(expected).ok().filter(|&index| index >= 0);
                assert_eq!(Cursor::new(&text).index(Stops::SPACE), index);
            }
        }
    }
}
