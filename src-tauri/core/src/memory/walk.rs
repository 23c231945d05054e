//! Which files of a memory folder are topics.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::resolver::without_extension;
use crate::files::Node;
use crate::text::index::INDEX_NAME;
use crate::{Files, paths};

/// A repository can point its memory folder at any tree, so no more subfolders than this are read.
const FOLDER_LIMIT: usize = 1000;

/// Every topic's name and path, sorted by name. Linked and hidden subfolders are not entered.
pub fn topic_files(files: &Files, folder: &Path) -> Vec<(String, PathBuf)> {
    let mut found = Vec::new();
    let mut pending = VecDeque::from([(folder.to_owned(), String::new())]);
    for _ in 0..=FOLDER_LIMIT {
        let Some((folder, prefix)) = pending.pop_front() else { break };
        for child in files.list(&folder) {
            let file = paths::name(&child.path);
            if child.node == Node::Folder {
                if !child.is_link && !file.starts_with('.') && file != "node_modules" {
                    let prefix = format!("{prefix}{file}/");
                    pending.push_back((child.path, prefix));
                }
            } else if let Some(name) = without_extension(file)
                && !(prefix.is_empty() && file == INDEX_NAME)
                && !(child.is_link && leaves_markdown(files, &child.path))
            {
                found.push(([&prefix, name].concat(), child.path));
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
