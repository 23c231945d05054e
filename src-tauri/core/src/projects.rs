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

/// What a transcript says about itself in its first lines.
#[derive(Deserialize)]
struct Opening {
    cwd: PathBuf,
    version: Option<String>,
}

type Transcript = (SystemTime, PathBuf);

/// Most recent first, then by name. `opened` adds the folders that the user opened by hand.
pub fn discover(host: &Host, files: &Files, opened: &[PathBuf]) -> Vec<Project> {
    let setup = Setup::for_user(host, files);
    let mut starts: BTreeMap<PathBuf, Option<SystemTime>> =
        opened.iter().map(|path| (path.clone(), None)).collect();
    if let Ok(state) = State::read(files, &setup.state_file).as_ref() {
        starts.extend(state.projects.keys().map(|path| (PathBuf::from(path), None)));
    }
    let latest = |found| {
        openings(files, found).next().map(|(modified, opening)| (opening.cwd, Some(modified)))
    };
    for (cwd, modified) in
        transcripts(files, &setup.user_dir).filter_map(latest).collect::<Vec<_>>()
    {
        let used = starts.entry(cwd).or_default();
        *used = modified.max(*used);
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
    let all = transcripts(files, &Setup::for_user(host, files).user_dir).flatten().collect();
    openings(files, all).find_map(|(_, opening)| opening.version?.parse().ok())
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

/// The transcripts of each folder under `projects`.
fn transcripts<'a>(
    files: &'a Files,
    user_dir: &Path,
) -> impl ParallelIterator<Item = Vec<Transcript>> + use<'a> {
    files.list(&user_dir.join("projects")).into_par_iter().map(|folder| {
        let children = files.list(&folder.path).into_iter().map(|child| child.path);
        children
            .filter(|path| paths::name(path).ends_with(".jsonl"))
            .filter_map(|path| Some((files.stat(&path).ok()?.modified?, path)))
            .collect()
    })
}

/// Newest first. Each transcript is opened only when it is asked for.
fn openings(
    files: &Files,
    mut transcripts: Vec<Transcript>,
) -> impl Iterator<Item = (SystemTime, Opening)> {
    transcripts.sort();
    transcripts.into_iter().rev().filter_map(|(modified, path)| {
        let lines = BufReader::new(files.open(&path).ok()?.0.take(OPENING_BYTES)).split(b'\n');
        Some((
            modified,
            lines.map_while(Result::ok).find_map(|line| serde_json::from_slice(&line).ok())?,
        ))
    })
}
