//! What the words around a name say about it.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::subject::Text;

/// For patterns written in the source. `\b`, `\w` and case cover ASCII only, which keeps them fast.
pub fn pattern(text: &str) -> Regex {
    regex::RegexBuilder::new(text)
        .unicode(false)
        .ignore_whitespace(true)
        .build()
        .expect("a valid pattern")
}

static EXAMPLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i) \b(?: e\.g|eg|examples?|for\ instance|such\ as|like|say|sample|placeholder|hypothetical
            | bad|wrong|incorrect|anti-patterns?|common\ pattern )\b
        | ❌|例如|比如|示例|例:|例：|例えば",
    )
});

/// Words that put a thing in the past, in the future, in doubt or in another repository.
static NOT_NOW: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i) \b(?: removed|deleted|renamed|retired|relocated|original(?:ly)?|moved\ from|replaced|former(?:ly)?|previously|deprecated|used\ to|no\ longer
            | (?:migrat|upgrad)\w+\ (?:from|to) | planned|future|todo|proposed|yet
            | optional(?:ly)?|exists?|missing|absent|(?:if|when)\ (?:present|available)|there\ is\ no
            | git-?ignored|untracked|generated|at\ runtime|upstream|(?:on|in)\ (?:the\ )?\w*\ ?branch
            | (?:other|another|separate|their|target|consumer|user's)\ (?:repo\w*|projects?) )\b
        | 不再|不存在|已删除|移除|废弃|原来|以前|迁移|升级|计划|分支|可选|自动生成|削除",
    )
});

/// Words that may make a name a ban, or a thing that is yet to be made.
static HEDGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i) \b(?: no|not|never|don'?t|doesn'?t|avoid|instead|without|rather|if|unless|or|may|might|could|would|will
            | creat(?:e|es|ed|ing)|add(?:s|ed|ing)?|new|writ(?:e|es|ten|ing)|sav(?:e|es|ed|ing)|generat\w+|outputs?
            | emit\w*|produc(?:es?|ed)|scaffold\w*|cop(?:y|ies|ied)|template|remove|delete|was|were|old|legacy )\b
        | →|->|不要|禁止|没有|如果|若|创建|新建|新增|生成|输出|写入|保存|删除|之前|旧|作成|場合",
    )
});

/// A hedge among this many words before a name is about that name.
const NEAR_WORDS: usize = 3;

/// How much the words around a name leave open whether it exists today.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    /// A hedge stands somewhere in the sentence, or above it.
    Slight,
    /// A hedge stands right before it, or it is listed under a heading such as "Never".
    Strong,
    /// It is an example, or the text says that it is gone, optional or planned.
    Total,
}

/// The sentence that holds `range`, as the parts before and after it.
pub fn sentence<'a>(text: &Text<'a>, range: &Range<usize>) -> (&'a str, &'a str) {
    let (before, after) = text.around(range);
    let is_full_stop = |line: &str, at: usize| {
        !["e.g", "i.e", "etc", " vs"].iter().any(|short| line[..at].ends_with(short))
    };
    let ends = |line: &'a str| {
        let stops = line.match_indices(". ").filter(move |(at, _)| is_full_stop(line, *at));
        stops.chain(line.match_indices('。')).map(|(at, mark)| at + mark.len())
    };
    (&before[ends(before).max().unwrap_or(0)..], &after[..ends(after).min().unwrap_or(after.len())])
}

pub fn doubt(text: &Text, range: &Range<usize>) -> Doubt {
    let context = context(text, range);
    let before = without_code(sentence(text, range).0);
    let near: Vec<&str> = before
        .rsplit(' ')
        .filter(|word| word.contains(|c| !"`*_(".contains(c)))
        .take(NEAR_WORDS)
        .collect();
    let is_banned = text
        .card_at(range.start)
        .is_some_and(|card| !text.document().qualifiers(card.section).is_empty());
    if EXAMPLE.is_match(&context) || NOT_NOW.is_match(&context) {
        Doubt::Total
    } else if is_banned || near.iter().any(|word| HEDGE.is_match(word)) {
        Doubt::Strong
    } else if HEDGE.is_match(&context) {
        Doubt::Slight
    } else {
        Doubt::None
    }
}

/// Whether the thing at `range` is only an example.
pub fn is_example(text: &Text, range: &Range<usize>) -> bool {
    EXAMPLE.is_match(&context(text, range))
}

/// The words of the sentence, and of the heading and the lead-in that it hangs on.
fn context(text: &Text, range: &Range<usize>) -> String {
    let (before, after) = sentence(text, range);
    let document = text.document();
    let above = text.card_at(range.start).into_iter().flat_map(|card| {
        let heading = card.section.map(|section| document.sections[section].title.as_str());
        // A sentence may be wrapped, and a list item or a code block may hang on the line above it.
        let line = text.line_of(range.start);
        let opening = [card.span.line, line - 1]
            .into_iter()
            .filter(move |&earlier| (card.span.line..line).contains(&earlier));
        let opening = opening
            .map(|earlier| text.line_range(earlier).end)
            .map(|end| sentence(text, &(end..end)).0);
        let lead_in = document
            .group_of(card)
            .and_then(|group| group.lead_in)
            .map(|span| sentence(text, &(span.end..span.end)).0);
        heading.into_iter().chain(lead_in).chain(opening)
    });
    [before, after].into_iter().chain(above).map(without_code).collect::<Vec<_>>().join(" ")
}

/// Names in code, such as `add.ts`, are no words of the sentence.
fn without_code(text: &str) -> String {
    let words = text.split_whitespace();
    words
        .filter(|word| {
            !(word.is_ascii() && word.trim_matches('`').contains(['/', '_'])
                || word.len() > 2 && word.starts_with('`'))
        })
        .collect::<Vec<_>>()
        .join(" ")
}

/// Where `word` stands in `text` on its own, and not as part of a longer name.
pub fn find_word(text: &str, word: &str) -> impl Iterator<Item = usize> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text.match_indices(word).map(|(at, _)| at).filter(move |&at| {
        !text[..at].ends_with(is_part) && !text[at + word.len()..].starts_with(is_part)
    })
}

/// The one candidate that is most like `name`, if any is close.
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let candidates = Vec::from_iter(candidates);
    let extended: Vec<&str> = candidates
        .iter()
        .copied()
        .filter(|known| known.split([':', '-']).any(|part| part == name))
        .collect();
    match extended[..] {
        [only] => Some(only),
        _ => similar::get_close_matches(name, &candidates, 1, 0.8).first().copied(),
    }
}
