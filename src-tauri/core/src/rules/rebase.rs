//! Imports and links that reach the same files from another file, with no home path in a shared one.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::edit::Splice;
use super::links::{self, Form, Link};
use super::place::Place;
use crate::document::{Document, wording};
use crate::text::imports::{self, FORGIVEN_MARKS, Mention};
use crate::{Result, Workspace, message, paths};

pub struct Route<'a> {
    pub workspace: &'a Workspace,
    /// The real path of the file that the text is written for.
    pub from: &'a Path,
    pub to: &'a Place,
    /// [`Place::is_shared`], asked once.
    pub is_shared: bool,
    pub allow_home_paths: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Import,
    Link,
}

impl Route<'_> {
    /// The changes to make within `carried`, in order.
    pub fn rewrites(&self, document: &Document, carried: &[Range<usize>]) -> Result<Vec<Splice>> {
        let is_carried = |offset: usize| {
            carried
                .get(carried.partition_point(|range| range.end <= offset))
                .is_some_and(|range| range.contains(&offset))
        };
        let mut rewrites = Vec::new();
        for mention in imports::scan(document.text, document.body) {
            if mention.imports() && is_carried(mention.range.start) {
                rewrites.extend(self.import(&mention)?);
            }
        }
        let headings = document.sections.iter().filter(|section| is_carried(section.heading.start));
        let anchors: foldhash::HashSet<String> =
            headings.map(|section| wording::letters(&section.title)).collect();
        for link in links::find(document.text, document.body)
            .iter()
            .filter(|link| is_carried(link.range.start))
        {
            let stays_valid =
                link.address.starts_with('#') && anchors.contains(&wording::letters(&link.address));
            let address = if stays_valid { None } else { self.link(link)? };
            rewrites.extend(match link.form {
                Form::Direct | Form::Html => {
                    address.map(|address| Splice::new(link.range.clone(), address))
                }
                Form::Reference(definition) if is_carried(definition) => None,
                Form::Reference(_) => {
                    let address = address.unwrap_or_else(|| link.address.replace(' ', "%20"));
                    Some(Splice::new(link.range.clone(), format!("]({address})")))
                }
            });
        }
        if self.is_shared {
            rewrites.extend(
                self.home_paths(document.text)
                    .into_iter()
                    .filter(|rewrite| is_carried(rewrite.range.start)),
            );
        }
        rewrites.sort_by_key(|rewrite| rewrite.range.start);
        rewrites.dedup_by(|next, kept| next.range.start < kept.range.end);
        rewrites.retain(|rewrite| document.text[rewrite.range.clone()] != rewrite.text);
        Ok(rewrites)
    }

    fn import(&self, mention: &Mention) -> Result<Option<Splice>> {
        let written = mention.path.trim_end_matches(FORGIVEN_MARKS);
        let target = self.target(written);
        // `@types/node` and `@ann` are words, not files.
        if !self.workspace.files.is_file(&target)
            && !written.ends_with(".md")
            && !written.starts_with("~/")
        {
            return Ok(None);
        }
        let range =
            mention.range.start + 1..mention.range.end - (mention.path.len() - written.len());
        Ok(self.spell(written, &target, Kind::Import)?.map(|path| {
            let starts_well =
                path.starts_with(|c: char| c.is_ascii_alphanumeric() || "._/~".contains(c));
            Splice::new(
                range,
                format!("{}{}", if starts_well { "" } else { "./" }, path.replace(' ', "\\ ")),
            )
        }))
    }

    fn link(&self, link: &Link) -> Result<Option<String>> {
        let Some((written, suffix)) = link.file() else { return Ok(None) };
        // A tag that names no file is an example of markup.
        if link.form == Form::Html
            && (written.is_empty() || !self.workspace.files.exists(&self.target(&written)))
        {
            return Ok(None);
        }
        let spelled = match written.as_str() {
            "" if self.from == self.to.real => None,
            "" if paths::parent(self.from) == paths::parent(&self.to.real) => {
                Some(paths::name(self.from).to_owned())
            }
            // A link to a heading is not worth refusing the move for.
            "" => self.spell(paths::name(self.from), self.from, Kind::Link).unwrap_or_default(),
            _ => self.spell(&written, &self.target(&written), Kind::Link)?,
        };
        let slash = if written.ends_with('/') { "/" } else { "" };
        Ok(spelled.map(|path| format!("{}{slash}{suffix}", links::address_of(&path))))
    }

    fn target(&self, written: &str) -> PathBuf {
        paths::expand(written, paths::parent(self.from), &self.workspace.host.home)
    }

    /// How the destination names `target`; `None` if `written` is right as it is.
    fn spell(&self, written: &str, target: &Path, kind: Kind) -> Result<Option<String>> {
        let folder = paths::parent(&self.to.real);
        let is_relative = !written.starts_with("~/") && !Path::new(written).has_root();
        let still_works =
            if is_relative { folder == paths::parent(self.from) } else { !self.is_shared };
        if still_works {
            return Ok(None);
        }
        let real = self.workspace.files.real_path(target);
        if let Some(near) = [target, &real]
            .into_iter()
            .find(|path| path.starts_with(&self.to.tree) && folder.starts_with(&self.to.tree))
        {
            let path = paths::relative(folder, near);
            return Ok(Some(if path.is_empty() { ".".to_owned() } else { path }));
        }
        let Some(in_home) = self.homes().iter().find_map(|home| target.strip_prefix(home).ok())
        else {
            return Ok(is_relative.then(|| paths::slashed(target)));
        };
        if self.is_shared && !self.allow_home_paths {
            if is_relative && !self.workspace.files.exists(target) {
                return Ok(None);
            }
            return Err(
                message!("rules-error-home-path", target = target, path = self.to.path).into()
            );
        }
        // No Markdown viewer knows `~`, so a private file gets links in full.
        let in_full = kind == Kind::Link && !self.is_shared;
        Ok(Some(if in_full {
            paths::slashed(target)
        } else {
            format!("~/{}", paths::slashed(in_home))
        }))
    }

    /// Paths in running text and code: relative where they lie in the project, else from `~`.
    fn home_paths(&self, text: &str) -> Vec<Splice> {
        let is_name = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        let project = format!("{}/", paths::slashed(&self.to.tree));
        let mut rewrites = Vec::new();
        for home in self
            .homes()
            .iter()
            .filter(|home| home.parent().is_some())
            .map(|home| paths::slashed(home))
        {
            for (start, _) in text.match_indices(&home) {
                let (before, rest) = (&text[..start], &text[start..]);
                if before.ends_with(|c| is_name(c) || c == '.')
                    || rest[home.len()..].starts_with(is_name)
                {
                    continue;
                }
                let in_project = rest
                    .strip_prefix(&project)
                    .is_some_and(|file| file.starts_with(|c| is_name(c) || c == '.'));
                let (length, stand_in) =
                    if in_project { (project.len(), "./") } else { (home.len(), "~") };
                rewrites.push(Splice::new(start..start + length, stand_in));
            }
        }
        rewrites
    }

    fn homes(&self) -> [PathBuf; 2] {
        let home = &self.workspace.host.home;
        [home.clone(), self.workspace.files.real_path(home)]
    }
}
