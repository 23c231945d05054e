//! An import from outside the start folder that Claude Code does not follow.

use super::imports::Import;
use crate::checks::subject::{Reach, Subject};
use crate::checks::{Check, Finding, Severity};
use crate::{Reason, message};

pub const CHECK: Check = Check::project("import-unapproved", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.not_loaded().filter_map(|entry| {
        let (by, line, message) = match &entry.reason {
            Reason::ImportUnapproved { by, line, .. } => {
                (by, line, message!("check-import-unapproved"))
            }
            Reason::ImportOutsideOnDemand { by, line } => {
                (by, line, message!("check-import-outside-on-demand"))
            }
            _ => return None,
        };
        let is_knowable =
            subject.reach == Reach::Machine || entry.real_path.starts_with(subject.tree.root);
        let import = Import::of(subject, entry, by, *line)
            .filter(|import| is_knowable && subject.files.is_file(import.target))?;
        Some(
            import
                .finding(Severity::Warning, message)
                .because(message!("proof-start-folder", path = subject.workspace.start)),
        )
    });
    findings.collect()
}
