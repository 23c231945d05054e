//! Whether a topic's description and hook hold facts that its body lacks.

use foldhash::HashSet;

use super::entries::without_links;
use crate::document::wording::is_chinese;
use crate::memory::{Folder, Topic};

/// Words that a summary can add without saying more.
const FILLERS: [&str; 22] = [
    "a", "an", "the", "of", "to", "for", "in", "on", "with", "and", "is", "are", "be", "it",
    "about", "that", "this", "user", "prefers", "wants", "should", "always",
];
/// Words count as one if they start alike, as "deploy" and "deploying" do.
const STEM_LENGTH: usize = 6;

/// The description and the hook, each only if it has a word that `body` and the other have not.
pub fn beyond(body: &str, folder: &Folder, topic: &Topic) -> Vec<String> {
    let mut known = stems(body);
    let summaries = [topic.description.as_deref(), folder.hook(topic)].into_iter().flatten();
    let says_more = |summary: &String| {
        // The last word of a clipped summary may be only part of one.
        let whole = match summary.strip_suffix('…') {
            Some(clipped) => clipped.trim_end_matches(|c: char| c.is_ascii_alphanumeric()),
            None => summary,
        };
        let before = known.len();
        known.extend(stems(whole));
        known.len() > before
    };
    summaries.map(without_links).filter(says_more).collect()
}

fn stems(text: &str) -> HashSet<String> {
    let text = text.to_lowercase();
    let words = text
        .split(|c: char| !c.is_alphanumeric() || is_chinese(c))
        .filter(|word| !word.is_empty() && !FILLERS.contains(word));
    let stem = |word: &str| match word.chars().all(|c| c.is_ascii_alphabetic()) {
        true => word.trim_end_matches('s').chars().take(STEM_LENGTH).collect(),
        false => word.to_owned(),
    };
    words.map(stem).chain(text.matches(is_chinese).map(Into::into)).collect()
}
