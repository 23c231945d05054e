//! Which topic a link or a typed name means.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use foldhash::HashMap;
use percent_encoding::percent_decode_str;

use super::page::Page;
use super::scan::{Form, Link, Target};
use super::topic::Topic;
use crate::text::index::INDEX_NAME;
use crate::{Workspace, paths};

pub(super) struct Resolver<'a> {
    workspace: &'a Workspace,
    folder: &'a Path,
    /// Sorted by name.
    topics: &'a [Topic],
    /// Built only for a folder that has a `[[link]]`.
    loose_names: OnceCell<HashMap<String, usize>>,
}

/// Equal for two spellings that `[[links]]` treat as one.
pub(super) fn loose(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' '], "-")
}

pub(super) fn position(topics: &[Topic], name: &str) -> Option<usize> {
    topics.binary_search_by(|topic| topic.name.as_str().cmp(name)).ok()
}

/// The part before `.md`, in either case.
pub(super) fn without_extension(file: &str) -> Option<&str> {
    let (name, extension) = file.rsplit_once('.')?;
    (extension.eq_ignore_ascii_case("md") && !name.is_empty()).then_some(name)
}

impl<'a> Resolver<'a> {
    pub fn new(workspace: &'a Workspace, folder: &'a Path, topics: &'a [Topic]) -> Self {
        Self { workspace, folder, topics, loose_names: OnceCell::new() }
    }

    pub fn targets(&self, page: &Page) -> Vec<Target> {
        let at_top = paths::parent(&page.path) == self.folder;
        page.links.iter().map(|link| self.target(page, link, at_top)).collect()
    }

    fn target(&self, page: &Page, link: &Link, at_top: bool) -> Target {
        let address = page.address(link);
        if link.form == Form::Wiki {
            return self.by_name(without_extension(address).unwrap_or(address));
        }
        let Some(name) = without_extension(address).filter(|_| !address.contains("://")) else {
            return Target::Elsewhere;
        };
        if at_top && let Some(topic) = position(self.topics, name) {
            return Target::Topic(topic);
        }
        let (base, home) = (paths::parent(&page.path), &self.workspace.host.home);
        let decoded = percent_decode_str(address).decode_utf8_lossy();
        // Claude also writes paths from the top of the folder, and from the folder above it.
        let bases = [base, self.folder, paths::parent(self.folder)];
        let spellings = [address, &decoded, &decoded.replace('\\', "")];
        let mut candidates = bases
            .iter()
            .flat_map(|base| spellings.map(|written| paths::expand(written, base, home)));
        candidates.find_map(|path| self.by_path(&path)).unwrap_or_else(|| match link.form {
            Form::Bare => Target::Elsewhere,
            _ => self.on_disk(&decoded, paths::expand(&decoded, base, home)),
        })
    }

    fn by_path(&self, path: &Path) -> Option<Target> {
        let inside = paths::slashed(path.strip_prefix(self.folder).ok()?);
        if inside == INDEX_NAME {
            return Some(Target::Index);
        }
        position(self.topics, without_extension(&inside)?).map(Target::Topic)
    }

    /// A link is missing only if it fails from the project's root too.
    fn on_disk(&self, written: &str, path: PathBuf) -> Target {
        let files = &self.workspace.files;
        if files.exists(&path) {
            // The file system may ignore case, or the path may run through a link.
            let real = files.real_path(&path);
            let inside = real.strip_prefix(files.real_path(self.folder)).ok();
            return inside
                .and_then(|inside| self.by_path(&self.folder.join(inside)))
                .unwrap_or(Target::Elsewhere);
        }
        let is_foreign = !path.starts_with(self.folder)
            && (written.starts_with('~') || Path::new(written).has_root());
        let in_project = || written.contains('/') || written.starts_with(char::is_uppercase);
        if is_foreign
            || (in_project() && files.exists(&self.workspace.setup().project.join(written)))
        {
            Target::Elsewhere
        } else {
            Target::Missing
        }
    }

    fn by_name(&self, name: &str) -> Target {
        let loose_names = || {
            let numbered = || self.topics.iter().enumerate().rev();
            let declared =
                numbered().filter_map(|(at, topic)| Some((topic.declared_name.as_deref()?, at)));
            let stems = numbered().map(|(at, topic)| (topic.stem(), at));
            let names = numbered().map(|(at, topic)| (topic.name.as_str(), at));
            declared.chain(stems).chain(names).map(|(name, at)| (loose(name), at)).collect()
        };
        match position(self.topics, name)
            .or_else(|| self.loose_names.get_or_init(loose_names).get(&loose(name)).copied())
        {
            Some(topic) => Target::Topic(topic),
            None if Some(name) == without_extension(INDEX_NAME) => Target::Index,
            None => Target::Missing,
        }
    }
}
