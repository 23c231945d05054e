//! What git ignores in a checkout, planned edits to its ignore files included.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::Checkout;
use crate::{Files, paths};

pub struct Ignores<'a> {
    files: &'a Files,
    root: &'a Path,
    /// The clone's `info/exclude`, then the user's own ignore file.
    personal: [PathBuf; 2],
}

impl Checkout {
    pub fn ignores<'a>(&'a self, files: &'a Files, home: &Path) -> Ignores<'a> {
        Ignores {
            files,
            root: &self.root,
            personal: [self.exclude_file(), user_ignore_file(files, home)],
        }
    }
}

impl Ignores<'_> {
    /// `path` is absolute and need not exist.
    pub fn contains(&self, path: &Path, is_folder: bool) -> bool {
        path.ancestors()
            .take_while(|part| part.starts_with(self.root) && *part != self.root)
            .any(|part| self.matches(part, is_folder || part != path))
    }

    fn matches(&self, path: &Path, is_folder: bool) -> bool {
        let folders = path.ancestors().skip(1).take_while(|folder| folder.starts_with(self.root));
        let shared = folders.map(|folder| (folder, folder.join(".gitignore")));
        let personal = self.personal.iter().map(|file| (self.root, file.clone()));
        let verdict = shared.chain(personal).find_map(|(folder, file)| {
            let rules = self.rules(&file);
            let found = rules.matched(path.strip_prefix(folder).ok()?, is_folder);
            (!found.is_none()).then(|| found.is_ignore())
        });
        verdict.unwrap_or(false)
    }

    fn rules(&self, file: &Path) -> Arc<Gitignore> {
        self.files.remembered(file, || {
            let Ok(text) = self.files.text(file) else { return Gitignore::empty() };
            let mut builder = GitignoreBuilder::new(".");
            for line in text.trim_start_matches(crate::text::BOM).lines() {
                // As in git, a line that is no pattern matches nothing.
                let _ = builder.add_line(None, line);
            }
            builder.build().unwrap_or_else(|_| Gitignore::empty())
        })
    }
}

fn user_ignore_file(files: &Files, home: &Path) -> PathBuf {
    struct Configured(Option<String>);
    let configured = [".gitconfig", ".config/git/config"].iter().find_map(|name| {
        let path = home.join(name);
        let read = || {
            let config: gix::config::File = files.text(&path).ok()?.parse().ok()?;
            Some(config.string("core.excludesFile")?.to_string())
        };
        files.remembered(&path, || Configured(read())).0.clone()
    });
    paths::expand(configured.as_deref().unwrap_or("~/.config/git/ignore"), home, home)
}
