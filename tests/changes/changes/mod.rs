//! Plans: drafting, the guard, applying, recovery, history and undo.

mod drafting;
mod editing;
mod guarding;
mod history;
mod interruptions;
mod previews;

use rulescope_core::change::{
    self, Approval, ChangesIntent, Draft, History, Plan, Proposal, Record,
};
use rulescope_core::sandbox::Sandbox;
use rulescope_core::{Result, message};

const PROJECT: &str = "CLAUDE.md";
const USER: &str = "~/.claude/CLAUDE.md";

fn draft(sandbox: &Sandbox) -> Draft {
    Draft::new(&sandbox.workspace(), message!("editor-save"))
}

/// A plan that gives each file its text.
fn plan(sandbox: &Sandbox, writes: &[(&str, &str)]) -> Plan {
    let mut draft = draft(sandbox);
    for (path, text) in writes {
        draft.write(&sandbox.path(path), text).unwrap();
    }
    draft.finish()
}

fn propose(sandbox: &Sandbox, plan: Plan) -> Result<Proposal> {
    Proposal::new(&sandbox.workspace(), plan)
}

fn apply(sandbox: &Sandbox, plan: Plan) -> Result<Record> {
    Ok(propose(sandbox, plan)?.apply(Approval::Withheld)?.expect("a change"))
}

fn write(sandbox: &Sandbox, writes: &[(&str, &str)]) -> Result<Record> {
    apply(sandbox, plan(sandbox, writes))
}

fn undo(sandbox: &Sandbox, id: Option<u64>) -> Result<Option<Record>> {
    change::perform(&sandbox.workspace(), ChangesIntent::Undo { id })
}

fn redo(sandbox: &Sandbox, id: Option<u64>) -> Result<Option<Record>> {
    change::perform(&sandbox.workspace(), ChangesIntent::Redo { id })
}

fn records(sandbox: &Sandbox) -> Vec<Record> {
    History::new(&sandbox.workspace())
        .list()
        .changes
        .into_iter()
        .map(|listed| listed.record)
        .collect()
}

#[track_caller]
fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("a refusal").id().to_owned()
}
