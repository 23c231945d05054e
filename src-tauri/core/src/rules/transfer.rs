//! One move or copy: from the chosen rules of some files to a destination.

use std::path::PathBuf;

use super::arrival::{keep_out_of_git, put, undo_if_only_respaced};
use super::edit::{Dropped, Known, Parcel};
use super::landing::Landing;
use super::origin::Origin;
use super::place::Place;
use super::rebase::Route;
use super::scope_files::shown_scope;
use super::{Destination, MoveOptions, audience, notes};
use crate::change::{Draft, Level};
use crate::document::Document;
use crate::{Result, Scope, memory, message, paths};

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
            let stays = origin.is_in(draft, &landing.place);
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
                if !origin.is_in(draft, &landing.place) {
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
        let project = origin.place.as_ref().map_or("", |source| paths::name(&source.tree));
        if stays {
            return Ok(Parcel::take(&document, &origin.selection, &[], project));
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
        notes::leaving_negation(draft, &document, &origin.selection);
        let mut parcel = Parcel::take(&document, &origin.selection, &rewrites, project);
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
                file = memory::add_rule(draft, &place.workspace, &parcel.as_memory())?;
            }
            return Ok(file);
        }
        let mut together = Parcel::default();
        for (index, parcel) in parcels {
            let mut parcel = std::mem::take(parcel);
            if self.keeps_source || !origins[*index].is_in(draft, place) {
                self.drop_duplicates(draft, &mut parcel, &origins[*index], place)?;
            }
            match landing.position {
                Some(_) => together.children.push(parcel),
                None => put(draft, &parcel, landing, origins)?,
            }
        }
        put(draft, &together, landing, origins)?;
        keep_out_of_git(draft, place)?;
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
            let Dropped { count, other_heading } =
                Known::of(&Document::parse(&text)).drop_from(parcel);
            if count > 0 {
                draft.read(path)?;
                draft.note(Level::Info, message!("rules-duplicates", count = count, path = path));
            }
            if let Some(heading) = other_heading {
                let message = message!("rules-duplicate-elsewhere", path = path, heading = heading);
                draft.note(Level::Warning, message);
            }
        }
        Ok(())
    }
}
