//! Prints the bytes read from memory, and the `f32` operations in fused multiply-adds, that some
//! threads reach in a second. It shares no code with ndweave, and is built for this very processor.

use std::hint::black_box;
use std::sync::Barrier;
use std::time::Instant;

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::{vdupq_n_f32 as splat, vfmaq_f32 as fused};
#[cfg(all(target_arch = "x86_64", not(target_feature = "avx512f")))]
use std::arch::x86_64::{_mm256_fmadd_ps as fused, _mm256_set1_ps as splat};
#[cfg(all(target_arch = "x86_64", target_feature = "avx512f"))]
use std::arch::x86_64::{_mm512_fmadd_ps as fused, _mm512_set1_ps as splat};

const WORDS: usize = (256 << 20) / 8;
const HUGE_PAGE: usize = 2 << 20;
/// Enough independent sums to hide the instruction's latency, and few enough for the registers.
const SUMS: usize = if cfg!(target_arch = "aarch64") { 24 } else { 12 };
const ROUNDS: usize = 16;

/// The best rate of all the threads together, where `work` returns its amount.
fn best_rate<T>(threads: usize, prepare: fn() -> T, work: fn(&T) -> usize) -> f64 {
    let barrier = Barrier::new(threads);
    let measure = || {
        let state = prepare();
        let round = |_| {
            barrier.wait();
            let start = Instant::now();
            (start, work(&state), Instant::now())
        };
        (0..ROUNDS).map(round).collect::<Vec<_>>()
    };
    let logs: Vec<_> = std::thread::scope(|scope| {
        let handles: Vec<_> = (0..threads).map(|_| scope.spawn(measure)).collect();
        handles.into_iter().map(|handle| handle.join().unwrap()).collect()
    });
    let rate = |round: usize| {
        let start = logs.iter().map(|log| log[round].0).min().unwrap();
        let end = logs.iter().map(|log| log[round].2).max().unwrap();
        logs.iter().map(|log| log[round].1).sum::<usize>() as f64 / (end - start).as_secs_f64()
    };
    (0..ROUNDS).map(rate).fold(0.0, f64::max)
}

fn words() -> Vec<u64> {
    let mut words = Vec::<u64>::with_capacity(WORDS);
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn madvise(address: usize, bytes: usize, advice: i32) -> i32;
        }
        const MADV_HUGEPAGE: i32 = 14;
        let start = words.as_ptr().addr().next_multiple_of(HUGE_PAGE);
        // SAFETY: the range lies within the vector, and the advice changes no content.
        unsafe { madvise(start, WORDS * 8 - HUGE_PAGE, MADV_HUGEPAGE) };
    }
    words.resize(WORDS, 1);
    words
}

/// Reads four streams side by side, which keeps more requests in flight than one.
fn read(words: &[u64]) -> usize {
    let [a, b, c, d] = [0, 1, 2, 3].map(|part| &black_box(words)[part * WORDS / 4..][..WORDS / 4]);
    black_box((0..WORDS / 4).fold(0, |all, at| all ^ a[at] ^ b[at] ^ c[at] ^ d[at]));
    WORDS * 8
}

fn multiply_add() -> usize {
    const STEPS: usize = 4 << 20;
    assert!(cfg!(any(target_feature = "fma", target_feature = "neon")), "there is no FMA");
    // SAFETY: the program is built for the processor that runs it, which has these instructions.
    unsafe {
        let (half, mut sums) = (splat(black_box(0.5)), [splat(0.0); SUMS]);
        // Hidden starts keep the compiler from merging the sums.
        for sum in &mut sums {
            *sum = splat(black_box(1.0));
        }
        for _ in 0..STEPS {
            for sum in &mut sums {
                *sum = fused(*sum, half, half);
            }
        }
        for index in 0..SUMS {
            black_box(sums[index]);
        }
        2 * STEPS * size_of_val(&sums) / size_of::<f32>()
    }
}

fn main() {
    let threads = std::env::args().nth(1).and_then(|text| text.parse().ok()).expect("a count");
    let bandwidth = best_rate(threads, words, |words| read(words));
    println!("{bandwidth} {}", best_rate(threads, || (), |()| multiply_add()));
}
