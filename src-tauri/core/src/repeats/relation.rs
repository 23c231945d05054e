//! Whether two rules say the same, nearly the same, or the opposite.

use std::cmp::Ordering;

use super::gist::{Gist, Term};

/// Of the words in two near rules, at least this many in a hundred are in both.
const SHARED_PERCENT: usize = 75;
/// In a shorter rule, one word in place of another is likely to be the point of the rule.
const LONG_ENOUGH_TO_SWAP: usize = 5;
/// Up to this length, "X, never Y" against "Y, never X" is a conflict even if one of them says more.
pub(super) const SHORT_RULE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// Equal but for case, punctuation, inflection and filler words.
    Same,
    Near,
    /// One plainly asks for what the other forbids.
    Conflict,
    Unrelated,
}

impl Relation {
    pub fn is_repeat(self) -> bool {
        matches!(self, Self::Same | Self::Near)
    }
}

/// One bit for each word of a rule, and their number.
#[derive(Clone, Copy)]
pub(super) struct Words(u128, usize);

impl Words {
    pub(super) fn of(gist: &Gist) -> Self {
        Self(
            gist.terms.iter().fold(0, |bits, term| bits | 1 << (term.word % 128)),
            gist.terms.len(),
        )
    }

    /// Goes by a least count of the words that differ, which is far cheaper than finding them.
    pub(super) fn are_far_from(self, other: Self) -> bool {
        let unshared = self.1.abs_diff(other.1).max((self.0 ^ other.0).count_ones() as usize);
        self.1.max(other.1) > SHORT_RULE
            && 100 * unshared > (100 - SHARED_PERCENT) * (self.1 + other.1)
    }
}

impl Gist {
    pub fn relation(&self, other: &Self) -> Relation {
        if self.is_slight() || other.is_slight() {
            return Relation::Unrelated;
        }
        if self.signed().eq(other.signed()) {
            return Relation::Same;
        }
        let lengths = (self.terms.len(), other.terms.len());
        if Words::of(self).are_far_from(Words::of(other)) {
            return Relation::Unrelated;
        }
        let (mine, theirs) = differences(&self.terms, &other.terms);
        let flipped: Vec<&Term> =
            mine.iter().filter(|term| theirs.iter().any(|their| their.word == term.word)).collect();

        if !flipped.is_empty() {
            let says_no_more = [&mine, &theirs].map(|own| own.len() == flipped.len());
            let is_swap = flipped.iter().any(|term| term.is_negated)
                && flipped.iter().any(|term| !term.is_negated);
            let is_short_swap = is_swap && lengths.0.max(lengths.1) <= SHORT_RULE;
            // "Do not edit A, B or C" leaves open how far the ban reaches.
            let is_one_ban = !is_swap && self.terms[0].is_negated && other.terms[0].is_negated;
            let is_plain = (says_no_more == [true; 2] && !is_one_ban)
                || (is_short_swap && says_no_more.contains(&true));
            return if is_plain { Relation::Conflict } else { Relation::Unrelated };
        }
        let shared = lengths.0 - mine.len();
        let is_near = 200 * shared >= SHARED_PERCENT * (lengths.0 + lengths.1)
            && !mine.iter().chain(&theirs).any(|term| term.is_decisive)
            && (mine.is_empty()
                || theirs.is_empty()
                || shared >= LONG_ENOUGH_TO_SWAP * mine.len().min(theirs.len()))
            && self.negates() == other.negates()
            && self.keeps_order_of(other);
        if is_near { Relation::Near } else { Relation::Unrelated }
    }

    /// The words with their negation, in order.
    pub(super) fn signed(&self) -> impl Iterator<Item = (u32, bool)> {
        self.terms.iter().map(signed)
    }

    /// Each two words that follow each other.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        self.terms.windows(2).map(|pair| (pair[0].word, pair[1].word))
    }

    fn negates(&self) -> bool {
        self.terms.iter().any(|term| term.is_negated)
    }

    /// Clauses may change places, but "lint before test" is not "test before lint".
    fn keeps_order_of(&self, other: &Self) -> bool {
        let kept = self.pairs().filter(|pair| other.pairs().any(|their| their == *pair)).count();
        let possible = self.terms.len().min(other.terms.len()) - 1;
        let needed =
            if possible > SHORT_RULE { (2 * possible).div_ceil(3) } else { possible.div_ceil(2) };
        let ends = |gist: &Self| [gist.terms[0].word, gist.terms[gist.terms.len() - 1].word];
        (kept >= needed || (possible == 1 && (self.negates() || ends(self) == ends(other))))
            && self.after_decisive().all(|pair| !other.has_only_reversed(pair))
    }

    fn after_decisive(&self) -> impl Iterator<Item = (u32, u32)> {
        self.terms
            .windows(2)
            .filter(|pair| pair[0].is_decisive && pair[0].is_negated == pair[1].is_negated)
            .map(|pair| (pair[0].word, pair[1].word))
    }

    fn has_only_reversed(&self, (first, second): (u32, u32)) -> bool {
        self.pairs().any(|pair| pair == (second, first))
            && !self.pairs().any(|pair| pair == (first, second))
    }
}

fn signed(term: &Term) -> (u32, bool) {
    (term.word, term.is_negated)
}

/// The terms that only the first has, and those that only the second has.
fn differences(first: &[Term], second: &[Term]) -> (Vec<Term>, Vec<Term>) {
    let (mut first, mut second) = (first.to_vec(), second.to_vec());
    first.sort_unstable();
    second.sort_unstable();
    let (mut only_first, mut only_second) = (Vec::new(), Vec::new());
    while let (Some(one), Some(other)) = (first.last(), second.last()) {
        match signed(one).cmp(&signed(other)) {
            Ordering::Greater => only_first.extend(first.pop()),
            Ordering::Less => only_second.extend(second.pop()),
            Ordering::Equal => drop((first.pop(), second.pop())),
        }
    }
    ([only_first, first].concat(), [only_second, second].concat())
}
