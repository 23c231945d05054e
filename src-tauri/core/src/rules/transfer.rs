//! One move or copy: from the chosen rules of some files to a destination.

use std::path::{Path, PathBuf};

use super::edit::{self, Known, Parcel, Spot};
use super::landing::Landing;
use super::origin::{Origin, check_text, no_rule_at};
use super::place::Place;
use super::rebase::Route;
use super::scope_files::shown_scope;
use super::{Destination, MoveOptions, audience, notes};
use crate::change::{Draft, Level};
use crate::document::Document;
use crate::git::Checkout;
use crate::{Result, Scope, message, paths};

pub struct Transfer<'a> {
    pub to: &'a Destination,
    pub options: &'a MoveOptions,
    pub keeps_source: bool,
}

#[derive(Default)]
pub struct Outcome {
    /// The file that has the last of the rules.
    pub file: PathBuf,
    /// Whether any rule came from a file that is limited to some paths.
    pub had_limit: bool,
    pub is_reorder: bool,
}

/// The rules that go to one file.
struct Delivery {
    landing: Landing,
    /// Each with the index of its origin.
    parcels: Vec<(usize, Parcel)>,
}

impl Transfer<'_> {
    pub fn run(&self, draft: &mut Draft, mut origins: Vec<Origin>) -> Result<Outcome> {
        let mut outcome = Outcome { is_reorder: true, ..Outcome::default() };
        let mut deliveries: Vec<Delivery> = Vec::new();
        let mut at_home = None;
        for (index, origin) in origins.iter().enumerate() {
            let landing = Landing::find(
                draft,
                self.to,
                origin.place.as_ref(),
                self.options.paths.as_deref(),
            )?;
            let stays = is_in(draft, origin, &landing.place);
            if stays && landing.position.is_none() {
                at_home = Some(landing.place.path);
                continue;
            }
            outcome.is_reorder &= stays;
            outcome.had_limit |=
                !stays && origin.place.as_ref().is_some_and(|place| place.limit().is_some());
            let parcel = self.pack(draft, origin, &landing, stays)?;
            // Written at once, so that the next origin sees that this name is taken.
            if let Some(frontmatter) = &landing.frontmatter {
                draft.write(&landing.place.path, frontmatter)?;
            }
            match deliveries
                .iter_mut()
                .find(|delivery| delivery.landing.place.real == landing.place.real)
            {
                Some(delivery) => delivery.parcels.push((index, parcel)),
                None => deliveries.push(Delivery { landing, parcels: vec![(index, parcel)] }),
            }
        }
        let Some(last) = deliveries.last() else {
            return Err(
                message!("rules-error-already-there", path = at_home.unwrap_or_default()).into()
            );
        };
        if !outcome.is_reorder {
            draft.set_route(
                origins.iter().filter_map(|origin| Some(origin.place.as_ref()?.scope)),
                last.landing.place.scope,
            );
        }

        let leaving: Vec<usize> = deliveries
            .iter()
            .flat_map(|delivery| &delivery.parcels)
            .map(|(index, _)| *index)
            .collect();
        for delivery in &mut deliveries {
            outcome.file = self.deliver(draft, delivery, &mut origins)?;
        }
        for &index in leaving.iter().filter(|_| !self.keeps_source) {
            origins[index].take_out(draft)?;
        }
        if outcome.is_reorder {
            undo_if_only_respaced(draft, &outcome.file)?;
        }
        for Delivery { landing, parcels } in &deliveries {
            for origin in parcels.iter().map(|(index, _)| &origins[*index]) {
                if !is_in(draft, origin, &landing.place) {
                    audience::describe(
                        draft,
                        origin.place.as_ref(),
                        Some(&landing.place),
                        self.keeps_source,
                    );
                    notes::when_it_loads(draft, origin.place.as_ref(), landing);
                }
            }
        }
        Ok(outcome)
    }

    fn pack(
        &self,
        draft: &mut Draft,
        origin: &Origin,
        landing: &Landing,
        stays: bool,
    ) -> Result<Parcel> {
        let document = Document::parse(&origin.text);
        if stays {
            return Ok(Parcel::take(&document, &origin.selection, &[]));
        }
        let place = &landing.place;
        let from = origin.written_for.as_ref().unwrap_or(&place.real);
        let route = Route {
            workspace: &place.workspace,
            from,
            to: place,
            is_shared: place.is_shared(),
            allow_home_paths: self.options.allow_home_paths,
        };
        let rewrites = route.rewrites(&document, &origin.selection.carried(&document))?;
        notes::rewritten(draft, &document, &rewrites);
        let mut parcel = Parcel::take(&document, &origin.selection, &rewrites);
        let written = parcel.written();
        if !origin
            .place
            .as_ref()
            .is_some_and(|source| source.is_shared() && source.tree == place.tree)
        {
            notes::private_text(draft, place, &written);
        }
        if let Some(words) = landing.limit_in_words(&written) {
            parcel.qualify(&words);
        }
        Ok(parcel)
    }

    fn deliver(
        &self,
        draft: &mut Draft,
        delivery: &mut Delivery,
        origins: &mut [Origin],
    ) -> Result<PathBuf> {
        let Delivery { landing, parcels } = delivery;
        let place = &landing.place;
        if place.scope == Scope::Auto && !matches!(self.to, Destination::File { .. }) {
            let mut file = PathBuf::new();
            for (_, parcel) in parcels {
                file = {
                    draft.write(&place.path, draft.read(&place.path)? + &parcel.as_memory())?;
                    place.path.clone()
                };
            }
            return Ok(file);
        }
        let is_new = !draft.original().files.exists(&place.path);
        let mut together = Parcel::default();
        for (index, parcel) in parcels {
            let mut parcel = std::mem::take(parcel);
            if self.keeps_source || !is_in(draft, &origins[*index], place) {
                self.drop_duplicates(draft, &mut parcel, &origins[*index], place)?;
            }
            match landing.position {
                Some(_) => together.children.push(parcel),
                None => put(draft, &parcel, landing, origins)?,
            }
        }
        put(draft, &together, landing, origins)?;
        if is_new && place.scope == Scope::Local && draft.exists(&place.path) {
            keep_out_of_git(draft, place)?;
        }
        Ok(place.path.clone())
    }

    /// A drop on a scope is already done if any file that the scope always loads has the rule.
    fn drop_duplicates(
        &self,
        draft: &mut Draft,
        parcel: &mut Parcel,
        origin: &Origin,
        place: &Place,
    ) -> Result<()> {
        let is_scope = matches!(self.to, Destination::Scope { .. }) && place.limit().is_none();
        let peers = place.workspace.report().launch.iter().filter(|entry| {
            is_scope
                && shown_scope(entry) == place.scope
                && (!place.is_in_project() || entry.folder == place.folder)
        });
        let peers = peers.map(|entry| &entry.path).filter(|path| {
            origin.place.as_ref().is_none_or(|source| !draft.same_file(&source.path, path))
        });
        let files: Vec<PathBuf> = std::iter::once(&place.path).chain(peers).cloned().collect();
        for path in &files {
            // Only a file that has the rule is read through the draft, which then relies on it.
            let Ok(text) = draft.workspace().files.text(path) else { continue };
            let count = Known::of(&Document::parse(&text)).drop_from(parcel);
            if count > 0 {
                draft.read(path)?;
                draft.note(Level::Info, message!("rules-duplicates", count = count, path = path));
            }
        }
        Ok(())
    }
}

fn is_in(draft: &Draft, origin: &Origin, place: &Place) -> bool {
    origin.place.as_ref().is_some_and(|source| draft.same_file(&source.path, &place.path))
}

/// A rule that is dropped beside itself leaves the file exactly as it was.
fn undo_if_only_respaced(draft: &mut Draft, path: &Path) -> Result<()> {
    let (before, after) =
        (draft.original().files.text(path).unwrap_or_default(), draft.read(path)?);
    let [old, new] = [&before, &after].map(|text| text.lines().filter(|line| !line.is_empty()));
    if old.eq(new) { draft.write(path, &before) } else { Ok(()) }
}

/// Inserts the parcel, and keeps any origin in the same file pointing at its rules.
fn put(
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
    let mut here = origins.iter_mut().find(|origin| is_in(draft, origin, &landing.place));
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

/// Through `info/exclude`, which all worktrees share and nobody else gets.
fn keep_out_of_git(draft: &mut Draft, place: &Place) -> Result<()> {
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
