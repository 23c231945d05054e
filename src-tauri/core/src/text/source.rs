//! One file's text as written, and as Claude gets it.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use semver::Version;
use serde_yaml::Value;

use super::frontmatter::Frontmatter;
use super::imports::{self, Mention};
use super::{BOM, comments, is_space, line_at, patterns, tokens};
use crate::Files;
use crate::files::ReadError;
use crate::release::{Gate, NEWEST_MEASURED};

/// Claude Code skips a larger file.
pub const SIZE_LIMIT: u64 = 4 << 20;

#[derive(Debug)]
pub struct Source {
    /// With bytes that are not UTF-8 replaced. Every range here points into it.
    pub written: String,
    pub is_utf8: bool,
    pub frontmatter: Option<Frontmatter>,
    /// The parsed frontmatter (null if there is none), or why it is not YAML.
    pub yaml: Result<Value, String>,
    /// The `paths` that would limit it as a rule.
    pub patterns: Vec<String>,
    pub mentions: Vec<Mention>,
    /// The frontmatter and comments that Claude never sees, in order.
    pub removed: Vec<Range<usize>>,
    pub tokens: usize,
    pub lines: usize,
    /// Only a file with comments needs a second copy of its text.
    without_comments: Option<String>,
}

impl Source {
    /// Reads and parses a file once for all who share `files`.
    pub fn read(files: &Files, path: &Path) -> Result<Arc<Self>, ReadError> {
        let read = || files.read_up_to(path, SIZE_LIMIT).map(|bytes| Arc::new(Self::parse(&bytes)));
        files.remembered(path, read).as_ref().clone()
    }

    /// This file as `release` reads it, where that can differ from the newest.
    pub fn on(self: Arc<Self>, release: &Version) -> Arc<Self> {
        let may_differ = self.frontmatter.is_some() || self.without_comments.is_some();
        if may_differ && !Gate::CommentYamlRepair.is_open(release) {
            return Arc::new(Self {
                is_utf8: self.is_utf8,
                ..Self::parse_on(self.written.as_bytes(), release)
            });
        }
        self
    }

    /// As the newest release reads it.
    pub fn parse(bytes: &[u8]) -> Self {
        Self::parse_on(bytes, &NEWEST_MEASURED)
    }

    fn parse_on(bytes: &[u8], release: &Version) -> Self {
        let written = String::from_utf8_lossy(bytes).into_owned();
        let frontmatter = Frontmatter::find(&written);
        let body = body_start(&written, frontmatter.as_ref());
        let yaml =
            frontmatter.as_ref().map_or(Ok(Value::Null), |found| found.parse_on(&written, release));
        let listed = yaml.as_ref().ok().and_then(|yaml| yaml.get("paths")).map(patterns::listed);

        let mut removed = Vec::from_iter((body > 0).then_some(0..body));
        let without_comments = written[body..].contains("<!--").then(|| {
            let found = comments::removed(&written[body..], release);
            removed.extend(found.into_iter().map(|range| body + range.start..body + range.end));
            let kept: String = comments::between(0..written.len(), &removed)
                .map(|range| &written[range])
                .collect();
            kept.replace("\r\n", "\n").replace('\r', "\n")
        });
        let mut source = Self {
            is_utf8: written.as_bytes() == bytes,
            patterns: listed.filter(|listed| patterns::limit_a_rule(listed)).unwrap_or_default(),
            mentions: imports::scan(&written, body),
            lines: line_at(&written, written.len())
                - usize::from(written.is_empty() || written.ends_with('\n')),
            tokens: 0,
            written,
            frontmatter,
            yaml,
            removed,
            without_comments,
        };
        source.tokens = tokens::estimate(source.text());
        source
    }

    /// Text from a setting, of which nothing is stripped or imported.
    pub fn verbatim(text: &str) -> Self {
        let lines = text.lines().count();
        Self { written: text.to_owned(), tokens: tokens::estimate(text), lines, ..Self::parse(b"") }
    }

    /// Where the text after the BOM and the frontmatter begins.
    pub fn body(&self) -> usize {
        body_start(&self.written, self.frontmatter.as_ref())
    }

    /// What Claude gets, before any limit on the memory index.
    pub fn text(&self) -> &str {
        self.without_comments
            .as_deref()
            .unwrap_or(&self.written[self.body()..])
            .trim_matches(is_space)
    }

    /// The written line, from 1, on which [`Source::text`] goes on after `line_ends` line ends.
    pub fn written_line(&self, line_ends: usize) -> usize {
        let mut passed = 0;
        let next = comments::between(0..self.written.len(), &self.removed)
            .flat_map(|range| {
                self.written[range.clone()].char_indices().map(move |(at, c)| (range.start + at, c))
            })
            .skip_while(|&(_, c)| is_space(c))
            .find(|&(_, c)| {
                let arrived = passed == line_ends;
                passed += usize::from(c == '\n');
                arrived
            });
        next.map_or(self.lines, |(at, _)| line_at(&self.written, at))
    }
}

fn body_start(written: &str, frontmatter: Option<&Frontmatter>) -> usize {
    frontmatter.map_or(if written.starts_with(BOM) { BOM.len() } else { 0 }, |found| found.body)
}
