//! The chosen rules of one file.

use std::path::{Path, PathBuf};

use super::edit::{self, Parcel, Selection};
use super::place::Place;
use super::{RuleRef, file_hash, notes};
use crate::change::Draft;
use crate::document::Document;
use crate::text::Source;
use crate::{Error, Result, message};

pub struct Origin {
    /// `None` for text that is in no file yet.
    pub place: Option<Place>,
    /// The real path of the file that its imports and links are relative to.
    pub written_for: Option<PathBuf>,
    pub text: String,
    pub selection: Selection,
}

impl Origin {
    /// One for each file that `rules` name, in the order first named.
    pub fn all(draft: &Draft, rules: &[RuleRef]) -> Result<Vec<Self>> {
        let mut by_file: Vec<Vec<&RuleRef>> = Vec::new();
        for rule in rules {
            let by_name = by_file.iter().rposition(|refs| refs[0].path == rule.path);
            match by_name.or_else(|| {
                by_file.iter().position(|refs| draft.same_file(&refs[0].path, &rule.path))
            }) {
                Some(index) => by_file[index].push(rule),
                None => by_file.push(vec![rule]),
            }
        }
        if by_file.is_empty() {
            return Err(message!("rules-error-nothing-chosen").into());
        }
        by_file.iter().map(|rules| Self::read(draft, rules)).collect()
    }

    fn read(draft: &Draft, rules: &[&RuleRef]) -> Result<Self> {
        let path = &rules[0].path;
        let text = draft.read_existing(path)?;
        check_text(path, &text, rules.iter().filter_map(|rule| rule.hash.as_deref()))?;
        let document = Document::parse(&text);
        let mut selection = Selection::none(&document);
        for rule in rules {
            match rule.line {
                None if document.cards.is_empty() => {
                    return Err(message!("rules-error-no-rules", path = path).into());
                }
                None => selection = Selection::everything(&document),
                Some(line) if selection.add_line(&document, line) => {}
                Some(line) => return Err(no_rule_at(path, &text, line)),
            }
        }
        let place = Place::of(draft.original(), path);
        Ok(Self { written_for: Some(place.real.clone()), place: Some(place), text, selection })
    }

    pub fn typed(draft: &Draft, typed: &str, written_for: Option<&Path>) -> Result<Self> {
        // The first line end keeps a typed `---` from being taken for frontmatter.
        let text = format!("\n{}\n", Parcel::markdown_of(typed));
        let document = Document::parse(&text);
        if document.cards.is_empty() && document.sections.is_empty() {
            return Err(message!("rules-error-no-text").into());
        }
        let mut selection = Selection::everything(&document);
        selection.whole_file = !document.fillers.is_empty();
        let written_for = written_for.map(|path| draft.original().files.real_path(path));
        Ok(Self { place: None, written_for, text, selection })
    }

    pub fn count(origins: &[Self]) -> usize {
        origins.iter().map(|origin| origin.selection.count()).sum()
    }

    pub fn is_in(&self, draft: &Draft, place: &Place) -> bool {
        self.place.as_ref().is_some_and(|source| draft.same_file(&source.path, &place.path))
    }

    /// Removes the chosen rules from their file.
    pub fn take_out(&self, draft: &mut Draft) -> Result<()> {
        let Some(place) = &self.place else { return Ok(()) };
        let document = Document::parse(&self.text);
        notes::leaving_generated(draft, &place.path, &document, &self.selection);
        let rest = edit::remove(&document, &self.selection)
            .ok_or_else(|| message!("rules-error-disturbs", path = place.path))?;
        if self.selection.whole_file && is_disposable(place, &rest) {
            draft.remove(&place.path)
        } else {
            draft.write(&place.path, rest)
        }
    }
}

/// Refuses a file that is no text, or is not the version that `hashes` name.
pub fn check_text<'a>(
    path: &Path,
    text: &str,
    hashes: impl IntoIterator<Item = &'a str>,
) -> Result<()> {
    if text.contains('\0') {
        return Err(message!("changes-not-utf8", path = path).into());
    }
    let hash = file_hash(text);
    if hashes.into_iter().any(|expected| expected != hash) {
        return Err(message!("rules-error-changed", path = path).into());
    }
    Ok(())
}

pub fn no_rule_at(path: &Path, text: &str, line: usize) -> Error {
    let lines = text.lines().count();
    let id = if (1..=lines).contains(&line) {
        "rules-error-no-rule"
    } else {
        "rules-error-no-such-line"
    };
    message!(id, path = path, line = line.to_string(), lines = lines).into()
}

/// Whether an emptied file can go: no link or import reaches it, and its frontmatter holds only `paths`.
fn is_disposable(place: &Place, rest: &str) -> bool {
    let source = Source::parse(rest.as_bytes());
    let only_paths = |yaml: &serde_yaml::Value| {
        yaml.is_null()
            || yaml.as_mapping().is_some_and(|keys| keys.keys().all(|key| key == "paths"))
    };
    let mut names =
        place.workspace.report().entries().filter(|(_, entry)| entry.real_path == place.real);
    source.text().is_empty()
        && source.yaml.as_ref().is_ok_and(only_paths)
        && place.workspace.files.link_target(&place.path).is_none()
        && names.all(|(_, entry)| entry.path == place.path && entry.imported_by.is_none())
}
