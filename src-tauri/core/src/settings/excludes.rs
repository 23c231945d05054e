//! `claudeMdExcludes`: case-sensitive globs on absolute paths.

use std::path::Path;
use std::sync::Arc;

use globset::{GlobBuilder, GlobSet};

use super::{Layer, Origin, in_force};
use crate::{Files, paths};

#[derive(Clone, Debug)]
pub struct Exclude {
    pub pattern: String,
    pub origin: Origin,
    globs: Arc<GlobSet>,
}

impl Exclude {
    pub fn new(files: &Files, pattern: &str, origin: Origin) -> Self {
        let body = pattern.trim_start_matches('!');
        let globs = files.remembered(Path::new(&format!("<exclude {body}>")), || {
            let spellings =
                [Some(body.to_owned()), through_links(files, body)].into_iter().flatten();
            let globs = spellings.filter_map(|glob| {
                GlobBuilder::new(&glob).literal_separator(true).empty_alternates(true).build().ok()
            });
            GlobSet::new(globs).unwrap_or_default()
        });
        Self { pattern: pattern.to_owned(), origin, globs }
    }

    /// A leading `!` matches everything else.
    pub fn matches(&self, path: &Path) -> bool {
        let negations = self.pattern.len() - self.pattern.trim_start_matches('!').len();
        self.globs.is_match(path) != (negations % 2 == 1)
    }
}

pub(super) fn gather(files: &Files, layers: &[Layer]) -> Vec<Exclude> {
    in_force(layers)
        .flat_map(|layer| {
            layer
                .values
                .excludes
                .iter()
                .map(|pattern| Exclude::new(files, pattern, layer.origin.clone()))
        })
        .collect()
}

/// An absolute pattern also matches below the real path of its plain leading folders.
fn through_links(files: &Files, pattern: &str) -> Option<String> {
    let plain = pattern.strip_prefix('/').and(pattern.split(['*', '?', '{', '[']).next())?;
    let (folder, rest) = pattern.split_at(plain.rfind('/').filter(|&at| at > 0)?);
    Some(paths::slashed(&files.real_path(Path::new(folder))) + rest)
}
