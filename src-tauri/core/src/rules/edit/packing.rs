//! Taking the chosen rules of a document as a [`Parcel`].

use std::ops::Range;

use foldhash::HashSet;

use super::parcel::{Parcel, Rule, Run};
use super::selection::Selection;
use super::splice::{Splice, after_blank_lines, next_line};
use crate::document::{Card, CardKind, Document, Filler, FillerKind, wording};

/// Words by which a title says whose file it is, and so would be wrong in another file.
const OWNERS: [&str; 8] =
    ["claude.md", "agents.md", "project", "repository", "personal", "global", "项目", "个人"];

impl Parcel {
    /// `rewrites` are in order, and change the text as it is taken. `project` is the source's name.
    pub fn take(
        document: &Document,
        selection: &Selection,
        rewrites: &[Splice],
        project: &str,
    ) -> Self {
        let mut root = Packer { document, selection, rewrites }.branch(None);
        let Some(mut title) = root.children.pop_if(|_| document.title().is_some()) else {
            return root;
        };
        // A file's title goes along only as the rules' nearest heading, or with its whole section.
        let names_the_file =
            title.title.split_whitespace().next().is_some_and(|first| first.ends_with(".md"));
        if title.is_whole && !names_the_file {
            root.children.push(title);
            return root;
        }
        let children = std::mem::take(&mut title.children);
        if names_the_file || title.runs.is_empty() || names_an_owner(&title.title, project) {
            root.as_written = title.as_written.filter(|_| root.as_written.is_none());
            root.runs.append(&mut title.runs);
            root.asides.append(&mut title.asides);
        } else {
            root.children.push(title);
        }
        root.children.extend(children);
        root
    }
}

fn names_an_owner(title: &str, project: &str) -> bool {
    let title = title.to_lowercase();
    let project = wording::letters(project);
    let names_project = project.len() > 2 && wording::letters(&title).starts_with(&project);
    let is_mine = matches!(title.split_whitespace().next(), Some("my" | "me"));
    names_project || is_mine || OWNERS.iter().any(|owner| title.contains(owner))
}

struct Packer<'a> {
    document: &'a Document<'a>,
    selection: &'a Selection,
    rewrites: &'a [Splice],
}

impl Packer<'_> {
    fn branch(&self, index: Option<usize>) -> Parcel {
        let document = self.document;
        let section = index.map(|index| &document.sections[index]);
        let own = document.own_bytes(index);
        let is_whole =
            index.map_or(self.selection.whole_file, |index| self.selection.sections[index]);
        let cards: Vec<&Card> = document
            .cards_in(own.clone())
            .filter(|&card| self.selection.cards[card])
            .map(|card| &document.cards[card])
            .collect();
        let children = document.children(index).map(|child| self.branch(Some(child)));
        Parcel {
            title: section
                .map(|section| wording::title_of(&self.text(section.heading.bytes())))
                .unwrap_or_default(),
            level: section.map_or(0, |section| section.level),
            is_whole: is_whole && index.is_some(),
            asides: if is_whole { self.asides(own.clone()) } else { Vec::new() },
            as_written: is_whole.then(|| self.as_written(own)).filter(|text| !text.is_empty()),
            runs: cards
                .chunk_by(|a, b| a.group.is_some() && a.group == b.group)
                .map(|cards| self.run(cards))
                .collect(),
            children: children.filter(|child| !child.is_empty()).collect(),
        }
    }

    fn run(&self, cards: &[&Card]) -> Run {
        let group = self.document.group_of(cards[0]);
        let lead_in = group.and_then(|group| {
            let (lead_in, text) = (group.lead_in?, self.document.text);
            let label = group.shared_label.map(|label| self.text(label.bytes()) + "\n\n");
            let below = next_line(text, lead_in.end);
            let gap = if after_blank_lines(text, below) == below { "\n" } else { "\n\n" };
            Some(label.unwrap_or_default() + &self.text(lead_in.bytes()) + gap)
        });
        let rule = |card: &&Card| Rule {
            comments: self.text(self.document.with_comments(card.span).start..card.span.start),
            text: self.text(card.span.start..card.first_block_end),
            tail: self.text(card.first_block_end..card.span.end)
                + &self.closing_fence(card.span.end),
        };
        Run {
            kind: group.map(|group| group.kind),
            is_paragraph: cards[0].kind == CardKind::Paragraph,
            lead_in,
            header: group.and_then(|group| group.header).map(|header| self.text(header.bytes())),
            rules: cards.iter().map(rule).collect(),
        }
    }

    /// Without a closing ruler, which parts sections, or the comments that mark a generated block.
    fn as_written(&self, own: Range<usize>) -> String {
        let document = self.document;
        let (mut text, mut copied) = (String::new(), own.start);
        for filler in document.fillers_in(own.clone()) {
            let is_last = || document.text[filler.span.end..own.end].trim_ascii().is_empty();
            if document.marks_generated(filler) || (filler.kind == FillerKind::Ruler && is_last()) {
                text += &self.text(copied..filler.span.start);
                copied = next_line(document.text, filler.span.end);
                if !text.ends_with("\n\n")
                    && document.text[copied..own.end]
                        .lines()
                        .next()
                        .is_some_and(|line| !line.is_empty())
                {
                    text.push('\n');
                }
            }
        }
        text += &self.text(copied..own.end);
        let first_line =
            text[..text.len() - text.trim_ascii_start().len()].rfind('\n').map_or(0, |at| at + 1);
        text[first_line..].trim_ascii_end().to_owned() + &self.closing_fence(own.end)
    }

    fn asides(&self, own: Range<usize>) -> Vec<String> {
        let document = self.document;
        let cards = document.cards[document.cards_in(own.clone())].iter();
        let with_rules: HashSet<usize> = cards
            .flat_map(|card| document.comments_above(card.span))
            .map(|comment| comment.span.start)
            .collect();
        let is_aside = |filler: &&Filler| {
            filler.kind != FillerKind::Ruler
                && !document.marks_generated(filler)
                && !with_rules.contains(&filler.span.start)
        };
        let fillers: Vec<&Filler> = document.fillers_in(own).iter().filter(is_aside).collect();
        let blocks = fillers.chunk_by(|above, below| above.span.end_line + 1 == below.span.line);
        blocks
            .map(|lines| self.text(lines[0].span.start..lines[lines.len() - 1].span.end))
            .collect()
    }

    fn closing_fence(&self, end: usize) -> String {
        let is_last = self.document.cards.last().is_some_and(|last| last.span.end <= end);
        self.document
            .open_fence
            .filter(|_| is_last)
            .map(|fence| format!("\n{fence}"))
            .unwrap_or_default()
    }

    fn text(&self, range: Range<usize>) -> String {
        let first = self.rewrites.partition_point(|rewrite| rewrite.range.start < range.start);
        let (mut text, mut copied) = (String::new(), range.start);
        for rewrite in
            self.rewrites[first..].iter().take_while(|rewrite| rewrite.range.end <= range.end)
        {
            text.extend([&self.document.text[copied..rewrite.range.start], &rewrite.text]);
            copied = rewrite.range.end;
        }
        (text + &self.document.text[copied..range.end]).replace("\r\n", "\n")
    }
}
