//! A bar on a terminal while a file is read or written.

use std::io::{IsTerminal, stderr};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError::Timeout, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use ndweave_core::counters::FILE_BYTES;

use crate::report::shown;

/// Work that ends within this time shows no bar.
const TICK: Duration = Duration::from_millis(100);

/// Runs work that moves `total` bytes, if that is known.
pub fn watching<R>(verb: &str, path: &Path, total: Option<u64>, work: impl FnOnce() -> R) -> R {
    if !stderr().is_terminal() {
        return work();
    }
    let layout = match total {
        Some(_) => "{msg} [{wide_bar}] {bytes}/{total_bytes} {eta}",
        None => "{msg} {spinner} {bytes} {elapsed}",
    };
    let style = ProgressStyle::with_template(layout).expect("a valid layout").progress_chars("=> ");
    let name = shown(&path.file_name().unwrap_or_default().to_string_lossy());
    let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = bar.with_style(style).with_message(format!("{verb} {name}"));
    let (start, (running, ended)) = (FILE_BYTES.get(), channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(TICK) == Err(Timeout) {
                bar.set_position((FILE_BYTES.get() - start).min(total.unwrap_or(u64::MAX)));
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work()
    })
}
