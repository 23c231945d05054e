//! A new topic file with its index line.

use std::path::{Path, PathBuf};

use super::entries::{self, Entry};
use super::names::{self, Names};
use super::settle::settle;
use super::{fields, pages};
use crate::change::{Draft, Level};
use crate::document::wording::one_line;
use crate::memory::page::{clipped, is_heading, is_table_rule, without_marker};
use crate::memory::topic::fact_of;
use crate::memory::{MemoryType, NewMemory, Reach};
use crate::text::SIZE_LIMIT;
use crate::{Result, Workspace, message};

const DESCRIPTION_LENGTH: usize = 160;

/// Keeps a rule's text as a memory of the project that `workspace` is in, and gives its file.
pub fn add_rule(draft: &mut Draft, workspace: &Workspace, text: &str) -> Result<PathBuf> {
    let memory =
        NewMemory { fact: without_bullet(&text.replace("\r\n", "\n")), ..NewMemory::default() };
    create(draft, &workspace.setup().memory.folder, &memory)
}

pub fn add(draft: &mut Draft, folder: &Path, memory: &NewMemory) -> Result<()> {
    draft.set_verb(message!("memory-verb-add"));
    create(draft, folder, memory).map(drop)
}

fn create(draft: &mut Draft, folder: &Path, memory: &NewMemory) -> Result<PathBuf> {
    let body = body_of(memory)?;
    let folder = pages::open(draft, folder)?;
    let words = one_line(&body);
    let same =
        folder.topics.iter().find(|topic| topic.body().split_whitespace().eq(words.split(' ')));
    let entry = match same {
        Some(topic) => {
            pages::rely_on(draft, &topic.page)?;
            draft.note(Level::Info, message!("memory-note-known", count = 1, name = topic.name));
            if topic.reach != Reach::Unlisted {
                return Ok(topic.path().to_owned());
            }
            Entry::of(&folder, topic)
        }
        None => {
            let description = given(&memory.description).map_or_else(|| describe(&body), one_line);
            let mut names = Names::of(&folder);
            let typed = given(&memory.name).map(names::checked).transpose()?;
            let name =
                names.claim(draft, &typed.map_or_else(|| names::slug(&description), Into::into));
            if let Some(typed) = typed.filter(|typed| *typed != name) {
                return Err(message!("memory-error-taken", name = typed).into());
            }
            let (path, memory_type) =
                (folder.file(&name), memory.memory_type.unwrap_or(MemoryType::Feedback));
            draft.write(&path, fields::topic_text(&name, &description, memory_type, &body))?;
            Entry {
                path,
                title: name,
                hook: entries::hook_text(&description),
                memory_type: Some(memory_type),
            }
        }
    };
    entries::add(draft, &folder, std::slice::from_ref(&entry))?;
    settle(draft, &folder)?;
    Ok(entry.path)
}

fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn body_of(memory: &NewMemory) -> Result<String> {
    let mut body = memory.fact.trim().to_owned();
    if body.is_empty() {
        return Err(message!("memory-error-empty").into());
    }
    for (label, text) in [("Why", &memory.why), ("How to apply", &memory.how)] {
        body.extend(given(text).map(|text| format!("\n\n**{label}:** {text}")));
    }
    if body.len() as u64 > SIZE_LIMIT / 2 {
        return Err(message!("memory-error-too-long", limit = SIZE_LIMIT >> 21).into());
    }
    Ok(body.replace("\r\n", "\n"))
}

/// The opening of a text on one line, after its heading, which may turn its sense.
pub fn describe(body: &str) -> String {
    let heading = body.lines().next().filter(|line| is_heading(line));
    let fact: Vec<&str> =
        fact_of(body).lines().filter(|line| !is_table_rule(line)).map(without_marker).collect();
    let fact = fact.join(" ");
    let parts: Vec<&str> = heading
        .map(|line| line.trim_start_matches('#'))
        .into_iter()
        .chain([fact.as_str()])
        .filter(|part| !part.is_empty())
        .collect();
    clipped(&entries::without_links(&parts.join(": ")), DESCRIPTION_LENGTH)
}

/// One list item as a paragraph with its children. Any other text stays as it is.
fn without_bullet(text: &str) -> String {
    let text = text.trim();
    let content = without_marker(text);
    let margin = " ".repeat(text.len() - content.len());
    if content.lines().skip(1).any(|line| !line.is_empty() && !line.starts_with([' ', '\t'])) {
        return text.to_owned();
    }
    content.lines().map(|line| line.trim_prefix(&margin)).collect::<Vec<_>>().join("\n")
}
