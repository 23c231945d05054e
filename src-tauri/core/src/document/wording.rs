//! What the words of a heading or paragraph say about the rules below it.

use std::sync::LazyLock;

use regex::Regex;

pub use super::negations::qualifies;

const EMPHASIS: [char; 2] = ['*', '_'];
const COLONS: [char; 2] = [':', '：'];
const SENTENCE_ENDS: [char; 6] = ['.', '!', '?', '。', '！', '？'];

static POINTS_FORWARD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i-u:\b(the following|as follows|below)\b)|以下|如下|下列|下面|下記|次の|다음|아래",
    )
    .expect("a valid pattern")
});

/// Whether a paragraph is the lead-in of the block after it. `touching` means no blank line parts them.
pub fn introduces(paragraph: &str, touching: bool) -> bool {
    let line = paragraph.rsplit('\n').next().unwrap_or_default().trim();
    let bare = line.trim_end_matches(EMPHASIS);
    if ends_with_colon(line) || bare.ends_with("...") || bare.ends_with('…') {
        return true;
    }
    if line.starts_with('@') {
        return false;
    }
    let unfinished = bare.trim_end_matches(SENTENCE_ENDS);
    if unfinished.len() == bare.len()
        && (touching || is_emphasised(line) || is_negating_label(line))
    {
        return true;
    }
    sentences(unfinished).last().is_some_and(|last| POINTS_FORWARD.is_match(last))
        || forbids_what_follows(line)
}

/// "Do not do any of this.", "Things to avoid." or "严禁以下操作。"
pub fn forbids_what_follows(line: &str) -> bool {
    sentences(line).any(|sentence| {
        let lower = sentence.trim_start_matches(EMPHASIS).to_lowercase();
        let points = lower.starts_with("things ")
            || lower.split([' ', '.', '!']).any(|word| word == "these")
            || ["any of this", "这些"].iter().any(|words| lower.contains(words));
        (points || POINTS_FORWARD.is_match(sentence)) && qualifies(sentence)
    })
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split(". ").flat_map(|text| text.split('。'))
}

/// Bold after any emoji, or in italics and negating.
fn is_emphasised(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| c == ' ' || !(c.is_ascii() || c.is_alphabetic()));
    is_bold(line) || (line.starts_with(EMPHASIS) && line.ends_with(EMPHASIS) && qualifies(line))
}

/// Whether two lead-ins are cases of one thing: they share their first word or, in Chinese, their last character.
pub fn are_parallel(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(label_key);
    let last = |text: &str| text.chars().next_back().filter(|&c| is_chinese(c));
    first.split(' ').next() == second.split(' ').next()
        || (last(&first).is_some() && last(&first) == last(&second))
}

/// "Never", "**Do not**" or "You must never", but not "Never use npm", which is a rule itself.
pub fn is_negating_label(text: &str) -> bool {
    let text = text.trim().trim_matches(|c| EMPHASIS.contains(&c) || COLONS.contains(&c));
    let is_short =
        |words: &str| words.chars().filter(|&c| is_chinese(c)).count() <= 4 && words.len() <= 24;
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    let ends_open =
        ["never", "not", "avoid", "don't"].iter().any(|word| last_word.eq_ignore_ascii_case(word));
    ends_open
        || (text.split(' ').count() <= 2
            && is_short(text)
            && !text.ends_with(SENTENCE_ENDS)
            && qualifies(text))
}

/// Whether all of `text` is bold, apart from a colon at its end.
pub fn is_bold(text: &str) -> bool {
    let text = text.trim().trim_end_matches(COLONS);
    ["**", "__"].iter().any(|mark| {
        text.strip_prefix(mark)
            .and_then(|rest| rest.strip_suffix(mark))
            .is_some_and(|inside| !inside.contains(mark))
    })
}

pub fn ends_with_colon(text: &str) -> bool {
    text.trim_end().trim_end_matches(EMPHASIS).ends_with(COLONS)
}

/// With every run of white space as one space.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A heading or lead-in on one line, without bold marks and the closing colon.
pub fn label(text: &str) -> String {
    let outside_code = |(index, part): (usize, &str)| {
        if index % 2 == 0 { part.replace("**", "") } else { part.to_owned() }
    };
    let plain = text.split('`').enumerate().map(outside_code).collect::<Vec<_>>().join("`");
    one_line(&plain).trim_end_matches(COLONS).trim_end().to_owned()
}

/// Equal for two headings or lead-ins that say the same.
pub fn label_key(text: &str) -> String {
    label(text).to_lowercase().replace('’', "'")
}

/// The words of a heading of either style.
pub fn title_of(heading: &str) -> String {
    if let Some((title, _underline)) = heading.trim().rsplit_once(['\n', '\r']) {
        return one_line(title);
    }
    let title = heading.trim().trim_start_matches('#');
    let without_closing = title.trim_end_matches('#');
    if without_closing.ends_with([' ', '\t']) { without_closing } else { title }.trim().to_owned()
}

pub fn is_chinese(c: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&c)
}

/// Only the letters and digits, in lower case: what a heading and a link to it have in common.
pub fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}
