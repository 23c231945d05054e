//! The files of a `rules` folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;

use super::loader::{Candidate, Loader, Outside, Place};
use crate::files::Node;
use crate::release::Gate;
use crate::text::Source;
use crate::text::imports::has_text_extension;
use crate::{Entry, FileKind, Reason, Scope, paths};

pub struct RuleFile {
    /// As listed below the rules folder.
    pub path: PathBuf,
    pub real_path: PathBuf,
}

impl Loader<'_> {
    /// Every rule in `parent/rules` with its imports. Those with `patterns` wait for a match.
    pub(super) fn rules(&mut self, place: &Place, parent: &Path) -> Vec<Entry> {
        let mut loaded = Vec::new();
        for file in self.rule_files(&parent.join("rules")).iter() {
            let candidate = Candidate::new(place, file.real_path.clone(), FileKind::Rule);
            let name = paths::name(&file.path);
            if name.ends_with(".md") && has_text_extension(&file.real_path) {
                let exclusion =
                    || self.setup.exclusion(&file.path).filter(|_| place.scope != Scope::Managed);
                let blocked = place
                    .blocked
                    .clone()
                    .or_else(exclusion)
                    .or_else(|| self.link_refusal(place, parent, file));
                self.load(&candidate, blocked, &mut loaded);
            } else if [".md", ".mdc", ".mdx", ".markdown", ".txt"]
                .iter()
                .any(|end| name.to_ascii_lowercase().ends_with(end))
            {
                self.reject(
                    &Candidate::new(place, file.path.clone(), FileKind::NearMiss),
                    Reason::RuleExtension,
                );
            }
        }
        loaded
    }

    /// A rule that a link brings in from outside the start folder is treated like an import.
    fn link_refusal(&self, place: &Place, parent: &Path, file: &RuleFile) -> Option<Reason> {
        if file.path == file.real_path || self.may_reach(place, &file.real_path) {
            return None;
        }
        let trusted = if Gate::LinkedFolderNeedsApproval.is_open(&self.host.release) {
            paths::parent(parent)
        } else {
            parent
        };
        if self.files.known_real_path(trusted).join(file.path.strip_prefix(trusted).ok()?)
            == file.real_path
        {
            return None;
        }
        let target = file.real_path.clone();
        let has_paths =
            Source::read(self.files, &target).is_ok_and(|source| !source.patterns.is_empty());
        Some(match has_paths || place.outside == Outside::Never {
            true => Reason::LinkedWithPaths { target },
            false => Reason::LinkUnapproved { target, project: self.setup.project.clone() },
        })
    }

    /// Depth first in the file system's order, through links but into no folder twice.
    pub(super) fn rule_files(&mut self, folder: &Path) -> Arc<[RuleFile]> {
        if let Some(known) = self.rule_folders.get(folder) {
            return known.clone();
        }
        let (mut found, mut visited) = (Vec::new(), HashSet::default());
        let mut waiting = Vec::new();
        self.watched.insert(folder.to_owned());
        if self.files.is_known_folder(folder) {
            waiting.push((
                RuleFile { path: folder.to_owned(), real_path: self.files.known_real_path(folder) },
                Node::Folder,
            ));
        }
        while let Some((next, node)) = waiting.pop() {
            if node != Node::Folder {
                found.push(next);
            } else if visited.insert(next.real_path.clone()) {
                let children = self.files.list(&next.real_path).into_iter().rev().map(|child| {
                    let path = next.path.join(paths::name(&child.path));
                    let real_path = if child.is_link {
                        self.files.known_real_path(&child.path)
                    } else {
                        child.path
                    };
                    (RuleFile { path, real_path }, child.node)
                });
                waiting.extend(children.filter(|(file, _)| file.real_path.to_str().is_some()));
                self.watched.insert(next.real_path);
            }
        }
        self.rule_folders.entry(folder.to_owned()).or_insert(found.into()).clone()
    }
}
