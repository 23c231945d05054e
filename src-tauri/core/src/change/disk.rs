//! The only code that writes outside the data folder, and what differs between platforms.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::Content;
use crate::{Error, Files, Result, paths};

const TEMPORARY_PREFIX: &str = ".rulescope-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// A device and a file number on it.
pub(super) type Inode = (u64, u64);

/// The identity of a file that has more than one hard link.
pub(super) fn shared_inode(files: &Files, path: &Path) -> Option<Inode> {
    platform::shared_inode(&files.on_disk(path))
}

pub(super) fn mode(files: &Files, path: &Path) -> Option<u32> {
    platform::mode(&fs::metadata(files.on_disk(path)).ok()?)
}

/// Whether this user may put `after` at the real path `path`.
pub(super) fn can_put(files: &Files, path: &Path, after: &Content) -> bool {
    let path = files.on_disk(path);
    let folder_allows =
        || path.ancestors().skip(1).find(|folder| folder.exists()).is_some_and(platform::may_write);
    match fs::symlink_metadata(&path) {
        // A file marked read-only is respected even where this user could override that.
        Ok(found) if found.is_file() => {
            !found.permissions().readonly()
                && if after.exists() { platform::may_write(&path) } else { folder_allows() }
        }
        _ => folder_allows(),
    }
}

/// Replacing such a file would part it from its other names, or is not allowed by its folder.
pub(super) fn is_written_in_place(files: &Files, path: &Path) -> bool {
    let on_disk = files.on_disk(path);
    fs::symlink_metadata(&on_disk).is_ok_and(|found| found.is_file())
        && (shared_inode(files, path).is_some() || !platform::may_write(paths::parent(&on_disk)))
}

/// The folders above `path` that do not exist, the deepest first.
pub(super) fn missing_folders<'a>(
    files: &'a Files,
    path: &'a Path,
) -> impl Iterator<Item = PathBuf> + 'a {
    path.ancestors().skip(1).take_while(|folder| !files.exists(folder)).map(Path::to_owned)
}

/// Durably makes `content` what lies at the real path `path`. `unchanged` is asked at the last moment.
pub(super) fn put(
    files: &Files,
    path: &Path,
    content: &Content,
    mode: Option<u32>,
    unchanged: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let target = files.on_disk(path);
    let folder = paths::parent(&target);
    let failed = |cause: io::Error| Error::io(path, cause);
    if content.exists() {
        fs::create_dir_all(folder).map_err(failed)?;
    }
    match (content, content.bytes()) {
        (_, Some(bytes)) if is_written_in_place(files, path) => {
            unchanged()?;
            overwrite(&target, &bytes).map_err(failed)?;
        }
        (_, Some(bytes)) => {
            let staged = stage(&target, &bytes, mode).map_err(failed)?;
            unchanged()?;
            staged.persist(&target).map_err(|refused| failed(refused.error))?;
        }
        (Content::Link(to), _) => {
            let to = if to.has_root() { files.on_disk(to) } else { to.into() };
            let staged =
                temporary().make_in(folder, |link| platform::symlink(&to, link)).map_err(failed)?;
            unchanged()?;
            staged.persist(&target).map_err(|refused| failed(refused.error))?;
        }
        _ => {
            unchanged()?;
            fs::remove_file(&target).map_err(failed)?;
        }
    }
    sync_folder(folder);
    Ok(())
}

/// Removes those of `folders` that are empty.
pub(super) fn remove_empty_folders(files: &Files, folders: &[PathBuf]) {
    let mut deepest_first = Vec::from_iter(folders);
    deepest_first.sort_by(|a, b| b.cmp(a));
    for folder in deepest_first {
        let _ = fs::remove_dir(files.on_disk(folder));
    }
}

/// Removes what a killed process had staged in `folder`.
pub(super) fn remove_staged(files: &Files, folder: &Path) {
    for child in files.list(folder) {
        let name = paths::name(&child.path);
        if name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX) {
            let _ = fs::remove_file(files.on_disk(&child.path));
        }
    }
}

/// Makes a rename last through a power cut, on the systems that can sync a folder.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
    builder
}

/// A finished copy beside `target`, with its owner and permissions.
fn stage(target: &Path, bytes: &[u8], mode: Option<u32>) -> io::Result<tempfile::TempPath> {
    let mut staged = temporary().make_in(paths::parent(target), |path| File::create_new(path))?;
    let replaced = fs::symlink_metadata(target).ok().filter(fs::Metadata::is_file);
    platform::inherit(staged.as_file(), replaced.as_ref(), mode)?;
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged.into_temp_path())
}

/// Grows the file first, so that a full disk stops the write before any old byte is gone.
fn overwrite(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(target)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = bytes.split_at(bytes.len().min(old_length as usize));
    file.write_all(tail)?;
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

#[cfg(unix)]
mod platform {
    use std::fs::{File, Metadata, Permissions};
    use std::io;
    pub use std::os::unix::fs::symlink;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    use std::path::Path;

    pub fn shared_inode(path: &Path) -> Option<super::Inode> {
        let found = path.metadata().ok()?;
        (found.is_file() && found.nlink() > 1).then(|| (found.dev(), found.ino()))
    }

    pub fn mode(found: &Metadata) -> Option<u32> {
        Some(found.mode() & 0o7777)
    }

    pub fn may_write(path: &Path) -> bool {
        rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_ok()
    }

    pub fn inherit(
        file: &File,
        replaced: Option<&Metadata>,
        new_mode: Option<u32>,
    ) -> io::Result<()> {
        if let Some(old) = replaced {
            // Only root may give a file away; anyone may keep a group that they are in.
            let _ = fchown(file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(file, None, Some(old.gid())));
        }
        replaced
            .and_then(mode)
            .or(new_mode)
            .map_or(Ok(()), |mode| file.set_permissions(Permissions::from_mode(mode)))
    }
}

#[cfg(windows)]
mod platform {
    use std::fs::{File, Metadata};
    use std::io;
    pub use std::os::windows::fs::symlink_file as symlink;
    use std::path::Path;

    pub fn shared_inode(path: &Path) -> Option<super::Inode> {
        let found =
            winapi_util::file::information(winapi_util::Handle::from_path_any(path).ok()?).ok()?;
        (found.number_of_links() > 1).then(|| (found.volume_serial_number(), found.file_index()))
    }

    pub fn mode(_: &Metadata) -> Option<u32> {
        None
    }

    /// Access lists answer only when a write is tried.
    pub fn may_write(path: &Path) -> bool {
        path.is_dir() || File::options().write(true).open(path).is_ok()
    }

    /// A new file takes its access list from its folder.
    pub fn inherit(_: &File, _: Option<&Metadata>, _: Option<u32>) -> io::Result<()> {
        Ok(())
    }
}
