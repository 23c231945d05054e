//! Memory that no project reads any more, and memory that several projects read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use super::{Folder, topic_files, users_folder};
use crate::files::Node;
use crate::projects::Project;
use crate::settings::Setup;
use crate::settings::memory::folder_name;
use crate::text::index::INDEX_NAME;
use crate::{Files, Workspace, paths};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "StrandedMemory")]
pub struct Stranded {
    pub folder: PathBuf,
    /// The folder that the memory was kept for, if any record names it.
    pub project: Option<PathBuf>,
    pub cause: Cause,
    /// The project that most likely should have it.
    pub suggested: Option<PathBuf>,
    /// The number of topics.
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "StrandedCause")]
pub enum Cause {
    /// The project's folder was deleted or renamed.
    Gone,
    /// `autoMemoryDirectory` sends the project elsewhere.
    Moved,
    /// The folder now belongs to a repository, whose memory it shares.
    Joined,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "SharedMemory")]
pub struct Shared {
    pub folder: PathBuf,
    pub projects: Vec<PathBuf>,
    /// Whether their names collide. Otherwise a setting sends them to one folder.
    pub by_name: bool,
}

pub fn stranded(workspace: &Workspace, projects: &[Project]) -> Vec<Stranded> {
    let in_use = readers(workspace, projects);
    let mut found = in_default_folders(workspace, projects, &in_use);
    found.extend(in_users_folder(workspace, &in_use));
    found
}

/// The user's `autoMemoryDirectory`, if every project overrules it.
fn in_users_folder(workspace: &Workspace, in_use: &Readers) -> Option<Stranded> {
    let (folder, files) = (users_folder(workspace)?, &workspace.files);
    let is_read = in_use.keys().any(|read| files.real_path(read) == files.real_path(&folder));
    let project = &workspace.setup().project;
    (!is_read && files.is_file(&folder.join(INDEX_NAME))).then(|| Stranded {
        count: topic_files(files, &folder).len(),
        folder,
        project: Some(project.clone()),
        cause: Cause::Moved,
        suggested: Some(project.clone()),
    })
}

fn in_default_folders(
    workspace: &Workspace,
    projects: &[Project],
    in_use: &Readers,
) -> Vec<Stranded> {
    let files = &workspace.files;
    let mut unread: Vec<PathBuf> = files
        .list(&workspace.setup().user_dir.join("projects"))
        .into_iter()
        .map(|child| child.path.join("memory"))
        .collect();
    unread.retain(|folder| !in_use.contains_key(folder) && files.is_folder(folder));
    if unread.is_empty() {
        return Vec::new();
    }
    unread.sort();
    let linked: foldhash::HashSet<PathBuf> =
        in_use.keys().map(|folder| files.real_path(folder)).collect();
    let by_name: BTreeMap<String, &Project> =
        projects.iter().map(|project| (folder_name(&project.root), project)).collect();
    let judge = |folder: PathBuf| {
        let name = paths::name(paths::parent(&folder));
        let content = Folder::read(workspace, &folder);
        if content.is_empty() || linked.contains(&files.real_path(&folder)) {
            return None;
        }
        let (project, cause, suggested) = match existing_folder(files, name, &top_of(name)?) {
            Some(start) => {
                let setup = Setup::read(&workspace.host, files, &files.real_path(&start));
                if setup.memory.folder == folder {
                    return None;
                }
                let cause = if setup.memory.default_folder == folder {
                    Cause::Moved
                } else {
                    Cause::Joined
                };
                (Some(start), cause, Some(setup.project))
            }
            None => {
                let project = by_name.get(name).map(|project| project.root.clone());
                let is_namesake = |other: &&Project| {
                    other.exists
                        && Some(other.root.file_name()) == project.as_deref().map(Path::file_name)
                };
                let suggested =
                    projects.iter().find(is_namesake).map(|namesake| namesake.root.clone());
                (project, Cause::Gone, suggested)
            }
        };
        Some(Stranded { folder, project, cause, suggested, count: content.topics.len() })
    };
    unread.into_iter().filter_map(judge).collect()
}

pub fn shared(workspace: &Workspace, projects: &[Project]) -> Vec<Shared> {
    let several = readers(workspace, projects).into_iter().filter(|(_, readers)| readers.len() > 1);
    let describe = |(folder, projects): (PathBuf, Vec<PathBuf>)| {
        let name = paths::name(paths::parent(&folder));
        Shared { by_name: projects.iter().all(|root| folder_name(root) == name), folder, projects }
    };
    several.map(describe).collect()
}

/// The projects that read each memory folder.
type Readers = BTreeMap<PathBuf, Vec<PathBuf>>;

fn readers(workspace: &Workspace, projects: &[Project]) -> Readers {
    let read_from = |start: &PathBuf| {
        let setup = Setup::read(&workspace.host, &workspace.files, start);
        (setup.memory.folder, setup.project)
    };
    let existing = projects.par_iter().filter(|project| project.exists);
    let starts = existing.flat_map_iter(|project| {
        project.starts.iter().filter(|start| **start != project.root).chain([&project.root])
    });
    let mut pairs: Vec<_> = starts.map(read_from).collect();
    pairs.push((workspace.setup().memory.folder.clone(), workspace.setup().project.clone()));
    pairs.sort();
    pairs.dedup();
    let mut readers = Readers::new();
    for (folder, project) in pairs {
        readers.entry(folder).or_default().push(project);
    }
    readers
}

/// The root of the path that `name` was made from. A name that the user chose has none.
fn top_of(name: &str) -> Option<PathBuf> {
    match name.as_bytes() {
        [b'-', ..] => Some("/".into()),
        [drive, b'-', b'-', ..] if cfg!(windows) => {
            Some(format!("{}:\\", char::from(*drive)).into())
        }
        _ => None,
    }
}

/// A folder at or below `folder` that has this name. Names cannot be decoded, but they can be
/// matched, which finds a project whose records Claude Code has since cleaned away.
fn existing_folder(files: &Files, name: &str, folder: &Path) -> Option<PathBuf> {
    let own = folder_name(folder);
    if own == name {
        return Some(folder.to_owned());
    }
    // A long name is cut and ends in a hash, so only what comes before the last dash compares.
    let shared_start = own.rsplit_once('-').map_or("", |(start, _)| start);
    let is_cut = own.len() != folder.to_string_lossy().encode_utf16().count();
    if !name.starts_with(if is_cut { shared_start } else { &own }) {
        return None;
    }
    let children =
        files.list(folder).into_iter().filter(|child| child.node == Node::Folder && !child.is_link);
    children.into_iter().find_map(|child| existing_folder(files, name, &child.path))
}
