//! File names for topics.

use foldhash::HashSet;

use crate::change::Draft;
use crate::memory::Folder;
use crate::memory::resolver::{loose, without_extension};
use crate::text::index::INDEX_NAME;
use crate::{Result, message};

const SLUG_WORDS: usize = 6;
const SLUG_LENGTH: usize = 40;
/// In bytes; file systems allow 255.
const NAME_LIMIT: usize = 200;
/// Signs that Windows refuses in a file's name, or that would end a link to it.
const REFUSED_SIGNS: &str = "/\\:*?\"<>|[]#`";

/// The names in use, which a new file must not take or steal `[[links]]` from.
pub struct Names<'a> {
    folder: &'a Folder,
    taken: HashSet<String>,
}

impl<'a> Names<'a> {
    pub fn of(folder: &'a Folder) -> Self {
        Self::without(folder, None)
    }

    /// As if the topic at `leaving` were gone.
    pub fn without(folder: &'a Folder, leaving: Option<usize>) -> Self {
        let staying = folder.topics.iter().enumerate().filter(|(at, _)| Some(*at) != leaving);
        let names = staying.flat_map(|(_, topic)| {
            [Some(topic.name.as_str()), Some(topic.stem()), topic.declared_name.as_deref()]
        });
        Self {
            folder,
            taken: names.chain([without_extension(INDEX_NAME)]).flatten().map(loose).collect(),
        }
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.taken.contains(&loose(name))
    }

    /// `wish`, or else the first of `wish-2`, `wish-3`… that is free.
    pub fn claim(&mut self, draft: &Draft, wish: &str) -> String {
        let (mut name, mut number) = (wish.to_owned(), 1);
        while self.is_taken(&name) || draft.exists(&self.folder.file(&name)) {
            number += 1;
            name = format!("{wish}-{number}");
        }
        self.taken.insert(loose(&name));
        name
    }
}

/// A stem made of the first words of `text`.
pub fn slug(text: &str) -> String {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(SLUG_WORDS)
        .collect();
    let slug: String = words.join("-").chars().take(SLUG_LENGTH).collect();
    match slug.trim_end_matches('-') {
        "" => "note".to_owned(),
        slug if is_reserved(slug) => format!("{slug}-note"),
        slug => slug.to_owned(),
    }
}

/// The stem that a person typed, if it can name a file everywhere.
pub fn checked(typed: &str) -> Result<&str> {
    let name = without_extension(typed.trim()).unwrap_or(typed.trim());
    let is_bad = name.is_empty()
        || name.len() > NAME_LIMIT
        || name.starts_with('.')
        || name.ends_with(['.', ' '])
        || name.contains(|c: char| c.is_control() || REFUSED_SIGNS.contains(c))
        || is_reserved(&name.to_lowercase());
    if is_bad { Err(message!("memory-error-name", name = typed).into()) } else { Ok(name) }
}

/// Windows' devices, and names that would make a topic load as instructions.
fn is_reserved(name: &str) -> bool {
    let device = name.strip_suffix(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul", "claude", "claude.local", "agents"].contains(&name)
        || matches!(device, Some("com" | "lpt"))
}
