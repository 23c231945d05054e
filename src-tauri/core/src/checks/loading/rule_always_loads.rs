//! A rule that looks limited to some files but loads in every conversation.

use super::patterns::quoted_patterns;
use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, Finding, Fix};
use crate::message;
use crate::text::frontmatter::Frontmatter;
use crate::text::{Quirk, Source, patterns};

pub const CHECK: Check = Check::project("rule-always-loads", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.quirks().filter_map(|(text, quirk)| {
        let finding = match quirk {
            Quirk::WrongKey { line, key } => wrong_key(text, *line, key)?,
            Quirk::FrontmatterNotFirst { line } => text
                .line(*line)
                .error(message!("check-frontmatter-not-first"))
                .offer(move_to_top(text, *line)),
            Quirk::BrokenYaml { line, cause } => {
                let finding = text.line(*line).error(message!("check-broken-yaml"));
                finding
                    .because(message!("proof-parser", cause = cause))
                    .offer(quoted_patterns(text))
            }
            Quirk::CrlfBreaksYaml { line } => text
                .line(*line)
                .error(message!("check-crlf-breaks-yaml"))
                .offer(quoted_patterns(text)),
            Quirk::PathsLimitNothing { line } => {
                text.line(*line).hint(message!("check-paths-limit-nothing"))
            }
            _ => return None,
        };
        Some(finding.because(message!("proof-tokens", tokens = text.entry?.tokens)))
    });
    findings.collect()
}

fn wrong_key(text: &Text, line: usize, key: &str) -> Option<Finding> {
    let yaml = text.source()?.yaml.as_ref().ok()?;
    // Cursor's own way to say that a rule always applies, or a pattern that says the same.
    let takes_all = patterns::listed(yaml.get(key)?)
        .iter()
        .any(|pattern| matches!(pattern.as_str(), "**/*" | "*"));
    if takes_all || yaml.get("alwaysApply").and_then(|value| value.as_bool()) == Some(true) {
        return None;
    }
    let line = text.line_range(line);
    let start = line.start + text.written[line].find(key)?;
    let range = start..start + key.len();
    let fix =
        text.rewrite(message!("fix-change-to", text = "paths"), range.clone(), "paths").certain();
    Some(text.at(range).error(message!("check-wrong-key", key = key)).offer(fix))
}

fn move_to_top(text: &Text, line: usize) -> Option<Fix> {
    let (top, start) = (text.line_range(1).start, text.line_range(line).start);
    let late = text.written[start..].trim_start_matches([' ', '\t']);
    let end = text.written.len() - late.len() + Frontmatter::find(late)?.body;
    let (before, frontmatter) =
        (text.written[top..start].trim_start(), text.written[start..end].trim_start());
    let moved = format!("{frontmatter}{before}");
    let works = frontmatter.ends_with('\n') && !Source::parse(moved.as_bytes()).patterns.is_empty();
    works.then(|| {
        text.rewrite(message!("fix-frontmatter-to-top"), top..end, moved)
            .certain_if(before.is_empty())
    })
}
