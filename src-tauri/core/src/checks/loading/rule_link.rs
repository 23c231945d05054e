//! A project rule that is a link to somewhere outside the start folder.

use crate::checks::subject::{Reach, Subject};
use crate::checks::{Check, Finding, Spot};
use crate::{Reason, message};

pub const CHECK: Check = Check::project("rule-link", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.not_loaded().filter_map(|entry| {
        let (id, target) = match &entry.reason {
            Reason::LinkUnapproved { target, .. } => ("check-link-unapproved", target),
            Reason::LinkedWithPaths { target } => ("check-link-with-paths", target),
            _ => return None,
        };
        let is_knowable = subject.reach == Reach::Machine || target.starts_with(subject.tree.root);
        is_knowable.then(|| Spot::file(&entry.path).warning(message!(id, target = target)))
    });
    findings.collect()
}
