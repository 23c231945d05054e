//! A script or a make target that no package.json or Makefile of the project has.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::manifests::{MAKEFILES, Manifest};
use crate::checks::subject::{PhraseKind, Subject, Text};
use crate::checks::words::{self, Doubt};
use crate::checks::{Check, FINDING_LIMIT, Finding, Fix, Severity};
use crate::message;
use crate::rules::RulesIntent;

pub const CHECK: Check = Check::project("stale-script", run);

/// Without `run`, a word after `pnpm` or `yarn` may be a program, unless it has a colon.
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    words::pattern(
        r"\b(?: (?:npm|pnpm|yarn|bun)\ +run(?:-script)?\ +(?:--silent\ +|-s\ +)?([A-Za-z][\w:.-]*)
              | (?:pnpm|yarn)\ +([a-z][\w-]*:[\w:.-]+|build|dev|lint|test|typecheck|format|seed)
              | npm\ +(test)
              | make\ +([a-z][\w.-]*) )",
    )
});

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.about_code().flat_map(|text| {
        COMMAND.captures_iter(text.prose()).filter_map(move |found| {
            let name = found.iter().skip(1).flatten().next()?;
            let start = text.body + found.get(0)?.start();
            let end = text.body + name.start() + name.as_str().trim_end_matches('.').len();
            judge(subject, text, start, text.body + name.start()..end)
        })
    });
    findings.take(FINDING_LIMIT).collect()
}

fn judge(subject: &Subject, text: &Text, start: usize, range: Range<usize>) -> Option<Finding> {
    let (name, command) = (&text.written[range.clone()], &text.written[start..range.end]);
    let is_make = command.starts_with("make");
    let (before, after) = text.around(&(start..range.end));
    // "Make sure" is English, also in a comment of a code block.
    let opens_command =
        before.trim_end().ends_with(['`', '$', '&', ';']) || before.trim().is_empty();
    let is_command = match text.phrase_at(start)?.kind {
        PhraseKind::Code | PhraseKind::Block => opens_command || !is_make,
        _ => command.contains(" run"),
    };
    let is_partial = after.starts_with(['-', '_', '/', '*', '<', '{', '[', '=', '$'])
        || after.starts_with(char::is_alphanumeric) && after.is_ascii()
        || name.ends_with([':', '-']);
    let is_elsewhere = [" --if-present", " -C ", " -f "].iter().any(|flag| after.contains(flag))
        || before.contains("cd ..")
        || before.contains("cd ~");
    if !is_command
        || is_partial
        || is_elsewhere
        || name.contains('.')
        || subject.is_echo(text, start)
    {
        return None;
    }
    let names: &[&str] = if is_make { &MAKEFILES } else { &["package.json"] };
    let files: Vec<_> = names.iter().flat_map(|name| subject.tree.named(name)).collect();
    let manifests: Vec<_> =
        files.iter().map(|file| Manifest::read(subject.files, &file.path)).collect();
    let mut known = BTreeSet::new();
    for manifest in &manifests {
        known.extend(manifest.scripts.as_ref()?.iter().map(String::as_str));
    }
    // All but npm also run a dependency's program.
    let is_program = !command.starts_with("npm")
        && (name == "tsc" || manifests.iter().any(|manifest| manifest.versions.contains_key(name)));
    if known.contains(name)
        || is_program
        || !subject.tree.is_whole()
        || words::doubt(text, &(start..range.end)) >= Doubt::Strong
    {
        return None;
    }
    let file = &files.first()?.path;
    let id = if is_make { "check-stale-target" } else { "check-stale-script" };
    // With manifests in subfolders only, the text may speak of projects in general.
    let is_at_hand = subject
        .bases(text)
        .iter()
        .any(|base| files.iter().any(|file| file.path.parent() == Some(base)));
    let severity = if is_at_hand { Severity::Warning } else { Severity::Hint };
    let mut finding = text
        .at(start..range.end)
        .finding(severity, message!(id, name = name, file = file, count = files.len()));
    if !known.is_empty() {
        finding = finding.because(message!("proof-scripts", names = listed(&known)));
    }
    let renamed = words::closest(name, known).filter(|_| command.contains(" run") || is_make);
    Some(
        finding
            .offer(renamed.map(|new| subject.correct(text, range.clone(), new)))
            .offer(removal(text, start)),
    )
}

fn listed(names: &BTreeSet<&str>) -> String {
    const SHOWN: usize = 12;
    let shown = names.iter().copied().filter(|name| !name.starts_with('.')).take(SHOWN);
    shown.chain((names.len() > SHOWN).then_some("…")).collect::<Vec<_>>().join(", ")
}

/// Only for a one-line rule that holds no other code.
fn removal(text: &Text, at: usize) -> Option<Fix> {
    let card = text
        .card_at(at)
        .filter(|card| text.scope != crate::Scope::Auto && card.span.line == card.span.end_line)?;
    let delete = RulesIntent::Delete { rules: vec![text.rule(card.span.line)] };
    (text.document().slice(card.span).matches('`').count() <= 2)
        .then(|| Fix::new(message!("fix-delete-line"), delete))
}
