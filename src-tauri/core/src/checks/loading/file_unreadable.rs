//! An instruction file or a memory that is a broken link, a pipe or a folder, or that may not be read.

use crate::checks::subject::{Reach, Subject};
use crate::checks::{Check, Finding, Spot};
use crate::{FileKind, Reason, message};

pub const CHECK: Check = Check::project("file-unreadable", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.not_loaded().filter_map(|entry| {
        let is_fault = match &entry.reason {
            Reason::Unreadable { .. } => true,
            // `@src` in a sentence points at a folder on purpose.
            Reason::NotAFile => {
                entry.kind != FileKind::Import || !subject.files.is_folder(&entry.path)
            }
            Reason::BrokenLink { .. } => {
                subject.reach == Reach::Machine || entry.real_path.starts_with(subject.tree.root)
            }
            _ => false,
        };
        is_fault.then(|| {
            Spot::file(&entry.path)
                .error(message!("check-file-unreadable"))
                .because(entry.reason.message())
        })
    });
    findings.collect()
}
