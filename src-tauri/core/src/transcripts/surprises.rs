//! Where a conversation loaded something other than Rulescope predicts.
//!
//! The prediction is made for the conversation's own release, over the files as they were then:
//! those saved since get their recorded text back, and those that are new are taken away.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use serde::Serialize;
use ts_rs::TS;

use super::compare::by_path;
use super::record::{Record, comparable};
use super::summary::Time;
use super::{Comparison, DriftKind, scan};
use crate::host::{CachedFlag, var};
use crate::settings::Mode;
use crate::text::Source;
use crate::{Entry, Host, Reason, Verdict, Workspace};

/// Taking a new file away can reveal another, as a CLAUDE.md hides an AGENTS.md.
const ROUNDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Surprise {
    pub kind: SurpriseKind,
    pub path: PathBuf,
    /// What Rulescope expected.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum SurpriseKind {
    Unexpected,
    Missing,
    /// The same file, with other parts stripped.
    OtherText,
}

/// Worded by `surprise-cause-<kind>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum SurpriseCause {
    Variable { name: String, value: String },
    VariableUnset { name: String },
    FirstRun,
    FlagCached,
    ImportsApproved,
    ImportsUnapproved,
    Mode { mode: Mode },
}

struct Past<'a> {
    record: &'a Record,
    time: Time,
    /// Today's files, on the conversation's release.
    today: Workspace,
}

pub(super) fn find(now: &Workspace, record: &Record, comparison: &mut Comparison) {
    let Some(release) = comparison.conversation.release.clone() else { return };
    let past = Past {
        record,
        time: comparison.loaded_at,
        today: now.with_host(Host { release, ..Host::clone(&now.host) }),
    };
    let mut surprises = past.surprises(&past.today);
    let layers = now.setup().layers.iter().filter_map(|layer| layer.origin.file.clone());
    let saved_since = Vec::from_iter(layers.filter(|file| past.is_newer(file)));
    if !surprises.is_empty() && !saved_since.is_empty() {
        // What these files said then is unknown. Most often, they said nothing.
        let removed = saved_since.iter().map(|file| (now.files.real_path(file), None));
        let remaining = past.surprises(&past.today.with_files(now.files.with_planned(removed)));
        let remaining = HashSet::from_iter(remaining.iter().map(|surprise| &surprise.path));
        surprises.retain(|surprise| remaining.contains(&surprise.path));
    }
    if surprises.is_empty() {
        return;
    }
    if saved_since.is_empty() {
        // A new conversation would load the same again, so these are not changes.
        let kinds =
            BTreeMap::from_iter(surprises.iter().map(|surprise| (&surprise.path, surprise.kind)));
        comparison.changes.retain(|change| match kinds.get(&change.path) {
            Some(kind) => change.kind == DriftKind::Edited && *kind != SurpriseKind::OtherText,
            None => true,
        });
    }
    comparison.causes = past.causes();
    (comparison.surprises, comparison.settings_changed) = (surprises, saved_since);
}

impl Past<'_> {
    fn surprises(&self, today: &Workspace) -> Vec<Surprise> {
        let then = self.restore(today);
        let mut surprises = self.at_launch(&then);
        // An on-demand file's frontmatter and importers are not recorded, so none may have changed.
        if self.record.on_demand.iter().all(|file| self.is_as_it_was(&file.path)) {
            let then = today.with_files(then.files.clone());
            surprises.extend(self.record.on_demand.iter().filter_map(|file| {
                let expected = then.why(&file.path);
                let is_explained = matches!(&expected.entry.reason, Reason::Shadowed { by } | Reason::SameText { other: by } if self.is_newer(by));
                (expected.verdict == Verdict::NotLoaded && !is_explained).then(|| Surprise {
                    kind: SurpriseKind::Unexpected,
                    path: file.path.clone(),
                    reason: Some(expected.entry.reason),
                })
            }));
        }
        surprises
    }

    fn at_launch(&self, then: &Workspace) -> Vec<Surprise> {
        let predicted = by_path(&then.report().launch);
        let loaded = self.record.launch.iter().filter_map(|file| {
            let (kind, reason) = match predicted.get(&*file.path) {
                None => (
                    SurpriseKind::Unexpected,
                    file.path.has_root().then(|| then.why(&file.path).entry.reason),
                ),
                Some(entry)
                    if self.is_as_it_was(&file.path)
                        && is_stripped_otherwise(entry, &file.text) =>
                {
                    (SurpriseKind::OtherText, None)
                }
                Some(_) => return None,
            };
            Some(Surprise { kind, path: file.path.clone(), reason })
        });
        let missing = self.unrecorded(then).into_iter().map(|entry| Surprise {
            kind: SurpriseKind::Missing,
            path: entry.path.clone(),
            reason: Some(entry.reason.clone()),
        });
        loaded.chain(missing).collect()
    }

    /// The launch files as they were then, as far as the record and the files' times tell.
    fn restore(&self, today: &Workspace) -> Workspace {
        let files = &today.files;
        let changed = Vec::from_iter(
            self.record
                .launch
                .iter()
                .filter(|file| file.path.has_root() && !self.is_as_it_was(&file.path)),
        );
        // Renaming a file keeps its time.
        let moved = HashSet::from_iter(
            changed.iter().filter(|file| !files.exists(&file.path)).map(|file| &file.text),
        );
        let old_texts = changed
            .iter()
            .map(|file| (files.real_path(&file.path), Some(Arc::from(file.text.as_bytes()))));
        let mut then = today.with_survey(Arc::default()).with_files(files.with_planned(old_texts));
        for _ in 0..ROUNDS {
            let is_new = |entry: &&Entry| {
                let by_new_rule = matches!(&entry.reason, Reason::ImportedByScopedRule { by, .. } if self.is_newer(by));
                self.is_newer(&entry.path)
                    || by_new_rule
                    || moved.contains(&comparable(entry.text()))
            };
            let new = Vec::from_iter(
                self.unrecorded(&then)
                    .into_iter()
                    .filter(is_new)
                    .map(|entry| (entry.real_path.clone(), None)),
            );
            if new.is_empty() {
                break;
            }
            then = then.with_files(then.files.with_planned(new));
        }
        then
    }

    fn unrecorded<'w>(&self, then: &'w Workspace) -> Vec<&'w Entry> {
        let recorded = HashSet::from_iter(self.record.launch.iter().map(|file| &file.path));
        then.report()
            .launch
            .iter()
            .filter(|entry| !recorded.contains(&entry.path) && !recorded.contains(&entry.real_path))
            .collect()
    }

    /// The things that Rulescope cannot see, or not as they were then, which give the recorded launch.
    fn causes(&self) -> Vec<SurpriseCause> {
        if self.at_launch(&self.restore(&self.today)).is_empty() {
            return Vec::new();
        }
        let set = [
            (var::DISABLE_MEMORY, "1"),
            (var::DISABLE_MEMORY, "0"),
            (var::DISABLE_FILES, "1"),
            (var::SAFE_MODE, "1"),
            (var::DISABLE_TELEMETRY, "1"),
            (var::BEDROCK, "1"),
        ];
        let mut causes = Vec::from(set.map(|(name, value)| SurpriseCause::Variable {
            name: name.into(),
            value: value.into(),
        }));
        causes.extend(
            self.today
                .host
                .vars
                .keys()
                .map(|name| SurpriseCause::VariableUnset { name: name.clone() }),
        );
        causes.extend([
            SurpriseCause::FirstRun,
            SurpriseCause::FlagCached,
            SurpriseCause::ImportsApproved,
            SurpriseCause::ImportsUnapproved,
        ]);
        causes.extend(crate::what_if::MODES.map(|mode| SurpriseCause::Mode { mode }));
        causes.retain(|cause| {
            self.at_launch(&self.restore(&self.today.with_host(cause.applied_to(&self.today.host))))
                .is_empty()
        });
        causes
    }

    fn is_as_it_was(&self, path: &Path) -> bool {
        self.today.files.exists(path) && !self.is_newer(path)
    }

    /// Whether the file, or the link at `path`, was saved after the conversation read its files.
    fn is_newer(&self, path: &Path) -> bool {
        let files = &self.today.files;
        let link = std::fs::symlink_metadata(files.on_disk(path)).and_then(|link| link.modified());
        let times = [files.stat(path).ok().and_then(|stat| stat.modified), link.ok()];
        times.into_iter().filter_map(scan::millis).any(|time| time > self.time)
    }
}

impl SurpriseCause {
    fn applied_to(&self, host: &Host) -> Host {
        let mut host = host.clone();
        match self {
            Self::Variable { name, value } => drop(host.vars.insert(name.clone(), value.clone())),
            Self::VariableUnset { name } => drop(host.vars.remove(name)),
            Self::FirstRun => host.assume.agents_flag = Some(CachedFlag::Absent),
            Self::FlagCached => host.assume.agents_flag = Some(CachedFlag::On),
            Self::ImportsApproved => host.assume.imports_approved = Some(true),
            Self::ImportsUnapproved => host.assume.imports_approved = Some(false),
            Self::Mode { mode } => host.assume.mode = Some(*mode),
        }
        host
    }
}

/// Whether the recorded text differs only by parts that Rulescope expects Claude Code to drop.
fn is_stripped_otherwise(entry: &Entry, recorded: &str) -> bool {
    let expected = comparable(entry.text());
    let stripped = comparable(Source::parse(recorded.as_bytes()).text());
    recorded != expected && (stripped == expected || recorded == comparable(entry.written()))
}
