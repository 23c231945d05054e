//! A pattern in `paths` that no file of the project matches.

use std::path::Path;

use super::pattern_never_matches;
use super::patterns::{matcher, needle, replace, scoped_here, spot_of, written};
use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, Finding, Severity};
use crate::{Entry, message};

pub const CHECK: Check = Check::project("pattern-unmatched", run);

fn run(subject: &Subject) -> Vec<Finding> {
    scoped_here(subject).flat_map(|(text, entry)| judge(subject, text, entry)).collect()
}

fn judge(subject: &Subject, text: &Text, entry: &Entry) -> Vec<Finding> {
    let has_match = |pattern: &str| {
        let matcher = matcher(subject, &[pattern.to_owned()]);
        let fits = |file: &Path| {
            file.strip_prefix(&entry.folder).is_ok_and(|inside| matcher.matches(inside))
        };
        subject.tree.file_where(&needle(pattern), fits).is_some() || !subject.tree.is_whole()
    };
    // Files that git ignores may exist on some machines only.
    let is_ignored = |pattern: &str| {
        subject.tree.is_ignored(
            &entry
                .folder
                .join(pattern.trim_start_matches('/').replace("**/", "").replace('*', "x")),
            false,
        )
    };
    let wanted: Vec<&String> =
        written(text).iter().filter(|pattern| !pattern.starts_with('!')).collect();
    let unmatched: Vec<&String> = wanted
        .iter()
        .copied()
        .filter(|pattern| !has_match(pattern) && !is_ignored(pattern))
        .collect();
    // A set of rules that is copied from project to project has some for absent languages.
    let waits_for_a_kind = wanted.iter().all(|pattern| pattern.starts_with('*'));
    let never_loads = unmatched.len() == wanted.len();
    let findings = unmatched
        .into_iter()
        .filter(|pattern| pattern_never_matches::judge(subject, text, entry, pattern).is_none());
    let findings = findings.enumerate().filter_map(|(index, pattern)| {
        let escaped = pattern.replace('[', "\\[").replace(']', "\\]");
        if escaped != *pattern && has_match(&escaped) {
            let finding =
                spot_of(text, pattern).error(message!("check-pattern-class", pattern = pattern));
            return Some(finding.offer(replace(text, pattern, &escaped).map(|fix| fix.certain())));
        }
        let (severity, message) = match never_loads {
            true if index > 0 => return None,
            true => (
                if waits_for_a_kind { Severity::Hint } else { Severity::Warning },
                message!("check-pattern-unmatched-all", pattern = pattern, count = wanted.len()),
            ),
            // A spare `**/*.jsx` beside `**/*.tsx` costs nothing.
            false if pattern.starts_with('*') => return None,
            false => (Severity::Hint, message!("check-pattern-unmatched", pattern = pattern)),
        };
        Some(
            spot_of(text, pattern)
                .finding(severity, message)
                .because(message!("proof-relative-to", path = entry.folder)),
        )
    });
    findings.collect()
}
