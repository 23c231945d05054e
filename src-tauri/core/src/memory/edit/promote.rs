//! Turns memories into rules.

use std::path::{Path, PathBuf};

use super::chosen::{Chosen, choose};
use super::relink::{Fate, Relink};
use super::{negation, pages, remove, summaries};
use crate::change::Draft;
use crate::memory::page::{is_heading, is_item, is_row, without_marker};
use crate::memory::{Folder, MemoryIntent, Target, Topic, frontmatter};
use crate::rules::{self, Destination};
use crate::{Files, Result, Scope, message, paths};

const SUMMARY: &str = "**Summary:**";

pub fn promote(
    draft: &mut Draft,
    paths: &[PathBuf],
    to: &Destination,
    copy: bool,
    text: Option<&str>,
) -> Result<()> {
    let chosen = choose(draft, paths)?;
    let mut proposed = Vec::new();
    for chosen in &chosen {
        let stays_memory = match to {
            Destination::Scope { scope, .. } => *scope == Scope::Auto,
            Destination::File { path, .. } | Destination::Folder { path } => {
                path.starts_with(&chosen.folder.path)
            }
            Destination::Paths { .. } => false,
        };
        if stays_memory {
            return Err(message!("memory-error-promote-to-memory").into());
        }
        for topic in chosen.iter() {
            if topic.is_sub_index {
                return Err(message!("memory-error-promote-index", name = topic.name).into());
            }
            pages::readable(draft, &topic.page)?;
            proposed.push(rule_text(&chosen.folder, topic));
        }
    }
    let wording = text.map_or_else(|| proposed.join("\n"), Into::into);
    if wording.trim().is_empty() {
        return Err(message!("memory-error-empty-rule").into());
    }
    let mut topics = chosen.iter().flat_map(Chosen::iter);
    let written_for = topics.find(|topic| links_beside(&draft.original().files, topic));
    rules::add_text(draft, &wording, written_for.map(Topic::path), to)?;
    chosen.iter().for_each(|chosen| negation::warn_of_change(draft, chosen, None));
    if !copy {
        chosen.iter().try_for_each(|chosen| remove::remove_chosen(draft, chosen))?;
    }

    if let Destination::Scope { scope, .. } | Destination::Paths { scope, .. } = to {
        draft.set_route([Scope::Auto], *scope);
    }
    let toggled = MemoryIntent::Promote {
        paths: paths.to_vec(),
        to: to.clone(),
        copy: !copy,
        text: text.map(Into::into),
    };
    draft.offer_checkbox(message!("memory-offer-keep", count = paths.len()), copy, toggled);
    draft.offer_wording(message!("memory-offer-wording"), wording, "text");
    draft.set_verb(message!("memory-verb-promote"));
    Ok(())
}

/// A topic as one list item that keeps its reason, and whatever only its description or hook says.
/// Links to other memories become plain words.
pub fn rule_text(folder: &Folder, topic: &Topic) -> String {
    let relink = Relink {
        page: &topic.page,
        is_index: false,
        new_path: topic.path(),
        new_folder: &folder.path,
    };
    let text =
        relink.text(|link| if link.target == Target::Elsewhere { Fate::Stays } else { Fate::Goes });
    let body = text[frontmatter::body_start(&text)..].trim();
    let first = body.lines().next().unwrap_or_default();
    let only_item = (is_item(body) && first == body).then(|| without_marker(body));
    let lacks_opening = first.is_empty()
        || is_item(first)
        || is_row(first)
        || ["**Why", "```", "~~~", ">"].iter().any(|mark| first.starts_with(mark));
    let mut text = match only_item {
        Some(item) => item.to_owned(),
        None if lacks_opening => format!("{}\n\n{body}", folder.summary(topic)),
        None => body.to_owned(),
    };
    for summary in summaries::beyond(&text, folder, topic) {
        text = format!("{}\n\n{SUMMARY} {summary}", text.trim_end());
    }
    as_item(&text)
}

/// Claude writes most links from the project's root, so only one that finds a file here is rebased.
fn links_beside(files: &Files, topic: &Topic) -> bool {
    let (page, folder) = (&topic.page, paths::parent(topic.path()));
    page.links.iter().any(|link| {
        let address = Path::new(page.address(link));
        link.target == Target::Elsewhere
            && address.is_relative()
            && files.is_file(&paths::absolute(folder, address))
    })
}

/// Headings become bold lines, and a reason follows its fact without a blank line.
fn as_item(text: &str) -> String {
    let (mut lines, mut in_code): (Vec<String>, _) = (Vec::new(), false);
    for line in text.trim_end().lines() {
        in_code ^= ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
        let follows_prose =
            matches!(&lines[..], [.., above, blank] if blank.is_empty() && is_prose(above));
        if !in_code
            && follows_prose
            && ["**Why", "**How", SUMMARY].iter().any(|label| line.starts_with(label))
        {
            lines.pop();
        }
        lines.push(if !in_code && is_heading(line) {
            format!("**{}**", line.trim_start_matches('#').trim())
        } else {
            line.to_owned()
        });
    }
    let indented =
        lines.iter().map(|line| if line.is_empty() { String::new() } else { format!("  {line}") });
    format!("- {}", indented.collect::<Vec<_>>().join("\n").trim_start())
}

fn is_prose(line: &str) -> bool {
    !is_item(line) && !is_row(line) && !line.starts_with([' ', '\t', '>', '<'])
}
