//! Edits that are laid over the disk before they are written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Child, Files, Node, Planned};

impl Files {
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

    pub(super) fn planned_at(&self, path: &Path) -> Option<&Option<Arc<[u8]>>> {
        if self.planned.is_empty() { None } else { self.planned.get(&self.known_real_path(path)) }
    }

    pub(super) fn planned_below<'a>(
        &'a self,
        real_folder: &'a Path,
    ) -> impl Iterator<Item = (&'a Path, bool)> {
        self.planned.range(real_folder.to_owned()..).map_while(move |(path, bytes)| {
            Some((path.strip_prefix(real_folder).ok()?, bytes.is_some()))
        })
    }

    pub(super) fn lay_over(&self, folder: &Path, children: &mut Vec<Child>) {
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
}
