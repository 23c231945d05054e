//! A path in one person's home folder, in a file that the whole team gets.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::checks::subject::{Reach, Subject};
use crate::checks::{Check, Finding, Severity, words};
use crate::rules::private;
use crate::{message, paths};

pub const CHECK: Check = Check::project("personal-path", run);

/// A home folder on a server is the same for the whole team.
static SHARED_MACHINE: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i) \b(?:prod(?:uction)?|staging|ssh|vps|container|on\ the\ server)\b | 服务器",
    )
});

fn run(subject: &Subject) -> Vec<Finding> {
    let texts = subject
        .shared()
        .filter(|text| text.prose().contains("/home/") || text.prose().contains("Users"));
    let findings = texts.flat_map(|text| {
        private::personal_paths(text.written).into_iter().filter_map(move |found| {
            let written = &text.written[found.range.clone()];
            let is_shared = SHARED_MACHINE.is_match(words::sentence(text, &found.range).0);
            let severity = if is_shared || words::is_example(text, &found.range) {
                Severity::Hint
            } else {
                Severity::Warning
            };
            let finding = text
                .phrase_at(found.range.start)
                .map(|_| text.at(found.range.clone()))?
                .finding(severity, message!("check-personal-path", path = written));
            let inside =
                Path::new(written).strip_prefix(subject.tree.root).ok().map(paths::slashed);
            let is_import = text.written[..found.range.start].ends_with('@');
            let inside = inside.filter(|inside| {
                subject.reach == Reach::Machine && !inside.is_empty() && !is_import
            });
            let relative = inside.map(|inside| subject.correct(text, found.range.clone(), &inside));
            Some(
                finding
                    .offer(relative)
                    .offer(text.move_to_local(&subject.workspace.start, found.range.start)),
            )
        })
    });
    findings.collect()
}
