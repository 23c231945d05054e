//! The file that a destination stands for, and how it keeps a rule limited to the same files.

use std::path::{Path, PathBuf};

use super::limit::{self, Limit};
use super::place::{Place, project_root};
use super::scope_files::{
    folder_file, named_rules_file, pattern_base, rules_file, rules_folder, scope_file,
};
use super::{Destination, Position};
use crate::change::Draft;
use crate::document::wording;
use crate::text::Source;
use crate::{Result, Scope, Workspace, message, paths};

pub struct Landing {
    /// With the `paths` that it will have.
    pub place: Place,
    pub position: Option<Position>,
    /// What a file that is still blank must start with.
    pub frontmatter: Option<String>,
    /// The patterns that limited the rules, as seen from this file's project.
    pub carried: Vec<String>,
}

impl Landing {
    /// `chosen` are `paths` that the person gave in place of the source's limit.
    pub fn find(
        draft: &Draft,
        to: &Destination,
        source: Option<&Place>,
        chosen: Option<&[String]>,
    ) -> Result<Self> {
        let (root, home) = (project_root(draft.original()), &draft.original().host.home);
        let checked = |patterns| limit::checked(patterns, &root, home);
        let chosen = match to {
            Destination::Paths { patterns, name, .. }
                if patterns.is_empty()
                    && name.as_ref().is_none_or(|name| name.trim().is_empty()) =>
            {
                return Err(message!("rules-error-no-patterns").into());
            }
            Destination::Paths { patterns, .. } => Some(checked(&patterns[..])?),
            _ => chosen.map(checked).transpose()?,
        };
        let limit = source.and_then(Place::limit).filter(|_| chosen.is_none());
        let wanted =
            |base: &Path| chosen.clone().unwrap_or_else(|| patterns_for(limit.as_ref(), base));

        let (workspace, path) = match to {
            Destination::File { path, .. } => (draft.original().clone(), path.clone()),
            Destination::Folder { path } => {
                let workspace = Place::of(draft.original(), &path.join("CLAUDE.md")).workspace;
                if !workspace.files.is_folder(path) {
                    return Err(message!("error-not-a-folder", path = path).into());
                }
                let file = folder_file(&workspace, &workspace.files.real_path(path));
                (workspace, file)
            }
            Destination::Scope { scope, project } | Destination::Paths { scope, project, .. } => {
                let workspace = project.as_ref().map_or_else(
                    || Ok(draft.original().clone()),
                    |start| draft.original().with_start(start),
                )?;
                let patterns = wanted(&pattern_base(&workspace, *scope));
                let file = match to {
                    _ if *scope == Scope::Auto => scope_file(&workspace, *scope),
                    Destination::Paths { name: Some(name), .. } if !name.trim().is_empty() => {
                        named(&workspace, *scope, name.trim())?
                    }
                    _ if patterns.is_empty() => scope_file(&workspace, *scope),
                    _ => {
                        let stem = source
                            .filter(|source| source.is_rules_file && limit.is_some())
                            .map(|source| paths::name(&source.path));
                        rules_file(
                            &workspace.with_files(draft.workspace().files),
                            *scope,
                            &patterns,
                            stem,
                        )
                    }
                };
                (workspace, file)
            }
        };

        let mut place = Place::of(&workspace, &path);
        let patterns = wanted(&place.folder);
        let is_blank = draft
            .read(&path)?
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
            .is_empty();
        let frontmatter = (is_blank && place.is_rules_file && !patterns.is_empty())
            .then(|| limit::frontmatter(&patterns));
        if place.is_rules_file {
            let written = frontmatter.clone().map_or_else(|| draft.read(&path), Ok)?;
            place.patterns = Source::parse(written.as_bytes()).patterns;
        }
        if chosen.is_some()
            && !patterns.is_empty()
            && place.scope != Scope::Auto
            && !limit::are_same(&patterns, &place.patterns)
        {
            let id = if place.is_rules_file {
                "rules-error-other-paths"
            } else {
                "rules-error-paths-ignored"
            };
            return Err(message!(id, path = path).into());
        }
        let position =
            if let Destination::File { position, .. } = to { position.clone() } else { None };
        let carried = if place.scope == Scope::Auto {
            patterns
        } else {
            patterns_for(limit.as_ref(), place.base())
        };
        Ok(Self { place, position, frontmatter, carried })
    }

    /// The patterns that limit the file itself, comparable with [`Landing::carried`].
    pub fn own_patterns(&self) -> Vec<String> {
        patterns_for(self.place.limit().as_ref(), self.place.base())
    }

    /// For a file that always loads: the words that keep the rules to their files, in the rules' language.
    pub fn limit_in_words(&self, rules: &str) -> Option<String> {
        if self.carried.is_empty() || self.place.limit().is_some() {
            return None;
        }
        let patterns: Vec<String> =
            self.carried.iter().map(|pattern| format!("`{pattern}`")).collect();
        let is_kana = |c: char| ('ぁ'..='ヺ').contains(&c);
        Some(if rules.contains(is_kana) {
            format!("{} に一致するファイルのみ", patterns.join("、"))
        } else if rules.contains(wording::is_chinese) {
            format!("仅适用于 {} 中的文件", patterns.join("、"))
        } else {
            format!("Only for files matching {}", patterns.join(", "))
        })
    }
}

fn patterns_for(limit: Option<&Limit>, base: &Path) -> Vec<String> {
    limit.map(|limit| limit.patterns_for(base)).unwrap_or_default()
}

fn named(workspace: &Workspace, scope: Scope, name: &str) -> Result<PathBuf> {
    if name.starts_with('.') || name.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c))
    {
        return Err(message!("rules-error-name", name = name).into());
    }
    Ok(named_rules_file(&rules_folder(workspace, scope), scope, name))
}
