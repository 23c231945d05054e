//! Writing rules into the file where they land.

use std::path::Path;

use super::edit::{self, Parcel, Spot};
use super::landing::Landing;
use super::notes;
use super::origin::{Origin, check_text, no_rule_at};
use super::place::Place;
use crate::change::{Draft, Level};
use crate::document::Document;
use crate::git::Checkout;
use crate::{Result, Scope, message, paths};

/// A rule that is dropped beside itself leaves the file exactly as it was.
pub fn undo_if_only_respaced(draft: &mut Draft, path: &Path) -> Result<()> {
    let (before, after) =
        (draft.original().files.text(path).unwrap_or_default(), draft.read(path)?);
    let [old, new] = [&before, &after].map(|text| text.lines().filter(|line| !line.is_empty()));
    if old.eq(new) { draft.write(path, &before) } else { Ok(()) }
}

/// Inserts the parcel, and keeps any origin in the same file pointing at its rules.
pub fn put(
    draft: &mut Draft,
    parcel: &Parcel,
    landing: &Landing,
    origins: &mut [Origin],
) -> Result<()> {
    if parcel.is_empty() {
        return Ok(());
    }
    let path = &landing.place.path;
    let mut text = draft.read(path)?;
    check_text(
        path,
        &text,
        landing.position.iter().filter_map(|position| position.hash.as_deref()),
    )?;
    let mut here = origins.iter_mut().find(|origin| origin.is_in(draft, &landing.place));
    if let Some(closed) = edit::with_fence_closed(&text) {
        text = closed;
        draft.note(Level::Info, message!("rules-fence-closed", path = path));
    }
    let document = Document::parse(&text);
    let spot = landing.position.as_ref().map(|position| {
        Spot::find(&document, position.line, position.side)
            .ok_or_else(|| no_rule_at(path, &text, position.line))
    });
    let spot = spot.transpose()?;
    if let (Some(spot), Some(origin)) = (spot, &here)
        && (origin.selection.whole_file || origin.selection.surrounds(&document, spot.at))
    {
        return Err(message!("rules-error-into-itself", path = path).into());
    }
    let inserted = edit::insert(&document, parcel, spot)
        .ok_or_else(|| message!("rules-error-disturbs", path = path))?;
    notes::entering(draft, path, &document, spot, inserted.now_under.as_deref());
    if let Some(origin) = &mut here {
        origin.selection = origin.selection.after(
            &document,
            &inserted.spliced,
            &Document::parse(&inserted.spliced.text),
        );
        origin.text.clone_from(&inserted.spliced.text);
    }
    draft.write(path, inserted.spliced.text)
}

/// Ignores a new local file through `info/exclude`, which all worktrees share and nobody else gets.
pub fn keep_out_of_git(draft: &mut Draft, place: &Place) -> Result<()> {
    let is_new = draft.exists(&place.path) && !draft.original().files.exists(&place.path);
    if !is_new || place.scope != Scope::Local {
        return Ok(());
    }
    let workspace = draft.workspace();
    let Some(checkout) = Checkout::find(&workspace.files, paths::parent(&place.real)) else {
        return Ok(());
    };
    if checkout.ignores(&workspace.files, &workspace.host.home).contains(&place.real, false) {
        return Ok(());
    }
    let escape = |c: char| {
        if "[]*?\\".contains(c) {
            format!("\\{c}")
        } else {
            c.to_string().replace(char::is_control, "?")
        }
    };
    let line: String = paths::relative(&checkout.root, &place.real).chars().map(escape).collect();
    draft.note(
        Level::Info,
        message!("rules-ignored", path = place.path, exclude = checkout.exclude_file()),
    );
    draft.add_ignore_line(&checkout.exclude_file(), &format!("/{line}"))
}
