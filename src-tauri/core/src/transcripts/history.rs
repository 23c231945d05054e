//! The conversations of one project, and how often each file came up in them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use semver::Version;
use serde::Serialize;
use ts_rs::TS;

use super::scan::{self, Progress, Transcript};
use super::summary::{Summary, Time};
use crate::git::Checkout;
use crate::release::OLDEST_MEASURED;
use crate::settings::memory::folder_name;
use crate::{Workspace, paths};

/// A folder name under `projects` is cut here.
const NAME_LIMIT: usize = 200;

pub struct History {
    pub(super) workspace: Workspace,
    /// Latest first.
    pub(super) conversations: Vec<Transcript>,
    subagents: Vec<Transcript>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Conversation {
    pub id: String,
    /// The folder in which it started.
    pub start: PathBuf,
    pub release: Option<Version>,
    /// Times are milliseconds since 1970.
    pub started: Time,
    pub last_active: Time,
    /// Whether the transcript says what loaded at launch.
    pub has_record: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export)]
pub struct Usage {
    /// The conversations on disk. Claude Code deletes old ones, so no record is not "never".
    pub conversations: usize,
    /// By real path.
    pub files: BTreeMap<PathBuf, FileUse>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct FileUse {
    /// How many conversations it came up in.
    pub conversations: usize,
    /// How often Claude Code loaded it on demand.
    pub loaded: usize,
    /// How often Claude opened it with its Read tool.
    pub opened: usize,
    pub last: Time,
}

impl History {
    /// Reads what the transcripts have gained since the last look. `on_progress` is called often,
    /// and from several threads.
    pub fn read(workspace: &Workspace, on_progress: &(dyn Fn(Progress) + Sync)) -> Self {
        let (files, project) = (&workspace.files, &workspace.setup().project);
        let mut transcripts = scan::scan(workspace, &folders(workspace), on_progress);
        // Folder names are shared by projects such as `甲乙` and `丙丁`; only `cwd` tells them apart.
        let mut belongs: HashMap<OsString, bool> = HashMap::default();
        transcripts.retain(|transcript| {
            transcript.summary.cwd.as_ref().is_some_and(|cwd| {
                *belongs.entry(cwd.clone().into()).or_insert_with(|| {
                    let cwd = files.real_path(cwd);
                    Checkout::find(files, &cwd).map_or(cwd, |checkout| checkout.main_root)
                        == *project
                })
            })
        });
        let subagents =
            transcripts.extract_if(.., |transcript| transcript.summary.is_subagent).collect();
        transcripts.sort_unstable_by(|a, b| {
            (last_active(&b.summary), &b.id).cmp(&(last_active(&a.summary), &a.id))
        });
        Self { workspace: workspace.clone(), conversations: transcripts, subagents }
    }

    /// Latest first.
    pub fn conversations(&self) -> impl ExactSizeIterator<Item = Conversation> {
        self.conversations.iter().map(Conversation::of)
    }

    pub fn usage(&self) -> Usage {
        let numbers: HashMap<&str, usize> = self
            .conversations
            .iter()
            .enumerate()
            .map(|(number, found)| (&*found.id, number))
            .collect();
        let mut names: HashMap<&str, usize> = HashMap::default();
        let mut by_path: BTreeMap<PathBuf, usize> = BTreeMap::new();
        let mut totals: Vec<FileUse> = Vec::new();
        let mut counted = HashSet::default();
        let worktrees = worktrees(&self.workspace);
        for transcript in self.conversations.iter().chain(&self.subagents) {
            let Some(&conversation) = numbers.get(&*transcript.id) else { continue };
            for used in &transcript.summary.files {
                let file = *names.entry(&used.path).or_insert_with(|| {
                    let next = by_path.len();
                    *by_path.entry(self.here(Path::new(&used.path), &worktrees)).or_insert(next)
                });
                totals.resize(by_path.len(), FileUse::default());
                let total = &mut totals[file];
                total.conversations += usize::from(counted.insert((file, conversation)));
                total.loaded += used.loaded;
                total.opened += used.opened;
                total.last = total.last.max(used.last.unwrap_or(last_active(&transcript.summary)));
            }
        }
        let files = by_path.into_iter().map(|(path, file)| (path, totals[file].clone())).collect();
        Usage { conversations: self.conversations.len(), files }
    }

    /// A file in another worktree counts as its twin in this one.
    fn here(&self, path: &Path, worktrees: &[PathBuf]) -> PathBuf {
        let checkout = self.workspace.setup().checkout.as_ref();
        let inside = worktrees
            .iter()
            .filter(|root| path.starts_with(root))
            .max()
            .and_then(|root| path.strip_prefix(root).ok());
        self.workspace.files.real_path(
            &checkout
                .zip(inside)
                .map_or(path.to_owned(), |(checkout, rest)| checkout.root.join(rest)),
        )
    }
}

impl Conversation {
    pub(super) fn of(transcript: &Transcript) -> Self {
        let summary = &transcript.summary;
        let release = summary.release.as_deref().and_then(|release| release.parse().ok());
        // Releases from before the measured ones may not have recorded their files at all.
        let silence_means_none =
            release.as_ref().is_some_and(|release| *release >= OLDEST_MEASURED);
        Self {
            id: transcript.id.clone(),
            start: summary.cwd.clone().unwrap_or_default(),
            started: summary.started.unwrap_or(last_active(summary)),
            last_active: last_active(summary),
            has_record: summary
                .launch
                .as_ref()
                .is_some_and(|launch| !launch.lines.is_empty() || silence_means_none),
            release,
        }
    }
}

fn last_active(summary: &Summary) -> Time {
    summary.last.unwrap_or(summary.version.1)
}

fn worktrees(workspace: &Workspace) -> Vec<PathBuf> {
    let checkout = workspace.setup().checkout.iter();
    checkout
        .flat_map(|checkout| checkout.worktrees(&workspace.files))
        .map(|tree| tree.root)
        .collect()
}

/// The folders under `projects` that may hold this project's transcripts. Each start folder has its own.
fn folders(workspace: &Workspace) -> Vec<PathBuf> {
    let setup = workspace.setup();
    let below = Vec::from_iter(worktrees(workspace).iter().map(|root| {
        let name = folder_name(root) + "-";
        name[..name.len().min(NAME_LIMIT)].to_owned()
    }));
    let mut exact = Vec::from_iter(worktrees(workspace).iter().map(|root| folder_name(root)));
    exact.extend([
        folder_name(&setup.project),
        paths::name(paths::parent(&setup.memory.default_folder)).to_owned(),
    ]);
    let is_ours = |name: &str| {
        exact.iter().any(|own| own == name) || below.iter().any(|start| name.starts_with(start))
    };
    let children = workspace.files.list(&setup.user_dir.join("projects")).into_iter();
    children.map(|child| child.path).filter(|path| is_ours(paths::name(path))).collect()
}
