//! Literal text to find, and the lines on which it stands.

use regex::{Regex, RegexBuilder};

use crate::text::BOM;
use crate::{Result, message};

/// In characters.
pub const QUERY_LIMIT: usize = 1000;
/// A long line keeps this many bytes on each side of the match.
const MARGIN: usize = 240;

pub struct Query(Regex);

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// In characters of `text`.
    pub range: (usize, usize),
}

impl Query {
    /// Case is ignored, and a space matches any white space, so a wrapped sentence is found too.
    pub fn new(text: &str) -> Result<Self> {
        let too_long = || message!("search-too-long", limit = QUERY_LIMIT);
        let words: Vec<String> = text.split_whitespace().map(regex::escape).collect();
        if words.is_empty() {
            return Err(message!("search-empty").into());
        }
        if text.chars().count() > QUERY_LIMIT {
            return Err(too_long().into());
        }
        let pattern = RegexBuilder::new(&words.join(r"\s+")).case_insensitive(true).build();
        Ok(Self(pattern.map_err(|_| too_long())?))
    }

    /// Each line on which a match begins, once.
    pub fn lines_in<'a>(&self, text: &'a str) -> impl Iterator<Item = Line<'a>> {
        let text = text.trim_prefix(BOM);
        let (mut from, mut number) = (0, 0);
        std::iter::from_fn(move || {
            let rest = text.get(from..)?;
            let found = self.0.find(rest)?;
            let before = &rest[..found.start()];
            let start = before.rfind('\n').map_or(0, |at| at + 1);
            let end = rest[found.start()..].find('\n').map_or(rest.len(), |at| found.start() + at);
            number += crate::text::line_at(before, start);
            from += end + 1;
            let line = rest[start..end].trim_end();
            Some(excerpt(number, line, found.start() - start, line.len().min(found.end() - start)))
        })
    }
}

fn excerpt(number: usize, line: &str, start: usize, end: usize) -> Line<'_> {
    let before = line[line.floor_char_boundary(start.saturating_sub(MARGIN))..start].trim_start();
    let text = &line[start - before.len()..line.floor_char_boundary(end + MARGIN)];
    let lead = before.chars().count();
    Line { number, text, range: (lead, lead + line[start..end].chars().count()) }
}
