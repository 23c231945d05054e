//! Git state, read from its files. No git command is run and no repository's configuration is obeyed.

mod ignores;
mod tracked;

use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::{Files, paths};
pub use ignores::Ignores;
pub use tracked::Tracked;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Checkout {
    /// The top of this working tree.
    pub root: PathBuf,
    /// The top of the main checkout, which all of its worktrees share.
    pub main_root: PathBuf,
    pub git_dir: PathBuf,
    pub common_dir: PathBuf,
}

impl Checkout {
    /// The innermost checkout that holds the real path `inside`.
    pub fn find(files: &Files, inside: &Path) -> Option<Self> {
        inside.ancestors().find_map(|folder| Self::at(files, folder))
    }

    fn at(files: &Files, root: &Path) -> Option<Self> {
        let marker = root.join(".git");
        let is_folder = files.stat(&marker).ok()?.node == crate::files::Node::Folder;
        let git_dir =
            if is_folder { None } else { pointer(files, &marker) }.unwrap_or(marker.clone());
        // A worktree counts only if its main checkout points back to it.
        let common_dir = (!is_folder)
            .then(|| pointer(files, &git_dir.join("commondir")))
            .flatten()
            .filter(|_| pointer(files, &git_dir.join("gitdir")) == Some(marker));
        let main_root = match &common_dir {
            Some(common) if paths::name(common) == ".git" => paths::parent(common),
            Some(bare) => bare,
            None => root,
        };
        Some(Self {
            root: root.to_owned(),
            main_root: main_root.to_owned(),
            common_dir: common_dir.clone().unwrap_or(git_dir.clone()),
            git_dir,
        })
    }

    /// `None` on a detached head.
    pub fn branch(&self, files: &Files) -> Option<String> {
        let head = files.text(&self.git_dir.join("HEAD")).ok()?;
        head.trim().strip_prefix("ref: refs/heads/").map(Into::into)
    }

    /// Every working tree of this repository that still exists, the main one first.
    pub fn worktrees(&self, files: &Files) -> Vec<Self> {
        let mut linked: Vec<PathBuf> = files
            .list(&self.common_dir.join("worktrees"))
            .iter()
            .filter_map(|child| {
                Some(paths::parent(&pointer(files, &child.path.join("gitdir"))?).to_owned())
            })
            .collect();
        linked.sort();
        std::iter::once(&self.main_root)
            .chain(&linked)
            .filter_map(|root| Self::at(files, root))
            .collect()
    }

    /// The ignore file that is private to this clone and shared by its worktrees.
    pub fn exclude_file(&self) -> PathBuf {
        self.common_dir.join("info").join("exclude")
    }
}

/// Follows one of git's one-line files that name a path.
fn pointer(files: &Files, file: &Path) -> Option<PathBuf> {
    let bytes = files.read_up_to(file, 8192).ok()?;
    let text = std::str::from_utf8(&bytes).ok()?.trim();
    let target = files.logical(text.trim_prefix("gitdir:").trim().into());
    Some(files.real_path(&paths::parent(file).join(target)))
}
