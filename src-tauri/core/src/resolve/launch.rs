//! What loads when Claude Code starts, in order.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::agents;
use super::loader::{Candidate, Loader, Outside, Place};
use crate::host::var;
use crate::report::MANAGED_SETTING_PATH;
use crate::settings::{Mode, Sourced};
use crate::text::index::INDEX_NAME;
use crate::text::{IndexFill, Source, tokens};
use crate::{Entry, FileKind, Reason, Scope, paths};

pub struct Launch {
    pub entries: Vec<Entry>,
    /// The first project or local CLAUDE.md, which switches AGENTS.md off in the default mode.
    pub shadow: Option<PathBuf>,
}

impl Launch {
    pub fn resolve(loader: &mut Loader) -> Self {
        let mut entries = managed(loader);
        entries.extend(user(loader));
        for folder in loader.chain() {
            let (project, local) = (
                loader.chain_place(Scope::Project, folder),
                loader.chain_place(Scope::Local, folder),
            );
            entries.extend(loader.folder(&project, &local));
        }

        entries.extend(added_folders(loader));
        entries.retain(|entry| entry.patterns.is_empty());

        let mut launch = Self { entries, shadow: None };
        agents::at_launch(loader, &mut launch);
        if let Ok(Sourced { value: Mode::ManagedOnly, origin }) = &loader.setup.mode {
            let dropped = launch.entries.extract_if(.., |entry| entry.scope != Scope::Managed);
            loader.skipped.extend(dropped.map(|entry| Entry {
                reason: Reason::ManagedOnly { origin: origin.clone() },
                ..entry
            }));
        }
        launch.entries.extend(memory_index(loader));
        launch
    }
}

impl<'a> Loader<'a> {
    /// The folders from the top down to the start folder.
    pub(super) fn chain(&self) -> Vec<&'a Path> {
        let ceiling = self.host.assume.ceiling.as_deref();
        let above = self
            .workspace
            .start
            .ancestors()
            .filter(|folder| ceiling.is_none_or(|top| folder.starts_with(top)));
        Vec::from_iter(above).into_iter().rev().collect()
    }

    pub(super) fn chain_place(&self, scope: Scope, folder: &Path) -> Place {
        let reason = if folder == self.workspace.start {
            Reason::StartFolder
        } else {
            Reason::ParentFolder { folder: folder.to_owned() }
        };
        let main_checkout = self.setup.checkout.as_ref().filter(|checkout| {
            scope == Scope::Project
                && folder.starts_with(&checkout.main_root)
                && !folder.starts_with(&checkout.root)
        });
        self.place(scope, folder, reason, Outside::IfApproved)
            .blocked_by(folder.parent().is_none().then_some(Reason::RootFolder))
            .blocked_by(
                main_checkout
                    .map(|checkout| Reason::MainCheckout { worktree: checkout.root.clone() }),
            )
    }

    /// The `paths` of managed and user rules are relative to the start folder.
    pub(super) fn managed_place(&self) -> Place {
        self.place(Scope::Managed, &self.workspace.start, Reason::Managed, Outside::IfApproved)
    }

    pub(super) fn user_place(&self) -> Place {
        self.place(Scope::User, &self.workspace.start, Reason::User, Outside::Allowed)
    }

    pub(super) fn memory_place(&self) -> Place {
        let place =
            self.place(Scope::Auto, &self.workspace.start, Reason::MemoryIndex, Outside::Never);
        Place { blocked: self.setup.memory.off.clone().or(place.blocked), ..place }
    }
}

fn managed(loader: &mut Loader) -> Vec<Entry> {
    let (place, folder) = (loader.managed_place(), &loader.host.managed_dir);
    let mut entries = loader.file(&place, folder.join("CLAUDE.md"), FileKind::ClaudeMd);
    if let Some(Sourced { value, origin }) =
        loader.setup.managed_text().filter(|text| !text.value.trim().is_empty())
    {
        let candidate = Candidate::new(&place, MANAGED_SETTING_PATH.into(), FileKind::Setting);
        let entry = loader.entry(&candidate, Some(Arc::new(Source::verbatim(value))));
        match place.blocked.clone() {
            Some(reason) => loader.skip(entry, reason),
            None => entries.push(Entry {
                reason: Reason::ManagedSetting { file: origin.file.unwrap_or_default() },
                ..entry
            }),
        }
    }
    entries.extend(loader.rules(&place, &folder.join(".claude")));
    entries
}

fn user(loader: &mut Loader) -> Vec<Entry> {
    let (place, folder) = (loader.user_place(), &loader.setup.user_dir);
    let mut entries = loader.file(&place, folder.join("CLAUDE.md"), FileKind::ClaudeMd);
    entries.extend(loader.rules(&place, folder));
    entries
}

fn added_folders(loader: &mut Loader) -> Vec<Entry> {
    let off = loader
        .setup
        .vars
        .switched_on(var::ADDED_FOLDERS)
        .is_none()
        .then_some(Reason::AddedFolderOff);
    let mut entries = Vec::new();
    for added in &loader.host.flags.add_dirs {
        let folder = paths::absolute(&loader.workspace.start, added);
        let [project, local] = [Scope::Project, Scope::Local].map(|scope| {
            let place = loader.place(
                scope,
                &folder,
                Reason::AddedFolder { folder: folder.clone() },
                Outside::IfApproved,
            );
            // `--setting-sources` can drop only an added folder's local file.
            let blocked =
                if scope == Scope::Local { place.blocked } else { loader.setup.disabled.clone() };
            Place { blocked: blocked.or(off.clone()), ..place }
        });
        for entry in loader.folder(&project, &local) {
            match entry.patterns.is_empty() {
                true => entries.push(entry),
                false => {
                    loader.skipped.push(Entry { reason: Reason::AddedFolderLaunchOnly, ..entry })
                }
            }
        }
        loader.reject(
            &Candidate::new(&project, folder.join("AGENTS.md"), FileKind::Agents),
            Reason::AddedFolderAgents,
        );
    }
    entries
}

fn memory_index(loader: &mut Loader) -> Option<Entry> {
    let (place, memory) = (loader.memory_place(), &loader.setup.memory);
    loader.watched.insert(memory.folder.clone());
    if let Some(origin) = memory.moved_by.clone() {
        let left_behind =
            Candidate::new(&place, memory.default_folder.join(INDEX_NAME), FileKind::NearMiss);
        loader.reject(&left_behind, Reason::MemoryMoved { folder: memory.folder.clone(), origin });
    }
    let entry = loader.file(&place, memory.folder.join(INDEX_NAME), FileKind::Index).pop()?;
    let fill = IndexFill::of(entry.source.as_ref()?);
    let entry = Entry { truncated: fill.cut.is_some(), fill: Some(fill), ..entry };
    Some(Entry { tokens: tokens::estimate(entry.text()), ..entry })
}
