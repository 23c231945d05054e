//! What the preview says about a move, beyond its diffs and who it reaches.

use std::path::Path;

use super::edit::{Selection, Splice, Spot};
use super::landing::Landing;
use super::place::Place;
use super::{limit, private};
use crate::change::{Draft, Level};
use crate::document::{Card, CardKind, Document, FillerKind, wording};
use crate::{Scope, Verdict, message};

/// The diff shows the rest.
pub const MOST_LISTED: usize = 5;

pub fn when_it_loads(draft: &mut Draft, source: Option<&Place>, landing: &Landing) {
    let place = &landing.place;
    let after = place.workspace.with_files(draft.workspace().files).why(&place.path);
    let before = source.map(|source| source.workspace.why(&source.path).verdict);
    let (own, carried) = (landing.own_patterns(), &landing.carried);
    let when = match after.verdict {
        // The index is what loads; its verdict says whether auto memory is on.
        Verdict::Launch if place.scope == Scope::Auto => message!("rules-loads-memory"),
        Verdict::Launch if before == Some(Verdict::Launch) => {
            message!("rules-loads-launch-as-before")
        }
        Verdict::Launch => message!("rules-loads-launch"),
        Verdict::OnDemand if own.is_empty() => after.entry.reason.message(),
        Verdict::OnDemand if place.patterns.is_empty() => {
            message!("rules-loads-in-folder", folder = place.folder)
        }
        Verdict::OnDemand
            if before == Some(Verdict::OnDemand) && limit::are_same(&own, carried) =>
        {
            message!("rules-loads-paths-as-before", patterns = own.join(", "))
        }
        Verdict::OnDemand => message!("rules-loads-paths", patterns = own.join(", ")),
        Verdict::NotLoaded => message!("rules-loads-never", path = place.path),
    };
    draft.fact(message!("rules-label-loads"), when);
    if !carried.is_empty() && !limit::are_same(&own, carried) {
        let id =
            if place.limit().is_none() { "rules-limit-in-words" } else { "rules-limit-changes" };
        draft.note(Level::Warning, message!(id, path = place.path, patterns = carried.join(", ")));
    }
}

pub fn leaving_generated(
    draft: &mut Draft,
    path: &Path,
    document: &Document,
    selection: &Selection,
) {
    let mut blocks: Vec<_> = selection
        .indexes()
        .filter_map(|card| document.generated_at(document.cards[card].span.start))
        .collect();
    blocks.dedup();
    let tools = blocks.into_iter().map(|block| block.tool.clone());
    for tool in document.generator().into_iter().chain(tools).take(MOST_LISTED) {
        draft.note(Level::Warning, message!("rules-generated-source", path = path, tool = tool));
    }
}

/// For `**Never**` above several paragraphs, and other labels whose reach only a reader can tell.
pub fn leaving_negation(draft: &mut Draft, document: &Document, selection: &Selection) {
    let mut label: Option<&str> = None;
    let mut above: Option<&Card> = None;
    for (card, &is_chosen) in document.cards.iter().zip(&selection.cards) {
        let is_parted = |above: &Card| {
            let between = document.fillers_in(above.span.end..card.span.start);
            above.section != card.section
                || between.iter().any(|filler| filler.kind == FillerKind::Ruler)
                || (above.kind != CardKind::Paragraph && card.kind == CardKind::Paragraph)
        };
        label = label.filter(|_| !above.is_some_and(is_parted));
        above = Some(card);
        let body = document.body_of(card);
        let first = body.lines().next().unwrap_or_default();
        if let Some(lead_in) = document.lead_in(card) {
            label = Some(lead_in).filter(|lead_in| wording::is_negating_label(lead_in));
        } else if wording::is_bold(first) || wording::ends_with_colon(first) {
            let has_own_subject =
                body.contains("```") || (card.kind == CardKind::Item && first != body);
            label = (!is_chosen && !has_own_subject && wording::is_negating_label(first))
                .then_some(first);
        } else if let Some(label) = label.filter(|_| is_chosen) {
            let message = message!("rules-label-stays", label = wording::label(label));
            return draft.note(Level::Warning, message);
        }
    }
}

pub fn entering(
    draft: &mut Draft,
    path: &Path,
    document: &Document,
    spot: Option<Spot>,
    now_under: Option<&str>,
) {
    let block = spot
        .and_then(|spot| document.generated_at(spot.at).filter(|block| block.span.start < spot.at));
    if let Some(tool) = block.map(|block| block.tool.clone()).or_else(|| document.generator()) {
        draft.note(
            Level::Warning,
            message!("rules-generated-destination", path = path, tool = tool),
        );
    }
    if let Some(label) = now_under {
        draft.note(Level::Warning, message!("rules-now-under", label = label));
    }
}

pub fn rewritten(draft: &mut Draft, document: &Document, rewrites: &[Splice]) {
    for rewrite in rewrites.iter().take(MOST_LISTED) {
        let old = &document.text[rewrite.range.clone()];
        draft.note(Level::Info, message!("rules-rewritten", old = old, new = rewrite.text));
    }
}

/// Warns when `text` is about to enter a file that others get.
pub fn private_text(draft: &mut Draft, place: &Place, text: &str) {
    if !place.is_shared() {
        return;
    }
    for secret in private::secrets(text).iter().take(MOST_LISTED) {
        draft.note(
            Level::Lead,
            message!("rules-secret", path = place.path, start = secret.masked(text)),
        );
    }
    for found in private::personal_paths(text).into_iter().take(MOST_LISTED) {
        draft.note(
            Level::Warning,
            message!("rules-personal-path", path = place.path, text = text[found.range]),
        );
    }
}
