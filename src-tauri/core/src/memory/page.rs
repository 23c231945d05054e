//! One file of a memory folder, and the shape of its lines.

use std::ops::Range;
use std::path::PathBuf;

use super::frontmatter;
use super::scan::{self, Form, Link};

const EMPHASIS: [char; 2] = ['*', '_'];
/// What stands between a link and its hook, or a label and its link.
pub(super) const DASHES: [char; 6] = ['—', '–', '-', ':', '：', '→'];
/// Words before a link are its label up to this many characters; more are a fact of their own.
const LABEL_LIMIT: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub path: PathBuf,
    /// With bytes that are not UTF-8 replaced. Empty for an index that does not exist.
    pub text: String,
    pub is_utf8: bool,
    /// Where the text after the BOM and the frontmatter begins.
    pub body: usize,
    pub links: Vec<Link>,
}

impl Page {
    pub(super) fn new(path: PathBuf, bytes: Vec<u8>) -> Self {
        let (text, is_utf8) = match String::from_utf8(bytes) {
            Ok(text) => (text, true),
            Err(error) => (error.into_utf8_lossy(), false),
        };
        let body = frontmatter::body_start(&text);
        Self { links: scan::links(&text, body), path, text, is_utf8, body }
    }

    /// As written.
    pub fn address(&self, link: &Link) -> &str {
        &self.text[link.address.clone()]
    }

    pub fn label(&self, link: &Link) -> &str {
        &self.text[link.label.clone()]
    }

    /// What is left of a link that goes: its label, which must no longer name a file.
    pub(super) fn words(&self, link: &Link) -> &str {
        let label = self.label(link);
        let name = label.trim_matches('`');
        name.strip_suffix(".md").filter(|_| self.address(link).ends_with(name)).unwrap_or(label)
    }

    /// The line that holds `offset`, without its line end or the BOM.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let start =
            self.text[self.body..offset].rfind('\n').map_or(self.body, |at| self.body + at + 1);
        start..start + self.text[start..].lines().next().unwrap_or_default().len()
    }

    /// Each line that has links, with them.
    pub(super) fn linked_lines(&self) -> impl Iterator<Item = (Range<usize>, &[Link])> {
        let lines = self.links.chunk_by(|one, next| one.line == next.line);
        lines.map(|links| (self.line_around(links[0].range.start), links))
    }

    /// Whether `line` exists to point at its first link, unlike prose that mentions a file.
    pub(super) fn is_entry(&self, line: &Range<usize>, first: &Link) -> bool {
        let whole = &self.text[line.clone()];
        let lead =
            without_marker(&self.text[line.start..first.range.start]).trim_matches(is_decoration);
        let is_label =
            lead.chars().count() <= LABEL_LIMIT && (lead.ends_with(DASHES) || lead.ends_with("->"));
        let hook_follows = self.text[first.range.end..line.end].trim_start_matches(is_decoration);
        let opens = !lead.contains(char::is_alphanumeric)
            && (is_item(whole)
                || hook_follows.is_empty()
                || hook_follows.starts_with(DASHES)
                || hook_follows.starts_with([',', '·']));
        !is_heading(whole) && (is_row(whole) || opens || is_label || first.form == Form::Definition)
    }

    /// The words after a line's only link, or in a table the next cell.
    pub(super) fn hook(&self, at: usize) -> Option<Range<usize>> {
        let link = &self.links[at];
        let beside = [at.checked_sub(1), Some(at + 1)]
            .into_iter()
            .filter_map(|other| self.links.get(other?));
        if beside.into_iter().any(|other| other.line == link.line) {
            return None;
        }
        let line = self.line_around(link.range.start);
        let rest = self.text[link.range.end..line.end].trim_start_matches(is_decoration);
        if is_row(&self.text[line.clone()]) {
            let cells = rest.split_once('|')?.1.trim_start();
            let mut bars = cells.match_indices('|').map(|(at, _)| at);
            let length = bars.find(|&at| !cells[..at].ends_with('\\')).unwrap_or(cells.len());
            let start = line.end - cells.len();
            return Some(start..start + cells[..length].trim_end().len());
        }
        let hook = rest.strip_prefix(DASHES)?.trim_start_matches(DASHES).trim_start();
        let start = line.end - hook.len();
        self.is_entry(&line, link).then(|| start..start + hook.trim_end().len())
    }

    /// `line` and the more deeply indented lines after it, with the last line end.
    pub(super) fn block(&self, line: &Range<usize>) -> Range<usize> {
        let mut lines = self.text[line.start..].split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let deeper = lines
            .take_while(|next| !next.trim().is_empty() && indent(next).len() > indent(first).len());
        line.start..line.start + first.len() + deeper.map(str::len).sum::<usize>()
    }

    pub(super) fn links_in(&self, range: &Range<usize>) -> &[Link] {
        let from = |offset| self.links.partition_point(|link| link.range.start < offset);
        &self.links[from(range.start)..from(range.end)]
    }
}

pub(super) fn is_decoration(c: char) -> bool {
    c.is_whitespace() || EMPHASIS.contains(&c)
}

pub(super) fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// What follows the indent and a list's bullet or number.
pub(super) fn without_marker(line: &str) -> &str {
    let content = line.trim_start();
    let after_digits = content.trim_start_matches(|c: char| c.is_ascii_digit());
    let signs: &[char] =
        if after_digits.len() == content.len() { &['-', '*', '+'] } else { &['.', ')'] };
    after_digits
        .strip_prefix(signs)
        .filter(|rest| rest.starts_with([' ', '\t']))
        .map_or(content, str::trim_start)
}

pub(super) fn is_item(line: &str) -> bool {
    without_marker(line).len() < line.trim_start().len()
}

pub(super) fn is_row(line: &str) -> bool {
    line.trim_start().starts_with('|')
}

/// The row of dashes below a table's header.
pub(super) fn is_table_rule(line: &str) -> bool {
    is_row(line) && !line.contains(char::is_alphanumeric)
}

pub(super) fn is_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// At most `limit` characters, cut between words where there are any.
pub(super) fn clipped(text: &str, limit: usize) -> String {
    let Some((end, _)) =
        text.char_indices().nth(limit - 1).filter(|_| text.chars().nth(limit).is_some())
    else {
        return text.to_owned();
    };
    let end = text[..end].rfind(' ').filter(|&space| space > end / 2).unwrap_or(end);
    format!("{}…", text[..end].trim_end_matches([' ', ',', ';', ':', '，', '…']))
}
