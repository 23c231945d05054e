//! An `@path` that names a real file but is written so that Claude Code does not import it.

use super::imports::Import;
use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Fix, Severity};
use crate::release::Gate;
use crate::text::imports::Form;
use crate::{Entry, Reason, message, paths};

pub const CHECK: Check = Check::project("import-syntax", run);

fn run<'a>(subject: &Subject<'a>) -> Vec<Finding> {
    subject.entries().filter_map(|entry| judge(subject, entry)).collect()
}

fn judge<'a>(subject: &Subject<'a>, entry: &'a Entry) -> Option<Finding> {
    let (by, line, message) = match &entry.reason {
        Reason::ImportBadStart { by, line } => (by, line, message!("check-import-bad-start")),
        Reason::ImportGlued { by, line } => (by, line, message!("check-import-glued")),
        Reason::ImportPunctuation { by, line, mark }
        | Reason::ImportNeedsRelease { by, line, mark, .. } => {
            (by, line, message!("check-import-punctuation", mark = mark))
        }
        Reason::ImportInIndex { by, line } => {
            return Some(
                Import::of(subject, entry, by, *line)?
                    .finding(Severity::Warning, message!("check-import-in-index")),
            );
        }
        Reason::Imported { by, line } => {
            return for_older_releases(subject, &Import::of(subject, entry, by, *line)?);
        }
        _ => return None,
    };
    let import = Import::of(subject, entry, by, *line)
        .filter(|import| subject.files.is_file(import.target))?;
    // `(@notes.md)` may be a mere pointer, and a file that is not Markdown a mere mention.
    let (before, _) = import.text.around(&import.mention.range);
    let is_pointer = import.mention.form == Form::Glued && before.ends_with(|c: char| c.is_ascii());
    let is_certain = !is_pointer && paths::name(import.target).ends_with(".md");
    let severity = if is_certain { Severity::Error } else { Severity::Warning };
    Some(
        import
            .finding(severity, message)
            .offer(repair(&import).map(|fix| fix.certain_if(is_certain))),
    )
}

fn for_older_releases(subject: &Subject, import: &Import) -> Option<Finding> {
    let mark = import
        .mention
        .path
        .strip_prefix(import.mention.tried(&subject.workspace.host.release))
        .filter(|mark| !mark.is_empty())?;
    let message = message!(
        "check-import-punctuation-old",
        mark = mark,
        version = Gate::PunctuationAfterImport.since()
    );
    Some(import.finding(Severity::Hint, message).offer(repair(import)))
}

/// Mends every fault of the mention at once: the space before, the `./`, and the space after.
fn repair(import: &Import) -> Option<Fix> {
    let range = import.mention.range.clone();
    let written = &import.text.written[range.start + 1..range.end];
    let name = paths::name(import.target).replace(' ', "\\ ");
    let (path, rest) = written.split_at(written.rfind(&name)? + name.len());
    let before = if import.mention.form == Form::Glued { " " } else { "" };
    let start = if path.starts_with(|c: char| c.is_ascii_alphanumeric() || "._-~/".contains(c)) {
        ""
    } else {
        "./"
    };
    let after = if rest.is_empty() { "" } else { " " };
    Some(import.text.rewrite(
        message!("fix-repair-import"),
        range,
        format!("{before}@{start}{path}{after}{rest}"),
    ))
}
