//! A drop on a whole file: each rule lands under its own heading, beside rules of its kind.

use std::ops::Range;

use foldhash::HashMap;

use super::duplicates::header_print;
use super::insertion::Layout;
use super::parcel::{Parcel, Run};
use super::splice::{before_blank_lines, next_line};
use crate::document::{Document, Group, GroupKind, wording};

/// What a rule must share with a list or table to join it: the lead-in and the header.
type Fit = (Option<String>, Option<u64>);

impl Layout<'_> {
    /// Merges `parcel` into `section`, or into the whole document.
    pub fn merge(&mut self, parcel: &Parcel, section: Option<usize>) {
        let document = self.document;
        // A file's title stands for the file: what has no heading goes below it.
        let title = document.title().filter(|title| {
            section.is_none() && document.generated_at(title.heading.start).is_none()
        });
        let home = section.or(title.map(|_| 0));
        self.merge_runs(parcel, home);

        let siblings: Vec<usize> = document
            .children(section)
            .chain(title.into_iter().flat_map(|_| document.children(home)))
            .collect();
        let open = siblings.iter().filter(|&&index| {
            document.generated_at(document.sections[index].heading.start).is_none()
        });
        let by_title: HashMap<String, usize> = open
            .map(|&index| (wording::label_key(&document.sections[index].title), index))
            .collect();
        let mut missing = Vec::new();
        for child in &parcel.children {
            match by_title.get(&wording::label_key(&child.title)) {
                Some(&found) => self.merge(child, Some(found)),
                None => missing.push(child),
            }
        }

        let end = match section {
            Some(section) => end_of(document, document.sections[section].span.bytes()),
            None => before_blank_lines(document.text, document.body, document.text.len()),
        };
        let last_level = siblings
            .last()
            .filter(|&&last| Some(last) != home)
            .map(|&last| document.sections[last].level);
        let mut level = last_level.or(home.map(|home| document.sections[home].level + 1));
        for child in missing {
            self.add_section(end, child, *level.get_or_insert(child.level));
        }
    }

    fn merge_runs(&mut self, parcel: &Parcel, section: Option<usize>) {
        let document = self.document;
        let own = document.own_bytes(section);
        let cards = &document.cards[document.cards_in(own.clone())];
        let end = end_of(document, own);
        if let Some(text) = parcel.as_written.as_ref().filter(|_| cards.is_empty()) {
            return self.add_text(end, text.clone());
        }
        let mut groups: HashMap<Fit, Vec<usize>> = HashMap::default();
        for cards in cards.chunk_by(|a, b| a.group == b.group) {
            let last = &cards[cards.len() - 1];
            if let Some(group) =
                last.group.filter(|_| document.generated_at(last.span.start).is_none())
            {
                let fit = (
                    document.lead_in(last).map(wording::label_key),
                    document.header(last).map(header_print),
                );
                groups.entry(fit).or_default().push(group);
            }
        }
        // A bare list after one with a lead-in would be read as more of it.
        let introduced = cards.chunk_by(|a, b| a.group == b.group).rev().map_while(|cards| {
            document
                .group_of(&cards[0])
                .filter(|group| group.lead_in.is_some() && group.kind != GroupKind::Table)
        });
        let before_lead_ins = introduced.last().map(|group| before_group(document, group));

        for run in &parcel.runs {
            let fit = (
                run.lead_in.as_deref().map(wording::label_key),
                run.header.as_deref().map(header_print),
            );
            match groups.get(&fit).and_then(|groups| best_group(document, groups, run)) {
                Some(group) => {
                    self.join(group, document.groups[group].cards.end, run.rules.iter().cloned())
                }
                None if run.is_list() && run.lead_in.is_none() => {
                    self.add_run(before_lead_ins.unwrap_or(end), run)
                }
                None => self.add_run(end, run),
            }
        }
        parcel.asides.iter().for_each(|aside| self.add_text(end, aside.clone()));
    }
}

/// The last group of the run's own kind. Bullets join steps and the reverse, but a procedure keeps its numbers.
fn best_group(document: &Document, groups: &[usize], run: &Run) -> Option<usize> {
    let kind = run.kind?;
    let same_kind = groups.iter().rfind(|&&group| document.groups[group].kind == kind);
    same_kind
        .or(groups.last().filter(|_| kind == GroupKind::Bullets || run.rules.len() == 1))
        .copied()
}

fn before_group(document: &Document, group: &Group) -> usize {
    let start = document.with_comments(document.group_span(group)).start;
    let start = document.generated_at(start).map_or(start, |block| block.span.start);
    before_blank_lines(document.text, document.body, start)
}

/// The line after the last rule or heading in `bytes`, outside any generated block.
pub(super) fn end_of(document: &Document, bytes: Range<usize>) -> usize {
    let text = document.text;
    let last_card =
        document.cards[document.cards_in(bytes.clone())].last().map(|card| card.span.end);
    let headings = &document.sections
        [..document.sections.partition_point(|section| section.heading.start < bytes.end)];
    let last_heading = headings.last().map(|section| section.heading.end);
    let Some(end) = last_card.max(last_heading) else {
        // With no rule yet, a file's opening comments stay first.
        let opening = document.fillers_in(bytes.clone()).iter().take_while(|filler| {
            document.generated_at(filler.span.start).is_none_or(|block| block.span.end <= bytes.end)
        });
        return opening.last().map_or(bytes.start, |filler| next_line(text, filler.span.end));
    };
    match document.generated_at(end - 1) {
        Some(block) if block.span.end <= bytes.end => next_line(text, block.span.end),
        Some(block) => before_blank_lines(text, document.body, block.span.start),
        None => next_line(text, end),
    }
}
