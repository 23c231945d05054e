//! The two limits on the auto memory index.

use serde::Serialize;
use ts_rs::TS;

use super::Source;

pub const INDEX_NAME: &str = "MEMORY.md";
pub const LINE_LIMIT: usize = 200;
/// In UTF-16 units, not bytes.
pub const UNIT_LIMIT: usize = 25_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct IndexFill {
    /// Lines and units count after frontmatter, comments and outer white space are gone.
    pub lines: usize,
    pub line_limit: usize,
    pub units: usize,
    pub unit_limit: usize,
    pub cut: Option<IndexCut>,
    /// How much of [`Source::text`] Claude gets.
    #[serde(skip)]
    pub kept_bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct IndexCut {
    pub by: IndexLimit,
    /// The first line of the written file, from 1, that Claude does not get whole.
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum IndexLimit {
    Lines,
    Units,
}

impl IndexFill {
    pub fn of(source: &Source) -> Self {
        let text = source.text();
        let line_ends = || memchr::memchr_iter(b'\n', text.as_bytes());
        let mut cut = line_ends().nth(LINE_LIMIT - 1).map(|end| (IndexLimit::Lines, end));
        let mut units = 0;
        let over = text[..cut.map_or(text.len(), |(_, end)| end)].char_indices().find(|(_, c)| {
            units += c.len_utf16();
            units > UNIT_LIMIT
        });
        if let Some((at, c)) = over {
            cut = Some((IndexLimit::Units, text[..at + c.len_utf8()].rfind('\n').unwrap_or(at)));
        }
        Self {
            lines: line_ends().count() + usize::from(!text.is_empty()),
            line_limit: LINE_LIMIT,
            units: text.chars().map(char::len_utf16).sum(),
            unit_limit: UNIT_LIMIT,
            cut: cut.map(|(by, end)| IndexCut {
                by,
                line: source.written_line(line_ends().take_while(|&at| at <= end).count()),
            }),
            kept_bytes: cut.map_or(text.len(), |(_, end)| end),
        }
    }
}
