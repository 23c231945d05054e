//! Blocks that another tool writes between two comments, and may write again.

use foldhash::HashMap;

use super::{Document, FillerKind, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// What the opening comment calls it, such as `SPECKIT`.
    pub tool: String,
    /// From the opening comment to the closing one.
    pub span: Span,
}

/// The outermost pairs such as `<!-- X START -->` … `<!-- X END -->` and `<!-- BEGIN:x -->` … `<!-- /x -->`.
pub(super) fn find(document: &Document) -> Vec<Generated> {
    let mut open: HashMap<String, (Span, String)> = HashMap::default();
    let mut found: Vec<Generated> = Vec::new();
    for filler in document.fillers.iter().filter(|filler| filler.kind == FillerKind::Comment) {
        let comment = document
            .slice(filler.span)
            .trim()
            .trim_start_matches("<!--")
            .trim_end_matches("-->")
            .trim();
        let words: Vec<&str> = comment
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(16)
            .collect();
        let closes = comment.starts_with('/') || words.iter().any(|word| is_one_of(word, &CLOSING));
        let name: Vec<&str> = words
            .into_iter()
            .filter(|word| !is_one_of(word, &OPENING) && !is_one_of(word, &CLOSING))
            .collect();
        // An opening comment often says more than its closing one, so the first word pairs them.
        let key = name.first().map(|word| word.to_lowercase()).unwrap_or_default();
        if !closes {
            let opening = (filler.span, name.join(" "));
            let announces =
                comment.split(|c: char| !c.is_alphanumeric()).any(|word| is_one_of(word, &OPENING));
            if announces || !open.contains_key(&key) {
                open.insert(key, opening);
            }
        } else if let Some((opening, tool)) = open.remove(&key) {
            found.truncate(found.partition_point(|inner| inner.span.start < opening.start));
            match found.last_mut().filter(|last| last.span.end > opening.start) {
                Some(overlapped) => overlapped.span = overlapped.span.through(filler.span),
                None => found.push(Generated { tool, span: opening.through(filler.span) }),
            }
        }
    }
    found
}

const OPENING: [&str; 2] = ["start", "begin"];
const CLOSING: [&str; 2] = ["end", "stop"];

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}
