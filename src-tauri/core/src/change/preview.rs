//! What a person should know about a plan before applying it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use super::guard::folder_spoken_for;
use super::{
    Action, Content, Edit, Effect, FileDiff, Level, Note, Offers, Plan, Purpose, Shift, effect,
    mask,
};
use crate::git::Checkout;
use crate::{Message, Reason, Verdict, Workspace, message};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, rename = "PlanPreview")]
pub struct Preview {
    pub title: Message,
    pub action: Action,
    /// Files that start or stop loading, other than by being written or emptied. They lead.
    pub side_effects: Vec<Shift>,
    /// The most pressing first.
    pub notes: Vec<Note>,
    pub effect: Effect,
    /// Files that gain lines first.
    pub files: Vec<FileDiff>,
    /// Real paths outside the repository that chose them, which only a person can approve.
    pub needs_approval: Vec<PathBuf>,
    /// For the administrator, where a managed file cannot be written. The plan cannot be applied then.
    pub patch: Option<String>,
    pub offers: Offers,
}

pub(super) fn describe(workspace: &Workspace, plan: &Plan) -> Preview {
    let mut notes = plan.notes.clone();
    let mut effect = Effect::default();
    for (index, (before, edits)) in affected_projects(workspace, plan).into_iter().enumerate() {
        let after = plan.laid_over(&before);
        let found = Effect::between(before.report(), after.report());
        if index == 0 {
            effect = found
        } else {
            effect.shifts.extend(found.shifts)
        }
        notes.extend(loading_notes(&before, &after, &edits));
    }
    let mut seen = BTreeSet::new();
    effect.shifts.retain(|shift| seen.insert(shift.real_path.clone()));
    let edited = BTreeSet::from_iter(plan.edits.iter().map(|edit| &edit.real_path));
    let side_effects = Vec::from_iter(
        effect
            .shifts
            .iter()
            .filter(|shift| !edited.contains(&shift.real_path) || shift.hides_text())
            .cloned(),
    );
    if !plan.is_empty() {
        let fact =
            |label, message| Note { level: Level::Info, label: Some(message!(label)), message };
        notes.push(fact("preview-tokens", effect.token_change()));
        notes.extend(
            side_effects
                .is_empty()
                .then(|| fact("preview-other-files", message!("preview-no-side-effects"))),
        );
    }
    notes.sort_by_key(|note| note.level);

    let mut files = Vec::from_iter(plan.edits.iter().map(|edit| {
        let mut diff = FileDiff::of(&mask::mask(edit));
        diff.remarks.extend(git_remark(workspace, &edit.real_path));
        diff
    }));
    files.sort_by_key(|diff| diff.added < diff.removed);
    Preview {
        title: plan.title.clone(),
        action: plan.action,
        side_effects,
        notes,
        effect,
        files,
        needs_approval: Vec::new(),
        patch: None,
        offers: plan.offers.clone(),
    }
}

/// This workspace first, then each other project whose instruction files the plan edits.
fn affected_projects<'a>(workspace: &Workspace, plan: &'a Plan) -> Vec<(Workspace, Vec<&'a Edit>)> {
    let (files, own_checkout) = (&workspace.files, &workspace.setup().checkout);
    let elsewhere = |edit: &Edit| {
        let folder = files.real_path(folder_spoken_for(&edit.path)?);
        let checkout = Checkout::find(files, &folder);
        let is_here = workspace.start.starts_with(&folder)
            || folder.starts_with(&workspace.start)
            || edit.path.starts_with(&workspace.host.managed_dir)
            || edit.path.starts_with(&workspace.setup().user_dir);
        (!is_here).then(|| {
            checkout
                .filter(|found| Some(found) != own_checkout.as_ref())
                .map_or(folder, |found| found.root)
        })
    };
    let mut projects = vec![(workspace.clone(), Vec::new())];
    for edit in plan.edits.iter().filter(|edit| edit.purpose == Purpose::Instructions) {
        let start = elsewhere(edit).unwrap_or_else(|| workspace.start.clone());
        match projects.iter_mut().find(|(project, _)| project.start == start) {
            Some((_, edits)) => edits.push(edit),
            None => projects.extend(
                workspace
                    .with_start(&start)
                    .map(|other| (other.with_survey(Default::default()), vec![edit])),
            ),
        }
    }
    projects
}

/// Warns of text that goes where Claude will not get it.
fn loading_notes(before: &Workspace, after: &Workspace, edits: &[&Edit]) -> Vec<Note> {
    let (old, new) = (effect::verdicts(before.report()), effect::verdicts(after.report()));
    let size = |content: &Content| content.bytes().map_or(0, |bytes| bytes.len());
    let mut notes = Vec::new();
    for edit in edits {
        let (path, real) = (&edit.path, &*edit.real_path);
        let grows = size(&edit.after) > size(&edit.before);
        let loaded = old.get(real).is_some_and(|(verdict, _)| *verdict != Verdict::NotLoaded);
        let mut warn = |label, message| notes.push(Note { level: Level::Lead, label, message });
        let not_loaded = || Some(message!("preview-does-not-load", path = path));
        match new.get(real) {
            Some((_, entry)) if entry.reason == Reason::Empty => {}
            Some((Verdict::NotLoaded, entry)) if grows && !loaded => {
                warn(not_loaded(), entry.reason.message())
            }
            Some((_, entry)) if entry.truncated && grows => {
                warn(None, message!("preview-past-cut", path = path))
            }
            None if grows
                && !path.starts_with(&after.setup().user_dir)
                && !path.starts_with(&after.setup().memory.folder) =>
            {
                let found = after.why(path);
                if found.verdict == Verdict::NotLoaded {
                    warn(not_loaded(), found.entry.reason.message());
                }
            }
            _ => {}
        }
    }
    notes
}

fn git_remark(workspace: &Workspace, real: &Path) -> Option<Message> {
    let checkout = Checkout::find(&workspace.files, real)?;
    checkout.tracked(&workspace.files).contains(real).then(|| {
        match checkout.branch(&workspace.files) {
            Some(branch) => message!("preview-tracked", branch = branch),
            None => message!("preview-tracked-detached"),
        }
    })
}
