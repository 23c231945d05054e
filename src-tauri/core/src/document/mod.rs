//! Where each rule of a Markdown file begins and ends, and what it hangs on.
//!
//! A [`Card`] is one rule. Cards in a list or table form a [`Group`], which may have a lead-in
//! and a header. Headings form [`Section`]s. Comments, rulers and link definitions are no cards.

mod blocks;
mod build;
mod generated;
pub mod marker;
mod negations;
pub mod wording;
mod wrappers;

use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

pub use generated::Generated;

/// How much of a heading or lead-in is repeated in the meaning of each card below it.
const CONTEXT_BYTES: usize = 500;

/// Whole lines of the text, without the last line's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "TextSpan")]
pub struct Span {
    pub start: usize,
    pub end: usize,
    /// The first line, counted from 1.
    pub line: usize,
    /// The last line.
    pub end_line: usize,
}

impl Span {
    pub fn bytes(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn has_line(self, line: usize) -> bool {
        (self.line..=self.end_line).contains(&line)
    }

    /// From the start of this span to the end of `last`.
    pub fn through(self, last: Self) -> Self {
        Self { end: last.end, end_line: last.end_line, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum CardKind {
    /// A list item with its children.
    Item,
    /// A paragraph with the code or quotation that it introduces.
    Paragraph,
    /// A table row.
    Row,
    /// Code, a quotation or HTML that nothing introduces.
    Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub kind: CardKind,
    pub span: Span,
    /// Where the card's first block ends. What follows only belongs to it by its wording.
    pub first_block_end: usize,
    /// The innermost section, as an index into [`Document::sections`].
    pub section: Option<usize>,
    /// Its list or table, as an index into [`Document::groups`].
    pub group: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub level: usize,
    /// As written, on one line and without the `#` signs.
    pub title: String,
    /// Whether the title turns the sense of the rules under it, as "Never" does.
    pub qualifies: bool,
    pub heading: Span,
    /// From the heading to the last block before the next heading of this level or above.
    pub span: Span,
    pub parent: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    Bullets,
    Steps,
    Table,
}

/// A list or a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: GroupKind,
    /// The paragraph that introduces it, such as `Never:`.
    pub lead_in: Option<Span>,
    /// A label such as `**Never**` that an earlier list's lead-in starts with, and that heads this one too.
    pub shared_label: Option<Span>,
    /// A table's header and delimiter rows.
    pub header: Option<Span>,
    /// Indexes into [`Document::cards`]; never empty.
    pub cards: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillerKind {
    Comment,
    Ruler,
    /// A link definition, or HTML tags with no text.
    Markup,
}

/// A block that is no rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filler {
    pub kind: FillerKind,
    pub span: Span,
}

/// Every list is in the order of the text.
#[derive(Clone, Debug, Default)]
pub struct Document<'a> {
    pub text: &'a str,
    /// Where the text after the BOM and the frontmatter begins.
    pub body: usize,
    pub cards: Vec<Card>,
    pub sections: Vec<Section>,
    pub groups: Vec<Group>,
    pub fillers: Vec<Filler>,
    pub generated: Vec<Generated>,
    /// The fence that would close a code block that runs to the end of the text.
    pub open_fence: Option<&'a str>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Self {
        Self::parse_from(text, blocks::body_start(text))
    }

    /// For a piece of a file, in which a first `---` is a ruler and opens no frontmatter.
    pub fn parse_fragment(text: &'a str) -> Self {
        Self::parse_from(text, 0)
    }

    fn parse_from(text: &'a str, body: usize) -> Self {
        let blocks = wrappers::joined(text, &blocks::top_level(text, body));
        let mut document = build::document(text, body, &blocks);
        document.generated = generated::find(&document);
        document
    }

    pub fn slice(&self, span: Span) -> &'a str {
        &self.text[span.bytes()]
    }

    /// The index of the card that holds `line`.
    pub fn card_at(&self, line: usize) -> Option<usize> {
        let index = self.cards.partition_point(|card| card.span.end_line < line);
        self.cards.get(index)?.span.has_line(line).then_some(index)
    }

    /// The index of the section whose heading is on `line`.
    pub fn heading_at(&self, line: usize) -> Option<usize> {
        let index = self.sections.partition_point(|section| section.heading.end_line < line);
        self.sections.get(index)?.heading.has_line(line).then_some(index)
    }

    /// The index of the group whose lead-in or header is on `line`.
    pub fn group_at(&self, line: usize) -> Option<usize> {
        let index =
            self.groups.partition_point(|group| self.cards[group.cards.start].span.line <= line);
        let group = self.groups.get(index)?;
        group.lead_in.iter().chain(&group.header).any(|span| span.has_line(line)).then_some(index)
    }

    /// The indexes of the cards that start within `bytes`.
    pub fn cards_in(&self, bytes: Range<usize>) -> Range<usize> {
        let from = |offset| self.cards.partition_point(|card| card.span.start < offset);
        from(bytes.start)..from(bytes.end)
    }

    /// The fillers that start within `bytes`.
    pub fn fillers_in(&self, bytes: Range<usize>) -> &[Filler] {
        let from = |offset| self.fillers.partition_point(|filler| filler.span.start < offset);
        &self.fillers[from(bytes.start)..from(bytes.end)]
    }

    /// The comments on the lines directly above `span`, which are about it.
    pub fn comments_above(&self, span: Span) -> &[Filler] {
        let above = self.fillers_in(0..span.start);
        let mut top = span.line;
        let touching = above.iter().rev().take_while(|filler| {
            let touches = filler.span.end_line + 1 == top;
            top = filler.span.line;
            touches && filler.kind == FillerKind::Comment && !self.is_for_a_tool(filler)
        });
        &above[above.len() - touching.count()..]
    }

    /// `span` from the first of the comments above it.
    pub fn with_comments(&self, span: Span) -> Span {
        self.comments_above(span).first().map_or(span, |comment| comment.span.through(span))
    }

    /// What lies between a heading, or the top for `None`, and the next heading of any level.
    pub fn own_bytes(&self, section: Option<usize>) -> Range<usize> {
        let start = section.map_or(self.body, |index| self.sections[index].heading.end);
        let next = self.sections.get(section.map_or(0, |index| index + 1));
        start..next.map_or(self.text.len(), |next| next.heading.start)
    }

    /// The indexes of the sections directly in `section`, or in the document for `None`.
    pub fn children(&self, section: Option<usize>) -> impl Iterator<Item = usize> {
        let end = section.map_or(self.text.len(), |index| self.sections[index].span.end);
        let later = section.map_or(0, |index| index + 1)..self.sections.len();
        later
            .take_while(move |&index| self.sections[index].heading.start < end)
            .filter(move |&index| self.sections[index].parent == section)
    }

    /// The first heading, if it is of level 1, spans the whole file and negates nothing.
    pub fn title(&self) -> Option<&Section> {
        let (first, last) = (self.sections.first()?, self.sections.last()?);
        (first.level == 1 && first.span.end >= last.span.end && !first.qualifies).then_some(first)
    }

    pub fn group_of(&self, card: &Card) -> Option<&Group> {
        card.group.map(|group| &self.groups[group])
    }

    pub fn lead_in(&self, card: &Card) -> Option<&'a str> {
        Some(self.slice(self.group_of(card)?.lead_in?))
    }

    pub fn header(&self, card: &Card) -> Option<&'a str> {
        Some(self.slice(self.group_of(card)?.header?))
    }

    /// From a group's lead-in or header to its last card.
    pub fn group_span(&self, group: &Group) -> Span {
        let first = group.lead_in.or(group.header).unwrap_or(self.cards[group.cards.start].span);
        first.through(self.cards[group.cards.end - 1].span)
    }

    /// The indexes of `section` and of the sections around it, outermost first.
    pub fn lineage(&self, section: Option<usize>) -> Vec<usize> {
        let mut lineage: Vec<usize> =
            std::iter::successors(section, |&index| self.sections[index].parent).collect();
        lineage.reverse();
        lineage
    }

    /// The titles above a card, outermost first.
    pub fn headings(&self, card: &Card) -> Vec<&str> {
        self.lineage(card.section)
            .into_iter()
            .map(|index| self.sections[index].title.as_str())
            .collect()
    }

    /// The titles of `section` and above that turn the sense of its rules, such as "Never".
    pub fn qualifiers(&self, section: Option<usize>) -> Vec<&str> {
        let sections = self.lineage(section).into_iter().map(|index| &self.sections[index]);
        sections.filter(|section| section.qualifies).map(|section| section.title.as_str()).collect()
    }

    /// The card's text without its list marker.
    pub fn body_of(&self, card: &Card) -> &'a str {
        let text = self.slice(card.span);
        match card.kind {
            CardKind::Item => {
                &text[marker::Marker::of(text).map_or(0, |marker| marker.prefix.len())..]
            }
            _ => text,
        }
    }

    /// The rule on one line, after the negating headings and the lead-in that it depends on.
    pub fn meaning(&self, card: &Card) -> String {
        let titles = self
            .qualifiers(card.section)
            .into_iter()
            .map(|title| &title[..title.floor_char_boundary(CONTEXT_BYTES)]);
        let lead_in = self
            .lead_in(card)
            .map(|text| &text[text.ceil_char_boundary(text.len().saturating_sub(CONTEXT_BYTES))..]);
        let label = self.group_of(card).and_then(|group| group.shared_label);
        let context = titles.chain(label.map(|label| self.slice(label))).chain(lead_in);
        let mut parts: Vec<String> = context.map(wording::label).collect();
        parts.push(wording::one_line(self.body_of(card)));
        parts.join(": ")
    }

    /// The block that another tool writes, if the byte at `offset` is in one.
    pub fn generated_at(&self, offset: usize) -> Option<&Generated> {
        let index = self.generated.partition_point(|block| block.span.end <= offset);
        self.generated.get(index).filter(|block| block.span.start <= offset)
    }

    /// Whether this is the comment that opens or closes a generated block.
    pub fn marks_generated(&self, filler: &Filler) -> bool {
        let block = self.generated_at(filler.span.start);
        block.is_some_and(|block| {
            block.span.start == filler.span.start || block.span.end == filler.span.end
        })
    }
}

#[cfg(test)]
mod tests;
