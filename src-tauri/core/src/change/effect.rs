//! What a plan changes about loading: the difference between two reports.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::{Entry, Message, Reason, Report, Scope, Verdict, message};

#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export, rename = "PlanEffect")]
pub struct Effect {
    /// The files that start or stop loading, or load at another time.
    pub shifts: Vec<Shift>,
    /// At launch.
    pub tokens_before: usize,
    pub tokens_after: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "PlanShift")]
pub struct Shift {
    pub path: PathBuf,
    pub real_path: PathBuf,
    pub scope: Scope,
    pub before: Verdict,
    pub after: Verdict,
    /// For the new verdict. `None` if nothing leads to the file any more.
    pub reason: Option<Reason>,
}

impl Effect {
    pub fn between(before: &Report, after: &Report) -> Self {
        let (old, new) = (verdicts(before), verdicts(after));
        let gone = old.iter().filter(|(path, _)| !new.contains_key(*path));
        let shift = |(path, (_, entry)): (&&Path, &(Verdict, &Entry))| {
            let [was, is] = [&old, &new]
                .map(|side| side.get(path).map_or(Verdict::NotLoaded, |(verdict, _)| *verdict));
            (was != is).then(|| Shift {
                path: entry.path.clone(),
                real_path: entry.real_path.clone(),
                scope: entry.scope,
                before: was,
                after: is,
                reason: new.get(path).map(|(_, entry)| entry.reason.clone()),
            })
        };
        Self {
            shifts: new.iter().chain(gone).filter_map(shift).collect(),
            tokens_before: before.launch_tokens(),
            tokens_after: after.launch_tokens(),
        }
    }

    pub(super) fn token_change(&self) -> Message {
        let (before, after) = (self.tokens_before, self.tokens_after);
        let id = match after.cmp(&before) {
            Ordering::Less => "preview-tokens-fewer",
            Ordering::Equal => "preview-tokens-same",
            Ordering::Greater => "preview-tokens-more",
        };
        message!(id, total = after, count = after.abs_diff(before))
    }
}

impl Shift {
    /// Whether the file stops loading although it still has text.
    pub(super) fn hides_text(&self) -> bool {
        use Reason::{BrokenLink, Empty, ImportMissing, Missing};
        self.after == Verdict::NotLoaded
            && !matches!(
                self.reason,
                None | Some(Empty | Missing | ImportMissing { .. } | BrokenLink { .. })
            )
    }
}

/// The best verdict of each real file.
pub(super) fn verdicts(report: &Report) -> BTreeMap<&Path, (Verdict, &Entry)> {
    let mut best = BTreeMap::new();
    for (verdict, entry) in report.entries() {
        best.entry(&*entry.real_path).or_insert((verdict, entry));
    }
    best
}
