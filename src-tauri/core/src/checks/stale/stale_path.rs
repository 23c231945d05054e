//! A path that names nothing in the project any more.

use std::path::{Path, PathBuf};

use super::mentions::{self, PathMention};
use crate::checks::subject::{PhraseKind, Subject, Text};
use crate::checks::words::{self, Doubt};
use crate::checks::{Check, FINDING_LIMIT, Finding, Severity};
use crate::{Scope, message, paths};

pub const CHECK: Check = Check::project("stale-path", run);

/// Folders that tools make, whether or not git is told to ignore them.
const MADE_BY_TOOLS: &str = "node_modules dist build target out coverage tmp temp logs vendor bin obj .git .next .venv generated";

/// A path that starts like this is about the project even if the whole folder is gone.
const USUAL_FOLDERS: [&str; 7] = ["src/", "lib/", "app/", "docs/", "scripts/", "tests/", "config/"];

fn run(subject: &Subject) -> Vec<Finding> {
    let texts = subject.about_code().filter(|text| text.prose().contains('/'));
    texts
        .flat_map(|text| {
            mentions::paths(text)
                .into_iter()
                .filter_map(move |mention| judge(subject, text, &mention))
        })
        .take(FINDING_LIMIT)
        .collect()
}

fn judge(subject: &Subject, text: &Text, mention: &PathMention) -> Option<Finding> {
    let is_link = mention.kind == PhraseKind::Target;
    let is_specific = mention.path.trim_start_matches("./").trim_end_matches('/').contains('/')
        || (is_link && text.scope != Scope::Auto);
    let is_made =
        mention.path.split('/').any(|part| MADE_BY_TOOLS.split(' ').any(|name| name == part));
    if !is_specific
        || is_made
        || !(mention.has_extension() || mention.is_folder())
        || subject.is_echo(text, mention.range.start)
    {
        return None;
    }
    if (text.scope == Scope::Auto && subject.files.exists(&text.folder().join(&*mention.path)))
        || mention.resolve(subject, text).is_some()
    {
        return None;
    }
    let anchor = anchor(subject, text, mention);
    let base = anchor.as_deref().unwrap_or(subject.tree.root);
    let expected = paths::absolute(base, &*mention.path);
    let is_ignored = |base: &Path| {
        subject.tree.is_ignored(&paths::absolute(base, &*mention.path), mention.is_folder())
    };
    let is_out_of_sight = !expected.starts_with(subject.tree.root)
        || subject.tree.is_in_another_repository(&expected)
        || is_ignored(base)
        || subject.bases(text).iter().any(|base| is_ignored(base));
    if is_out_of_sight || !subject.tree.is_whole() {
        return None;
    }
    let doubt = if is_link && !words::is_example(text, &mention.range) {
        Doubt::None
    } else {
        words::doubt(text, &mention.range)
    };
    let moved = subject
        .tree
        .moved(&expected, mention.is_folder())
        .filter(|moved| is_link || moved.starts_with(base));
    let is_usual =
        USUAL_FOLDERS.iter().any(|folder| mention.path.starts_with(folder)) && !mention.is_folder();
    let is_sure = is_link || is_plain_claim(text, mention, &expected);
    let severity = match (doubt, anchor.is_some(), moved.is_some()) {
        (Doubt::None | Doubt::Slight, true, true) if is_sure => Severity::Warning,
        // A memory may speak of another branch.
        (Doubt::None, true, false) if is_sure && text.scope != Scope::Auto => Severity::Warning,
        (Doubt::None | Doubt::Slight, true, _)
        | (Doubt::Strong, true, true)
        | (Doubt::None, false, true) => Severity::Hint,
        (Doubt::None, false, false) if is_usual && text.scope != Scope::Auto => Severity::Hint,
        _ => return None,
    };
    let (written, spot) = (&text.written[mention.range.clone()], text.at(mention.range.clone()));
    let finding = match moved {
        Some(moved) => {
            let new = paths::relative(base, moved) + if mention.is_folder() { "/" } else { "" };
            let new = if is_link { new.replace(' ', "%20") } else { new };
            let message = message!("check-stale-path-moved", path = written, new = new);
            spot.finding(severity, message).offer(subject.correct(
                text,
                mention.range.clone(),
                &new,
            ))
        }
        None => spot.finding(severity, message!("check-stale-path", path = written)),
    };
    Some(finding.because(message!("proof-no-file-at", path = expected)))
}

/// The folder that the path starts from. A path whose first folder the project does not have is
/// likely to be about something else.
fn anchor(subject: &Subject, text: &Text, mention: &PathMention) -> Option<PathBuf> {
    if mention.kind == PhraseKind::Target && text.scope != Scope::Auto {
        return Some(text.folder().to_owned());
    }
    let first =
        mention.path.trim_start_matches("./").split('/').next().filter(|first| *first != "..")?;
    subject.bases(text).into_iter().find(|base| subject.files.is_folder(&base.join(first)))
}

/// A folder may be a convention, data in a hidden folder may be written at run time, and a
/// package's text about a path outside it may mean its users' projects.
fn is_plain_claim(text: &Text, mention: &PathMention, expected: &Path) -> bool {
    let is_hidden = mention.path.trim_start_matches("./").starts_with('.')
        && !mention.path.starts_with(".github/");
    let is_state = is_hidden
        && [".json", ".yaml", ".yml", ".log", ".txt"].iter().any(|end| mention.path.ends_with(end));
    let is_its_own = text.scope == Scope::Auto
        || text.entry.is_some_and(|entry| expected.starts_with(&entry.folder));
    !mention.is_folder() && !is_state && is_its_own
}
