//! A file that looks like instructions but has a name or a place that Claude Code never reads.

use crate::checks::subject::Subject;
use crate::checks::{Check, ChecksIntent, Finding, Fix, Severity, Spot};
use crate::text::index::INDEX_NAME;
use crate::{Entry, Reason, message, paths};

pub const CHECK: Check = Check::project("file-misnamed", run);

fn run(subject: &Subject) -> Vec<Finding> {
    subject.not_loaded().filter_map(|entry| judge(subject, entry)).collect()
}

fn judge(subject: &Subject, entry: &Entry) -> Option<Finding> {
    // Further down, `docs/agents.md` is a page about agents.
    let is_at_top = subject.workspace.start.starts_with(&entry.folder);
    let expected = match &entry.reason {
        // People keep such notes on purpose, and tell Claude when to read them.
        Reason::WrongName { expected } | Reason::WrongPlace { expected }
            if expected.ends_with(INDEX_NAME) && entry.path.starts_with(subject.tree.root) =>
        {
            let is_known =
                subject.instructions().any(|text| text.prose().contains(paths::name(&entry.path)));
            return (!is_known)
                .then(|| Spot::file(&entry.path).hint(message!("check-file-not-memory")));
        }
        Reason::WrongName { expected } | Reason::WrongPlace { expected } if is_at_top => {
            expected.clone()
        }
        Reason::RuleExtension if is_markdown(entry) => entry.path.with_extension("md"),
        Reason::RootFolder => {
            return Some(Spot::file(&entry.path).warning(message!("check-file-in-root")));
        }
        Reason::NeverRead if is_at_top && paths::name(&entry.path).starts_with("AGENTS.") => {
            return Some(Spot::file(&entry.path).hint(message!("check-file-never-read")));
        }
        _ => return None,
    };
    // Beside the real file, it is a backup or a translation.
    let is_taken = subject.files.exists(&expected);
    let severity = if is_taken { Severity::Hint } else { Severity::Warning };
    let finding = Spot::file(&entry.path)
        .finding(severity, message!("check-file-misnamed", expected = expected));
    let is_movable = !is_taken
        && paths::parent(&expected) == paths::parent(&entry.path)
        && paths::name(&entry.path).ends_with(".md");
    let rename = ChecksIntent::Rename { from: entry.path.clone(), to: expected };
    Some(finding.offer(is_movable.then(|| Fix::new(message!("fix-rename"), rename))))
}

fn is_markdown(entry: &Entry) -> bool {
    let extension = entry.path.extension().unwrap_or_default();
    ["md", "mdc", "mdx", "markdown"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
