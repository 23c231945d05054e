//! Byte splices that keep a file's BOM, line ends and final newline.

use std::ops::Range;

use crate::text::BOM;

#[derive(Clone, Debug)]
pub struct Splice {
    pub range: Range<usize>,
    /// With LF line ends.
    pub text: String,
    /// Whether it is a block of its own, with a blank line on each side.
    pub is_block: bool,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into(), is_block: false }
    }

    /// `at` is the start of a line, or the end of the text.
    pub fn lines(at: usize, text: &str) -> Self {
        Self::new(at..at, format!("{text}\n"))
    }

    pub fn block(at: usize, text: &str) -> Self {
        Self { is_block: true, ..Self::lines(at, text) }
    }
}

pub struct Spliced {
    pub text: String,
    /// Each splice's old range and new range, in order.
    moves: Vec<(Range<usize>, Range<usize>)>,
    /// Where the new blocks are.
    pub blocks: Vec<Range<usize>>,
}

impl Spliced {
    /// Splices may not overlap. Of those at one place, lines come before blocks.
    pub fn new(old: &str, mut splices: Vec<Splice>) -> Self {
        splices.sort_by_key(|splice| (splice.range.start, splice.range.end, splice.is_block));
        let eol = line_end(old);
        let mut new =
            Self { text: String::with_capacity(old.len()), moves: Vec::new(), blocks: Vec::new() };
        let mut copied = 0;
        for (index, splice) in splices.iter().enumerate() {
            new.text.push_str(&old[copied..splice.range.start]);
            copied = splice.range.end;
            if splice.range.start == old.len() && !is_empty(&new.text) && !new.text.ends_with('\n')
            {
                new.text.push_str(eol);
            }
            if splice.is_block && !is_empty(&new.text) && !ends_with_blank_line(&new.text) {
                new.text.push_str(eol);
            }
            let start = new.text.len();
            new.text.push_str(&splice.text.replace('\n', eol));
            if splice.is_block {
                new.blocks.push(start..new.text.len());
                let is_last_here = splices
                    .get(index + 1)
                    .is_none_or(|next| !next.is_block || next.range.start > copied);
                if is_last_here
                    && old[copied..].lines().next().is_some_and(|line| !line.trim().is_empty())
                {
                    new.text.push_str(eol);
                }
            }
            new.moves.push((splice.range.clone(), start..new.text.len()));
        }
        new.text.push_str(&old[copied..]);
        if !is_empty(old) && !old.ends_with('\n') {
            let kept = new.text.strip_suffix("\r\n").or(new.text.strip_suffix('\n'));
            new.text.truncate(kept.map_or(new.text.len(), str::len));
        }
        new
    }

    /// Where the old text's byte at `offset` is now.
    pub fn shifted(&self, offset: usize) -> usize {
        let before = &self.moves[..self.moves.partition_point(|(old, _)| old.end <= offset)];
        before.last().map_or(offset, |(old, new)| new.end + offset - old.end)
    }
}

/// The line end that most of the text uses.
fn line_end(text: &str) -> &'static str {
    let windows = memchr::memmem::find_iter(text.as_bytes(), "\r\n").count();
    if windows * 2 > memchr::memchr_iter(b'\n', text.as_bytes()).count() { "\r\n" } else { "\n" }
}

/// The start of the line after the one that holds `offset`, or the end of the text.
pub fn next_line(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |at| offset + at + 1)
}

/// The first of the blank lines that end at the line start `offset`, but not before `floor`.
pub fn before_blank_lines(text: &str, floor: usize, offset: usize) -> usize {
    match text[floor..offset].trim_ascii_end().len() {
        0 => floor,
        length => next_line(text, floor + length).min(offset),
    }
}

/// The start of the first line from the line start `offset` on that is not blank.
pub fn after_blank_lines(text: &str, offset: usize) -> usize {
    let content = text.len() - text[offset..].trim_ascii_start().len();
    text[offset..content].rfind('\n').map_or(offset, |at| offset + at + 1)
}

fn is_empty(text: &str) -> bool {
    text.is_empty() || text == BOM
}

fn ends_with_blank_line(text: &str) -> bool {
    text.lines().next_back().is_some_and(|line| line.trim().is_empty())
}
