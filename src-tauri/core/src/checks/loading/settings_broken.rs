//! A settings file that Claude Code ignores whole, or a state file that cannot be read.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot};

pub const CHECK: Check = Check::project("settings-broken", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.report.problems.iter().map(|problem| {
        let spot = problem
            .line
            .map_or_else(|| Spot::file(&problem.path), |line| Spot::unquoted(&problem.path, line));
        spot.error(problem.message.clone())
    });
    findings.collect()
}
