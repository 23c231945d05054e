//! Finds text in the rules and memories of every project.

mod library;
mod query;

use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::Scope;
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
    /// The number of lines, also of those past the limit.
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
    /// Matches come in the library's order, at most `limit` of them.
    pub fn find(&self, query: &Query, limit: usize) -> Results<'_> {
        let by_file: Vec<(usize, Vec<Hit>)> = self
            .volumes
            .par_iter()
            .map(|volume| {
                let mut lines = query.lines_in(volume.text());
                let hit = |Line { number, text, range }| Hit {
                    path: &volume.path,
                    line: number,
                    text,
                    range,
                    scope: volume.scope,
                    project: volume.project.as_deref(),
                    loads: volume.loads,
                };
                let hits: Vec<Hit> = lines.by_ref().take(limit).map(hit).collect();
                (hits.len() + lines.count(), hits)
            })
            .collect();
        let total = by_file.iter().map(|(count, _)| count).sum();
        Results {
            total,
            matches: by_file.into_iter().flat_map(|(_, hits)| hits).take(limit).collect(),
        }
    }
}

#[cfg(test)]
mod tests;
