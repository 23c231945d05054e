//! Takes some links out of an index line that has others, and leaves it readable.

use crate::memory::page::{DASHES, is_decoration, is_row, without_marker};

const SEPARATORS: [&str; 12] = [",", ";", "·", "•", "|", "/", "+", "&", "、", "，", "；", " and"];

pub struct Piece<'a> {
    /// The link as it is to be written, or `None` if it goes.
    pub link: Option<String>,
    pub label: &'a str,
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
    // Whether a link stays so far, and whether the last such link has a hook of its own.
    let (mut any_kept, mut kept_has_hook) = (false, false);
    for (at, piece) in pieces.iter().enumerate() {
        let is_hook = piece.after.trim_start().starts_with(DASHES)
            || piece.after.trim_start().starts_with(['(', '（']);
        let is_own_hook = is_hook && !(in_table && piece.after.contains('|'));
        if let Some(link) = &piece.link {
            line.extend([link, piece.after]);
            (any_kept, kept_has_hook) = (true, is_hook);
            continue;
        }
        let joins_next = at + 1 < pieces.len()
            && before_separator(piece.after).is_some_and(|length| length == 0 || is_own_hook);
        if joins_next {
            continue;
        }
        if let Some(length) = before_separator(&line).filter(|_| any_kept) {
            line.truncate(length);
            let hook_goes = is_own_hook && kept_has_hook && at + 1 == pieces.len();
            line.push_str(if hook_goes { "" } else { piece.after });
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
            line.extend([piece.label, piece.after]);
        }
    }
    line
}
