//! Brings the saved summaries of some transcript folders up to date.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use rayon::prelude::*;

use super::stream::Buffer;
use super::summary::{Summary, Time};
use crate::files::Node;
use crate::{Files, Workspace, paths};

/// Raise it when a summary gains something, so that transcripts are read again.
const SAVED_FOLDER: &str = "transcripts-1";

/// In bytes that had not been read before.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

impl Progress {
    pub fn percent(self) -> u64 {
        self.done * 100 / self.total.max(1)
    }
}

pub struct Transcript {
    pub path: PathBuf,
    /// The conversation that it belongs to; a subagent's transcript has its parent's.
    pub id: String,
    pub summary: Summary,
    /// The file's length and time of change now.
    version: (u64, Time),
}

impl Transcript {
    fn is_stale(&self) -> bool {
        self.version != self.summary.version
    }
}

/// A transcript that cannot be read has an empty summary.
pub fn scan(
    workspace: &Workspace,
    folders: &[PathBuf],
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Vec<Transcript> {
    let mut listed = Vec::from_iter(folders.iter().map(|folder| list(workspace, folder)));
    let stale = Vec::from_iter(
        listed.iter_mut().flat_map(|(transcripts, _)| transcripts).filter(|found| found.is_stale()),
    );
    let total =
        stale.iter().map(|found| found.version.0.saturating_sub(found.summary.read_to)).sum();
    let done = AtomicU64::new(0);
    stale.into_par_iter().for_each_init(Buffer::default, |buffer, transcript| {
        let on_read = |bytes| {
            on_progress(Progress {
                done: (done.fetch_add(bytes, Ordering::Relaxed) + bytes).min(total),
                total,
            })
        };
        let read = workspace
            .files
            .open(&transcript.path)
            .map(|(file, len)| transcript.summary.advance(&file, len, buffer, on_read));
        match read {
            Ok(Ok(())) => transcript.summary.version = transcript.version,
            _ => transcript.summary = Summary::default(),
        }
    });
    for (folder, (transcripts, _)) in
        folders.iter().zip(&listed).filter(|(_, (_, has_changed))| *has_changed)
    {
        let summaries = BTreeMap::from_iter(
            transcripts.iter().map(|found| (key(folder, &found.path), &found.summary)),
        );
        // Without the saved summaries the next look is slower, but no different.
        let _ = workspace.store().write(&saved_name(folder), &summaries);
    }
    listed.into_iter().flat_map(|(transcripts, _)| transcripts).collect()
}

pub fn millis(time: Option<SystemTime>) -> Option<Time> {
    Some(jiff::Timestamp::try_from(time?).ok()?.as_millisecond())
}

/// The folder's transcripts with their saved summaries, and whether those need saving again.
fn list(workspace: &Workspace, folder: &Path) -> (Vec<Transcript>, bool) {
    let mut saved: BTreeMap<String, Summary> =
        workspace.store().read(&saved_name(folder)).unwrap_or_default();
    let mut transcripts: Vec<Transcript> = named(&workspace.files, folder)
        .into_par_iter()
        .filter_map(|(id, path)| {
            let stat = workspace.files.stat(&path).ok().filter(|stat| stat.node == Node::File)?;
            Some(Transcript {
                path,
                id,
                summary: Summary::default(),
                version: (stat.len, millis(stat.modified)?),
            })
        })
        .collect();
    for transcript in &mut transcripts {
        transcript.summary = saved.remove(key(folder, &transcript.path)).unwrap_or_default();
    }
    let has_changed = !saved.is_empty() || transcripts.iter().any(Transcript::is_stale);
    (transcripts, has_changed)
}

/// `<id>.jsonl`, and the subagents' transcripts in `<id>/subagents`.
fn named(files: &Files, folder: &Path) -> Vec<(String, PathBuf)> {
    let mut found = Vec::new();
    for child in files.list(folder) {
        let name = paths::name(&child.path).to_owned();
        if child.node == Node::Folder {
            let below =
                files.list(&child.path.join("subagents")).into_iter().map(|child| child.path);
            found.extend(
                below
                    .filter(|path| paths::name(path).ends_with(".jsonl"))
                    .map(|path| (name.clone(), path)),
            );
        } else if let Some(id) = name.strip_suffix(".jsonl") {
            found.push((id.to_owned(), child.path));
        }
    }
    found
}

fn key<'a>(folder: &Path, path: &'a Path) -> &'a str {
    path.to_str().and_then(|path| path.get(folder.as_os_str().len() + 1..)).unwrap_or_default()
}

fn saved_name(folder: &Path) -> String {
    format!(
        "{SAVED_FOLDER}/{}.json",
        &blake3::hash(folder.as_os_str().as_encoded_bytes()).to_hex()[..32]
    )
}
