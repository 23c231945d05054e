//! A section about one folder, which could load only when Claude works there.

use crate::checks::stale::mentions::{self, PathMention};
use crate::checks::subject::{Subject, Text};
use crate::checks::{Check, Finding, Fix};
use crate::document::{Card, CardKind, Section};
use crate::rules::{Destination, MoveOptions, RulesIntent};
use crate::text::tokens;
use crate::{Scope, Verdict, message, paths};

pub const CHECK: Check = Check::project("section-scopable", run);

const LEAST_RULES: usize = 3;
/// A map of the project or a list of commands is needed before any file is open.
const NEEDED_UP_FRONT: &str = "structure layout architecture overview command setup map files doc reference 结构 架构 命令 目录 文档";

fn run(subject: &Subject) -> Vec<Finding> {
    let own = subject.about_code().filter(|text| {
        text.verdict == Verdict::Launch && text.scope != Scope::Auto && text.prose().contains('/')
    });
    own.flat_map(|text| in_text(subject, text)).collect()
}

fn in_text(subject: &Subject, text: &Text) -> Vec<Finding> {
    let mentions = mentions::paths(text);
    if mentions.is_empty() {
        return Vec::new();
    }
    let document = text.document();
    let mut covered = 0;
    let sections = document.sections.iter().filter(|section| Some(*section) != document.title());
    let findings = sections.filter_map(|section| {
        let from = |offset| mentions.partition_point(|mention| mention.range.start < offset);
        let finding = (section.span.start >= covered).then(|| {
            judge(
                subject,
                text,
                section,
                &mentions[from(section.span.start)..from(section.span.end)],
            )
        })??;
        covered = section.span.end;
        Some(finding)
    });
    findings.collect()
}

fn judge(
    subject: &Subject,
    text: &Text,
    section: &Section,
    mentions: &[PathMention],
) -> Option<Finding> {
    let (document, title) = (text.document(), section.title.to_lowercase());
    // Tables, and lists of files, tell Claude where to look.
    let is_a_rule = |card: &&Card| {
        card.kind != CardKind::Row
            && !document.body_of(card).trim_start_matches('*').starts_with(['`', '['])
    };
    if document.cards[document.cards_in(section.span.bytes())].iter().filter(is_a_rule).count()
        < LEAST_RULES
        || NEEDED_UP_FRONT.split(' ').any(|word| title.contains(word))
    {
        return None;
    }
    let base = &text.entry?.folder;
    let named: Vec<_> = mentions
        .iter()
        .filter(|mention| {
            mention
                .path
                .split_once('/')
                .is_some_and(|(first, _)| subject.files.is_folder(&base.join(first)))
        })
        .map(|mention| paths::absolute(base, &*mention.path))
        .collect();
    let folder = named.first()?.ancestors().find(|folder| {
        named.iter().all(|path| path.starts_with(folder)) && subject.files.is_folder(folder)
    })?;
    let inside = paths::slashed(folder.strip_prefix(base).ok()?);
    let is_in_title = title.contains(&paths::name(folder).to_lowercase());
    let is_too_broad = inside.is_empty()
        || inside.starts_with('.')
        || (["src", "docs", "packages", "scripts"].contains(&&*inside) && !is_in_title);
    if is_too_broad
        || subject.tree.is_ignored(folder, true)
        || (named.len() < LEAST_RULES && !is_in_title)
        || base != subject.tree.root
    {
        return None;
    }
    let pattern = format!("{inside}/**");
    let to = Destination::Paths {
        scope: text.scope,
        patterns: vec![pattern.clone()],
        name: None,
        project: Some(subject.workspace.start.clone()),
    };
    let intent = RulesIntent::Move {
        rules: vec![text.rule(section.heading.line)],
        to,
        copy: false,
        options: MoveOptions::default(),
    };
    let message = message!(
        "check-section-scopable",
        folder = inside,
        tokens = tokens::estimate(document.slice(section.span))
    );
    let finding = text.line(section.heading.line).hint(message).because(message!(
        "proof-paths-named",
        count = named.len(),
        folder = inside
    ));
    Some(finding.offer(Fix::new(message!("fix-limit-to", pattern = pattern), intent)))
}
