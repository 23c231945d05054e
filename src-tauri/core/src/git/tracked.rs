//! The files in a checkout's index.

use std::path::Path;
use std::sync::Arc;

use gix::bstr::ByteSlice;

use super::Checkout;
use crate::{Files, paths};

/// Empty where the index is missing or cannot be read.
pub struct Tracked {
    checkout: Checkout,
    index: Option<gix::index::File>,
}

impl Checkout {
    pub fn tracked(&self, files: &Files) -> Arc<Tracked> {
        let path = self.git_dir.join("index");
        files.remembered(&path, || {
            let options =
                gix::index::decode::Options { thread_limit: Some(1), ..Default::default() };
            let read = || {
                gix::index::File::at(
                    files.on_disk(&path).into_owned(),
                    gix::hash::Kind::Sha1,
                    true,
                    options,
                )
                .ok()
            };
            Tracked { checkout: self.clone(), index: files.is_file(&path).then(read).flatten() }
        })
    }
}

impl Tracked {
    pub fn contains(&self, path: &Path) -> bool {
        self.entry(path).is_some()
    }

    /// Whether git records a symbolic link there, whatever the working tree holds.
    pub fn is_link(&self, path: &Path) -> bool {
        self.entry(path).is_some_and(|entry| entry.mode == gix::index::entry::Mode::SYMLINK)
    }

    /// Relative to the checkout's root, with `/` between folders, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.index.iter().flat_map(|index| {
            index.entries().iter().filter_map(|entry| entry.path(index).to_str().ok())
        })
    }

    fn entry(&self, path: &Path) -> Option<&gix::index::Entry> {
        let relative = paths::slashed(path.strip_prefix(&self.checkout.root).ok()?);
        self.index.as_ref()?.entry_by_path(relative.as_bytes().as_bstr())
    }
}
