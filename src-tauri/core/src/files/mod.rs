//! The only way that the core reads, so that planned edits can be laid over the disk.

mod error;
mod links;
mod planned;

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use foldhash::HashMap;

use crate::paths;
pub use error::ReadError;

/// No file is read whole past this size.
pub const READ_LIMIT: u64 = 64 << 20;

/// New contents by real path; `None` removes the file.
pub type Planned = BTreeMap<PathBuf, Option<Arc<[u8]>>>;
/// Keyed by a path's bytes, which hash several times faster than its components.
type Memo = HashMap<(TypeId, OsString), Arc<OnceLock<Arc<dyn Any + Send + Sync>>>>;

/// Cheap to clone. Reads always go to the disk; only [`Files::remembered`] values are kept.
#[derive(Clone, Default)]
pub struct Files {
    root: Option<Arc<Path>>,
    planned: Arc<Planned>,
    memo: Arc<Mutex<Memo>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    File,
    Folder,
    /// A pipe, a device, or (in a listing) a link that leads nowhere.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Stat {
    pub node: Node,
    pub len: u64,
    /// `None` for what is only planned.
    pub modified: Option<SystemTime>,
}

#[derive(Clone, Debug)]
pub struct Child {
    pub path: PathBuf,
    /// What it is once links are followed.
    pub node: Node,
    pub is_link: bool,
}

impl From<fs::FileType> for Node {
    fn from(kind: fs::FileType) -> Self {
        match (kind.is_file(), kind.is_dir()) {
            (true, _) => Self::File,
            (_, true) => Self::Folder,
            _ => Self::Other,
        }
    }
}

impl Files {
    /// The real disk.
    pub fn disk() -> Self {
        Self::default()
    }

    /// A machine whose `/` is the real folder `root`.
    pub fn below(root: &Path) -> Self {
        Self { root: Some(root.into()), ..Self::default() }
    }

    /// The same disk with no planned edits and nothing remembered.
    pub fn fresh(&self) -> Self {
        Self { root: self.root.clone(), ..Self::default() }
    }

    /// The path to give to the operating system.
    pub fn on_disk<'a>(&self, path: &'a Path) -> Cow<'a, Path> {
        match &self.root {
            Some(root) => root.join(paths::without_root(path)).into(),
            None => path.into(),
        }
    }

    /// The reverse of [`Files::on_disk`].
    pub fn logical(&self, path: PathBuf) -> PathBuf {
        match self.root.as_ref().and_then(|root| path.strip_prefix(root).ok()) {
            Some(rest) => Path::new(std::path::MAIN_SEPARATOR_STR).join(rest),
            None => path,
        }
    }

    /// Follows links.
    pub fn stat(&self, path: &Path) -> Result<Stat, ReadError> {
        if let Some(planned) = self.planned_at(path) {
            let bytes = planned.as_ref().ok_or(ReadError::Missing)?;
            return Ok(Stat { node: Node::File, len: bytes.len() as u64, modified: None });
        }
        match fs::metadata(self.on_disk(path)) {
            Ok(found) => Ok(Stat {
                node: found.file_type().into(),
                len: found.len(),
                modified: found.modified().ok(),
            }),
            Err(_)
                if !self.planned.is_empty()
                    && self.planned_below(&self.real_path(path)).any(|(_, kept)| kept) =>
            {
                Ok(Stat { node: Node::Folder, len: 0, modified: None })
            }
            Err(error) => Err(error.into()),
        }
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.stat(path).is_ok()
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.stat(path).is_ok_and(|stat| stat.node == Node::File)
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.stat(path).is_ok_and(|stat| stat.node == Node::Folder)
    }

    /// [`Files::is_folder`], asked of the disk once for all the projects that share a parent.
    pub fn is_known_folder(&self, path: &Path) -> bool {
        struct IsFolder(bool);
        if self.planned.is_empty() {
            self.memo(path, || IsFolder(self.is_folder(path))).0
        } else {
            self.is_folder(path)
        }
    }

    /// A regular file on the disk and its length, for streaming.
    pub fn open(&self, path: &Path) -> Result<(fs::File, u64), ReadError> {
        let file = match open_unless_link(&self.on_disk(path)) {
            Some(opened) => opened?,
            // A repository's link can lead to a device, on which even an open has effects.
            None if fs::metadata(self.on_disk(path))?.is_file() => {
                fs::File::open(self.on_disk(path))?
            }
            None => return Err(ReadError::NotAFile),
        };
        let found = file.metadata()?;
        if found.is_file() { Ok((file, found.len())) } else { Err(ReadError::NotAFile) }
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        self.read_up_to(path, READ_LIMIT)
    }

    pub fn read_up_to(&self, path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
        let within =
            |bytes| if bytes > limit { Err(ReadError::TooLarge { bytes, limit }) } else { Ok(()) };
        if let Some(planned) = self.planned_at(path) {
            let bytes = planned.as_ref().ok_or(ReadError::Missing)?;
            return within(bytes.len() as u64).map(|()| bytes.to_vec());
        }
        let (file, len) = self.open(path)?;
        within(len)?;
        let mut bytes = Vec::with_capacity(len as usize);
        file.take(len).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// For looking only: bytes that are not UTF-8 are replaced.
    pub fn text(&self, path: &Path) -> Result<String, ReadError> {
        self.read(path).map(String::from_utf8_lossy_owned)
    }

    /// A folder's children in the file system's order; none if it cannot be read.
    /// Names that are not UTF-8 are left out, because Claude Code cannot open them either.
    pub fn list(&self, folder: &Path) -> Vec<Child> {
        let entries = fs::read_dir(self.on_disk(folder)).into_iter().flatten().flatten();
        let mut children: Vec<Child> = entries
            .filter_map(|entry| {
                let path = folder.join(entry.file_name().to_str()?);
                let kind = entry.file_type().ok()?;
                let is_link = kind.is_symlink();
                let node = if is_link {
                    self.stat(&path).map_or(Node::Other, |stat| stat.node)
                } else {
                    kind.into()
                };
                Some(Child { path, node, is_link })
            })
            .collect();
        if !self.planned.is_empty() {
            self.lay_over(folder, &mut children);
        }
        children
    }

    /// Works a value out from the file at `path` once, for every project and thread that asks.
    /// It stays until [`Files::fresh`]; a file with planned edits is never remembered.
    pub fn remembered<T: Any + Send + Sync>(
        &self,
        path: &Path,
        work: impl FnOnce() -> T,
    ) -> Arc<T> {
        if self.planned_at(path).is_some() {
            return Arc::new(work());
        }
        self.memo(path, work)
    }

    fn memo<T: Any + Send + Sync>(&self, path: &Path, work: impl FnOnce() -> T) -> Arc<T> {
        let key = (TypeId::of::<T>(), path.into());
        let cell = self
            .memo
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(key)
            .or_default()
            .clone();
        let value = cell.get_or_init(|| Arc::new(work())).clone();
        value.downcast().expect("the key holds the value's type")
    }
}

/// Looks the path up once, where a check and an open would do it twice. A pipe does not block it.
#[cfg(unix)]
fn open_unless_link(path: &Path) -> Option<io::Result<fs::File>> {
    use rustix::fs::{Mode, OFlags};
    let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
    match rustix::fs::open(path, flags, Mode::empty()) {
        Err(rustix::io::Errno::LOOP) => None,
        opened => Some(opened.map(Into::into).map_err(Into::into)),
    }
}

#[cfg(not(unix))]
fn open_unless_link(_: &Path) -> Option<io::Result<fs::File>> {
    None
}
