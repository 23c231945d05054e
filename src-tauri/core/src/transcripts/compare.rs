//! One conversation against what a new one would get now.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use ts_rs::TS;

use super::record::{Record, Recorded, comparable};
use super::scan::Transcript;
use super::summary::Time;
use super::surprises::{self, Surprise, SurpriseCause};
use super::{Conversation, History};
use crate::change::FileDiff;
use crate::text::tokens;
use crate::{Entry, Reason, Result, Scope, Verdict, Workspace, message};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Comparison {
    pub conversation: Conversation,
    pub evidence: Evidence,
    /// When it last read its launch files: at its start, or when it was resumed or compacted.
    pub loaded_at: Time,
    /// How many later conversations were passed over because they cannot be compared.
    pub passed_over: usize,
    pub launch: Vec<LoadedFile>,
    pub on_demand: Vec<LoadedFile>,
    pub changes: Vec<Drift>,
    /// Where it differs from the prediction for the files, folder and release that it had.
    pub surprises: Vec<Surprise>,
    /// Each of these would give exactly what it loaded.
    pub causes: Vec<SurpriseCause>,
    /// Settings files that were saved since, and so may explain a surprise.
    pub settings_changed: Vec<PathBuf>,
}

/// Worded by `evidence-<kind>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Evidence {
    Recorded,
    /// The transcript does not say what loaded.
    NoRecord,
    /// Its start folder no longer exists, so there is no "now".
    FolderGone,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct LoadedFile {
    pub path: PathBuf,
    pub scope: Scope,
    pub tokens: usize,
}

/// A file that a new conversation would get differently.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Drift {
    pub kind: DriftKind,
    pub path: PathBuf,
    pub scope: Scope,
    /// Why a file that is gone no longer loads as it did.
    pub reason: Option<Reason>,
    /// Of the text as Claude gets it.
    pub diff: FileDiff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum DriftKind {
    Added,
    Gone,
    Edited,
}

impl History {
    /// Compares the conversation whose ID starts with `id`, or else the latest that can be
    /// compared. `None` if the project has no conversations.
    pub fn compare(&self, id: Option<&str>) -> Result<Option<Comparison>> {
        let Some(id) = id else {
            let can_compare = |found: Conversation| {
                found.has_record && self.workspace.files.is_folder(&found.start)
            };
            let passed_over = self.conversations().position(can_compare).unwrap_or(0);
            let latest = self.conversations.get(passed_over);
            return Ok(latest.map(|transcript| Comparison {
                passed_over,
                ..compare(&self.workspace, transcript)
            }));
        };
        let matching =
            Vec::from_iter(self.conversations.iter().filter(|found| found.id.starts_with(id)));
        match (matching.iter().find(|found| found.id == id), matching.as_slice()) {
            (Some(transcript), _) | (None, [transcript]) => {
                Ok(Some(compare(&self.workspace, transcript)))
            }
            (None, others) => {
                Err(message!("evidence-unknown-conversation", id = id, count = others.len()).into())
            }
        }
    }
}

fn compare(workspace: &Workspace, transcript: &Transcript) -> Comparison {
    let conversation = Conversation::of(transcript);
    let record = Record::read(&workspace.files, transcript).filter(|_| conversation.has_record);
    let listed = |pick: fn(&Record) -> &[Recorded]| {
        let files = record.iter().flat_map(pick);
        files
            .map(|file| LoadedFile {
                path: file.path.clone(),
                scope: file.scope,
                tokens: tokens::estimate(&file.text),
            })
            .collect()
    };
    let mut comparison = Comparison {
        evidence: Evidence::NoRecord,
        loaded_at: transcript
            .summary
            .launch
            .as_ref()
            .and_then(|launch| launch.time)
            .unwrap_or(conversation.started),
        passed_over: 0,
        launch: listed(|record| &record.launch),
        on_demand: listed(|record| &record.on_demand),
        changes: Vec::new(),
        surprises: Vec::new(),
        causes: Vec::new(),
        settings_changed: Vec::new(),
        conversation,
    };
    let Some(record) = record else { return comparison };
    let Ok(now) = crate::what_if::started_in(workspace, &comparison.conversation.start) else {
        return Comparison { evidence: Evidence::FolderGone, ..comparison };
    };
    comparison.evidence = Evidence::Recorded;
    comparison.changes = drift(&now, &record);
    surprises::find(&now, &record, &mut comparison);
    comparison
}

fn drift(now: &Workspace, record: &Record) -> Vec<Drift> {
    let report = now.report();
    let (launch, on_demand) = (by_path(&report.launch), by_path(&report.on_demand));
    let changed = |then: &Recorded, entry: Option<&Entry>| {
        let text = entry.map(|entry| comparable(entry.text()));
        (text.as_ref() != Some(&then.text)).then(|| Drift {
            kind: if entry.is_some() { DriftKind::Edited } else { DriftKind::Gone },
            path: then.path.clone(),
            scope: then.scope,
            reason: (entry.is_none() && then.path.has_root())
                .then(|| now.why(&then.path).entry.reason),
            diff: diff(&then.path, &then.text, text.as_deref().unwrap_or_default()),
        })
    };
    let mut changes = Vec::from_iter(
        record.launch.iter().filter_map(|then| changed(then, launch.get(&*then.path).copied())),
    );
    changes.extend(record.on_demand.iter().filter_map(|then| {
        match launch.get(&*then.path).or(on_demand.get(&*then.path)) {
            Some(entry) => changed(then, Some(entry)),
            None => changed(
                then,
                Some(now.why(&then.path))
                    .filter(|now| now.verdict != Verdict::NotLoaded)
                    .map(|now| now.entry)
                    .as_ref(),
            ),
        }
    }));

    let had =
        HashSet::from_iter(record.launch.iter().chain(&record.on_demand).map(|then| &*then.path));
    let added = report
        .launch
        .iter()
        .filter(|entry| !had.contains(&*entry.path) && !had.contains(&*entry.real_path));
    changes.extend(added.map(|entry| Drift {
        kind: DriftKind::Added,
        path: entry.path.clone(),
        scope: entry.scope,
        reason: None,
        diff: diff(&entry.path, "", &comparable(entry.text())),
    }));
    changes
}

/// Each entry under both of its names.
pub(super) fn by_path(entries: &[Entry]) -> HashMap<&Path, &Entry> {
    let real = entries.iter().map(|entry| (&*entry.real_path, entry));
    real.chain(entries.iter().map(|entry| (&*entry.path, entry))).collect()
}

/// A file that stops loading may still exist, so the diff never calls it created or deleted.
fn diff(path: &Path, then: &str, now: &str) -> FileDiff {
    let [then, now] =
        [then, now].map(|text| if text.is_empty() { String::new() } else { format!("{text}\n") });
    FileDiff::between(path, Some(&then), Some(&now))
}
