//! How Claude Code reads the text of one file.

mod comments;
pub mod frontmatter;
pub mod imports;
pub mod index;
pub mod patterns;
mod quirks;
mod source;
pub mod tokens;

pub use index::IndexFill;
pub use quirks::Quirk;
pub use source::{SIZE_LIMIT, Source};

pub const BOM: &str = "\u{feff}";

/// White space as JavaScript, and so Claude Code, counts it.
pub(crate) fn is_space(c: char) -> bool {
    c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}')
}

/// The line, from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count()
}
