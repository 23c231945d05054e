//! An import of a real file whose extension, such as `.mdx`, Claude Code does not take.

use super::imports::Import;
use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Severity};
use crate::{Reason, message, paths};

pub const CHECK: Check = Check::project("import-extension", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let findings =
        subject.not_loaded().filter_map(|entry| {
            let Reason::ImportExtension { by, line } = &entry.reason else { return None };
            let import = Import::of(subject, entry, by, *line)
                .filter(|import| subject.files.is_file(import.target))?;
            // It is as well that `.env.local` does not load.
            if paths::name(import.target).starts_with(".env") {
                return None;
            }
            let extension = import.target.extension()?.to_string_lossy();
            Some(import.finding(
                Severity::Warning,
                message!("check-import-extension", extension = extension),
            ))
        });
    findings.collect()
}
