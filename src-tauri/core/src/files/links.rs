//! Follows symbolic links.

use std::fs;
use std::path::{Path, PathBuf};

use super::Files;
use crate::paths;

const LINK_HOPS: usize = 40;

impl Files {
    /// Where `path` leads once every link is followed, also when the end does not exist yet.
    pub fn real_path(&self, path: &Path) -> PathBuf {
        self.follow(path, &mut { LINK_HOPS })
    }

    /// [`Files::real_path`] for looking: the way to each name is followed once and remembered.
    pub fn known_real_path(&self, path: &Path) -> PathBuf {
        struct RealPath(PathBuf);
        let follow = || match (path.parent(), path.file_name()) {
            (Some(folder), Some(name))
                if cfg!(target_os = "linux")
                    && path.as_os_str().len() < paths::LONGEST
                    && self.link_target(path).is_none() =>
            {
                self.known_real_path(folder).join(name)
            }
            // Other systems also correct the case of each name.
            _ => self.real_path(path),
        };
        self.memo(path, || RealPath(follow())).0.clone()
    }

    /// [`Files::link_target`] for looking, remembered like [`Files::known_real_path`].
    pub fn known_link_target(&self, path: &Path) -> Option<PathBuf> {
        struct Target(Option<PathBuf>);
        self.memo(path, || Target(self.link_target(path))).0.clone()
    }

    fn follow(&self, path: &Path, hops: &mut usize) -> PathBuf {
        if let Ok(real) = dunce::canonicalize(self.on_disk(path)) {
            return self.logical(real);
        }
        let parent = path.parent().filter(|_| path.as_os_str().len() < paths::LONGEST);
        let (Some(parent), Some(last)) = (parent, path.components().next_back()) else {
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
}
