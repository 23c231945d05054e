//! One file as the rows of a column.

use serde::Serialize;
use ts_rs::TS;

use crate::document::marker::Marker;
use crate::document::{Card, CardKind, Document, Span};

/// A file shows at most this many rows. 4 MiB of ordinary rules stay below it.
pub const ROW_LIMIT: usize = 100_000;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "BoardOutline")]
pub struct Outline {
    /// In the order of the text.
    pub rows: Vec<Row>,
    /// The first line that [`ROW_LIMIT`] left out.
    pub cut_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "BoardRow")]
pub struct Row {
    pub kind: RowKind,
    pub line: usize,
    /// The last line that moves with it: of a heading its section's, of a lead-in its list's.
    pub last: usize,
    /// What an edit in place starts from: as written, without list marker or `#` signs.
    pub text: String,
    /// A heading's level, or a step's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub number: Option<u32>,
    /// The tool that writes the block in which it lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub generated_by: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, rename = "BoardRowKind")]
pub enum RowKind {
    Heading,
    LeadIn,
    TableHeader,
    Rule,
    TableRow,
    Block,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let document = Document::parse(text);
        let row = |kind, span: Span, last, text: &str| Row {
            kind,
            line: span.line,
            last,
            text: text.replace("\r\n", "\n"),
            number: None,
            generated_by: document.generated_at(span.start).map(|block| block.tool.to_string()),
        };
        let headings = document.sections.iter().take(ROW_LIMIT + 1).map(|section| Row {
            number: Some(section.level as u32),
            ..row(RowKind::Heading, section.heading, section.span.end_line, &section.title)
        });
        let openers = document.groups.iter().take(ROW_LIMIT + 1).flat_map(|group| {
            let last = document.group_span(group).end_line;
            let spans = [(RowKind::LeadIn, group.lead_in), (RowKind::TableHeader, group.header)];
            spans.map(|(kind, span)| span.map(|span| row(kind, span, last, document.slice(span))))
        });
        let cards = document.cards.iter().take(ROW_LIMIT + 1).map(|card| Row {
            number: step_number(&document, card),
            ..row(kind_of(card), card.span, card.span.end_line, document.body_of(card))
        });
        let mut rows: Vec<Row> = headings.chain(openers.flatten()).chain(cards).collect();
        rows.sort_by_key(|row| row.line);
        let cut_at = rows.get(ROW_LIMIT).map(|row| row.line);
        rows.truncate(ROW_LIMIT);
        Self { rows, cut_at }
    }
}

fn kind_of(card: &Card) -> RowKind {
    match card.kind {
        CardKind::Item | CardKind::Paragraph => RowKind::Rule,
        CardKind::Row => RowKind::TableRow,
        CardKind::Block => RowKind::Block,
    }
}

fn step_number(document: &Document, card: &Card) -> Option<u32> {
    Marker::of(document.slice(card.span)).filter(|_| card.kind == CardKind::Item)?.number
}
