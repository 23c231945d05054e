//! Takes topics to the memory folder of another project.

use std::path::{Path, PathBuf};

use foldhash::HashMap;

use super::attachments::Moved;
use super::chosen::{Chosen, choose_in_one};
use super::entries::{self, Entry};
use super::names::Names;
use super::relink::{Fate, Relink};
use super::settle::settle;
use super::{negation, pages, remove, revise};
use crate::change::{Draft, Level};
use crate::memory::resolver::loose;
use crate::memory::{Folder, Form, Link, MemoryIntent, Page, Reach, Topic};
use crate::text::BOM;
use crate::{Files, Result, Workspace, message, paths};

pub fn transfer(
    draft: &mut Draft,
    paths: &[PathBuf],
    project: &Workspace,
    copy: bool,
) -> Result<()> {
    let chosen = choose_in_one(draft, paths)?;
    let target = open_target(draft, &chosen.folder, project)?;
    let carried = Carried::write(draft, &chosen, &target, Moved::default())?;
    negation::warn_of_change(draft, &chosen, None);
    let arrived = pages::open(draft, &target.path)?;
    let needs_line = |path: &Path| {
        arrived.position(path).is_some_and(|at| arrived.topics[at].reach == Reach::Unlisted)
    };
    let entry = |at: &usize| Entry {
        path: carried.paths[at].clone(),
        ..Entry::of(&chosen.folder, &chosen.folder.topics[*at])
    };
    let lines: Vec<Entry> =
        chosen.topics.iter().map(entry).filter(|entry| needs_line(&entry.path)).collect();
    entries::add(draft, &arrived, &lines)?;
    settle(draft, &target)?;
    if !copy {
        remove::remove_chosen(draft, &chosen)?;
    }
    let toggled = MemoryIntent::Transfer {
        paths: paths.to_vec(),
        project: project.start.clone(),
        copy: !copy,
    };
    draft.offer_checkbox(message!("memory-offer-keep", count = paths.len()), copy, toggled);
    Ok(())
}

pub fn open_target(draft: &Draft, source: &Folder, project: &Workspace) -> Result<Folder> {
    let folder = &project.setup().memory.folder;
    let [from, to] = [&source.path, folder].map(|path| project.files.real_path(path));
    if from.starts_with(&to) || to.starts_with(&from) {
        return Err(message!(
            "memory-error-same-folder",
            project = project.setup().project,
            folder = folder
        )
        .into());
    }
    pages::open(draft, folder)
}

/// The topic in `folder` with the same name and text, whatever its line ends.
fn twin_in<'a>(folder: &'a Folder, topic: &Topic) -> Option<&'a Topic> {
    let namesake = &folder.topics[folder.position(&folder.file(&topic.name))?];
    let [one, other] =
        [namesake, topic].map(|topic| topic.page.text.trim_start_matches(BOM).trim_end().lines());
    (topic.page.is_utf8 && one.eq(other)).then_some(namesake)
}

/// Where each chosen topic is in the other folder.
pub struct Carried<'a> {
    files: Files,
    source: &'a Folder,
    target: &'a Folder,
    paths: HashMap<usize, PathBuf>,
    attachments: Moved,
}

impl<'a> Carried<'a> {
    /// A topic that is there already is not written twice, and a name that is taken gets a number.
    pub fn write(
        draft: &mut Draft,
        chosen: &'a Chosen,
        target: &'a Folder,
        attachments: Moved,
    ) -> Result<Self> {
        let mut carried = Self {
            files: draft.original().files.clone(),
            source: &chosen.folder,
            target,
            paths: HashMap::default(),
            attachments,
        };
        let mut names = Names::of(target);
        let (mut new, mut known) = (Vec::new(), Vec::new());
        for (&at, topic) in chosen.topics.iter().zip(chosen.iter()) {
            pages::rely_on(draft, &topic.page)?;
            let name = match twin_in(target, topic) {
                Some(twin) => {
                    pages::rely_on(draft, &twin.page)?;
                    known.push(&twin.name);
                    twin.name.clone()
                }
                None => {
                    let name = names.claim(draft, &topic.name);
                    new.push((topic, name.clone()));
                    name
                }
            };
            carried.paths.insert(at, target.file(&name));
        }
        if let Some(name) = known.first() {
            draft
                .note(Level::Info, message!("memory-note-known", count = known.len(), name = name));
        }
        let renamed: Vec<_> = new.iter().filter(|(topic, name)| topic.name != *name).collect();
        if let Some((topic, to)) = renamed.first() {
            let note =
                message!("memory-note-renamed", count = renamed.len(), name = topic.name, to = to);
            draft.note(Level::Info, note);
        }
        for (topic, name) in new {
            let path = target.file(&name);
            draft.copy_file(topic.path(), &path)?;
            if topic.page.is_utf8 {
                let text = carried.text(&topic.page, topic.is_sub_index, &path);
                draft.write(&path, revise::with_stem(topic, text, paths::name(name.as_ref())))?;
            }
        }
        Ok(carried)
    }

    /// A page's text at `new_path`. Links to topics that stay behind become plain words.
    pub fn text(&self, page: &Page, is_index: bool, new_path: &Path) -> String {
        let relink = Relink { page, is_index, new_path, new_folder: &self.target.path };
        relink.text(|link: &Link| {
            match link.topic().map(|at| (&self.source.topics[at], self.paths.get(&at))) {
                Some((_, None)) => Fate::Goes,
                Some((topic, Some(path)))
                    if link.form == Form::Wiki
                        && self.keeps_name(page.address(link), topic, path) =>
                {
                    Fate::Stays
                }
                Some((_, Some(path))) => Fate::LeadsTo(path.clone()),
                None => match relink.follows(&self.files, self.source, link) {
                    Fate::LeadsTo(old) => {
                        Fate::LeadsTo(self.attachments.get(&old).cloned().unwrap_or(old))
                    }
                    fate => fate,
                },
            }
        })
    }

    /// Whether `[[address]]` still means `topic` once that is at `path`.
    fn keeps_name(&self, address: &str, topic: &Topic, path: &Path) -> bool {
        let is_rival = |other: &Topic| {
            other.path() != path
                && other.declared_name.as_deref().is_some_and(|name| loose(name) == loose(address))
        };
        path == self.target.file(&topic.name)
            && (loose(address) == loose(topic.stem()) || !self.target.topics.iter().any(is_rival))
    }
}
