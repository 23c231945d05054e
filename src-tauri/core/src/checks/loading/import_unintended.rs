//! A file that loads through an import although the text suggests that it should not.

use super::imports::Import;
use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Severity};
use crate::text::imports::Form;
use crate::{Entry, Reason, Verdict, message};

pub const CHECK: Check = Check::project("import-unintended", run);

fn run<'a>(subject: &Subject<'a>) -> Vec<Finding> {
    let loaded = subject
        .report
        .entries()
        .filter(|(verdict, entry)| *verdict != Verdict::NotLoaded && !entry.git_ignored);
    loaded.filter_map(|(_, entry)| judge(subject, entry)).collect()
}

fn judge<'a>(subject: &Subject<'a>, entry: &'a Entry) -> Option<Finding> {
    let importer = entry.imported_by.as_ref()?;
    let import = Import::of(subject, entry, &importer.path, importer.line)?;
    let message = match entry.reason {
        _ if import.mention.form == Form::ImportInCode => message!("check-import-in-code"),
        Reason::ImportedByScopedRule { .. } => message!("check-import-escapes-paths"),
        _ => return None,
    };
    let at = import.mention.range.start;
    let finding = import
        .finding(Severity::Warning, message)
        .because(message!("proof-tokens", tokens = entry.tokens));
    Some(finding.offer(import.text.rewrite(message!("fix-stop-importing"), at..at + 1, "")))
}
