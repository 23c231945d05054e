//! Two rules that Claude gets together, one of which asks for what the other forbids.

use crate::checks::subject::{Rule, Subject};
use crate::checks::{Check, Finding, Fix, Severity};
use crate::rules::RulesIntent;
use crate::{Scope, Verdict, message, repeats};

pub const CHECK: Check = Check::project("conflicting-rules", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let rules = subject.rules();
    let findings = repeats::conflicts(&rules.gists).into_iter().filter_map(|(first, second)| {
        let first = rules.rule(subject, first)?;
        let Some(memory) = rules.memory(second).map(|index| &subject.memories[index]) else {
            return between_rules(first, rules.rule(subject, second)?);
        };
        let finding =
            memory.fact().warning(message!("check-conflicting-rules", other = first.text.path));
        let finding =
            finding.see(first.spot(), message!("proof-opposite")).offer(memory.deletion());
        (first.text.verdict == Verdict::Launch).then_some(finding)
    });
    findings.collect()
}

fn between_rules(first: Rule, second: Rule) -> Option<Finding> {
    // Two sections of one file are about two things, or show a right and a wrong way.
    let is_contrast = first.text.path == second.text.path
        && (first.card.section, first.card.group) != (second.card.section, second.card.group);
    if !first.accompanies(second) || (is_contrast && !(stands_alone(first) && stands_alone(second)))
    {
        return None;
    }
    // A rule for some files only may be an exception that is meant.
    let severity = if second.text.verdict == Verdict::Launch && !is_contrast {
        Severity::Warning
    } else {
        Severity::Hint
    };
    let delete = |rule: Rule, label| {
        let intent = RulesIntent::Delete { rules: vec![rule.text.rule(rule.card.span.line)] };
        (rule.text.scope != Scope::Managed).then(|| Fix::new(message!(label), intent))
    };
    let finding = second
        .spot()
        .finding(severity, message!("check-conflicting-rules", other = first.text.path));
    Some(
        finding
            .see(first.spot(), message!("proof-opposite"))
            .offer(delete(second, "fix-delete-this"))
            .offer(delete(first, "fix-delete-other")),
    )
}

fn stands_alone(rule: Rule) -> bool {
    let document = rule.text.document();
    document.qualifiers(rule.card.section).is_empty() && document.lead_in(rule.card).is_none()
}
