//! The bullet or number at the start of a list item.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker<'a> {
    /// The indent, the bullet or number, and the space after it.
    pub prefix: &'a str,
    pub number: Option<u32>,
    digits: Range<usize>,
}

impl<'a> Marker<'a> {
    pub fn of(item: &'a str) -> Option<Self> {
        let start = item.len() - item.trim_start_matches([' ', '\t']).len();
        let digits =
            start..start + item[start..].bytes().take(9).take_while(u8::is_ascii_digit).count();
        let signs: &[char] = if digits.is_empty() { &['-', '*', '+'] } else { &['.', ')'] };
        let rest = item[digits.end..].strip_prefix(signs)?;
        let gap = rest.len() - rest.trim_start_matches([' ', '\t']).len();
        // Past four spaces, all but the first belong to indented code.
        let gap = if gap > 4 { 1 } else { gap };
        Some(Self {
            prefix: &item[..digits.end + 1 + gap],
            number: item[digits.clone()].parse().ok(),
            digits,
        })
    }

    /// This prefix with another number; a bullet stays as it is.
    pub fn numbered(&self, number: u32) -> String {
        let mut prefix = self.prefix.to_owned();
        if self.number.is_some() {
            prefix.replace_range(self.digits.clone(), &number.to_string());
        }
        if !prefix.ends_with([' ', '\t']) {
            prefix.push(' ');
        }
        prefix
    }
}

/// The column after `text`, with tab stops every four columns.
pub fn width_of(text: &str) -> usize {
    text.chars().fold(0, |column, c| if c == '\t' { column + 4 - column % 4 } else { column + 1 })
}

/// The width of a line's leading white space.
pub fn indent_of(line: &str) -> usize {
    width_of(&line[..line.len() - line.trim_start_matches([' ', '\t']).len()])
}
