//! The sub-index that takes one type's lines from a full index.

use super::entries::{Entry, hook_text};
use super::names::Names;
use super::pages;
use crate::change::{Draft, Level};
use crate::memory::{Folder, MemoryType};
use crate::rules::edit::Splice;
use crate::{Result, message};

pub struct SubIndex {
    pub memory_type: Option<MemoryType>,
    pub titles: Vec<String>,
    pub text: String,
}

impl SubIndex {
    /// Adds to the sub-index of an earlier repair, or starts one and gives the line that lists it.
    pub fn write(
        self,
        draft: &mut Draft,
        folder: &Folder,
        names: &mut Names,
    ) -> Result<Option<String>> {
        let kind = self.memory_type.map_or("other", MemoryType::name);
        let wish = format!("index-{kind}");
        let note =
            |name: &str| message!("memory-note-grouped", count = self.titles.len(), name = name);
        let earlier = folder.position(&folder.file(&wish)).map(|at| &folder.topics[at]);
        if let Some(earlier) =
            earlier.filter(|earlier| earlier.is_sub_index && earlier.listing.is_some())
        {
            draft.note(Level::Info, note(&wish));
            pages::splice(
                draft,
                &earlier.page,
                vec![Splice::block(earlier.page.text.len(), &self.text)],
            )?;
            return Ok(None);
        }
        let name = names.claim(draft, &wish);
        let entry = Entry {
            path: folder.file(&name),
            title: format!("More {kind} memories"),
            hook: hook_text(&self.titles.join(", ")),
            memory_type: self.memory_type,
        };
        draft.note(Level::Info, note(&name));
        draft.write(&entry.path, format!("# {}\n\n{}\n", entry.title, self.text))?;
        Ok(Some(entry.line(&folder.path)))
    }
}
