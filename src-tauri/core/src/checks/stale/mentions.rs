//! The words in a text that have the shape of a path in the project.

use std::borrow::Cow;
use std::ops::Range;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::checks::subject::{Phrase, PhraseKind, Subject, Text};
use crate::paths;
use crate::text::imports::has_text_extension;

const OTHER_EXTENSIONS: &str =
    "mdx mdc png svg jpg pdf prisma tf csproj sln xaml axaml razor jsonc ipynb";
const PLACEHOLDERS: &str =
    "foo bar baz xxx xyz yyyy path example your my name some something nnn nnnn";

pub struct PathMention<'a> {
    /// The path alone, without a line number, an anchor or a symbol after it.
    pub range: Range<usize>,
    pub path: Cow<'a, str>,
    pub kind: PhraseKind,
}

impl PathMention<'_> {
    pub fn is_folder(&self) -> bool {
        self.path.ends_with('/')
    }

    pub fn has_extension(&self) -> bool {
        has_known_extension(&self.path)
    }

    /// The file or folder that it names. People leave out leading folders, so any ending counts.
    pub fn resolve(&self, subject: &Subject, text: &Text) -> Option<PathBuf> {
        let mut places =
            subject.bases(text).into_iter().map(|base| paths::absolute(&base, &*self.path));
        places
            .find(|place| place.starts_with(subject.tree.root) && subject.files.exists(place))
            .or_else(|| {
                let ending =
                    Path::new(self.path.trim_start_matches("../").trim_start_matches("./"));
                let namesakes = subject.tree.named(paths::name(ending));
                namesakes
                    .into_iter()
                    .find(|item| item.path.ends_with(ending))
                    .map(|item| item.path.clone())
            })
    }
}

/// In the order of the text. Code blocks hold examples and drawings, so they give none.
pub fn paths<'a>(text: &Text<'a>) -> Vec<PathMention<'a>> {
    let mut mentions = Vec::new();
    for phrase in text.phrases() {
        match phrase.kind {
            PhraseKind::Code | PhraseKind::Target => {
                mentions.extend(mention(phrase, 0, phrase.text))
            }
            PhraseKind::Prose if phrase.text.contains('/') => {
                let is_gap = |c: char| !c.is_ascii_graphic() || "\"'(),;|".contains(c);
                let words = phrase
                    .text
                    .split(is_gap)
                    .map(|word| word.trim_end_matches(['.', ':', '!', '?']));
                let found = words.filter(|word| word.contains('/')).filter_map(|word| {
                    let at = phrase.text.substr_range(word)?.start;
                    // A path that runs into Chinese may have Chinese in its name.
                    let is_cut =
                        phrase.text[..at].ends_with(char::is_alphabetic) && word.starts_with('/');
                    mention(phrase, at, word).filter(|_| !is_cut)
                });
                mentions.extend(found);
            }
            _ => {}
        }
    }
    mentions
}

fn mention<'a>(phrase: &Phrase<'a>, at: usize, word: &'a str) -> Option<PathMention<'a>> {
    let written = word.split([':', '#']).next()?;
    let is_plain = |c: char| {
        c.is_alphanumeric() || "/._-".contains(c) || (c == '%' && phrase.kind == PhraseKind::Target)
    };
    let is_relative = !written.starts_with(['/', '-']) && !word[written.len()..].starts_with("://");
    let first = written.split('/').next()?;
    let is_site = written.contains('/') && first.contains('.') && !first.starts_with('.');
    let has_shape = written.contains('/') || has_known_extension(written);
    if !has_shape
        || !is_relative
        || is_site
        || written.len() > 200
        || !written.chars().all(is_plain)
        || is_placeholder(written)
    {
        return None;
    }
    let start = phrase.start + at;
    Some(PathMention {
        range: start..start + written.len(),
        path: percent_decode_str(written).decode_utf8().ok()?,
        kind: phrase.kind,
    })
}

fn has_known_extension(path: &str) -> bool {
    let is_other = |extension| OTHER_EXTENSIONS.split(' ').any(|known| extension == known);
    !path.ends_with('/')
        && Path::new(path)
            .extension()
            .is_some_and(|extension| has_text_extension(path.as_ref()) || is_other(extension))
}

fn is_placeholder(path: &str) -> bool {
    let is_stand_in = |part: &str| {
        let first_word = part.split(['-', '_', '.']).next().unwrap_or_default();
        let is_camel = ["My", "Your", "Foo"].iter().any(|start| {
            part.strip_prefix(start).is_some_and(|rest| rest.starts_with(char::is_uppercase))
        });
        let ends_in_name = part.split('.').next().is_some_and(|stem| {
            stem.ends_with("Name") || stem.ends_with("-name") || stem.ends_with("_name")
        });
        is_camel
            || ends_in_name
            || PLACEHOLDERS.split(' ').any(|word| first_word.eq_ignore_ascii_case(word))
    };
    ["...", "XX", "NNN", "YYYY", "//"].iter().any(|mark| path.contains(mark))
        || path.split('/').any(is_stand_in)
}
