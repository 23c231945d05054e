//! One file's edit, as people see it.

use std::path::{Path, PathBuf};

use serde::Serialize;
use similar::{DiffTag, TextDiff};
use ts_rs::TS;

use super::lines::Lines;
use super::{Content, Edit, Purpose, mask};
use crate::{Message, message, paths};

const CONTEXT_LINES: usize = 2;
const SHOWN_LINES: usize = 2000;
const SHOWN_CHARACTERS: usize = 4000;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct FileDiff {
    pub path: PathBuf,
    /// Where the write lands.
    pub real_path: PathBuf,
    pub status: FileStatus,
    /// Runs of changed lines, each with a little context.
    pub hunks: Vec<Vec<DiffLine>>,
    pub added: usize,
    pub removed: usize,
    /// What the lines do not show.
    pub remarks: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "DiffStatus")]
pub enum FileStatus {
    Created,
    Changed,
    Removed,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct DiffLine {
    pub kind: LineKind,
    /// From 1: in the old text for a removed line, else in the new.
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "DiffLineKind")]
pub enum LineKind {
    Kept,
    Added,
    Removed,
}

impl FileDiff {
    /// `None` is a file that does not exist.
    pub fn between(path: &Path, old: Option<&str>, new: Option<&str>) -> Self {
        let content =
            |text: Option<&str>| text.map_or(Content::Absent, |text| Content::Text(text.into()));
        Self::of(&Edit {
            path: path.to_owned(),
            real_path: path.to_owned(),
            purpose: Purpose::Instructions,
            before: content(old),
            after: content(new),
            mode: None,
            other_names: Vec::new(),
        })
    }

    /// `edit` has been through [`mask::mask`].
    pub(super) fn of(edit: &Edit) -> Self {
        let mut diff = Self {
            path: edit.path.clone(),
            real_path: edit.real_path.clone(),
            status: match (edit.before.exists(), edit.after.exists()) {
                (false, _) => FileStatus::Created,
                (_, false) => FileStatus::Removed,
                _ => FileStatus::Changed,
            },
            hunks: Vec::new(),
            added: 0,
            removed: 0,
            remarks: [&edit.before, &edit.after].into_iter().filter_map(not_text).collect(),
        };
        match edit.purpose {
            Purpose::Settings => diff.fill(&mask::elide(edit), 0),
            _ => diff.fill(edit, CONTEXT_LINES),
        }
        if diff.hunks.is_empty() && diff.remarks.is_empty() && diff.status == FileStatus::Changed {
            diff.remarks.push(message!("diff-line-ends-only"));
        }
        diff
    }

    fn fill(&mut self, edit: &Edit, context: usize) {
        let [old, new] = [&edit.before, &edit.after]
            .map(|content| Lines::split(content.text().unwrap_or_default()));
        let mut total = 0;
        for group in similar::group_diff_ops(old.compare(&new), context) {
            let mut hunk = Vec::new();
            for (tag, old_range, new_range) in group.iter().map(|op| op.as_tag_tuple()) {
                let runs = if tag == DiffTag::Equal {
                    vec![(LineKind::Kept, &new, new_range)]
                } else {
                    self.removed += old_range.len();
                    self.added += new_range.len();
                    vec![(LineKind::Removed, &old, old_range), (LineKind::Added, &new, new_range)]
                };
                for (kind, lines, range) in runs {
                    let room = SHOWN_LINES.saturating_sub(total);
                    total += range.len();
                    hunk.extend(range.take(room).map(|at| DiffLine {
                        kind,
                        line: at + 1,
                        text: clip(lines.texts[at]),
                    }));
                }
            }
            self.hunks.extend((!hunk.is_empty()).then_some(hunk));
        }
        self.remarks.extend(
            (total > SHOWN_LINES).then(|| message!("diff-more-lines", count = total - SHOWN_LINES)),
        );
    }
}

/// A unified diff that `patch -p1` applies in the root folder.
pub(super) fn patch(edit: &Edit) -> String {
    let name = |side: &str, content: &Content| match content {
        Content::Absent => "/dev/null".to_owned(),
        _ => format!("{side}/{}", paths::slashed(&paths::without_root(&edit.real_path))),
    };
    let [old, new] = [&edit.before, &edit.after].map(|content| content.text().unwrap_or_default());
    TextDiff::from_lines(old, new)
        .unified_diff()
        .header(&name("a", &edit.before), &name("b", &edit.after))
        .to_string()
}

fn not_text(content: &Content) -> Option<Message> {
    match content {
        Content::Bytes(bytes) => Some(message!("diff-not-text", bytes = bytes.len())),
        Content::Link(target) => Some(message!("diff-link", target = target)),
        Content::Absent | Content::Text(_) => None,
    }
}

fn clip(line: &str) -> String {
    line.char_indices()
        .nth(SHOWN_CHARACTERS)
        .map_or_else(|| line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}
