//! Finds the rules that are worth comparing, without comparing every pair.
//!
//! Each rule gives a few keys that a rule much like it would give too. Only rules that share a
//! key are compared.

use std::borrow::Borrow;

use foldhash::HashMap;
use rayon::prelude::*;

use super::gist::{Gist, hash};
use super::relation::{Relation, SHORT_RULE, Words};

/// A long rule's keys are made of this many of its word pairs: those with the least hashes.
const SKETCH: usize = 5;
/// Among rules that share a key, each is compared with at most this many others.
const NEIGHBOURS: usize = 24;
/// Fewer rules than this are not worth handing to another thread.
const BATCH: usize = 512;

/// Groups of two or more same or near rules, as indexes in order. No group holds a conflict.
pub fn alike(gists: &[impl Borrow<Gist>]) -> Vec<Vec<usize>> {
    let mut wordings = by_wording(gists);
    let distinct: Vec<&Gist> = wordings.iter().map(|copies| gists[copies[0]].borrow()).collect();
    let (words, prints): (Vec<Words>, Vec<u128>) =
        distinct.par_iter().with_min_len(BATCH).map(|gist| (Words::of(gist), print(gist))).unzip();
    let near = pairs_sharing_a_key(&distinct, likeness_keys, |one, other| {
        !words[one].are_far_from(words[other])
            && overlap_enough(prints[one], prints[other])
            && distinct[one].relation(distinct[other]).is_repeat()
    });

    // Likeness is not transitive, so a wording joins a group only if it is like every member.
    let mut group_of: Vec<usize> = (0..distinct.len()).collect();
    let mut joined: HashMap<usize, Vec<usize>> = HashMap::default();
    for (earlier, later) in near {
        let leader = group_of[earlier];
        let members = joined.get(&leader).into_iter().flatten().take(NEIGHBOURS).chain([&leader]);
        let is_free = group_of[later] == later && !joined.contains_key(&later);
        if is_free
            && members
                .into_iter()
                .all(|&member| distinct[member].relation(distinct[later]).is_repeat())
        {
            group_of[later] = leader;
            joined.entry(leader).or_default().push(later);
            let copies = std::mem::take(&mut wordings[later]);
            wordings[leader].extend(copies);
        }
    }
    wordings.retain(|group| group.len() > 1);
    wordings.iter_mut().for_each(|group| group.sort_unstable());
    wordings
}

/// The pairs of rules that plainly conflict, each with its lesser index first.
/// Of several rules with one wording, the first stands for all.
pub fn conflicts(gists: &[impl Borrow<Gist>]) -> Vec<(usize, usize)> {
    if !gists.iter().flat_map(|gist| &gist.borrow().terms).any(|term| term.is_negated) {
        return Vec::new();
    }
    let firsts: Vec<usize> = by_wording(gists).iter().map(|copies| copies[0]).collect();
    let distinct: Vec<&Gist> = firsts.iter().map(|&index| gists[index].borrow()).collect();
    let is_conflict =
        |one: usize, other: usize| distinct[one].relation(distinct[other]) == Relation::Conflict;
    let pairs = pairs_sharing_a_key(&distinct, conflict_keys, is_conflict);
    pairs.into_iter().map(|(one, other)| (firsts[one], firsts[other])).collect()
}

fn by_wording(gists: &[impl Borrow<Gist>]) -> Vec<Vec<usize>> {
    let mut places: HashMap<&Gist, usize> =
        HashMap::with_capacity_and_hasher(gists.len(), Default::default());
    let mut wordings: Vec<Vec<usize>> = Vec::new();
    for (index, gist) in
        gists.iter().map(Borrow::borrow).enumerate().filter(|(_, gist)| !gist.is_slight())
    {
        let place = *places.entry(gist).or_insert(wordings.len());
        wordings.resize_with(places.len(), Vec::new);
        wordings[place].push(index);
    }
    wordings
}

fn pairs_sharing_a_key(
    gists: &[&Gist],
    keys: fn(&Gist, &mut dyn FnMut(u64)),
    wanted: impl Fn(usize, usize) -> bool + Sync,
) -> Vec<(usize, usize)> {
    // The key takes the high half and the index the low half, so that plain numbers are sorted.
    const INDEX: u64 = u32::MAX as u64;
    let batches = gists.par_chunks(BATCH).enumerate().map(|(number, batch)| {
        let mut keyed = Vec::with_capacity(batch.len() * 12);
        for (gist, index) in batch.iter().zip(number * BATCH..) {
            keys(gist, &mut |key| keyed.push(key & !INDEX | index as u64));
        }
        keyed
    });
    let mut keyed = Vec::from_par_iter(batches).concat();
    keyed.par_sort_unstable();
    keyed.dedup();
    let mut pairs: Vec<(usize, usize)> = keyed
        .par_chunk_by(|one, other| one & !INDEX == other & !INDEX)
        .flat_map_iter(|bucket| {
            let index = move |at: usize| (bucket[at] & INDEX) as usize;
            (1..bucket.len()).flat_map(move |later| {
                (0..later.min(NEIGHBOURS)).map(move |earlier| (index(earlier), index(later)))
            })
        })
        .filter(|&(one, other)| wanted(one, other))
        .collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

fn likeness_keys(gist: &Gist, key: &mut dyn FnMut(u64)) {
    if gist.terms.len() <= SHORT_RULE {
        let all = bag(gist);
        key(all);
        gist.terms.iter().for_each(|term| key(all.wrapping_sub(hash(term.word))));
    }
    let mut least = [u64::MAX; SKETCH];
    for pair in gist.pairs().map(hash) {
        if pair < least[SKETCH - 1] && !least.contains(&pair) {
            least[SKETCH - 1] = pair;
            least.sort_unstable();
        }
    }
    for (at, second) in least.iter().enumerate().take_while(|(_, pair)| **pair < u64::MAX) {
        least[..at].iter().for_each(|first| key(hash((first, second))));
    }
}

fn conflict_keys(gist: &Gist, key: &mut dyn FnMut(u64)) {
    key(bag(gist));
    if gist.terms.len() <= SHORT_RULE {
        for banned in gist.terms.iter().filter(|term| term.is_negated) {
            let wanted = gist.terms.iter().filter(|term| !term.is_negated);
            wanted.for_each(|term| key(hash(term.word).wrapping_add(hash(banned.word))));
        }
    }
}

/// Equal for the same words in any order, negated or not.
fn bag(gist: &Gist) -> u64 {
    gist.terms.iter().fold(0, |sum, term| sum.wrapping_add(hash(term.word)))
}

/// One bit for each word pair, to turn most candidates away without reading their words.
fn print(gist: &Gist) -> u128 {
    gist.pairs().fold(0, |bits, pair| bits | 1 << (hash(pair) % 128))
}

fn overlap_enough(one: u128, other: u128) -> bool {
    (one & other).count_ones() >= one.count_ones().min(other.count_ones()) / 2
}
