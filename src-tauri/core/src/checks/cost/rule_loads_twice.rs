//! A rule that Claude gets twice in one conversation.

use crate::checks::subject::{Rule, Subject};
use crate::checks::{Check, FINDING_LIMIT, Finding, Fix, Severity};
use crate::document::CardKind;
use crate::document::wording::{ends_with_colon, introduces, one_line};
use crate::rules::RulesIntent;
use crate::text::tokens;
use crate::{Scope, message};

pub const CHECK: Check = Check::project("rule-loads-twice", run);

/// Shorter lines, such as "None." or "Run:", repeat for good reasons.
const LEAST_TOKENS: usize = 3;
/// A rule is compared with this many of its copies.
const COPY_LIMIT: usize = 32;

fn run(subject: &Subject) -> Vec<Finding> {
    let rules = subject.rules();
    let mut findings = Vec::new();
    for group in &rules.alike {
        let mut copies: Vec<Rule> = group
            .iter()
            .filter_map(|&index| rules.rule(subject, index))
            .filter(|rule| is_a_rule(*rule))
            .collect();
        // The copy that reaches most people and conversations is the one to keep.
        copies.sort_by_key(|rule| (rule.text.verdict, rule.text.scope));
        for (at, &copy) in copies.iter().enumerate() {
            if findings.len() == FINDING_LIMIT {
                return findings;
            }
            let first = copies[..at.min(COPY_LIMIT)]
                .iter()
                .find(|first| first.accompanies(copy) && !is_apart(**first, copy));
            findings.extend(first.map(|&first| finding(first, copy)));
        }
    }
    findings
}

/// Not an import, a box of a checklist, a footer in italics, or a sentence about the rules after it.
fn is_a_rule(rule: Rule) -> bool {
    let body = rule.body().trim();
    let is_footer = ['*', '_'].iter().any(|mark| {
        body.starts_with(*mark) && !body[1..].starts_with(*mark) && body.ends_with(*mark)
    });
    let is_framing =
        rule.card.kind == CardKind::Paragraph && (is_footer || introduces(body, false));
    tokens::estimate(body) >= LEAST_TOKENS
        && !is_framing
        && !ends_with_colon(body)
        && !body.starts_with(['@', '['])
        && (body.contains(' ') || !body.is_ascii())
}

/// Within one file, the same line under two headings or in two lists is about two things.
fn is_apart(first: Rule, copy: Rule) -> bool {
    first.text.path == copy.text.path
        && (first.card.section, first.card.group) != (copy.card.section, copy.card.group)
}

fn finding(first: Rule, copy: Rule) -> Finding {
    // The team's copy serves teammates, and the user's copy serves other projects.
    let is_personal = first.text.scope == Scope::User && copy.text.scope == Scope::Project;
    let is_equal = one_line(first.body()) == one_line(copy.body());
    let severity = if is_equal && !is_personal { Severity::Warning } else { Severity::Hint };
    let id = if is_equal { "check-rule-loads-twice" } else { "check-rule-nearly-twice" };
    let finding = copy
        .spot()
        .finding(severity, message!(id, other = first.text.path))
        .see(first.spot(), message!("proof-other-copy"));
    let delete = RulesIntent::Delete { rules: vec![copy.text.rule(copy.card.span.line)] };
    finding.offer(
        (copy.text.scope != Scope::Managed).then(|| Fix::new(message!("fix-delete-copy"), delete)),
    )
}
