//! The HTML comments that Claude Code removes: those that start a top-level block.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};
use semver::Version;

use crate::release::Gate;

/// The byte ranges that Claude never sees, in order.
pub fn removed(markdown: &str, release: &Version) -> Vec<Range<usize>> {
    let (mut ranges, mut blocks) = (Vec::new(), Vec::new());
    let mut depth = 0usize;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        if depth == 0 {
            blocks.push(range.clone());
            if event == Event::Start(Tag::HtmlBlock) {
                ranges.extend(removed_from_block(markdown, range));
            }
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    if !Gate::LinkDefinitionsKept.is_open(release) {
        // Link definitions are the only text that lies between blocks.
        ranges.extend(
            between(0..markdown.len(), &blocks)
                .filter_map(|gap| Some(gap.start + markdown[gap.clone()].find('[')?..gap.end)),
        );
        ranges.sort_by_key(|range| range.start);
    }
    ranges
}

/// A block that holds only comments goes whole, with the line ends after it.
fn removed_from_block(markdown: &str, block: Range<usize>) -> Vec<Range<usize>> {
    let comments = spans(markdown, block.clone());
    if comments.is_empty()
        || between(block.clone(), &comments).any(|rest| !markdown[rest].trim().is_empty())
    {
        return comments;
    }
    let start = markdown[..block.start].trim_end_matches(' ').len();
    let end = markdown.len() - markdown[block.end..].trim_start_matches(['\r', '\n']).len();
    std::iter::once(start..end).collect()
}

/// The closed comments of an HTML block that starts with one.
pub fn spans(markdown: &str, block: Range<usize>) -> Vec<Range<usize>> {
    let text = &markdown[block.clone()];
    let mut found = Vec::new();
    if !text.trim_start().starts_with("<!--") {
        return found;
    }
    let mut at = 0;
    while let Some(open) = text[at..].find("<!--").map(|open| at + open)
        && let Some(length) = text[open + 4..].find("-->")
    {
        at = open + 4 + length + 3;
        found.push(block.start + open..block.start + at);
    }
    found
}

/// What is left of `whole` around the ordered `holes`.
pub fn between(whole: Range<usize>, holes: &[Range<usize>]) -> impl Iterator<Item = Range<usize>> {
    let starts = std::iter::once(whole.start).chain(holes.iter().map(|hole| hole.end));
    let ends = holes.iter().map(|hole| hole.start).chain([whole.end]);
    starts.zip(ends).map(|(start, end)| start..end).filter(|range| range.start < range.end)
}
