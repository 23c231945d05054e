//! A pattern in `paths` that cannot work as it is written, whatever files there are.

use std::path::Path;

use super::patterns::{is_bracketed, matcher, quoted_patterns, replace, scoped, spot_of, written};
use crate::checks::subject::{Reach, Subject, Text};
use crate::checks::{Check, Finding, Fix};
use crate::text::patterns::never_matches;
use crate::{Entry, message, paths};

pub const CHECK: Check = Check::project("pattern-never-matches", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let patterns = scoped(subject)
        .flat_map(|(text, entry)| written(text).iter().map(move |pattern| (text, entry, pattern)));
    patterns.filter_map(|(text, entry, pattern)| judge(subject, text, entry, pattern)).collect()
}

pub fn judge(subject: &Subject, text: &Text, entry: &Entry, pattern: &str) -> Option<Finding> {
    let error = |id| spot_of(text, pattern).error(message!(id, pattern = pattern));
    let (negation, body) = pattern.split_at(usize::from(pattern.starts_with('!')));
    if never_matches(pattern) {
        let fix = body
            .strip_prefix("./")
            .filter(|rest| !never_matches(rest) && !rest.trim_matches('*').is_empty())
            .and_then(|rest| {
                // `./*.ts` means this folder only, and `*.ts` would mean every folder.
                let anchor = if rest.contains('/') { "" } else { "/" };
                replace(text, pattern, &format!("{negation}{anchor}{rest}"))
            });
        let id =
            if body.starts_with("./") { "check-pattern-dot-slash" } else { "check-pattern-parent" };
        return Some(error(id).offer(fix.map(Fix::certain)));
    }
    if is_bracketed(pattern) {
        return Some(error("check-pattern-bracketed").offer(quoted_patterns(text)));
    }
    let inside = body
        .strip_prefix(&format!("{}/", paths::slashed(&entry.folder)))
        .filter(|_| subject.reach == Reach::Machine);
    if inside.is_some() || ["~/", "/Users/", "/home/"].iter().any(|start| body.starts_with(start)) {
        let fix = inside.and_then(|rest| replace(text, pattern, &format!("{negation}{rest}")));
        return Some(error("check-pattern-absolute").offer(fix.map(Fix::certain)));
    }
    let undone =
        (!negation.is_empty()).then(|| taken_above(subject, written(text), body)).flatten()?;
    Some(spot_of(text, pattern).warning(message!(
        "check-pattern-negation",
        pattern = pattern,
        other = undone
    )))
}

/// The pattern that takes a whole folder above `negated`, below which `!` has no say.
fn taken_above<'p>(subject: &Subject, patterns: &'p [String], negated: &str) -> Option<&'p String> {
    let (folder, _) = negated.trim_end_matches("/**").rsplit_once('/')?;
    let plain: Vec<&str> =
        folder.split('/').take_while(|part| !part.contains(['*', '?', '[', '{'])).collect();
    let plain = plain.join("/");
    let mut wanted = patterns.iter().filter(|pattern| !pattern.starts_with('!'));
    wanted.find(|pattern| {
        matcher(subject, std::slice::from_ref(pattern))
            .matches(Path::new(plain.trim_start_matches('/')))
    })
}
