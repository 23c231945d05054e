//! An import of a file that does not exist. Most `@` words are handles and packages, not files.

use std::path::Path;

use crate::checks::fix::import_of;
use crate::checks::subject::{Reach, Subject, Text};
use crate::checks::{Check, FINDING_LIMIT, Finding, Fix, Severity};
use crate::text::imports::{self, FORGIVEN_MARKS, Form, Mention};
use crate::{message, paths};

pub const CHECK: Check = Check::project("import-missing", run);

/// A line with no more words than this beside the import is only its label.
const LABEL_WORDS: usize = 4;

fn run(subject: &Subject) -> Vec<Finding> {
    let mentions = subject
        .instructions()
        .flat_map(|text| text.mentions().iter().map(move |mention| (text, mention)));
    mentions
        .filter(|(_, mention)| mention.form == Form::Import)
        .filter_map(|(text, mention)| judge(subject, text, mention))
        .take(FINDING_LIMIT)
        .collect()
}

fn judge(subject: &Subject, text: &Text, mention: &Mention) -> Option<Finding> {
    let written = mention
        .path
        .trim_end_matches(FORGIVEN_MARKS)
        .split(['。', '，', '、', '；', '）'])
        .next()?;
    let target = paths::expand(written, text.folder(), &subject.workspace.host.home);
    let is_outside = !target.starts_with(subject.tree.root);
    if !looks_like_a_file(written) || (is_outside && subject.reach == Reach::Repository) {
        return None;
    }
    let is_personal = !is_outside && subject.tree.is_ignored(&target, false);
    if subject.files.exists(&target) || (is_personal && subject.reach == Reach::Repository) {
        return None;
    }
    let from_root = Some(paths::absolute(subject.tree.root, written))
        .filter(|path| path.starts_with(subject.tree.root) && subject.files.is_file(path));
    let elsewhere = from_root.as_deref().or_else(|| subject.tree.moved(&target, false));
    let is_markdown = written.to_ascii_lowercase().ends_with(".md");
    let is_explicit = ["./", "../", "~/"].iter().any(|start| written.starts_with(start));
    // `@scope/package.js` and `@vue.js` name packages, unless the project has such a folder.
    let has_folder = written.split_once('/').is_some_and(|(first, _)| {
        !first.is_empty() && subject.files.is_folder(&text.folder().join(first))
    });
    if !is_markdown && !is_explicit && !has_folder && elsewhere.is_none() {
        return None;
    }
    // A shared file may import something that only some people have.
    let is_optional = is_personal
        || (written.starts_with("~/") && text.real_path().starts_with(subject.tree.root));
    let severity = match (is_optional, is_markdown || is_explicit) {
        (true, _) => Severity::Hint,
        (false, true) => Severity::Error,
        _ => Severity::Warning,
    };
    let id = if from_root.is_some() { "check-import-not-relative" } else { "check-import-missing" };
    let range = mention.range.start..mention.range.end - (mention.path.len() - written.len());
    let mut finding = text
        .at(range.clone())
        .finding(severity, message!(id, import = text.written[range.clone()]));
    finding = finding.about(&target).because(message!("proof-no-file-at", path = target));
    if let Some(found) = elsewhere {
        let import = import_of(text.folder(), found);
        let fix = text.rewrite(message!("fix-change-to", text = import), range, &import);
        finding = finding.because(message!("proof-namesake", path = found)).offer(fix);
    }
    Some(finding.offer(removal(text, mention)))
}

fn looks_like_a_file(written: &str) -> bool {
    let path = Path::new(written);
    let is_placeholder = written.contains(['<', '{', '[', '*', '$', '('])
        || written.contains("path/to")
        || written.contains("...");
    let has_name =
        path.extension().is_some() || written.starts_with("./") || written.starts_with("~/");
    // `@/lib/db.ts` is a bundler's alias.
    let is_alias = written.starts_with('/') && !written.ends_with(".md");
    has_name && imports::has_text_extension(path) && !is_placeholder && !is_alias
}

/// Deletes the line where it says nothing else; otherwise only the `@` goes.
fn removal(text: &Text, mention: &Mention) -> Fix {
    let (before, after) = text.around(&mention.range);
    let is_alone =
        text.card_at(mention.range.start).is_some_and(|card| card.span.line == card.span.end_line);
    let is_label = before.split_whitespace().count() <= LABEL_WORDS
        && before.chars().count() <= 40
        && !before.contains('@');
    if is_alone && is_label && after.trim().is_empty() {
        let rules = vec![text.rule(mention.line)];
        return Fix::new(message!("fix-delete-line"), crate::rules::RulesIntent::Delete { rules });
    }
    let at = mention.range.start;
    text.rewrite(message!("fix-stop-importing"), at..at + 1, "")
}
