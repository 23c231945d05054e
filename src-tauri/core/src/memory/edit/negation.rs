//! Index lines under a heading or lead-in such as "Never", which their topics may not repeat.

use super::chosen::Chosen;
use crate::change::{Draft, Level};
use crate::document::{Document, wording};
use crate::memory::Folder;
use crate::message;

/// Warns if a chosen topic's line leaves such a label, or comes under one. `after` is the folder
/// once changed, or `None` if the topics leave it.
pub fn warn_of_change(draft: &mut Draft, chosen: &Chosen, after: Option<&Folder>) {
    let old_index = Document::parse(&chosen.folder.index.text);
    let new_index = after.map(|folder| (folder, Document::parse(&folder.index.text)));
    for topic in chosen.iter() {
        let old = over(&old_index, topic.index_line);
        let new = new_index.as_ref().and_then(|(folder, index)| {
            over(index, folder.topics[folder.position(topic.path())?].index_line)
        });
        let (id, label) = match (old, new) {
            (old, Some(new)) if old != Some(new) => ("rules-now-under", new),
            (Some(old), None) => ("rules-label-stays", old),
            _ => continue,
        };
        draft.note(Level::Warning, message!(id, label = wording::label(label)));
    }
}

fn over<'a>(index: &'a Document, line: Option<usize>) -> Option<&'a str> {
    let card = &index.cards[index.card_at(line?)?];
    let lead_in = index.lead_in(card).filter(|lead_in| wording::qualifies(lead_in));
    lead_in.or(index.qualifiers(card.section).pop())
}
