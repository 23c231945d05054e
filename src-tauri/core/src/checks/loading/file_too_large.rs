//! A file over 4 MiB, which Claude Code skips whole.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot};
use crate::{Reason, message};

pub const CHECK: Check = Check::project("file-too-large", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.not_loaded().filter_map(|entry| {
        let Reason::TooLarge { bytes } = entry.reason else { return None };
        Some(
            Spot::file(&entry.path)
                .error(message!("check-file-too-large"))
                .because(message!("proof-bytes", bytes = bytes)),
        )
    });
    findings.collect()
}
