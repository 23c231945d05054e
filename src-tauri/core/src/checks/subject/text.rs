//! One instruction file or memory, parsed at most once however many checks look at it.

use std::cell::OnceCell;
use std::ops::Range;
use std::path::Path;

use super::phrases::{self, Phrase};
use crate::checks::{Fix, Splice, Spot};
use crate::document::{Card, Document};
use crate::memory::Page;
use crate::rules::{Destination, MoveOptions, RuleRef, RulesIntent, file_hash};
use crate::text::imports::Mention;
use crate::text::{BOM, Source};
use crate::{Entry, Message, Scope, Verdict, message, paths};

/// How many bytes of a line are kept on each side of what a check points at.
const SURROUNDINGS: usize = 200;

pub struct Text<'a> {
    pub path: &'a Path,
    pub scope: Scope,
    pub verdict: Verdict,
    /// `None` for a file of a memory folder.
    pub entry: Option<&'a Entry>,
    pub written: &'a str,
    /// Where the text after the frontmatter begins.
    pub body: usize,
    document: OnceCell<Document<'a>>,
    phrases: OnceCell<Vec<Phrase<'a>>>,
    line_ends: OnceCell<Vec<usize>>,
    hash: OnceCell<String>,
}

impl<'a> Text<'a> {
    pub fn of_entry(verdict: Verdict, entry: &'a Entry, source: &'a Source) -> Self {
        Self {
            scope: entry.scope,
            verdict,
            entry: Some(entry),
            ..Self::new(&entry.path, &source.written, source.body())
        }
    }

    pub fn of_page(page: &'a Page) -> Self {
        Self::new(&page.path, &page.text, page.body)
    }

    fn new(path: &'a Path, written: &'a str, body: usize) -> Self {
        Self {
            path,
            scope: Scope::Auto,
            verdict: Verdict::OnDemand,
            entry: None,
            written,
            body,
            document: OnceCell::new(),
            phrases: OnceCell::new(),
            line_ends: OnceCell::new(),
            hash: OnceCell::new(),
        }
    }

    pub fn source(&self) -> Option<&'a Source> {
        self.entry?.source.as_deref()
    }

    pub fn mentions(&self) -> &'a [Mention] {
        self.source().map_or(&[], |source| &source.mentions)
    }

    pub fn is_markdown(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "md")
    }

    pub fn real_path(&self) -> &'a Path {
        self.entry.map_or(self.path, |entry| &entry.real_path)
    }

    /// The folder that its imports and links are relative to.
    pub fn folder(&self) -> &'a Path {
        paths::parent(self.real_path())
    }

    pub fn prose(&self) -> &'a str {
        &self.written[self.body..]
    }

    pub fn document(&self) -> &Document<'a> {
        self.document.get_or_init(|| Document::parse(self.written))
    }

    pub fn phrases(&self) -> &[Phrase<'a>] {
        self.phrases.get_or_init(|| phrases::find(self.written, self.body))
    }

    /// The phrase that holds the byte at `offset`. Comments and HTML hold none.
    pub fn phrase_at(&self, offset: usize) -> Option<&Phrase<'a>> {
        let phrases = self.phrases();
        phrases
            .get(phrases.partition_point(|phrase| phrase.range().end <= offset))
            .filter(|phrase| phrase.start <= offset)
    }

    fn line_ends(&self) -> &[usize] {
        self.line_ends.get_or_init(|| memchr::memchr_iter(b'\n', self.written.as_bytes()).collect())
    }

    pub fn line_of(&self, offset: usize) -> usize {
        1 + self.line_ends().partition_point(|&end| end < offset)
    }

    /// Without the BOM and the line's end.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let (ends, length) = (self.line_ends(), self.written.len());
        let top = if self.written.starts_with(BOM) { BOM.len() } else { 0 };
        let start = line
            .checked_sub(2)
            .map_or(top, |before| ends.get(before).map_or(length, |end| end + 1));
        let end = ends.get(line.saturating_sub(1)).copied().unwrap_or(length);
        start..start + self.written[start..end].trim_end_matches('\r').len()
    }

    /// The text before and after `range` on its line, as far as a sentence could reach.
    pub fn around(&self, range: &Range<usize>) -> (&'a str, &'a str) {
        let line = self.line_range(self.line_of(range.start));
        let from = self
            .written
            .ceil_char_boundary(range.start.saturating_sub(SURROUNDINGS).max(line.start));
        let to = self.written.floor_char_boundary((range.end + SURROUNDINGS).min(line.end));
        (
            &self.written[from.min(range.start)..range.start],
            &self.written[range.end..to.max(range.end)],
        )
    }

    pub fn card_at(&self, offset: usize) -> Option<&Card> {
        let document = self.document();
        Some(&document.cards[document.card_at(self.line_of(offset))?])
    }

    pub fn whole(&self) -> Spot {
        Spot::file(self.path)
    }

    pub fn line(&self, line: usize) -> Spot {
        let start = self.line_range(line).start;
        Spot { excerpt: None, ..self.at(start..start) }
    }

    pub fn at(&self, range: Range<usize>) -> Spot {
        let (before, after) = self.around(&range);
        let excerpt = &self.written[range.clone()];
        Spot {
            quote: Some(format!("{before}{excerpt}{after}").trim().to_owned()),
            excerpt: Some(excerpt.to_owned()),
            ..Spot::unquoted(self.path, self.line_of(range.start))
        }
    }

    pub fn rule(&self, line: usize) -> RuleRef {
        let hash = self.hash.get_or_init(|| file_hash(self.written)).clone();
        RuleRef { hash: Some(hash), ..RuleRef::new(self.path, line) }
    }

    /// Moves the rule at `offset` out of the team's sight.
    pub fn move_to_local(&self, project: &Path, offset: usize) -> Option<Fix> {
        let rules = vec![self.rule(self.card_at(offset)?.span.line)];
        let intent = RulesIntent::Move {
            rules,
            to: Destination::Scope { scope: Scope::Local, project: Some(project.to_owned()) },
            copy: false,
            options: MoveOptions::default(),
        };
        Some(Fix::new(message!("fix-move-to-local"), intent))
    }

    /// A fix that writes `new` over `range`, which must not be empty.
    pub fn rewrite(&self, label: Message, range: Range<usize>, new: impl Into<String>) -> Fix {
        Fix::rewrite(label, vec![self.splice(range, new)])
    }

    pub fn splice(&self, range: Range<usize>, new: impl Into<String>) -> Splice {
        Splice {
            path: self.path.to_owned(),
            at: range.start,
            old: self.written[range].to_owned(),
            new: new.into(),
        }
    }
}
