//! A memory that says what a rule already tells Claude at every launch.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Severity};
use crate::repeats::Relation;
use crate::{Verdict, message};

pub const CHECK: Check = Check::project("memory-repeats-rule", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let rules = subject.rules();
    let mut findings = Vec::new();
    for group in &rules.alike {
        let mut loaded =
            group.iter().filter_map(|&index| Some((index, rules.rule(subject, index)?)));
        let Some((first, rule)) = loaded.find(|(_, rule)| rule.text.verdict == Verdict::Launch)
        else {
            continue;
        };
        findings.extend(group.iter().filter_map(|&index| {
            let memory = &subject.memories[rules.memory(index)?];
            let is_same = rules.gists[index].relation(&rules.gists[first]) == Relation::Same;
            let severity = if is_same { Severity::Warning } else { Severity::Hint };
            let finding = memory
                .fact()
                .finding(severity, message!("check-memory-repeats-rule", other = rule.text.path));
            Some(finding.see(rule.spot(), message!("proof-rule-here")).offer(memory.deletion()))
        }));
    }
    findings
}
