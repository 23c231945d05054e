//! Turns memories into rules.

use std::path::PathBuf;

use super::relink::{Fate, Relink};
use super::{remove, steps};
use crate::change::Draft;
use crate::memory::page::{is_heading, is_item, is_row};
use crate::memory::{Folder, MemoryIntent, Target, Topic, head};
use crate::rules::{self, Destination};
use crate::{Result, Scope, message};

pub fn promote(
    draft: &mut Draft,
    paths: &[PathBuf],
    to: &Destination,
    copy: bool,
    text: Option<&str>,
) -> Result<()> {
    let chosen = steps::choose(draft, paths)?;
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
            steps::readable(draft, &topic.page)?;
            proposed.push(rule_text(&chosen.folder, topic));
        }
    }
    let wording = text.map_or_else(|| proposed.join("\n"), Into::into);
    if wording.trim().is_empty() {
        return Err(message!("memory-error-empty-rule").into());
    }
    rules::add_text(draft, &wording, None, to)?;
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

/// A topic as one list item that keeps its reason. Links to other memories become plain words.
pub fn rule_text(folder: &Folder, topic: &Topic) -> String {
    let relink = Relink {
        page: &topic.page,
        is_index: false,
        new_path: topic.path(),
        new_folder: &folder.path,
    };
    let text =
        relink.text(|link| if link.target == Target::Elsewhere { Fate::Stays } else { Fate::Goes });
    let body = text[head::body_start(&text)..].trim();
    let first = body.lines().next().unwrap_or_default();
    if is_item(first) && body.lines().count() == 1 {
        return body.to_owned();
    }
    let lacks_opening = first.is_empty()
        || is_item(first)
        || is_row(first)
        || ["**Why", "```", "~~~", ">"].iter().any(|mark| first.starts_with(mark));
    if lacks_opening {
        as_item(&format!("{}\n\n{body}", folder.summary(topic)))
    } else {
        as_item(body)
    }
}

/// Headings become bold lines, and a reason follows its fact without a blank line.
fn as_item(text: &str) -> String {
    let (mut lines, mut in_code): (Vec<String>, _) = (Vec::new(), false);
    for line in text.trim_end().lines() {
        in_code ^= ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
        let follows_prose = matches!(&lines[..], [.., above, blank] if blank.is_empty() && !is_item(above) && !is_row(above) && !above.starts_with([' ', '\t', '>']));
        if !in_code && follows_prose && (line.starts_with("**Why") || line.starts_with("**How")) {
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
