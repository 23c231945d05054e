//! Moving, copying, adding, editing and deleting rules, so that each keeps its meaning.
//!
//! [`edit`] works on text alone. The rest decides which file gets a rule (`landing`), what must
//! change in it on the way (`rebase`, `limit`), and what the preview says (`audience`, `notes`).

mod arrival;
mod audience;
mod choices;
mod copies;
pub mod edit;
mod intent;
mod landing;
mod limit;
pub mod links;
mod notes;
mod origin;
mod place;
pub mod private;
mod promotion;
mod rebase;
mod scope_files;
mod transfer;

use std::path::{Path, PathBuf};

use crate::change::{Draft, Plan};
use crate::document::Document;
use crate::{Result, Scope, Workspace, memory, message};
use copies::Copies;
pub use intent::{Destination, MoveOptions, Position, RuleRef, RulesIntent, Side, file_hash};
pub use limit::frontmatter as paths_frontmatter;
use origin::Origin;
use place::Place;
pub use place::{is_local_rule, project_root};
pub use scope_files::{folder_file, pattern_base, scope_file, shown_scope};
use transfer::Transfer;

pub fn plan(workspace: &Workspace, intent: &RulesIntent) -> Result<Plan> {
    let mut draft = Draft::new(workspace, message!("rules-title-edit"));
    match intent {
        RulesIntent::Move { rules, to, copy, options } => {
            if let Some(promotion) = promotion::as_promotion(workspace, rules, to, *copy, options) {
                return memory::plan(workspace, &promotion);
            }
            let origins = Origin::all(&draft, rules)?;
            let count = Origin::count(&origins);
            let (title, verb) = if *copy {
                ("rules-title-copy", "rules-verb-copy")
            } else {
                ("rules-title-move", "rules-verb-move")
            };
            draft.set_title(message!(title, count = count));
            draft.set_verb(message!(verb));
            let covers_all =
                !copy && *to == Destination::scope(Scope::User) && options.paths.is_none();
            let copies =
                if covers_all { Copies::of(workspace, &origins) } else { Copies::default() };
            let outcome = Transfer { to, options, keeps_source: *copy }.run(&mut draft, origins)?;
            if options.remove_copies && !copies.rules.is_empty() {
                remove_copies(&mut draft, &copies)?;
            }
            choices::offer(&mut draft, intent, &outcome, &copies);
        }
        RulesIntent::Add { text, to } => {
            draft.set_title(message!("rules-title-add"));
            draft.set_verb(message!("rules-verb-add"));
            add_text(&mut draft, text, None, to)?;
        }
        RulesIntent::Edit { rule, text } if !text.trim().is_empty() => {
            replace(&mut draft, rule, text)?
        }
        RulesIntent::Edit { rule, .. } => delete(&mut draft, std::slice::from_ref(rule))?,
        RulesIntent::Delete { rules } => delete(&mut draft, rules)?,
    }
    Ok(draft.finish())
}

/// Adds `text` as a rule and returns the file that has it. `written_for` is the file that the
/// text's imports and links are relative to; without one they are left as they are.
pub fn add_text(
    draft: &mut Draft,
    text: &str,
    written_for: Option<&Path>,
    to: &Destination,
) -> Result<PathBuf> {
    let origin = Origin::typed(draft, text, written_for)?;
    let transfer = Transfer { to, options: &MoveOptions::default(), keeps_source: true };
    Ok(transfer.run(draft, vec![origin])?.file)
}

/// Copies rules with all that gives them their meaning, and returns the file that has the last.
pub fn copy(draft: &mut Draft, rules: &[RuleRef], to: &Destination) -> Result<PathBuf> {
    let origins = Origin::all(draft, rules)?;
    Ok(Transfer { to, options: &MoveOptions::default(), keeps_source: true }
        .run(draft, origins)?
        .file)
}

/// Has git ignore `path`, if it is a local file that `draft` creates.
pub fn keep_private(draft: &mut Draft, path: &Path) -> Result<()> {
    arrival::keep_out_of_git(draft, &Place::of(draft.original(), path))
}

/// Removes rules, with the headings and lead-ins that this empties. Lines and hashes refer to
/// each file as the draft has it now, so name all of one file's rules in one call.
pub fn remove(draft: &mut Draft, rules: &[RuleRef]) -> Result<()> {
    Origin::all(draft, rules)?.iter().try_for_each(|origin| origin.take_out(draft))
}

fn remove_copies(draft: &mut Draft, copies: &Copies) -> Result<()> {
    for origin in Origin::all(draft, &copies.rules)? {
        origin.place.iter().for_each(|place| audience::team_loses(draft, place));
        origin.take_out(draft)?;
    }
    Ok(())
}

fn delete(draft: &mut Draft, rules: &[RuleRef]) -> Result<()> {
    let origins = Origin::all(draft, rules)?;
    draft.set_title(message!("rules-title-delete", count = Origin::count(&origins)));
    draft.set_verb(message!("rules-verb-delete"));
    for origin in &origins {
        audience::describe(draft, origin.place.as_ref(), None, false);
        origin.take_out(draft)?;
    }
    Ok(())
}

fn replace(draft: &mut Draft, rule: &RuleRef, typed: &str) -> Result<()> {
    let Some(line) = rule.line else {
        return Err(message!("rules-error-no-line", path = rule.path).into());
    };
    let origin = Origin::all(draft, std::slice::from_ref(rule))?.remove(0);
    let document = Document::parse(&origin.text);
    let text = edit::replace(&document, line, typed)
        .ok_or_else(|| message!("rules-error-disturbs", path = rule.path))?;
    let place = Place::of(draft.original(), &rule.path);
    notes::leaving_generated(draft, &place.path, &document, &origin.selection);
    notes::private_text(draft, &place, typed);
    draft.write(&place.path, text)
}
