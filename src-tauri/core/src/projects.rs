//! The projects that Claude Code has been used in, from `~/.claude.json` and the `cwd` in
//! transcripts. Folder names under `projects` cannot be decoded, so they never are.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;
use semver::Version;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::git::Checkout;
use crate::settings::Setup;
use crate::settings::state::State;
use crate::{Files, Host, paths};

/// A transcript names its folder and release in its first lines.
const OPENING_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Project {
    /// The main checkout's root, or without git the folder itself.
    pub root: PathBuf,
    pub name: String,
    pub exists: bool,
    /// The main checkout first. Empty without git.
    pub worktrees: Vec<Worktree>,
    /// The folders in which Claude Code was started, most recent first.
    pub starts: Vec<PathBuf>,
    /// The time of the latest conversation, in milliseconds since 1970.
    pub last_used: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Worktree {
    pub path: PathBuf,
    pub branch: Option<String>,
}

/// What the newest transcript in one folder under `projects` says about itself.
#[derive(Clone, Debug)]
pub struct LatestConversation {
    pub folder: PathBuf,
    pub cwd: PathBuf,
    pub release: Option<Version>,
    pub modified: SystemTime,
}

/// Most recent first, then by name. `opened` adds the folders that the user opened by hand.
pub fn discover(host: &Host, files: &Files, opened: &[PathBuf]) -> Vec<Project> {
    let setup = Setup::for_user(host, files);
    let mut starts: BTreeMap<PathBuf, Option<SystemTime>> =
        opened.iter().map(|path| (path.clone(), None)).collect();
    if let Ok(state) = State::read(files, &setup.state_file).as_ref() {
        starts.extend(state.projects.keys().map(|path| (PathBuf::from(path), None)));
    }
    for latest in latest_conversations(files, &setup.user_dir) {
        let used = starts.entry(latest.cwd).or_default();
        *used = Some(latest.modified).max(*used);
    }
    let mut starts = Vec::from_iter(starts.into_iter().filter(|(path, _)| path.has_root()));
    starts.sort_by_key(|(_, used)| std::cmp::Reverse(*used));
    let located: Vec<Project> =
        starts.par_iter().map(|(start, used)| locate(files, start, *used)).collect();

    let mut by_root: BTreeMap<PathBuf, Project> = BTreeMap::new();
    for project in located {
        match by_root.get_mut(&project.root) {
            Some(known) => known.starts.extend(Vec::from_iter(
                project.starts.into_iter().filter(|start| !known.starts.contains(start)),
            )),
            None => drop(by_root.insert(project.root.clone(), project)),
        }
    }
    let mut projects = Vec::from_iter(by_root.into_values());
    projects.sort_by_cached_key(|project| {
        (std::cmp::Reverse(project.last_used), project.name.to_lowercase())
    });
    projects
}

/// The release that wrote the latest transcript.
pub fn latest_release(host: &Host, files: &Files) -> Option<Version> {
    let conversations = latest_conversations(files, &Setup::for_user(host, files).user_dir);
    conversations
        .into_iter()
        .filter(|latest| latest.release.is_some())
        .max_by_key(|latest| latest.modified)?
        .release
}

pub fn latest_conversations(files: &Files, user_dir: &Path) -> Vec<LatestConversation> {
    files
        .list(&user_dir.join("projects"))
        .par_iter()
        .filter_map(|child| latest_in(files, &child.path))
        .collect()
}

fn locate(files: &Files, start: &Path, used: Option<SystemTime>) -> Project {
    let start = files.known_real_path(start);
    let checkout = Checkout::find(files, &start);
    let root = checkout.as_ref().map_or(&start, |checkout| &checkout.main_root).clone();
    let worktrees = checkout.iter().flat_map(|checkout| checkout.worktrees(files));
    let start_exists = files.is_folder(&start);
    Project {
        name: root.file_name().unwrap_or(root.as_os_str()).to_string_lossy().into_owned(),
        exists: start_exists || checkout.is_some(),
        worktrees: worktrees
            .map(|tree| Worktree { branch: tree.branch(files), path: tree.root })
            .collect(),
        starts: Vec::from_iter(start_exists.then_some(start)),
        last_used: used
            .and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok())
            .map(|age| age.as_millis() as u64),
        root,
    }
}

fn latest_in(files: &Files, folder: &Path) -> Option<LatestConversation> {
    #[derive(Deserialize)]
    struct Line {
        cwd: PathBuf,
        version: Option<String>,
    }
    let mut transcripts: Vec<_> = files
        .list(folder)
        .into_iter()
        .filter(|child| paths::name(&child.path).ends_with(".jsonl"))
        .filter_map(|child| Some((files.stat(&child.path).ok()?.modified?, child.path)))
        .collect();
    transcripts.sort();
    transcripts.into_iter().rev().find_map(|(modified, path)| {
        let lines = BufReader::new(files.open(&path).ok()?.0.take(OPENING_BYTES)).split(b'\n');
        let line: Line =
            lines.map_while(Result::ok).find_map(|line| serde_json::from_slice(&line).ok())?;
        let release = line.version.and_then(|version| version.parse().ok());
        Some(LatestConversation { folder: folder.to_owned(), cwd: line.cwd, release, modified })
    })
}
