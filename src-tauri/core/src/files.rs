//! The only way that the core reads, so that planned edits can be laid over the disk.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use foldhash::HashMap;

use crate::{Error, message, paths};

/// No file is read whole past this size.
pub const READ_LIMIT: u64 = 64 << 20;
const LINK_HOPS: usize = 40;

/// New contents by real path; `None` removes the file.
pub type Planned = BTreeMap<PathBuf, Option<Arc<[u8]>>>;
type Memo = HashMap<(TypeId, PathBuf), Arc<OnceLock<Arc<dyn Any + Send + Sync>>>>;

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("no such file")]
    Missing,
    #[error("not a regular file")]
    NotAFile,
    #[error("{bytes} > {limit} bytes")]
    TooLarge { bytes: u64, limit: u64 },
    #[error("{0}")]
    Failed(String),
}

impl ReadError {
    pub fn at(self, path: &Path) -> Error {
        match self {
            Self::Missing => message!("error-missing", path = path).into(),
            Self::NotAFile => message!("error-not-a-file", path = path).into(),
            Self::TooLarge { bytes, limit } => {
                message!("error-too-large", path = path, bytes = bytes, limit = limit).into()
            }
            Self::Failed(cause) => Error::io(path, cause),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Failed(error.to_string()),
        }
    }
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

    /// These files as they would be after `edits`, which are keyed by real path.
    pub fn with_planned(
        &self,
        edits: impl IntoIterator<Item = (PathBuf, Option<Arc<[u8]>>)>,
    ) -> Self {
        let mut files = self.clone();
        Arc::make_mut(&mut files.planned).extend(edits);
        files
    }

    pub fn planned(&self) -> &Planned {
        &self.planned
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
            Some(rest) => Path::new("/").join(rest),
            None => path,
        }
    }

    /// Where `path` leads once every link is followed, also when the end does not exist yet.
    pub fn real_path(&self, path: &Path) -> PathBuf {
        self.follow(path, &mut { LINK_HOPS })
    }

    /// [`Files::real_path`] for looking: the way to each folder is followed once and remembered.
    pub fn known_real_path(&self, path: &Path) -> PathBuf {
        struct RealFolder(PathBuf);
        match (path.parent(), path.file_name()) {
            (Some(folder), Some(name))
                if cfg!(target_os = "linux") && self.link_target(path).is_none() =>
            {
                let real = self.memo(folder, || RealFolder(self.known_real_path(folder)));
                real.0.join(name)
            }
            // Other systems also correct the case of each name.
            _ => self.real_path(path),
        }
    }

    fn follow(&self, path: &Path, hops: &mut usize) -> PathBuf {
        if let Ok(real) = dunce::canonicalize(self.on_disk(path)) {
            return self.logical(real);
        }
        let (Some(parent), Some(last)) = (path.parent(), path.components().next_back()) else {
            return path.to_owned();
        };
        let folder = self.follow(parent, hops);
        let here = paths::absolute(&folder, last);
        match self.link_target(&here) {
            Some(target) if *hops > 0 => {
                *hops -= 1;
                self.follow(&folder.join(target), hops)
            }
            _ => here,
        }
    }

    /// What the link at `path` says, if it is one.
    pub fn link_target(&self, path: &Path) -> Option<PathBuf> {
        fs::read_link(self.on_disk(path)).ok().map(|target| self.logical(target))
    }

    fn planned_at(&self, path: &Path) -> Option<&Option<Arc<[u8]>>> {
        if self.planned.is_empty() { None } else { self.planned.get(&self.known_real_path(path)) }
    }

    fn planned_below<'a>(
        &'a self,
        real_folder: &'a Path,
    ) -> impl Iterator<Item = (&'a Path, bool)> {
        self.planned.range(real_folder.to_owned()..).map_while(move |(path, bytes)| {
            Some((path.strip_prefix(real_folder).ok()?, bytes.is_some()))
        })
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

    /// A regular file on the disk and its length, for streaming. Opening a pipe would block.
    pub fn open(&self, path: &Path) -> Result<(fs::File, u64), ReadError> {
        let path = self.on_disk(path);
        let found = fs::metadata(&path)?;
        if !found.is_file() {
            return Err(ReadError::NotAFile);
        }
        Ok((fs::File::open(&path)?, found.len()))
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
        self.read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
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

    fn lay_over(&self, folder: &Path, children: &mut Vec<Child>) {
        let real_folder = self.real_path(folder);
        let mut changed = BTreeMap::new();
        for (rest, kept) in self.planned_below(&real_folder) {
            let mut parts = rest.components();
            let Some(first) = parts.next() else { continue };
            let node = if parts.next().is_some() { Node::Folder } else { Node::File };
            if kept || node == Node::File {
                changed.insert(folder.join(first), kept.then_some(node));
            }
        }
        children.retain(|child| changed.remove(&child.path) != Some(None));
        children.extend(
            changed
                .into_iter()
                .filter_map(|(path, node)| Some(Child { path, node: node?, is_link: false })),
        );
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
        let key = (TypeId::of::<T>(), path.to_owned());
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
