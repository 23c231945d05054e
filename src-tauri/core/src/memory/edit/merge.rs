//! Joins several topics into one.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::chosen::choose_in_one;
use super::relink::{self, Fate, Relink};
use super::settle::settle;
use super::{fields, pages, summaries};
use crate::change::{Draft, Level};
use crate::document::wording::one_line;
use crate::memory::frontmatter::{self, METADATA};
use crate::memory::page::indent;
use crate::memory::{Link, Reach, Topic};
use crate::{Result, message};

/// The merged topic has its own.
const OWN_KEYS: [&str; 5] = ["name", "description", "type", "modified", METADATA];

pub fn merge(draft: &mut Draft, paths: &[PathBuf], into: &Path) -> Result<()> {
    let chosen = choose_in_one(draft, &[&[into.to_owned()], paths].concat())?;
    let (folder, joined) = (&chosen.folder, chosen.marks());
    let (kept, others) = (&folder.topics[chosen.topics[0]], Vec::from_iter(chosen.iter().skip(1)));
    if others.is_empty() {
        return Err(message!("memory-error-merge-one").into());
    }
    let files = draft.original().files.clone();
    let text_of = |topic: &Topic| {
        let relink = Relink {
            page: &topic.page,
            is_index: topic.is_sub_index,
            new_path: into,
            new_folder: &folder.path,
        };
        relink.text(|link| {
            if link.topic().is_some_and(|at| joined[at]) {
                Fate::Goes
            } else {
                relink.follows(&files, folder, link)
            }
        })
    };
    let mut text = text_of(kept);
    let mut said = HashSet::from_iter([one_line(body_of(&text))]);
    let mut paragraphs = Vec::new();
    for other in &others {
        pages::readable(draft, &other.page)?;
        let body = body_of(&text_of(other)).to_owned();
        paragraphs.extend(summaries::beyond(&body, folder, other));
        paragraphs.push(body);
        text = with_keys(draft, text, other);
        draft.remove(other.path())?;
    }
    said.extend(kept.description.clone());
    paragraphs.retain(|paragraph| !paragraph.is_empty() && said.insert(one_line(paragraph)));
    if !paragraphs.is_empty() {
        text = fields::with_paragraph(&text, &paragraphs.join("\n\n"));
    }
    if let Some(memory_type) =
        others.iter().find_map(|other| other.memory_type).filter(|_| kept.memory_type.is_none())
    {
        text = fields::with_type(&text, memory_type);
    }
    pages::save(draft, &kept.page, &text)?;

    // The best line among them lists the merged topic, so that nothing drops past the cut.
    let best = chosen
        .iter()
        .min_by_key(|topic| topic.reach)
        .filter(|best| best.reach < kept.reach)
        .unwrap_or(kept);
    let is_in = |link: &Link, topic: &Topic| {
        link.topic().is_some_and(|at| folder.topics[at].path() == topic.path())
    };
    relink::in_place(
        draft,
        folder,
        |at| !joined[at],
        |_, is_index, link| match link.topic() {
            Some(at) if !joined[at] => Fate::Stays,
            Some(_) if is_index && best.reach != Reach::Unlisted && !is_in(link, best) => {
                Fate::Goes
            }
            Some(_) if !is_in(link, kept) => Fate::LeadsTo(into.to_owned()),
            _ => Fate::Stays,
        },
    )?;
    draft.set_verb(message!("memory-verb-merge"));
    settle(draft, folder)
}

fn body_of(text: &str) -> &str {
    text[frontmatter::body_start(text)..].trim()
}

/// Adds the frontmatter keys that only the other topic has.
fn with_keys(draft: &mut Draft, mut text: String, other: &Topic) -> String {
    let source = &other.page.text;
    for field in frontmatter::fields(source).iter().filter(|field| !OWN_KEYS.contains(&field.key)) {
        let present = frontmatter::fields(&text)
            .into_iter()
            .find(|own| own.key == field.key)
            .map(|own| one_line(&text[own.value]));
        match present {
            Some(value) if value == one_line(&source[field.value.clone()]) => {}
            Some(_) => {
                draft.note(Level::Info, message!("memory-note-key-differs", key = field.key))
            }
            None => {
                let written = &source[field.lines.clone()];
                let lines: Vec<&str> =
                    written.lines().map(|line| line.trim_prefix(indent(written))).collect();
                text = fields::with_lines(&text, field.nested, &lines.join("\n"));
            }
        }
    }
    text
}
