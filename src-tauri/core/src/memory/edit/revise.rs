//! Edits, retypes and renames a topic.

use std::path::{Path, PathBuf};

use super::chosen::{choose, choose_in_one};
use super::entries::{self, Entry, hook_text, rehooked, without_links};
use super::names::{self, Names};
use super::relink::{self, Fate, Relink};
use super::settle::{settle, settle_renamed};
use super::{fields, pages};
use crate::change::Draft;
use crate::document::wording::one_line;
use crate::memory::page::is_decoration;
use crate::memory::resolver::{loose, without_extension};
use crate::memory::{Folder, Form, Link, MemoryType, Page, Revision, Topic, frontmatter};
use crate::rules::edit::Splice;
use crate::rules::file_hash;
use crate::{Result, message, paths};

pub fn edit(draft: &mut Draft, path: &Path, revision: &Revision) -> Result<()> {
    let chosen = choose_in_one(draft, &[path.to_owned()])?;
    let (folder, topic) = (&chosen.folder, &chosen.folder.topics[chosen.topics[0]]);
    if revision.hash.as_ref().is_some_and(|hash| *hash != file_hash(&topic.page.text)) {
        return Err(message!("memory-error-changed", path = path).into());
    }
    let old_description = topic.description.as_deref().unwrap_or_default();
    let description = revision
        .description
        .as_deref()
        .map(one_line)
        .filter(|new| *new != one_line(old_description));
    let mut text = topic.page.text.clone();
    if let Some(description) = &description {
        text = fields::with_value(&text, "description", description);
    }
    if let Some(memory_type) = revision.memory_type.filter(|new| Some(*new) != topic.memory_type) {
        text = fields::with_type(&text, memory_type);
    }
    if let Some(body) = &revision.body {
        text = with_body(&text, body)?;
    }
    pages::save(draft, &topic.page, &text)?;

    let old_hook = folder.hook(topic);
    let repeats =
        old_hook.is_some_and(|hook| hook == old_description || hook == hook_text(old_description));
    let typed = revision.hook.as_deref().filter(|hook| Some(hook.trim()) != old_hook);
    let followed = description.filter(|_| repeats).as_deref().map(hook_text);
    if let Some(hook) = typed.map(without_links).or(followed).filter(|hook| !hook.is_empty())
        && !set_hook(draft, folder, topic, hook)?
        && typed.is_some()
    {
        return Err(message!("memory-error-no-hook", name = topic.name).into());
    }
    draft.set_verb(message!("memory-verb-save"));
    settle(draft, folder)
}

fn with_body(text: &str, body: &str) -> Result<String> {
    let (body, after_head) =
        (body.trim().replace("\r\n", "\n"), &text[frontmatter::body_start(text)..]);
    if after_head.trim().replace("\r\n", "\n") == body {
        return Ok(text.to_owned());
    }
    if body.is_empty() {
        return Err(message!("memory-error-empty").into());
    }
    let start = text.len() - after_head.trim_start().len();
    Ok(match after_head.trim().len() {
        0 => fields::with_paragraph(text, &body),
        length => pages::spliced(text, vec![Splice::new(start..start + length, body)]),
    })
}

/// Returns false if the topic has no line of its own to take the hook.
fn set_hook(draft: &mut Draft, folder: &Folder, topic: &Topic, hook: String) -> Result<bool> {
    let Some(listing) = topic.listing else {
        return entries::add(draft, folder, &[Entry { hook, ..Entry::of(folder, topic) }])
            .map(|()| true);
    };
    let page = folder.page(listing.page);
    let link = &page.links[listing.link];
    let line = page.line_around(link.range.start);
    let is_only_link = page.links_in(&line).len() == 1
        && page.is_entry(&line, link)
        && page.text[link.range.end..line.end].trim_matches(is_decoration).is_empty();
    let splice = match page.hook(listing.link) {
        _ if pages::lies_outside(draft, folder, page) => return Ok(false),
        Some(old) => rehooked(page, old, hook),
        None if is_only_link => {
            Splice::new(line.clone(), format!("{} — {hook}", page.text[line].trim_end()))
        }
        None => return Ok(false),
    };
    pages::splice(draft, page, vec![splice]).map(|()| true)
}

pub fn retype(draft: &mut Draft, paths: &[PathBuf], memory_type: MemoryType) -> Result<()> {
    for chosen in choose(draft, paths)? {
        for topic in chosen.iter().filter(|topic| topic.memory_type != Some(memory_type)) {
            pages::save(draft, &topic.page, &fields::with_type(&topic.page.text, memory_type))?;
        }
        settle(draft, &chosen.folder)?;
    }
    Ok(())
}

pub fn rename(draft: &mut Draft, path: &Path, typed: &str) -> Result<()> {
    let chosen = choose_in_one(draft, &[path.to_owned()])?;
    let (folder, at) = (&chosen.folder, chosen.topics[0]);
    let (topic, stem) = (&folder.topics[at], names::checked(typed)?);
    if stem == topic.stem() {
        return Ok(());
    }
    let new_path = paths::parent(path).join(format!("{stem}.md"));
    if Names::without(folder, Some(at)).is_taken(stem) || draft.exists(&new_path) {
        return Err(message!("memory-error-taken", name = stem).into());
    }
    let fate = |page: &Page, link: &Link| match link.topic() {
        Some(target) if target == at && !uses_declared_name(page, link, topic) => {
            Fate::LeadsTo(new_path.clone())
        }
        _ => Fate::Stays,
    };
    relink::in_place(draft, folder, |other| other != at, |page, _, link| fate(page, link))?;
    pages::rely_on(draft, &topic.page)?;
    draft.move_file(path, &new_path)?;
    if topic.page.is_utf8 {
        let relink = Relink {
            page: &topic.page,
            is_index: topic.is_sub_index,
            new_path: &new_path,
            new_folder: &folder.path,
        };
        draft.write(
            &new_path,
            with_stem(topic, relink.text(|link| fate(&topic.page, link)), stem),
        )?;
    }
    draft.set_verb(message!("memory-verb-rename"));
    settle_renamed(draft, folder, (path, &new_path))
}

/// The frontmatter's `name` follows the file's only if the two were the same.
pub fn with_stem(topic: &Topic, text: String, stem: &str) -> String {
    let follows =
        topic.declared_name.as_deref().is_some_and(|name| loose(name) == loose(topic.stem()));
    if follows && stem != topic.stem() { fields::with_value(&text, "name", stem) } else { text }
}

/// Such a `[[link]]` does not depend on the file's name.
fn uses_declared_name(page: &Page, link: &Link, topic: &Topic) -> bool {
    let address = loose(without_extension(page.address(link)).unwrap_or(page.address(link)));
    link.form == Form::Wiki && address != loose(topic.stem()) && address != loose(&topic.name)
}
