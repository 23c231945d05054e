//! Finds text in the rules and memories of every project.

mod library;
mod query;

use std::path::Path;

use foldhash::HashSet;
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::text::index::INDEX_NAME;
use crate::{Scope, paths};
pub use library::Library;
use library::Volume;
pub use query::{Line, QUERY_LIMIT, Query};

/// A line that holds the text.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "SearchHit")]
pub struct Hit<'a> {
    pub path: &'a Path,
    /// From 1.
    pub line: usize,
    /// The line, cut down around the match if it is long.
    pub text: &'a str,
    /// The match within `text`, as a start and an end counted in characters.
    pub range: (usize, usize),
    pub scope: Scope,
    /// The project's root; `None` for user and managed files, and for memory of no known project.
    pub project: Option<&'a Path>,
    /// Whether Claude can get this file, at launch or on demand.
    pub loads: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "SearchDigest")]
pub struct Digest<'a> {
    pub matches: Vec<Hit<'a>>,
    pub has_more: bool,
}

impl<'a> Hit<'a> {
    /// The text before the match, the match, and the text after it.
    pub fn parts(&self) -> [&'a str; 3] {
        let offset =
            |count| self.text.char_indices().nth(count).map_or(self.text.len(), |(at, _)| at);
        let (start, end) = (offset(self.range.0), offset(self.range.1));
        [&self.text[..start], &self.text[start..end], &self.text[end..]]
    }
}

impl Library {
    /// Every line that matches, in the library's order.
    pub fn find(&self, query: &Query) -> Vec<Hit<'_>> {
        self.volumes.par_iter().flat_map_iter(|volume| hits_in(volume, query)).collect()
    }

    /// The first matches, with each memory once. It stops early, for search as one types.
    pub fn digest(&self, query: &Query, limit: usize) -> Digest<'_> {
        let projects = self.volumes.chunk_by(|one, next| one.project == next.project);
        let mut all = projects.flat_map(|volumes| {
            each_memory_once(Vec::from_iter(
                volumes.iter().flat_map(|volume| hits_in(volume, query)),
            ))
        });
        Digest { matches: all.by_ref().take(limit).collect(), has_more: all.next().is_some() }
    }
}

fn hits_in<'a>(volume: &'a Volume, query: &Query) -> impl Iterator<Item = Hit<'a>> {
    query.lines_in(volume.text()).map(|Line { number, text, range }| Hit {
        path: &volume.path,
        line: number,
        text,
        range,
        scope: volume.scope,
        project: volume.project.as_deref(),
        loads: volume.loads,
    })
}

/// A memory's index line, name, description and body tend to say the same, and the body says it best.
fn each_memory_once(hits: Vec<Hit<'_>>) -> Vec<Hit<'_>> {
    let is_topic = |hit: &Hit| hit.scope == Scope::Auto && paths::name(hit.path) != INDEX_NAME;
    let is_field =
        |hit: &Hit| ["name:", "description:"].iter().any(|key| hit.text.starts_with(key));
    let topics: HashSet<&Path> =
        hits.iter().filter(|hit| is_topic(hit)).map(|hit| hit.path).collect();
    let lists_a_match = |hit: &Hit| {
        let address = hit.text.split_once("](").and_then(|(_, rest)| rest.split_once(')'));
        hit.scope == Scope::Auto
            && address
                .is_some_and(|(address, _)| topics.contains(&*hit.path.with_file_name(address)))
    };
    let mut kept = Vec::new();
    for file in hits.chunk_by(|one, next| std::ptr::eq(one.path, next.path)) {
        if is_topic(&file[0]) {
            kept.extend(file.iter().find(|hit| !is_field(hit)).or(file.last()).cloned());
        } else {
            kept.extend(file.iter().filter(|hit| !lists_a_match(hit)).cloned());
        }
    }
    kept
}

#[cfg(test)]
mod tests;
