//! Finds the few lines of a transcript that matter, in a buffer of fixed size.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::LazyLock;

use memchr::memmem::Finder;
use memchr::{memchr, memmem, memrchr};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::text::BOM;

const BUFFER_BYTES: usize = 256 << 10;
/// Longer than any [`Mark`], so that one which straddles two reads is still found.
const OVERLAP: usize = 32;

/// A sign that a line may be worth parsing. Quotes inside JSON text are escaped, so what people
/// and Claude wrote never matches.
#[derive(Clone, Copy)]
pub enum Mark {
    Attachment,
    ToolUse,
}

/// One search for each is several times faster than a search for both at once.
static FINDERS: LazyLock<[Finder; 2]> =
    LazyLock::new(|| ["\"attachment\"", "\"tool_use\""].map(Finder::new));

/// The offset and the length of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span(pub u64, pub u64);

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub span: Span,
    source: Source<'a>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Held(&'a [u8]),
    OnDisk(&'a File),
}

/// Some whole lines, or a single one that is longer than the buffer.
pub struct Piece<'a> {
    all: Line<'a>,
    /// Whether a long line holds each [`Mark`].
    marks: [bool; 2],
}

pub struct Buffer(Box<[u8]>);

impl<'a> Line<'a> {
    pub fn at(file: &'a File, span: Span) -> Self {
        Self { span, source: Source::OnDisk(file) }
    }

    /// Fields that `T` lacks are skipped without being held.
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        match self.source {
            Source::Held(bytes) => serde_json::from_slice(bytes).ok(),
            Source::OnDisk(mut file) => {
                file.seek(SeekFrom::Start(self.span.0)).ok()?;
                serde_json::from_reader(BufReader::new(file.take(self.span.1))).ok()
            }
        }
    }

    /// A long line may hold anything.
    pub fn may_hold(&self, text: &Finder) -> bool {
        match self.source {
            Source::Held(bytes) => text.find(bytes).is_some(),
            Source::OnDisk(_) => true,
        }
    }
}

impl<'a> Piece<'a> {
    pub fn end(&self) -> u64 {
        self.all.span.0 + self.all.span.1
    }

    /// The lines that hold `mark`, each with what `peek` makes of the bytes after it. `peek` rules
    /// a line out with `None`, before its ends are looked for. It gets no bytes of a long line.
    pub fn marked<T>(
        &self,
        mark: Mark,
        peek: impl Fn(&[u8]) -> Option<T>,
    ) -> impl Iterator<Item = (T, Line<'a>)> {
        let finder = &FINDERS[mark as usize];
        let (mut from, mut long) = (0, self.marks[mark as usize].then_some(self.all));
        std::iter::from_fn(move || {
            let Source::Held(bytes) = self.all.source else { return peek(&[]).zip(long.take()) };
            loop {
                from += finder.find(&bytes[from..])? + finder.needle().len();
                if let Some(seen) = peek(&bytes[from..]) {
                    let line = self.line_around(bytes, from);
                    from = (line.span.0 - self.all.span.0 + line.span.1) as usize;
                    return Some((seen, line));
                }
            }
        })
    }

    /// The first line that holds `text` and parses as `T`.
    pub fn first<T: DeserializeOwned>(&self, text: &str) -> Option<T> {
        let Source::Held(bytes) = self.all.source else { return self.all.parse() };
        let mut from = 0;
        loop {
            let line =
                self.line_around(bytes, from + memmem::find(&bytes[from..], text.as_bytes())?);
            from = (line.span.0 - self.all.span.0 + line.span.1) as usize;
            if let found @ Some(_) = line.parse() {
                return found;
            }
        }
    }

    /// The last such line. A long one is not worth parsing for this.
    pub fn last<T: DeserializeOwned>(&self, text: &str) -> Option<T> {
        let Source::Held(bytes) = self.all.source else { return None };
        let mut to = bytes.len();
        loop {
            let line = self.line_around(bytes, memmem::rfind(&bytes[..to], text.as_bytes())?);
            to = (line.span.0 - self.all.span.0) as usize;
            if let found @ Some(_) = line.parse() {
                return found;
            }
        }
    }

    fn line_around(&self, bytes: &'a [u8], at: usize) -> Line<'a> {
        let start = memrchr(b'\n', &bytes[..at]).map_or(0, |end| end + 1);
        let end = memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |end| at + end);
        held(self.all.span.0 + start as u64, &bytes[start..end])
    }
}

impl Default for Buffer {
    fn default() -> Self {
        Self(vec![0; BUFFER_BYTES].into())
    }
}

impl Buffer {
    /// The lines from `from` on. `None` at `to`, and at a last line that is still being written.
    pub fn next_piece<'a>(
        &'a mut self,
        file: &'a File,
        from: u64,
        to: u64,
    ) -> io::Result<Option<Piece<'a>>> {
        let count = self.fill(file, from, to)?;
        let skipped =
            if from == 0 && self.0[..count].starts_with(BOM.as_bytes()) { BOM.len() } else { 0 };
        let start = from + skipped as u64;
        let (all, marks, is_ended) = match memrchr(b'\n', &self.0[..count]) {
            Some(end) => (held(start, &self.0[skipped..=end]), [false; 2], true),
            None if count < BUFFER_BYTES => {
                (held(start, &self.0[skipped..count]), [false; 2], false)
            }
            None => {
                let (end, marks, is_ended) = self.skim(file, start, to)?;
                (Line::at(file, Span(start, end - start)), marks, is_ended)
            }
        };
        Ok((is_ended || all.parse::<IgnoredAny>().is_some()).then_some(Piece { all, marks }))
    }

    /// Where a long line ends, its marks, and whether it has a line end.
    fn skim(&mut self, file: &File, mut from: u64, to: u64) -> io::Result<(u64, [bool; 2], bool)> {
        let mut marks = [false; 2];
        loop {
            let count = self.fill(file, from, to)?;
            let end = memchr(b'\n', &self.0[..count]).map(|end| end + 1);
            for (is_seen, finder) in marks.iter_mut().zip(&*FINDERS) {
                *is_seen = *is_seen || finder.find(&self.0[..end.unwrap_or(count)]).is_some();
            }
            if end.is_some() || count < BUFFER_BYTES {
                return Ok((from + end.unwrap_or(count) as u64, marks, end.is_some()));
            }
            from += (count - OVERLAP) as u64;
        }
    }

    fn fill(&mut self, mut file: &File, from: u64, to: u64) -> io::Result<usize> {
        let count = to.saturating_sub(from).min(BUFFER_BYTES as u64) as usize;
        file.seek(SeekFrom::Start(from))?;
        file.read_exact(&mut self.0[..count])?;
        Ok(count)
    }
}

fn held(start: u64, bytes: &[u8]) -> Line<'_> {
    Line { span: Span(start, bytes.len() as u64), source: Source::Held(bytes) }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[derive(Deserialize)]
    struct Numbered {
        n: usize,
    }

    fn marked_numbers(text: &str) -> (Vec<usize>, u64) {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(text.as_bytes()).unwrap();
        let (mut buffer, mut offset, mut numbers) = (Buffer::default(), 0, Vec::new());
        while let Some(piece) = buffer.next_piece(&file, offset, text.len() as u64).unwrap() {
            let lines = piece.marked(Mark::Attachment, |_| Some(()));
            numbers
                .extend(lines.filter_map(|((), line)| line.parse()).map(|line: Numbered| line.n));
            offset = piece.end();
        }
        (numbers, offset)
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn finds_every_marked_line_wherever_the_buffer_ends(
            lines in prop::collection::vec((prop_oneof![0..200usize, BUFFER_BYTES - 60..BUFFER_BYTES + 10], any::<bool>()), 1..5),
            line_end in "\n|\r\n",
            cut in 0..3usize,
        ) {
            let written = lines.iter().enumerate().map(|(n, (padding, is_marked))| {
                let kind = if *is_marked { "attachment" } else { "other" };
                format!(r#"{{"n":{n},"text":"{}","type":"{kind}"}}"#, "x".repeat(*padding))
            });
            let text = Vec::from_iter(written).join(&line_end);
            let text = &text[..text.len() - cut];
            let whole = lines.len() - usize::from(cut > 0);
            let expected = Vec::from_iter((0..whole).filter(|&n| lines[n].1));
            let read_to = if cut > 0 { text.rfind('\n').map_or(0, |end| end + 1) } else { text.len() };
            prop_assert_eq!(marked_numbers(text), (expected, read_to as u64));
        }
    }
}
