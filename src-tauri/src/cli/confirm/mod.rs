//! Shows a preview, asks, and applies. Every command that writes ends here.

mod preview;

use std::io::IsTerminal;

use rulescope_core::change::{
    self, Action, Approval, ChangesIntent, Preview, Proposal, Record, Turn,
};
use rulescope_core::intent::Intent;
use rulescope_core::{Message, Result, message};
use serde::Serialize;

use crate::output::{self, BOLD, GREEN, YELLOW};
use crate::{Context, Exit};
pub use preview::{print_diff, print_hunks, title};

#[derive(Clone, Copy, clap::Args)]
#[group(id = "confirm")]
pub struct Args {
    /// Apply the change without asking
    #[arg(short, long)]
    pub yes: bool,
}

#[derive(Serialize)]
struct Outcome<'a> {
    applied: bool,
    /// The change's number in the history.
    id: Option<u64>,
    #[serde(flatten)]
    preview: &'a Preview,
}

pub fn run(context: &Context, intent: impl Into<Intent>, args: Args) -> Result<Exit> {
    let intent = intent.into();
    let can_ask = !context.json && std::io::stdin().is_terminal();
    if (args.yes || can_ask)
        && let Some(recovery) = change::recover(&context.workspace)?
    {
        output::notice(context.say(&recovery.message));
        // That was the latest change. Going on would undo the one before it.
        if recovery.rolled_back
            && matches!(intent, Intent::Changes(ChangesIntent::Undo { id: None }))
        {
            return if context.json { output::json(&recovery) } else { Ok(Exit::Done) };
        }
    }
    let turn = args.yes.then(|| Turn::wait(&context.workspace)).transpose()?;
    let workspace = context.workspace.refreshed();
    let proposal = Proposal::new(&workspace, intent.plan(&workspace)?)?;
    // No one else should wait while a person is asked.
    let turn = turn.filter(|_| proposal.preview.needs_approval.is_empty());
    let proposal = proposal.within(turn);
    let shown = &proposal.preview;
    if !context.json {
        preview::print(context, shown);
    }
    let is_empty = shown.files.is_empty() && shown.action == Action::Do;
    // With nothing to ask about, `apply` has the last word: nothing to do, or not allowed.
    let approval = if is_empty || shown.patch.is_some() {
        Some(Approval::Withheld)
    } else {
        decide(context, shown, args, can_ask)
    };
    let applied = approval.map(|approval| proposal.apply(approval)).transpose();
    let record = applied.as_ref().ok().and_then(|record| record.as_ref()?.as_ref());
    if context.json {
        output::json(&Outcome {
            applied: record.is_some(),
            id: record.map(|record| record.id),
            preview: shown,
        })?;
    } else if applied.is_ok() {
        output::line(format_args!("\n{}", closing_words(context, record, is_empty || can_ask)));
    }
    Ok(if applied?.is_some() { Exit::Done } else { Exit::NotApplied })
}

/// Tells of a plan that was interrupted, and leaves it alone.
pub fn report_unfinished(context: &Context) {
    if let Some(notice) = change::unfinished(&context.workspace) {
        output::notice(format_args!("{YELLOW}{}{YELLOW:#}", context.say(&notice)));
    }
}

/// `None` leaves the files alone.
fn decide(context: &Context, preview: &Preview, args: Args, can_ask: bool) -> Option<Approval> {
    let outside = &preview.needs_approval;
    if can_ask && !outside.is_empty() {
        let question = message!("confirm-outside", path = outside[0], others = outside.len() - 1);
        return ask(context, &question).then_some(Approval::Given);
    }
    (args.yes || (can_ask && ask(context, &message!("confirm-question"))))
        .then_some(Approval::Withheld)
}

fn ask(context: &Context, question: &Message) -> bool {
    output::flush();
    anstream::eprint!("\n{BOLD}{}{BOLD:#} [y/N] ", context.say(question));
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer).is_ok()
        && ["y", "yes", "是"].contains(&&*answer.trim().to_lowercase())
}

fn closing_words(context: &Context, record: Option<&Record>, is_final: bool) -> String {
    match record {
        Some(record) => {
            format!("{GREEN}{}{GREEN:#}", context.say(&Message::of("confirm-done", &record.action)))
        }
        None => {
            context.say(&message!(if is_final { "confirm-nothing" } else { "confirm-needs-yes" }))
        }
    }
}
