//! Text as lines, apart from the BOM and line ends that it happens to be saved with.

use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, DiffTag};

use crate::text::BOM;

/// Past this, a diff is still right but no longer the shortest.
const DIFF_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Lines<'a> {
    pub bom: bool,
    pub texts: Vec<&'a str>,
    /// Each line's end. Only the last can be empty.
    pub ends: Vec<&'a str>,
}

/// Old lines and the new ones that take their place. Either may be empty.
pub(super) struct Replacement {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

impl<'a> Lines<'a> {
    pub fn split(text: &'a str) -> Self {
        let body = text.strip_prefix(BOM);
        let (texts, ends) = body
            .unwrap_or(text)
            .split_inclusive('\n')
            .map(|line| {
                line.split_at(
                    line.strip_suffix("\r\n").or(line.strip_suffix('\n')).unwrap_or(line).len(),
                )
            })
            .unzip();
        Self { bom: body.is_some(), texts, ends }
    }

    /// The line end that most lines have, if any has one.
    pub fn usual_end(&self) -> Option<&'static str> {
        let count = |end| self.ends.iter().filter(|found| **found == end).count();
        match (count("\r\n"), count("\n")) {
            (0, 0) => None,
            (crlf, lf) => Some(if crlf > lf { "\r\n" } else { "\n" }),
        }
    }

    pub fn lacks_final_end(&self) -> bool {
        self.ends.last() == Some(&"")
    }

    pub fn compare(&self, new: &Lines) -> Vec<DiffOp> {
        similar::capture_diff_slices_deadline(
            Algorithm::Myers,
            &self.texts,
            &new.texts,
            Some(Instant::now() + DIFF_TIME),
        )
    }

    pub fn replacements(&self, new: &Lines) -> Vec<Replacement> {
        let mut found = Vec::new();
        // Positions are counted here because an insertion's own old index is not always exact.
        let (mut old_at, mut new_at) = (0, 0);
        for op in self.compare(new) {
            let (old, new) =
                (old_at..old_at + op.old_range().len(), new_at..new_at + op.new_range().len());
            (old_at, new_at) = (old.end, new.end);
            if op.tag() != DiffTag::Equal {
                found.push(Replacement { old, new });
            }
        }
        found
    }

    pub fn extend_from(&mut self, other: &Lines<'a>, range: Range<usize>) {
        self.texts.extend(&other.texts[range.clone()]);
        self.ends.extend(&other.ends[range]);
    }

    /// Lines without an end get `end`, except the last when `open_ended`, which loses its own.
    pub fn join(&self, end: &str, open_ended: bool) -> String {
        let mut text = String::from(if self.bom { BOM } else { "" });
        for (index, (line, own_end)) in self.texts.iter().zip(&self.ends).enumerate() {
            text += line;
            if !(open_ended && index + 1 == self.texts.len()) {
                text += if own_end.is_empty() { end } else { own_end };
            }
        }
        text
    }
}
