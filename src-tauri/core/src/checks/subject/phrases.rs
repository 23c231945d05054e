//! The stretches of a Markdown text that can name a file, a function or a command.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhraseKind {
    Prose,
    /// The inside of a code span.
    Code,
    /// The inside of a code block.
    Block,
    /// What a link shows.
    Label,
    /// Where a link leads.
    Target,
}

#[derive(Clone, Copy, Debug)]
pub struct Phrase<'a> {
    pub kind: PhraseKind,
    pub start: usize,
    pub text: &'a str,
}

impl Phrase<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// In order and without overlap. Comments, which Claude never sees, give none.
pub fn find(written: &str, body: usize) -> Vec<Phrase<'_>> {
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut push = |kind, mut range: Range<usize>| {
        if let Some(last) =
            phrases.pop_if(|last| last.kind == kind && last.range().end == range.start)
        {
            range.start = last.start;
        }
        phrases.push(Phrase { kind, start: range.start, text: &written[range] });
    };
    let (mut inside, mut target) = (PhraseKind::Prose, None);
    for (event, range) in
        Parser::new_ext(&written[body..], Options::ENABLE_TABLES).into_offset_iter()
    {
        let range = body + range.start..body + range.end;
        let narrowed = |part: &str| {
            written[range.clone()]
                .rfind(part)
                .map(|at| range.start + at..range.start + at + part.len())
        };
        match event {
            Event::Start(Tag::CodeBlock(_)) => inside = PhraseKind::Block,
            Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            ) => {
                inside = PhraseKind::Label;
                target = narrowed(&dest_url).filter(|_| link_type == LinkType::Inline);
            }
            Event::End(TagEnd::CodeBlock | TagEnd::Link | TagEnd::Image) => {
                inside = PhraseKind::Prose;
                if let Some(target) = target.take() {
                    push(PhraseKind::Target, target);
                }
            }
            Event::Code(code) => {
                if let Some(inner) = narrowed(&code) {
                    push(
                        if inside == PhraseKind::Label { inside } else { PhraseKind::Code },
                        inner,
                    );
                }
            }
            Event::Text(_) => push(inside, range),
            _ => {}
        }
    }
    phrases
}
