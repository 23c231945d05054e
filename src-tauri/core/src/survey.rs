//! The walk below the start folder that finds the subfolders with instruction files.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use crate::Files;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// Subfolders that hold a name for which [`is_of_interest`] is true. Parents come first.
    pub folders: BTreeSet<PathBuf>,
}

impl Survey {
    /// Visits git-ignored folders too, as Claude Code loads from them. Links are not followed.
    pub fn walk(files: &Files, start: &Path) -> Self {
        let found = Mutex::new(Vec::new());
        rayon::scope(|scope| visit(scope, files.on_disk(start).into_owned(), &found));
        let found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
        Self {
            folders: found
                .into_iter()
                .map(|folder| files.logical(folder))
                .filter(|folder| folder != start)
                .collect(),
        }
    }
}

/// Whether a name is an instruction file's, a near miss, or a folder that may hold one.
pub fn is_of_interest(name: &[u8]) -> bool {
    let starts =
        |stem: &[u8]| name.len() > stem.len() && name[..stem.len()].eq_ignore_ascii_case(stem);
    let markdown = || name.windows(3).any(|part| part.eq_ignore_ascii_case(b".md"));
    name == b".claude"
        || name == b".agents"
        || ((starts(b"claude.") || starts(b"agents.") || starts(b"agent.")) && markdown())
}

fn visit<'a>(scope: &rayon::Scope<'a>, folder: PathBuf, found: &'a Mutex<Vec<PathBuf>>) {
    let mut of_interest = false;
    each_child(&folder, |name, is_folder| {
        of_interest |= is_of_interest(name.as_encoded_bytes());
        if is_folder && name != ".git" && name.to_str().is_some() {
            let child = folder.join(name);
            scope.spawn(move |scope| visit(scope, child, found));
        }
    });
    if of_interest {
        found.lock().unwrap_or_else(PoisonError::into_inner).push(folder);
    }
}

/// Reads names straight from the kernel's buffer: no allocation for each of a million files.
#[cfg(target_os = "linux")]
fn each_child(folder: &Path, mut visit: impl FnMut(&OsStr, bool)) {
    use std::mem::MaybeUninit;
    use std::os::unix::ffi::OsStrExt;

    use rustix::fs::{FileType, Mode, OFlags, RawDir};

    let flags = OFlags::RDONLY | OFlags::DIRECTORY | OFlags::CLOEXEC;
    let Ok(handle) = rustix::fs::open(folder, flags, Mode::empty()) else { return };
    let mut buffer = [MaybeUninit::uninit(); 32 << 10];
    let mut entries = RawDir::new(handle, &mut buffer);
    while let Some(Ok(entry)) = entries.next() {
        let name = OsStr::from_bytes(entry.file_name().to_bytes());
        let is_folder = match entry.file_type() {
            FileType::Unknown => {
                folder.join(name).symlink_metadata().is_ok_and(|found| found.is_dir())
            }
            kind => kind == FileType::Directory,
        };
        visit(name, is_folder && name != "." && name != "..");
    }
}

#[cfg(not(target_os = "linux"))]
fn each_child(folder: &Path, mut visit: impl FnMut(&OsStr, bool)) {
    for entry in walkdir::WalkDir::new(folder).min_depth(1).max_depth(1).into_iter().flatten() {
        visit(entry.file_name(), entry.file_type().is_dir());
    }
}
