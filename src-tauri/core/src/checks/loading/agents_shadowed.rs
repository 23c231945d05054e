//! An AGENTS.md that Claude does not get, because a CLAUDE.md takes its place.

use std::path::Path;

use foldhash::HashSet;

use super::{agents_only_mentioned, symlink_flattened};
use crate::checks::fix::NewImport;
use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, ChecksIntent, Finding, Fix, Severity, Spot};
use crate::{Entry, Reason, Scope, message, paths};

pub const CHECK: Check = Check::project("agents-shadowed", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = shadowed(subject).filter_map(|(entry, by)| {
        let (agents, claude) = (subject.text(&entry.path)?, subject.text(by)?);
        let has_own_finding = agents_only_mentioned::mention(subject, claude, entry).is_some()
            || symlink_flattened::target(subject, claude).is_some();
        if has_own_finding
            || symlink_flattened::target(subject, agents).is_some()
            || is_copied(subject, agents)
        {
            return None;
        }
        // An AGENTS.md that knows of the CLAUDE.md, or the reverse, is probably kept for other tools.
        let is_deliberate =
            agents.prose().contains("CLAUDE.md") || claude.prose().contains("AGENTS.md");
        let severity = if is_deliberate { Severity::Hint } else { Severity::Warning };
        let finding = agents.whole().finding(severity, message!("check-agents-shadowed", by = by));
        Some(
            finding
                .see(Spot::file(by), message!("proof-loads-instead"))
                .offer(import_it(subject, entry, by)),
        )
    });
    findings.collect()
}

pub fn shadowed<'a>(subject: &Subject<'a>) -> impl Iterator<Item = (&'a Entry, &'a Path)> {
    // A skill's AGENTS.md is read when the skill is used.
    let is_of_project = |path: &Path| {
        path.starts_with(subject.tree.root)
            && (path.parent() == Some(subject.tree.root)
                || !subject.files.exists(&path.with_file_name("SKILL.md")))
    };
    subject.not_loaded().filter_map(move |entry| match &entry.reason {
        Reason::Shadowed { by } if is_of_project(&entry.path) => Some((entry, by.as_path())),
        _ => None,
    })
}

/// Whether Claude gets nearly all of its lines from other files anyway.
fn is_copied(subject: &Subject, agents: &Text) -> bool {
    let loaded: HashSet<&str> =
        subject.instructions().flat_map(|text| text.prose().lines()).map(str::trim).collect();
    let own: Vec<&str> = agents
        .prose()
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .collect();
    let only_points_back = own.len() <= 5 && own.iter().any(|line| line.contains("CLAUDE.md"));
    only_points_back
        || own.iter().filter(|line| loaded.contains(*line)).count() * 10 >= own.len() * 9
}

/// Imports it from the CLAUDE.md of its own folder, so that it loads when it would have.
fn import_it(subject: &Subject, entry: &Entry, by: &Path) -> Fix {
    let shadow = subject.text(by).and_then(|text| text.entry);
    let into = match shadow {
        Some(shadow) if shadow.folder == entry.folder => by.to_owned(),
        Some(shadow) if shadow.scope == Scope::Local => entry.folder.join(paths::name(by)),
        _ => entry.folder.join("CLAUDE.md"),
    };
    Fix::new(
        message!("fix-import-it"),
        ChecksIntent::Import { imports: vec![NewImport { into, target: entry.path.clone() }] },
    )
}
