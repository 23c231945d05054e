//! The topics that a change is about.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::pages::open;
use crate::change::Draft;
use crate::files::ReadError;
use crate::memory::{Folder, Topic, folder_holding};
use crate::{Result, message};

/// Some topics of one folder, in the order in which they were asked for.
pub struct Chosen {
    pub folder: Folder,
    pub topics: Vec<usize>,
}

impl Chosen {
    pub fn iter(&self) -> impl Iterator<Item = &Topic> {
        self.topics.iter().map(|&at| &self.folder.topics[at])
    }

    /// For each topic of the folder, whether it is chosen.
    pub fn marks(&self) -> Vec<bool> {
        let mut marks = vec![false; self.folder.topics.len()];
        self.topics.iter().for_each(|&at| marks[at] = true);
        marks
    }
}

/// The topics at `paths`, folder by folder.
pub fn choose(draft: &Draft, paths: &[PathBuf]) -> Result<Vec<Chosen>> {
    let mut by_folder: BTreeMap<PathBuf, Vec<&PathBuf>> = BTreeMap::new();
    for path in paths {
        let known = by_folder.keys().find(|folder| path.starts_with(folder)).cloned();
        by_folder
            .entry(known.map_or_else(|| folder_holding(draft.original(), path), Ok)?)
            .or_default()
            .push(path);
    }
    let chosen = by_folder.into_iter().map(|(folder, paths)| {
        let folder = open(draft, &folder)?;
        let mut topics =
            paths.into_iter().map(|path| position(&folder, path)).collect::<Result<Vec<_>>>()?;
        let mut seen = foldhash::HashSet::default();
        topics.retain(|&at| seen.insert(at));
        Ok(Chosen { folder, topics })
    });
    chosen.collect()
}

/// Like [`choose`], for a change that cannot span folders.
pub fn choose_in_one(draft: &Draft, paths: &[PathBuf]) -> Result<Chosen> {
    match <[Chosen; 1]>::try_from(choose(draft, paths)?) {
        Ok([chosen]) => Ok(chosen),
        Err(_) => Err(message!("memory-error-one-folder").into()),
    }
}

pub fn position(folder: &Folder, path: &Path) -> Result<usize> {
    folder.position(path).ok_or_else(|| {
        match folder.problems.iter().find(|problem| problem.path == path) {
            Some(problem) => problem.message.clone().into(),
            None if path == folder.index.path => {
                message!("memory-error-is-index", path = path).into()
            }
            None => ReadError::Missing.at(path),
        }
    })
}
