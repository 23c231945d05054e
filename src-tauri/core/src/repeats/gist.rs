//! What a rule says, reduced to its telling words, so that two wordings can be compared.

use std::borrow::Cow;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::lexicon::{self, Role};

/// Only this many words of a rule are compared one by one; the rest must be equal.
const TERM_LIMIT: usize = 120;
const APOSTROPHES: [char; 2] = ['\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Term {
    /// A hash of the word's stem, or of one Chinese character.
    pub word: u32,
    pub is_negated: bool,
    /// A number, a name, code, or a word such as "before".
    pub is_decisive: bool,
}

impl Term {
    /// A word that two rules share only if they are equal in `value`.
    fn standing_for(value: impl std::hash::Hash) -> Self {
        Self { word: hash(value) as u32, is_negated: false, is_decisive: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gist {
    pub(super) terms: Vec<Term>,
}

impl Gist {
    /// `text` is one rule with what it hangs on, such as "Never: Push to main."
    pub fn of(text: &str) -> Self {
        let mut reader =
            Reader { terms: Vec::with_capacity(text.len().min(600) / 5), ..Reader::default() };
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            rest = &rest[reader.read(first, rest)..];
        }
        reader.finish()
    }

    /// The same words for other `paths` are another rule.
    pub fn limited_to(mut self, patterns: &[String]) -> Self {
        if !patterns.is_empty() && !self.is_slight() {
            self.terms.push(Term::standing_for(patterns));
        }
        self
    }

    /// Whether it says too little to be compared, as a lone word does.
    pub fn is_slight(&self) -> bool {
        self.terms.is_empty()
    }
}

#[derive(Default)]
struct Reader {
    terms: Vec<Term>,
    words: usize,
    /// The number of terms before this clause.
    clause_start: usize,
    is_negated: bool,
    /// A label such as "Never:" negates the rule's first sentence, commas and all.
    has_negating_label: bool,
    is_preference: bool,
    is_code: bool,
    is_mid_clause: bool,
}

impl Reader {
    /// Reads the word or sign that `rest` starts with, and returns its length.
    fn read(&mut self, first: char, rest: &str) -> usize {
        if is_unspaced(first) {
            let (role, length) = lexicon::chinese(rest).unzip();
            let length = length.unwrap_or(first.len_utf8());
            self.take(&rest[..length], role, false);
            return length;
        }
        if first.is_alphanumeric() {
            return self.read_word(rest);
        }
        let ends_word = !rest[first.len_utf8()..].starts_with(|c: char| c.is_ascii_alphanumeric());
        match first {
            '`' => self.is_code = !self.is_code,
            '<' | '>' | '≤' | '≥' => self.push(&rest[..first.len_utf8()], true),
            _ if self.is_code => {}
            '❌' | '🚫' | '⛔' | '✗' => self.is_negated = true,
            ':' | '：' => {
                self.has_negating_label |= self.is_negated;
                self.is_mid_clause = false;
            }
            ',' | '，' | '(' | ')' | '（' | '）' | '—' | '|' => self.end_clause(),
            '.' | '!' | '?' if !ends_word => {}
            '.' | '!' | '?' | ';' | '。' | '！' | '？' | '；' => {
                self.end_clause();
                (self.is_negated, self.has_negating_label, self.is_preference) =
                    (false, false, false);
            }
            _ => {}
        }
        first.len_utf8()
    }

    fn read_word(&mut self, rest: &str) -> usize {
        let is_part =
            |c: char| (c.is_alphanumeric() && !is_unspaced(c)) || APOSTROPHES.contains(&c);
        let length = rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let written = rest[..length].trim_end_matches(APOSTROPHES);
        let is_plain = written.bytes().all(|byte| byte.is_ascii_lowercase());
        let word: Cow<str> = if is_plain {
            written.into()
        } else {
            written.to_lowercase().replace('’', "'").into()
        };
        let role = match &*word {
            word if self.is_code => lexicon::english(word)
                .filter(|role| matches!(role, Role::Decisive(_) | Role::Choice)),
            "instead" if !rest[length..].starts_with(" of") => Some(Role::Filler),
            "instead" | "rather" => Some(Role::Negation),
            word => lexicon::english(word),
        };
        let is_name = || self.is_mid_clause && written.contains(char::is_uppercase);
        let is_exact =
            self.is_code || (!is_plain && (is_name() || written.contains(char::is_numeric)));
        self.take(&word, role, is_exact);
        length
    }

    fn take(&mut self, word: &str, role: Option<Role>, is_exact: bool) {
        self.words += 1;
        self.is_mid_clause = true;
        match role {
            Some(Role::Filler) => {}
            Some(Role::Negation) => self.is_negated = true,
            Some(Role::Ban) => {
                self.terms[self.clause_start..].iter_mut().for_each(|term| term.is_negated = true);
                (self.clause_start, self.is_negated) = (self.terms.len(), true);
            }
            Some(Role::Break) => self.end_clause(),
            Some(Role::Preference) => self.is_preference = true,
            Some(Role::Rather) if self.is_preference => self.is_negated = true,
            Some(Role::Rather) => self.push("above", true),
            Some(Role::Decisive(word)) => self.push(word, true),
            Some(Role::Synonym(word)) => self.push(lexicon::stem(word), false),
            Some(Role::Choice) => self.push(lexicon::stem(word), true),
            Some(Role::Ordinary) | None => self.push(lexicon::stem(word), is_exact),
        }
    }

    fn push(&mut self, word: &str, is_decisive: bool) {
        self.terms.push(Term { word: hash(word) as u32, is_negated: self.is_negated, is_decisive });
    }

    fn end_clause(&mut self) {
        self.clause_start = self.terms.len();
        self.is_mid_clause = false;
        self.is_negated = self.has_negating_label;
    }

    fn finish(mut self) -> Gist {
        if self.words < 2 {
            return Gist::default();
        }
        if self.terms.len() > TERM_LIMIT {
            let rest = self.terms.split_off(TERM_LIMIT);
            self.terms.push(Term::standing_for(rest));
        }
        Gist { terms: self.terms }
    }
}

/// Chinese and Japanese put no spaces between words, so each character counts as one.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

pub(super) fn hash(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}
