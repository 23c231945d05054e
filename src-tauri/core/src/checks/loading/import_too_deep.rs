//! An import beyond the fourth hop.

use super::imports::Import;
use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Severity};
use crate::{Reason, message};

pub const CHECK: Check = Check::project("import-too-deep", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings = subject.not_loaded().filter_map(|entry| {
        let Reason::ImportTooDeep { by, line } = &entry.reason else { return None };
        let import = Import::of(subject, entry, by, *line)
            .filter(|import| subject.files.is_file(import.target))?;
        let importers =
            std::iter::successors(import.text.entry?.imported_by.as_ref(), |importer| {
                subject.text(&importer.path)?.entry?.imported_by.as_ref()
            });
        let finding = import.finding(Severity::Error, message!("check-import-too-deep"));
        Some(importers.take(entry.depth).fold(finding, |finding, importer| {
            match subject.text(&importer.path) {
                Some(text) => {
                    finding.see(text.line(importer.line), message!("proof-imported-here"))
                }
                None => finding,
            }
        }))
    });
    findings.collect()
}
