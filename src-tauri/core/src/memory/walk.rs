//! Which files of a memory folder are topics.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::resolver::without_extension;
use crate::files::{Child, Node};
use crate::text::index::INDEX_NAME;
use crate::{Files, paths};

/// A repository can point its memory folder at any tree, so no more subfolders than this are read.
const FOLDER_LIMIT: usize = 1000;

/// Every topic's name and path, sorted by name.
pub fn topic_files(files: &Files, folder: &Path) -> Vec<(String, PathBuf)> {
    walk(files, folder, |prefix, child| {
        let file = paths::name(&child.path);
        let is_index = prefix.is_empty() && file == INDEX_NAME;
        let name = without_extension(file).filter(|_| !is_index)?;
        (!(child.is_link && leaves_markdown(files, &child.path))).then(|| [prefix, name].concat())
    })
}

/// Every file that is neither Markdown nor hidden, with its path inside the folder.
pub(super) fn attachment_files(files: &Files, folder: &Path) -> Vec<(String, PathBuf)> {
    walk(files, folder, |prefix, child| {
        let file = paths::name(&child.path);
        (without_extension(file).is_none() && !file.starts_with('.'))
            .then(|| [prefix, file].concat())
    })
}

/// The files that `name` gives a name, sorted by it. Linked and hidden subfolders are not entered.
fn walk(
    files: &Files,
    folder: &Path,
    name: impl Fn(&str, &Child) -> Option<String>,
) -> Vec<(String, PathBuf)> {
    let mut found = Vec::new();
    let mut pending = VecDeque::from([(folder.to_owned(), String::new())]);
    for _ in 0..=FOLDER_LIMIT {
        let Some((folder, prefix)) = pending.pop_front() else { break };
        for child in files.list(&folder) {
            if child.node != Node::Folder {
                found.extend(name(&prefix, &child).map(|name| (name, child.path)));
                continue;
            }
            let subfolder = paths::name(&child.path);
            if !child.is_link && !subfolder.starts_with('.') && subfolder != "node_modules" {
                let prefix = format!("{prefix}{subfolder}/");
                pending.push_back((child.path, prefix));
            }
        }
    }
    found.sort_unstable_by(|one, other| one.0.cmp(&other.0));
    found
}

/// Whether a link leads to another kind of file, which may hold credentials and is never read.
pub(super) fn leaves_markdown(files: &Files, link: &Path) -> bool {
    without_extension(paths::name(&files.real_path(link))).is_none()
}
