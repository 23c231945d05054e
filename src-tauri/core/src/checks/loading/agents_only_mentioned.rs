//! A CLAUDE.md that asks in words for AGENTS.md to be read. Only an import loads it.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::agents_shadowed::shadowed;
use super::symlink_flattened;
use crate::checks::fix::NewImport;
use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, ChecksIntent, Finding, Fix, words};
use crate::{Entry, message};

pub const CHECK: Check = Check::project("agents-only-mentioned", run);

static ASKS: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"(?i)\b(?:read|see|follow|refer|consult|check|load|look|use|source\ of\ truth|instructions|lives?)\b|阅读|先读|参见|参考|详见|遵循|遵守|请看|见|参照",
    )
});
static FOR_OTHERS: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(r"(?i)\b(?:not|never|don't|codex|cursor|copilot|other)\b|不要|其他")
});

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = shadowed(subject).filter_map(|(entry, by)| {
        let claude = subject.text(by)?;
        let finding = claude
            .at(mention(subject, claude, entry)?)
            .warning(message!("check-agents-only-mentioned"));
        let imports = vec![NewImport { into: by.to_owned(), target: entry.path.clone() }];
        let finding =
            finding.about(&entry.path).because(message!("proof-not-loaded", path = entry.path));
        Some(finding.offer(Fix::new(message!("fix-import-it"), ChecksIntent::Import { imports })))
    });
    findings.collect()
}

/// Where `claude` sends its reader to the AGENTS.md of the same folder.
pub fn mention(subject: &Subject, claude: &Text, agents: &Entry) -> Option<Range<usize>> {
    if claude.entry?.folder != agents.folder || symlink_flattened::target(subject, claude).is_some()
    {
        return None;
    }
    let mut places = claude
        .prose()
        .match_indices("AGENTS.md")
        .map(|(at, name)| claude.body + at..claude.body + at + name.len());
    places.find(|range| {
        let (before, after) = words::sentence(claude, range);
        let is_another = before.ends_with('/') && !before.ends_with("./");
        let says = |pattern: &Regex| pattern.is_match(before) || pattern.is_match(after);
        !is_another && claude.phrase_at(range.start).is_some() && says(&ASKS) && !says(&FOR_OTHERS)
    })
}
