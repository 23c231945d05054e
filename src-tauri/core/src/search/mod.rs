//! Finds text in the rules and memories of every project.

mod library;
mod query;

use std::ffi::OsStr;
use std::path::Path;

use foldhash::HashSet;
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::text::index::INDEX_NAME;
use crate::{Scope, paths};
pub use library::Library;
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
#[ts(export, rename = "SearchResults")]
pub struct Results<'a> {
    /// Also counts those that [`Results::digest`] has no room for.
    pub total: usize,
    pub matches: Vec<Hit<'a>>,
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
    pub fn find(&self, query: &Query) -> Results<'_> {
        let hits = self.volumes.par_iter().flat_map_iter(|volume| {
            query.lines_in(volume.text()).map(|Line { number, text, range }| Hit {
                path: &volume.path,
                line: number,
                text,
                range,
                scope: volume.scope,
                project: volume.project.as_deref(),
                loads: volume.loads,
            })
        });
        let matches: Vec<Hit> = hits.collect();
        Results { total: matches.len(), matches }
    }
}

impl Results<'_> {
    /// The first `limit` matches, with each memory once. Its index line, name, description and
    /// body tend to say the same, and the body says it best.
    pub fn digest(self, limit: usize) -> Self {
        let is_topic = |hit: &Hit| hit.scope == Scope::Auto && paths::name(hit.path) != INDEX_NAME;
        let topics: HashSet<&OsStr> = self
            .matches
            .iter()
            .filter(|hit| is_topic(hit))
            .map(|hit| hit.path.as_os_str())
            .collect();
        let lists_a_match = |hit: &Hit| {
            let address = hit.text.split_once("](").and_then(|(_, rest)| rest.split_once(')'));
            address.is_some_and(|(address, _)| {
                topics.contains(hit.path.with_file_name(address).as_os_str())
            })
        };
        let mut kept: Vec<&Hit> = Vec::new();
        for file in self.matches.chunk_by(|one, next| std::ptr::eq(one.path, next.path)) {
            if is_topic(&file[0]) {
                let is_field = |hit: &&Hit| {
                    ["name:", "description:"].iter().any(|key| hit.text.starts_with(key))
                };
                kept.extend(file.iter().find(|hit| !is_field(hit)).or(file.last()));
            } else {
                kept.extend(
                    file.iter().filter(|hit| hit.scope != Scope::Auto || !lists_a_match(hit)),
                );
            }
        }
        Self { total: kept.len(), matches: kept.into_iter().take(limit).cloned().collect() }
    }
}

#[cfg(test)]
mod tests;
