//! A symbolic link that git checked out as a file holding only the target's path.

use std::path::PathBuf;

use crate::checks::fix::import_of;
use crate::checks::subject::{Reach, Subject, Text};
use crate::checks::{Check, Finding};
use crate::{Scope, Verdict, message, paths};

pub const CHECK: Check = Check::project("symlink-flattened", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let loaded = subject
        .texts
        .iter()
        .filter(|text| text.verdict != Verdict::NotLoaded && text.scope != Scope::Auto);
    let findings = loaded.filter_map(|text| {
        let target = target(subject, text)?;
        let finding =
            text.line(1).error(message!("check-symlink-flattened", target = target)).about(&target);
        // Git would commit new text in such a file as the link's new target.
        if subject.tree.tracked().is_some_and(|tracked| tracked.is_link(text.real_path())) {
            return (subject.reach == Reach::Machine)
                .then(|| finding.because(message!("proof-git-link")));
        }
        let import = import_of(text.folder(), &target);
        Some(
            finding.offer(
                text.rewrite(message!("fix-change-to", text = import), text.line_range(1), &import)
                    .certain(),
            ),
        )
    });
    findings.collect()
}

/// The Markdown file whose path is all that `text` holds.
pub fn target(subject: &Subject, text: &Text) -> Option<PathBuf> {
    let path = text.prose().trim_end();
    let is_only_a_path = path.len() < 256
        && path.ends_with(".md")
        && !path.contains('\n')
        && text.line_of(text.body) == 1;
    let target = is_only_a_path.then(|| paths::absolute(text.folder(), path))?;
    (target != text.real_path() && subject.files.is_file(&target)).then_some(target)
}
