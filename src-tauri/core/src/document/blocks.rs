//! The top-level Markdown blocks of a text, widened to whole lines.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::{FillerKind, Span, wording};
use crate::text::BOM;
use crate::text::frontmatter::Frontmatter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Heading(usize),
    Paragraph,
    Item { ordered: bool },
    TableHeader,
    Row,
    Code { fenced: bool },
    Quote,
    Html,
    Filler(FillerKind),
}

#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub kind: Kind,
    pub span: Span,
}

/// Like Claude Code's own start of the body, but with the first line's indent kept.
pub fn body_start(text: &str) -> usize {
    let Some(frontmatter) = Frontmatter::find(text) else {
        return if text.starts_with(BOM) { BOM.len() } else { 0 };
    };
    let fence_end = frontmatter.yaml.end + "---".len();
    text[fence_end..frontmatter.body].rfind('\n').map_or(frontmatter.body, |at| fence_end + at + 1)
}

/// Every line of `text[body..]` that is not blank is in exactly one block.
pub fn top_level(text: &str, body: usize) -> Vec<Block> {
    let mut lines =
        Lines { text, blocks: Vec::new(), offset: body, line: crate::text::line_at(text, body) };
    let (mut depth, mut ordered) = (0_usize, false);
    for (event, range) in Parser::new_ext(&text[body..], Options::ENABLE_TABLES).into_offset_iter()
    {
        let range = body + range.start..body + range.end;
        let kind = match (&event, depth) {
            (Event::Start(Tag::List(first)), 0) => {
                ordered = first.is_some();
                None
            }
            (Event::Start(Tag::Heading { level, .. }), 0) => Some(Kind::Heading(*level as usize)),
            (Event::Start(Tag::Paragraph), 0) => Some(Kind::Paragraph),
            (Event::Start(Tag::CodeBlock(code)), 0) => {
                Some(Kind::Code { fenced: *code != CodeBlockKind::Indented })
            }
            (Event::Start(Tag::BlockQuote(_)), 0) => Some(Kind::Quote),
            (Event::Start(Tag::HtmlBlock), 0) => Some(html_kind(&text[range.clone()])),
            (Event::Rule, 0) => Some(Kind::Filler(FillerKind::Ruler)),
            (Event::Start(Tag::Item), 1) => Some(Kind::Item { ordered }),
            (Event::Start(Tag::TableHead), 1) => Some(Kind::TableHeader),
            (Event::Start(Tag::TableRow), 1) => Some(Kind::Row),
            _ => None,
        };
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if let Some(kind) = kind {
            lines.push(kind, range);
        }
    }
    lines.free_lead_in();
    lines.skip_to(text.len());
    lines.blocks
}

fn html_kind(html: &str) -> Kind {
    let html = html.trim();
    let is_tag = |line: &str| {
        line.trim()
            .strip_prefix('<')
            .is_some_and(|rest| rest.find('>').map(|at| at + 1) == Some(rest.len()))
    };
    if html.starts_with("<!--") && html.ends_with("-->") {
        Kind::Filler(FillerKind::Comment)
    } else if html.lines().all(is_tag) {
        Kind::Filler(FillerKind::Markup)
    } else {
        Kind::Html
    }
}

/// Hands out the lines of the text once each, from the top.
struct Lines<'a> {
    text: &'a str,
    blocks: Vec<Block>,
    /// The start of the first line that no block has yet.
    offset: usize,
    line: usize,
}

impl Lines<'_> {
    fn push(&mut self, kind: Kind, range: Range<usize>) {
        let content = &self.text[range.clone()];
        let start = range.end - content.trim_start_matches(is_blank).len();
        let end = range.start + content.trim_end_matches(is_blank).len();
        if end <= start {
            return;
        }
        // With a lone CR as line end, one line holds several blocks. Together they are one card.
        let continues = start < self.offset;
        if let Some(last) = self.blocks.last_mut().filter(|_| continues)
            && matches!(last.kind, Kind::Heading(_) | Kind::Filler(_))
        {
            last.kind = Kind::Html;
        }
        if end <= self.offset {
            return;
        }
        if !continues {
            self.free_lead_in();
            let gap = &self.text[self.offset..start];
            self.skip_to(self.offset + gap.rfind('\n').map_or(0, |at| at + 1));
        }
        let mut span = self.take_line();
        while self.offset < end {
            span = span.through(self.take_line());
        }
        if kind == Kind::TableHeader && self.offset < self.text.len() {
            span = span.through(self.take_line());
        }
        match self.blocks.last_mut() {
            Some(last) if continues => last.span = last.span.through(span),
            _ => self.blocks.push(Block { kind, span }),
        }
    }

    /// To Markdown, an unindented `Never:` straight below an item or a table is more of it. To a
    /// reader it introduces what follows.
    fn free_lead_in(&mut self) {
        let Some(last) = self.blocks.last_mut() else { return };
        let text = &self.text[last.span.bytes()];
        let introduces = |line: &&str| {
            !line.starts_with(|c: char| c.is_whitespace() || c.is_lowercase())
                && wording::introduces(line, false)
        };
        match last.kind {
            Kind::Row if !text.contains('|') && introduces(&text) => last.kind = Kind::Paragraph,
            Kind::Item { .. } => {
                let further =
                    text.split_once('\n').into_iter().flat_map(|(_, rest)| rest.rsplit('\n'));
                let (lines, bytes) = further
                    .take_while(introduces)
                    .fold((0, 0), |(lines, bytes), line| (lines + 1, bytes + line.len() + 1));
                if lines > 0 {
                    let above = &self.text[..last.span.end - bytes];
                    let span = Span {
                        start: above.len() + 1,
                        line: last.span.end_line + 1 - lines,
                        ..last.span
                    };
                    last.span.end = above.trim_suffix('\r').len();
                    last.span.end_line -= lines;
                    self.blocks.push(Block { kind: Kind::Paragraph, span });
                }
            }
            _ => {}
        }
    }

    /// The parser reports no link definitions, so they are what lies between blocks.
    fn skip_to(&mut self, offset: usize) {
        while self.offset < offset {
            let span = self.take_line();
            if !self.text[span.bytes()].chars().all(is_blank) {
                self.blocks.push(Block { kind: Kind::Filler(FillerKind::Markup), span });
            }
        }
    }

    fn take_line(&mut self) -> Span {
        let rest = &self.text[self.offset..];
        let length = memchr::memchr(b'\n', rest.as_bytes());
        let content = length.map_or(rest, |length| rest[..length].trim_suffix('\r'));
        let span = Span {
            start: self.offset,
            end: self.offset + content.len(),
            line: self.line,
            end_line: self.line,
        };
        self.offset += length.map_or(rest.len(), |length| length + 1);
        self.line += 1;
        span
    }
}

fn is_blank(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\u{b}'
}
