//! An import that would put a file of secrets, such as `.env`, into every conversation.

use std::path::Path;

use crate::checks::subject::{Reach, Subject, Text};
use crate::checks::{Check, Finding};
use crate::rules::private;
use crate::text::imports::{self, Mention};
use crate::{Verdict, message, paths};

pub const CHECK: Check = Check::project("import-secret", run);

const SECRET_NAMES: [&str; 10] = [
    ".env",
    ".envrc",
    ".netrc",
    ".npmrc",
    ".pypirc",
    ".pgpass",
    "credentials",
    "id_rsa",
    "id_ecdsa",
    "id_ed25519",
];

fn run(subject: &Subject) -> Vec<Finding> {
    let mentions = subject
        .instructions()
        .flat_map(|text| text.mentions().iter().map(move |mention| (text, mention)));
    mentions
        .filter(|(_, mention)| mention.imports())
        .filter_map(|(text, mention)| judge(subject, text, mention))
        .collect()
}

fn judge(subject: &Subject, text: &Text, mention: &Mention) -> Option<Finding> {
    let host = &subject.workspace.host;
    let target = mention.target(text.real_path(), &host.home, &host.release);
    let loaded = subject.text(&target).filter(|imported| imported.verdict != Verdict::NotLoaded);
    let holds_secret = || {
        loaded.is_some_and(|imported| {
            !paths::name(&target).ends_with(".md") && !private::secrets(imported.written).is_empty()
        })
    };
    // A clone lacks the file, but it is there on the machine of everyone who works on it.
    let is_present = loaded.is_some()
        || (subject.reach == Reach::Repository && mention.path.contains(['.', '/']));
    let (spot, import) = (|| text.at(mention.range.clone()), &text.written[mention.range.clone()]);
    let finding = if is_present && has_secret_name(&target) {
        spot().error(message!("check-import-secret", import = import))
    } else if holds_secret() {
        spot().warning(message!("check-import-secret-inside", import = import))
    } else {
        return None;
    };
    let at = mention.range.start;
    Some(finding.about(&target).offer(text.rewrite(message!("fix-stop-importing"), at..at + 1, "")))
}

fn has_secret_name(path: &Path) -> bool {
    let name = paths::name(path).to_ascii_lowercase();
    let is_data = [".json", ".yaml", ".yml", ".toml"].iter().any(|end| name.ends_with(end));
    let is_secret = SECRET_NAMES.contains(&name.as_str())
        || name.ends_with(".env")
        || (is_data && ["secrets.", "credentials."].iter().any(|start| name.starts_with(start)));
    is_secret
        && imports::has_text_extension(path)
        && !["example", "sample", "template"].iter().any(|word| name.contains(word))
}
