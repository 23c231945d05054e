//! Takes some links out of an index line that has others, and leaves it readable.

use crate::memory::page::{DASHES, is_decoration, is_row, without_marker};

const SEPARATORS: [&str; 12] = [",", ";", "·", "•", "|", "/", "+", "&", "、", "，", "；", " and"];

pub struct Piece<'a> {
    /// The link as it is to be written, or `None` if it goes.
    pub link: Option<String>,
    /// What is left of the link if it goes and the line needs its words.
    pub label: String,
    /// The text up to the next link or the end of the line.
    pub after: &'a str,
}

/// `lead` is the text before the first link.
pub fn rebuilt(lead: &str, pieces: &[Piece]) -> String {
    let in_table = is_row(lead);
    // In a table, a bar ends a cell and has to stay.
    let before_separator = |text: &str| {
        let text = text.trim_end();
        SEPARATORS
            .iter()
            .filter(|&&sign| !(in_table && sign == "|"))
            .find_map(|sign| text.strip_suffix(sign))
            .map(|rest| rest.trim_end().len())
    };
    let mut line = lead.to_owned();
    let mut any_kept = false;
    for (at, piece) in pieces.iter().enumerate() {
        if let Some(link) = &piece.link {
            line.extend([link, piece.after]);
            any_kept = true;
            continue;
        }
        let is_last = at + 1 == pieces.len();
        let cell_end = piece.after.find('|').filter(|_| in_table);
        let has_hook = piece.after.trim_start().starts_with(DASHES)
            || piece.after.trim_start().starts_with(['(', '（']);
        let joins_next = piece.after.trim().is_empty()
            || before_separator(piece.after)
                .is_some_and(|length| length == 0 || (has_hook && cell_end.is_none()));
        if joins_next && !is_last {
            continue;
        }
        let follows_link = at > 0 && pieces[at - 1].after.trim().is_empty();
        let joined_at = before_separator(&line).or(follows_link.then(|| line.trim_end().len()));
        if let Some(length) = joined_at.filter(|_| any_kept) {
            line.truncate(length);
            // A hook belongs to the link before it.
            match (has_hook && is_last, cell_end) {
                (true, Some(bar)) => line.extend([" ", &piece.after[bar..]]),
                (true, None) => {}
                (false, _) => line.push_str(piece.after),
            }
        } else if in_table
            && line.trim_end().ends_with('|')
            && piece.after.trim_start().starts_with('|')
        {
            line.push_str(piece.after);
        } else if !any_kept
            && without_marker(&line).trim_matches(is_decoration).is_empty()
            && piece.after.trim_start().starts_with(DASHES)
        {
            line.push_str(piece.after.trim_start().trim_start_matches(DASHES).trim_start());
        } else {
            line.extend([&piece.label, piece.after]);
        }
    }
    line
}
