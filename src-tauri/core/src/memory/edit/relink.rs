//! Rewrites the links of a page when the files that they lead to move or go.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::pages;
use super::unlink::{self, Piece};
use crate::change::{Draft, Level};
use crate::memory::page::{is_decoration, is_item, without_marker};
use crate::memory::resolver::without_extension;
use crate::memory::{Folder, Form, Link, Page, Target};
use crate::rules::edit::{Splice, next_line};
use crate::rules::links::address_of;
use crate::{Files, Result, message, paths};

/// More indented lines below an entry than this are no wrapped hook, but facts of their own.
const WRAPPED_LINES: usize = 2;

#[derive(Clone, PartialEq, Eq)]
pub enum Fate {
    Stays,
    Goes,
    LeadsTo(PathBuf),
}

/// A page, and where it will be.
pub struct Relink<'a> {
    pub page: &'a Page,
    /// Whether a line that only lists a topic goes with it.
    pub is_index: bool,
    pub new_path: &'a Path,
    /// The memory folder of `new_path`.
    pub new_folder: &'a Path,
}

impl Relink<'_> {
    pub fn text(&self, fate: impl Fn(&Link) -> Fate) -> String {
        pages::spliced(&self.page.text, self.splices(fate))
    }

    pub fn splices(&self, fate: impl Fn(&Link) -> Fate) -> Vec<Splice> {
        let page = self.page;
        let mut splices = Vec::new();
        for (line, links) in page.linked_lines() {
            let fates: Vec<Fate> = links.iter().map(&fate).collect();
            if fates.iter().all(|fate| *fate == Fate::Stays) {
                continue;
            }
            let (lead, pieces) = self.pieces(&line, links, &fates);
            let any_stays = pieces.iter().any(|piece| piece.link.is_some());
            let is_entry = self.is_index && page.is_entry(&line, &links[0]);
            let is_only_links = without_marker(lead).is_empty()
                && pieces.iter().all(|piece| piece.after.trim_matches(is_decoration).is_empty());
            let block = page.block(&line);
            let below = next_line(&page.text, line.end)..block.end;
            // A wrapped hook goes with its line, but a nested list needs its parent.
            let mut wrapped = page.text[below.clone()].lines().enumerate();
            let has_children = !page.links_in(&below).is_empty()
                || wrapped.any(|(at, line)| at >= WRAPPED_LINES || is_item(line));
            splices.push(if !any_stays && !has_children && is_entry {
                Splice::new(block, "")
            } else if !any_stays && !has_children && is_only_links {
                Splice::new(line.start..next_line(&page.text, line.end), "")
            } else if any_stays && is_entry {
                Splice::new(line, unlink::rebuilt(lead, &pieces))
            } else {
                let words = pieces
                    .iter()
                    .flat_map(|piece| [piece.link.as_deref().unwrap_or(&piece.label), piece.after]);
                Splice::new(line, String::from_iter(std::iter::once(lead).chain(words)))
            });
        }
        splices.retain(|splice| page.text[splice.range.clone()] != splice.text);
        splices
    }

    /// The text before a line's first link, and each link with the emphasis around it.
    fn pieces(
        &self,
        line: &Range<usize>,
        links: &[Link],
        fates: &[Fate],
    ) -> (&str, Vec<Piece<'_>>) {
        let text = &self.page.text;
        let mut gaps = Vec::new();
        let mut marks = Vec::new();
        let mut start = line.start;
        for link in links {
            let (before, after) = (&text[start..link.range.start], &text[link.range.end..line.end]);
            let surrounds = |mark: &&str| before.ends_with(mark) && after.starts_with(mark);
            let mark = ["**", "*"].into_iter().find(surrounds).unwrap_or_default();
            gaps.push(&before[..before.len() - mark.len()]);
            marks.push(mark);
            start = link.range.end + mark.len();
        }
        gaps.push(&text[start..line.end]);
        let pieces = links.iter().zip(fates).zip(marks).zip(&gaps[1..]);
        let pieces = pieces.map(|(((link, fate), mark), after)| Piece {
            link: self.written(link, fate).map(|link| format!("{mark}{link}{mark}")),
            label: format!("{mark}{}{mark}", self.page.words(link)),
            after,
        });
        (gaps[0], pieces.collect())
    }

    /// What becomes of a link to something that stays where it is while the page moves.
    pub fn follows(&self, files: &Files, folder: &Folder, link: &Link) -> Fate {
        let (old_home, address) = (paths::parent(&self.page.path), self.page.address(link));
        if link.form == Form::Wiki || old_home == paths::parent(self.new_path) {
            return Fate::Stays;
        }
        let beside = paths::absolute(old_home, address);
        match link.target {
            Target::Topic(topic) => Fate::LeadsTo(folder.topics[topic].path().to_owned()),
            Target::Index => Fate::LeadsTo(self.new_folder.join(paths::name(&folder.index.path))),
            Target::Elsewhere if Path::new(address).is_relative() && files.is_file(&beside) => {
                Fate::LeadsTo(beside)
            }
            _ => Fate::Stays,
        }
    }

    fn written(&self, link: &Link, fate: &Fate) -> Option<String> {
        let text = &self.page.text;
        let target = match fate {
            Fate::Goes => return None,
            Fate::LeadsTo(target) if link.form != Form::Reference => target,
            _ => return Some(text[link.range.clone()].to_owned()),
        };
        let old = self.page.address(link);
        let new = if link.form == Form::Wiki {
            let inside = paths::relative(self.new_folder, target);
            without_extension(&inside)
                .filter(|_| without_extension(old).is_none())
                .unwrap_or(&inside)
                .to_owned()
        } else {
            let way = paths::relative(paths::parent(self.new_path), target);
            if old.trim_start_matches("./") == way { old.to_owned() } else { address_of(&way) }
        };
        let mut before = text[link.range.start..link.address.start].to_owned();
        if link.form == Form::Markdown {
            // A label that repeats the file's name follows it.
            let (label, old_file, new_file) =
                (self.page.label(link), paths::name(old.as_ref()), paths::name(target));
            let renamed = [
                (Some(old_file), Some(new_file)),
                (without_extension(old_file), without_extension(new_file)),
            ];
            if let Some((_, Some(name))) =
                renamed.into_iter().find(|(name, _)| *name == Some(label))
            {
                before.replace_range(1..=label.len(), name);
            }
        }
        Some([&before, &new, &text[link.address.end..link.range.end]].concat())
    }
}

/// Relinks the index and every topic that `stays`, where they are.
pub fn in_place(
    draft: &mut Draft,
    folder: &Folder,
    stays: impl Fn(usize) -> bool,
    fate: impl Fn(&Page, bool, &Link) -> Fate,
) -> Result<()> {
    let topics = folder
        .topics
        .iter()
        .enumerate()
        .filter(|(at, _)| stays(*at))
        .map(|(_, topic)| (&topic.page, topic.is_sub_index));
    for (page, is_index) in std::iter::once((&folder.index, true)).chain(topics) {
        let relink = Relink { page, is_index, new_path: &page.path, new_folder: &folder.path };
        let splices = relink.splices(|link| fate(page, is_index, link));
        if splices.is_empty() {
            continue;
        }
        if pages::lies_outside(draft, folder, page) {
            draft.note(Level::Warning, message!("memory-note-outside", path = page.path));
        } else if !page.is_utf8 && !is_index {
            draft.note(Level::Warning, message!("memory-note-not-utf8", path = page.path));
        } else {
            pages::splice(draft, page, splices)?;
        }
    }
    Ok(())
}
