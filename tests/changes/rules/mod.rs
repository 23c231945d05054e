//! Moving, copying, adding, editing and deleting rules.

mod destinations;
mod editing;
mod every_rule;
mod meaning;
mod positions;
mod previews;
mod recorded;
mod references;

use rulescope_core::change::{self, Preview, Proposal};
use rulescope_core::intent::Intent;
use rulescope_core::rules::{Destination, MoveOptions, RuleRef, RulesIntent};
use rulescope_core::sandbox::Sandbox;
use rulescope_core::{Message, Scope};

const PROJECT: &str = "CLAUDE.md";
const USER: &str = "~/.claude/CLAUDE.md";

/// `rules` are `FILE:LINE` or `FILE`, with spaces between them.
fn refs(sandbox: &Sandbox, rules: &str) -> Vec<RuleRef> {
    let parse = |rule: &str| match rule.split_once(':') {
        Some((file, line)) => RuleRef::new(sandbox.path(file), line.parse().unwrap()),
        None => RuleRef::whole_file(sandbox.path(rule)),
    };
    rules.split(' ').map(parse).collect()
}

fn moving(sandbox: &Sandbox, rules: &str, to: Destination) -> RulesIntent {
    moving_with(sandbox, rules, to, MoveOptions::default())
}

fn moving_with(
    sandbox: &Sandbox,
    rules: &str,
    to: Destination,
    options: MoveOptions,
) -> RulesIntent {
    RulesIntent::Move { rules: refs(sandbox, rules), to, copy: false, options }
}

/// Applies `intent`, and returns the preview that came before.
#[track_caller]
fn apply(sandbox: &Sandbox, intent: RulesIntent) -> Preview {
    let workspace = sandbox.workspace();
    let proposal =
        Proposal::new(&workspace, Intent::from(intent).plan(&workspace).unwrap()).unwrap();
    proposal.apply(change::Approval::Withheld).unwrap();
    proposal.preview
}

#[track_caller]
fn move_to(sandbox: &Sandbox, rules: &str, scope: Scope) -> Preview {
    apply(sandbox, moving(sandbox, rules, Destination::scope(scope)))
}

#[track_caller]
fn refusal(sandbox: &Sandbox, intent: RulesIntent) -> String {
    change::perform(&sandbox.workspace(), intent).unwrap_err().id().to_owned()
}

fn note<'a>(preview: &'a Preview, id: &str) -> Option<&'a Message> {
    preview.notes.iter().map(|note| &note.message).find(|message| message.id == id)
}

/// The ids of the messages in the preview's rows with this label.
fn row<'a>(preview: &'a Preview, label: &str) -> Vec<&'a str> {
    let rows = preview
        .notes
        .iter()
        .filter(|note| note.label.as_ref().is_some_and(|found| found.id == label));
    rows.map(|note| note.message.id.as_str()).collect()
}
