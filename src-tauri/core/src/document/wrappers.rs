//! HTML tags that negate what they enclose, or set a condition on it.

use super::blocks::{Block, Kind};
use super::{FillerKind, wording};

/// How many blocks on a closing tag is looked for.
const REACH: usize = 200;

/// `blocks` with each `<never>` … `</never>` as one, so that no rule leaves its tag behind.
pub fn joined(text: &str, mut blocks: &[Block]) -> Vec<Block> {
    let mut joined = Vec::with_capacity(blocks.len());
    while let [first, rest @ ..] = blocks {
        let length = enclosed(text, first, rest).unwrap_or(0);
        joined.push(match rest[..length].last() {
            Some(last) => Block { kind: Kind::Html, span: first.span.through(last.span) },
            None => *first,
        });
        blocks = &rest[length..];
    }
    joined
}

/// How many of `rest` lie within the tag that `first` opens.
fn enclosed(text: &str, first: &Block, rest: &[Block]) -> Option<usize> {
    // To Markdown, a tag with `_` in its name is a paragraph.
    if !matches!(first.kind, Kind::Html | Kind::Paragraph | Kind::Filler(FillerKind::Markup)) {
        return None;
    }
    let html = text[first.span.bytes()].trim_start();
    let (tag, inside) = html.strip_prefix('<')?.split_once('>')?;
    let closing = format!("</{}>", tag.split_whitespace().next()?);
    let summary = inside.split_once("</summary>").map_or("", |(summary, _)| summary);
    let has_sense = tag.contains(" if=") || wording::qualifies(tag) || wording::qualifies(summary);
    if !has_sense || inside.contains(&closing) {
        return None;
    }
    let mut within =
        rest.iter().take(REACH).take_while(|block| !matches!(block.kind, Kind::Heading(_)));
    within.position(|block| text[block.span.bytes()].contains(&closing)).map(|last| last + 1)
}
