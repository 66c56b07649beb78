//! Replaces a file all at once, so that an error or a kill leaves the old one whole.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use ndweave_core::counters::FILE_BYTES;
use ndweave_core::{Result, detached};
use ndweave_io_binary::{Output, refused};

/// Large writes go in pieces of this size, so that their progress shows.
const PIECE: usize = 8 << 20;

/// The new content. Where the system allows, it has no name until it is whole, so that a kill leaves
/// nothing behind.
struct Draft {
    file: File,
    is_named: bool,
}

impl Draft {
    fn new(name: &Path) -> io::Result<Draft> {
        #[cfg(target_os = "linux")]
        if Path::new("/proc/self/fd").is_dir() {
            use std::os::unix::fs::OpenOptionsExt;
            let folder = Path::new(".").join(name).with_file_name(".");
            if let Ok(file) = File::options().write(true).custom_flags(libc::O_TMPFILE).open(folder)
            {
                return Ok(Draft { file, is_named: false });
            }
        }
        Ok(Draft { file: File::create_new(name)?, is_named: true })
    }

    fn finish(&self, name: &Path, target: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        #[cfg(target_os = "linux")]
        if !self.is_named {
            use std::ffi::CString;
            use std::os::{fd::AsRawFd, unix::ffi::OsStrExt};
            let from = CString::new(format!("/proc/self/fd/{}", self.file.as_raw_fd()))?;
            let (to, here) = (CString::new(name.as_os_str().as_bytes())?, libc::AT_FDCWD);
            // SAFETY: both paths are strings that end in a zero and outlive the call.
            if unsafe {
                libc::linkat(here, from.as_ptr(), here, to.as_ptr(), libc::AT_SYMLINK_FOLLOW)
            } != 0
            {
                return Err(io::Error::last_os_error());
            }
        }
        fs::rename(name, target)
    }
}

struct Counted<'a>(&'a File);

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .write(&bytes[..bytes.len().min(PIECE)])
            .inspect(|&count| FILE_BYTES.add(count as u64))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Seek for Counted<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Output) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, Counted(file));
    write(&mut out).and_then(|()| out.flush().map_err(refused))
}

/// The file that `path` stands for, even through a link to one that does not exist yet.
fn followed(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 0..40 {
        let Ok(next) = fs::read_link(&target) else { break };
        target = target.with_file_name("").join(next);
    }
    target
}

/// Refuses content that is larger than the whole disk, which would otherwise be filled first.
pub fn check_room(path: &Path, bytes: f64) -> Result<()> {
    #[cfg(unix)]
    if bytes > 1e9 && !fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        use std::os::fd::AsRawFd;
        let folder = Path::new(".").join(followed(path)).with_file_name(".");
        let Ok(folder) = File::open(folder) else { return Ok(()) };
        // SAFETY: the struct holds only integers, and the call fills it for an open descriptor.
        let disk = unsafe {
            let mut disk: libc::statvfs = std::mem::zeroed();
            libc::fstatvfs(folder.as_raw_fd(), &mut disk);
            disk.f_blocks as f64 * disk.f_frsize as f64
        };
        if 0.0 < disk && disk < bytes {
            let cause = format!("it would take {bytes} bytes, and the whole disk has {disk}");
            return Err(refused(io::Error::new(io::ErrorKind::StorageFull, cause)));
        }
    }
    Ok(())
}

/// Gives `path` the content that `write` makes. A link is followed, and permissions are kept.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Output) -> Result<()>) -> Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device must stay what it is, and a folder refuses.
        return fill(&detached(|| File::create(path)).map_err(refused)?, write);
    }
    let (target, unique) = (followed(path), RandomState::new().hash_one(std::process::id()));
    let name = target.with_file_name(format!(".ndweave-{unique:016x}.part"));
    let draft = Draft::new(&name).map_err(refused)?;
    let result = old
        .map_or(Ok(()), |old| draft.file.set_permissions(old.permissions()).map_err(refused))
        .and_then(|()| fill(&draft.file, write))
        .and_then(|()| detached(|| draft.finish(&name, &target)).map_err(refused));
    // The first error is the one to report.
    result.inspect_err(|_| drop(fs::remove_file(&name)))
}
