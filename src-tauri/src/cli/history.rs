//! `rulescope history`, `undo` and `redo`.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rulescope_core::change::{Action, ChangesIntent, History, Listed};
use rulescope_core::{Result, message};
use serde_json::json;

use crate::output::{self, BOLD, DIM};
use crate::{Context, Exit, confirm};

/// A change can touch thousands of files.
const NAMED_FILES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Show the diff of this change
    id: Option<u64>,
    /// List only the latest N
    #[arg(short = 'n', long, value_name = "N")]
    limit: Option<usize>,
}

#[derive(clap::Args)]
pub struct UndoArgs {
    /// The change's number in `rulescope history` [default: the latest]
    id: Option<u64>,
    #[command(flatten)]
    confirm: confirm::Args,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let history = History::new(&context.workspace);
    let mut listing = history.list();
    if let Some(id) = args.id {
        let diffs = history.diffs(id)?;
        let listed = listing.changes.iter().find(|listed| listed.record.id == id);
        let listed = listed.ok_or_else(|| message!("history-unknown", id = id.to_string()))?;
        if context.json {
            return output::json(&json!({ "change": listed, "files": diffs }));
        }
        print_heading(context, listed);
        diffs.iter().for_each(|diff| confirm::print_diff(context, diff));
        return Ok(Exit::Done);
    }
    listing.changes.truncate(args.limit.unwrap_or(usize::MAX));
    if context.json {
        return output::json(&listing);
    }
    if listing.changes.is_empty() {
        output::line(context.say(&message!("history-empty")));
    }
    for listed in &listing.changes {
        print_heading(context, listed);
        let files = &listed.record.files;
        let more = (files.len() > NAMED_FILES).then(|| {
            context.say(&message!("history-more-files", count = files.len() - NAMED_FILES))
        });
        for name in files.iter().take(NAMED_FILES).map(|file| context.path(file)).chain(more) {
            output::line(format_args!("{:24}{DIM}{name}{DIM:#}", ""));
        }
    }
    listing.problems.iter().for_each(|problem| output::notice(context.say(problem)));
    Ok(Exit::Done)
}

pub fn undo(context: &Context, args: UndoArgs) -> Result<Exit> {
    confirm::run(context, ChangesIntent::Undo { id: args.id }, args.confirm)
}

pub fn redo(context: &Context, args: UndoArgs) -> Result<Exit> {
    confirm::run(context, ChangesIntent::Redo { id: args.id }, args.confirm)
}

fn print_heading(context: &Context, Listed { record, undone }: &Listed) {
    let time = Timestamp::from_millisecond(record.time).unwrap_or_default();
    let time = time.to_zoned_datetime(TimeZone::system());
    let marks = [
        (*undone && record.action == Action::Do, "history-undone"),
        (record.interrupted, "history-interrupted"),
    ];
    let marks = String::from_iter(
        marks
            .iter()
            .filter(|(shown, _)| *shown)
            .map(|(_, id)| format!("  [{}]", context.say(&message!(*id)))),
    );
    let title = confirm::title(context, &record.title, record.action);
    output::line(format_args!(
        "{BOLD}{:>4}{BOLD:#}  {DIM}{}{DIM:#}  {title}{marks}",
        record.id,
        time.strftime("%Y-%m-%d %H:%M")
    ));
}
