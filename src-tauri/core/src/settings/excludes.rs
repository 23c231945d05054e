//! `claudeMdExcludes`: case-sensitive globs on absolute paths.

use std::path::Path;
use std::sync::Arc;

use regex::Regex;

use super::{Layer, Origin, exclude_syntax, in_force};
use crate::{Files, paths};

#[derive(Clone, Debug)]
pub struct Exclude {
    pub pattern: String,
    pub origin: Origin,
    /// `None` for a pattern that is not valid, which matches nothing.
    regex: Arc<Option<Regex>>,
}

impl Exclude {
    pub fn new(files: &Files, pattern: &str, origin: Origin) -> Self {
        let glob = pattern.trim_start_matches('!').replace('\\', "/");
        let regex = files.remembered(Path::new(&format!("<exclude {glob}>")), || {
            let spellings = through_links(files, &glob).into_iter().chain([glob.clone()]);
            let choices =
                spellings.flat_map(|glob| [exclude_syntax::to_regex(&glob), regex::escape(&glob)]);
            Regex::new(&format!("^(?:{})$", Vec::from_iter(choices).join("|"))).ok()
        });
        Self { pattern: pattern.to_owned(), origin, regex }
    }

    /// A leading `!` matches everything else.
    pub fn matches(&self, path: &Path) -> bool {
        let negations = self.pattern.len() - self.pattern.trim_start_matches('!').len();
        self.regex
            .as_ref()
            .as_ref()
            .is_some_and(|regex| regex.is_match(&paths::slashed(path)) != (negations % 2 == 1))
    }
}

pub(super) fn gather(files: &Files, layers: &[Layer]) -> Vec<Exclude> {
    let of_layer = |layer: &Layer| {
        Vec::from_iter(
            layer
                .values
                .excludes
                .iter()
                .map(|pattern| Exclude::new(files, pattern, layer.origin.clone())),
        )
    };
    in_force(layers).flat_map(of_layer).collect()
}

/// An absolute pattern also matches with links followed in the folder above its plain start.
fn through_links(files: &Files, glob: &str) -> Option<String> {
    let plain = glob.strip_prefix('/').and(glob.split(['*', '?', '{', '[']).next())?;
    let (folder, rest) =
        glob.split_at(plain.trim_end_matches('/').rfind('/').filter(|&at| at > 0)?);
    Some(paths::slashed(&files.real_path(Path::new(folder))) + rest).filter(|real| real != glob)
}
