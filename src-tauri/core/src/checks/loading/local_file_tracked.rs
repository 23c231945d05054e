//! A CLAUDE.local.md that git tracks, so that the whole team gets one person's notes.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot};
use crate::message;

pub const CHECK: Check = Check::project("local-file-tracked", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let tracked = subject.tree.tracked().into_iter().flat_map(|tracked| tracked.paths());
    let local = tracked.filter(|path| {
        path.strip_suffix("CLAUDE.local.md")
            .is_some_and(|folder| folder.is_empty() || folder.ends_with('/'))
    });
    let findings = local.map(|path| {
        let finding =
            Spot::file(&subject.tree.root.join(path)).warning(message!("check-local-file-tracked"));
        finding.because(message!("proof-untrack", path = path))
    });
    findings.collect()
}
