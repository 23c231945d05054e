//! A path that names nothing in the project any more.

use std::path::{Path, PathBuf};

use super::mentions::{self, PathMention};
use crate::checks::subject::{PhraseKind, Subject, Text};
use crate::checks::{Check, Finding, Severity, words};
use crate::{Scope, message, paths};

pub const CHECK: Check = Check::project("stale-path", run);

/// Folders that tools make, whether or not git is told to ignore them.
const MADE_BY_TOOLS: &str = "node_modules dist build target out coverage tmp temp logs vendor bin obj .git .next .venv generated";

fn run(subject: &Subject) -> Vec<Finding> {
    let texts = subject.about_code().filter(|text| text.prose().contains('/'));
    texts
        .flat_map(|text| {
            mentions::paths(text)
                .into_iter()
                .filter_map(move |mention| judge(subject, text, &mention))
        })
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
    let (base, expected) = anchor(subject, text, mention)?;
    let ignored = |place: &Path| subject.tree.is_ignored(place, mention.is_folder());
    let may_be_private = ignored(&expected)
        || subject.bases(text).iter().any(|base| ignored(&paths::absolute(base, &*mention.path)));
    if may_be_private
        || subject.tree.is_in_another_repository(&expected)
        || !subject.tree.is_whole()
        || (!is_link && words::is_hedged(text, &mention.range))
    {
        return None;
    }
    let written = &text.written[mention.range.clone()];
    let spot = text.at(mention.range.clone());
    let finding = match subject.tree.moved(&expected, mention.is_folder()) {
        Some(moved) => {
            let new = paths::relative(&base, moved) + if mention.is_folder() { "/" } else { "" };
            let new = if is_link { new.replace(' ', "%20") } else { new };
            let finding =
                spot.warning(message!("check-stale-path-moved", path = written, new = new));
            finding.offer(subject.correct(text, mention.range.clone(), &new))
        }
        None => {
            // A memory may speak of another branch, and a folder may be a convention.
            let is_sure = text.scope != Scope::Auto && (is_link || !mention.is_folder());
            spot.finding(
                if is_sure { Severity::Warning } else { Severity::Hint },
                message!("check-stale-path", path = written),
            )
        }
    };
    Some(finding.because(message!("proof-no-file-at", path = expected)))
}

/// The folder that the path starts from, and where it leads. A path whose first folder the
/// project does not have is about something else.
fn anchor(subject: &Subject, text: &Text, mention: &PathMention) -> Option<(PathBuf, PathBuf)> {
    let first = mention.path.trim_start_matches("./").split('/').next()?;
    let is_own_link = mention.kind == PhraseKind::Target && text.scope != Scope::Auto;
    let base = match is_own_link {
        true => text.folder().to_owned(),
        false => subject
            .bases(text)
            .into_iter()
            .find(|base| first != ".." && subject.files.is_folder(&base.join(first)))?,
    };
    let expected = paths::absolute(&base, &*mention.path);
    expected.starts_with(subject.tree.root).then_some((base, expected))
}
