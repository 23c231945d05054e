//! A pattern that takes more files than it would in a shell, because it works as in `.gitignore`.

use std::path::Path;

use globset::GlobBuilder;

use super::patterns::{matcher, needle, replace, scoped_here, spot_of, written};
use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, Finding};
use crate::{Entry, message};

pub const CHECK: Check = Check::project("pattern-too-wide", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let patterns = scoped_here(subject)
        .flat_map(|(text, entry)| written(text).iter().map(move |pattern| (text, entry, pattern)));
    patterns.filter_map(|(text, entry, pattern)| judge(subject, text, entry, pattern)).collect()
}

fn judge(subject: &Subject, text: &Text, entry: &Entry, pattern: &str) -> Option<Finding> {
    let matches_at_any_depth =
        !pattern.trim_end_matches("/**").contains('/') && pattern.contains('*');
    let takes_subfolders = pattern.ends_with("/*") && !pattern.contains("**");
    if pattern.starts_with('!') || !(matches_at_any_depth || takes_subfolders) {
        return None;
    }
    let in_a_shell = |pattern: &String| {
        GlobBuilder::new(pattern.trim_start_matches('/'))
            .literal_separator(true)
            .case_insensitive(true)
            .build()
            .ok()
    };
    let expected = globset::GlobSet::new(written(text).iter().filter_map(in_a_shell)).ok()?;
    let (actual, as_written) = (
        matcher(subject, &[pattern.to_owned()]),
        in_a_shell(&pattern.to_owned())?.compile_matcher(),
    );
    let inside = |file: &Path, fits: &dyn Fn(&Path) -> bool| {
        file.strip_prefix(&entry.folder).is_ok_and(fits)
    };
    let needle = needle(pattern);
    // Where only the wide reading matches anything, it is the one that was meant.
    subject.tree.file_where(&needle, |file| inside(file, &|path| as_written.is_match(path)))?;
    let surprise = subject.tree.file_where(&needle, |file| {
        inside(file, &|path| actual.matches(path) && !expected.is_match(path))
    })?;
    let finding = spot_of(text, pattern).hint(message!(
        "check-pattern-too-wide",
        pattern = pattern,
        file = surprise
    ));
    Some(finding.offer(
        matches_at_any_depth.then(|| replace(text, pattern, &format!("/{pattern}"))).flatten(),
    ))
}
