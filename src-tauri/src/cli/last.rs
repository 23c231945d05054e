//! `rulescope last`: what a conversation really loaded, against now.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rulescope_core::transcripts::{
    Comparison, Conversation, Evidence, FileUse, History, LoadedFile, Progress, Usage,
};
use rulescope_core::{Message, Result, memory, message};
use serde::Serialize;
use serde_json::json;

use crate::output::{self, BOLD, CYAN, DIM, GREEN, YELLOW};
use crate::{Context, Exit, confirm};

/// Less than this is read before anyone could see a progress line.
const PROGRESS_FROM_BYTES: u64 = 200 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// An earlier conversation, by the start of its ID
    id: Option<String>,
    /// List this project's conversations
    #[arg(long, conflicts_with = "id")]
    list: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    comparison: &'a Comparison,
    advice: Option<String>,
    conversations: usize,
    usage: Vec<Used<'a>>,
}

#[derive(Serialize)]
struct Used<'a> {
    path: PathBuf,
    /// `None` is "no record", which does not mean that the file was never used.
    record: Option<&'a FileUse>,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let history = read_history(context);
    if args.list {
        return list(context, &history);
    }
    let Some(comparison) = history.compare(args.id.as_deref())? else {
        if context.json {
            return output::json(&json!({ "conversation": null, "conversations": 0 }));
        }
        output::line(context.say(&message!("evidence-none")));
        return Ok(Exit::Done);
    };
    let usage = history.usage();
    if context.json {
        let advice =
            (!comparison.changes.is_empty()).then(|| context.say(&message!("evidence-advice")));
        return output::json(&Json {
            comparison: &comparison,
            advice,
            conversations: usage.conversations,
            usage: used(context, &usage),
        });
    }
    print_loaded(context, &comparison);
    print_usage(context, &usage);
    print_surprises(context, &comparison);
    print_changes(context, &comparison);
    Ok(Exit::Done)
}

fn read_history(context: &Context) -> History {
    let (is_watched, shown) = (std::io::stderr().is_terminal(), AtomicU64::new(0));
    let history = History::read(&context.workspace, &|progress: Progress| {
        let percent = progress.percent();
        if is_watched
            && progress.total >= PROGRESS_FROM_BYTES
            && shown.fetch_max(percent, Ordering::Relaxed) < percent
        {
            anstream::eprint!(
                "\r{}",
                context.say(&message!("evidence-progress", percent = percent))
            );
        }
    });
    if shown.into_inner() > 0 {
        anstream::eprint!("\r{:40}\r", "");
    }
    history
}

fn list(context: &Context, history: &History) -> Result<Exit> {
    if context.json {
        return output::json(&json!({ "conversations": Vec::from_iter(history.conversations()) }));
    }
    if history.conversations().len() == 0 {
        output::line(context.say(&message!("evidence-none")));
    }
    for conversation in history.conversations() {
        let note = (!conversation.has_record).then(|| {
            format!("  {DIM}{}{DIM:#}", context.say(&message!("evidence-pick-no-record")))
        });
        let (id, time) = (output::clean(&conversation.id), local_time(conversation.last_active));
        output::line(format_args!(
            "{CYAN}{id}{CYAN:#}  {time}  {}{}",
            set_up(context, &conversation),
            note.unwrap_or_default()
        ));
    }
    Ok(Exit::Done)
}

fn print_loaded(context: &Context, comparison: &Comparison) {
    let conversation = &comparison.conversation;
    let title = message!(
        "evidence-heading",
        id = conversation.id,
        time = local_time(conversation.last_active)
    );
    output::line(format_args!(
        "{BOLD}{}{BOLD:#}\n{}",
        context.say(&title),
        set_up(context, conversation)
    ));
    if comparison.passed_over > 0 {
        output::line(format_args!(
            "{DIM}{}{DIM:#}",
            context.say(&message!("evidence-passed-over", count = comparison.passed_over))
        ));
    }
    if comparison.evidence != Evidence::NoRecord {
        print_files(context, "evidence-launch", &comparison.launch);
    }
    if !comparison.on_demand.is_empty() {
        print_files(context, "evidence-on-demand", &comparison.on_demand);
    }
}

fn print_files(context: &Context, title: &str, files: &[LoadedFile]) {
    heading(context, message!(title));
    if files.is_empty() {
        output::line(format_args!("  {}", context.say(&message!("evidence-nothing"))));
    }
    for file in files {
        let scope = output::pad(&context.say(&Message::of("scope", &file.scope)), 11);
        output::line(format_args!(
            "  {CYAN}{scope}{CYAN:#} {:>6}  {}",
            file.tokens,
            context.path(&file.path)
        ));
    }
}

fn print_usage(context: &Context, usage: &Usage) {
    let files = used(context, usage);
    if files.is_empty() {
        return;
    }
    heading(context, message!("usage-heading", total = usage.conversations));
    for Used { path, record } in &files {
        let words = record.map_or(message!("usage-no-record"), |used| {
            let id = if used.loaded > 0 { "usage-loaded" } else { "usage-opened" };
            message!(id, count = used.conversations, last = local_time(used.last))
        });
        output::line(format_args!(
            "  {}  {DIM}{}{DIM:#}",
            context.path(path),
            context.say(&words.with("total", &usage.conversations))
        ));
    }
    if files.iter().any(|file| file.record.is_none()) {
        output::line(format_args!("  {DIM}{}{DIM:#}", context.say(&message!("usage-caveat"))));
    }
}

fn print_surprises(context: &Context, comparison: &Comparison) {
    if comparison.surprises.is_empty() {
        return;
    }
    heading(context, message!("surprise-title"));
    for surprise in &comparison.surprises {
        let words = Message::of("surprise", &surprise.kind).with("path", &surprise.path);
        output::line(format_args!("  {YELLOW}! {}{YELLOW:#}", context.say(&words)));
        if let Some(reason) = &surprise.reason {
            output::line(format_args!(
                "    {DIM}{}{DIM:#}",
                context
                    .say(&message!("surprise-expected", reason = context.say(&reason.message())))
            ));
        }
    }
    let saved = comparison
        .settings_changed
        .iter()
        .map(|path| message!("surprise-settings-changed", path = path));
    let causes = (!comparison.causes.is_empty())
        .then(|| message!("surprise-causes", count = comparison.causes.len()));
    for words in [message!("surprise-advice")].into_iter().chain(saved).chain(causes) {
        output::line(format_args!("  {}", context.say(&words)));
    }
    for cause in &comparison.causes {
        output::line(format_args!("    - {}", context.say(&Message::of("surprise-cause", cause))));
    }
}

fn print_changes(context: &Context, comparison: &Comparison) {
    if comparison.changes.is_empty() {
        if comparison.surprises.is_empty() {
            let style = if comparison.evidence == Evidence::Recorded { GREEN } else { YELLOW };
            output::line(format_args!(
                "\n{style}{}{style:#}",
                context.say(&Message::of("evidence", &comparison.evidence))
            ));
        }
        return;
    }
    heading(context, message!("evidence-changed", count = comparison.changes.len()));
    for change in &comparison.changes {
        let kind = context.say(&Message::of("drift", &change.kind));
        let reason = change
            .reason
            .as_ref()
            .map(|reason| format!("  {DIM}{}{DIM:#}", context.say(&reason.message())));
        output::line(format_args!(
            "\n{YELLOW}{kind}{YELLOW:#} {BOLD}{}{BOLD:#}{}",
            context.path(&change.path),
            reason.unwrap_or_default()
        ));
        confirm::print_hunks(context, &change.diff);
    }
    output::line(format_args!("\n{BOLD}{}{BOLD:#}", context.say(&message!("evidence-advice"))));
}

/// The on-demand files and the memories, each with what the transcripts say about it.
fn used<'a>(context: &Context, usage: &'a Usage) -> Vec<Used<'a>> {
    let workspace = &context.workspace;
    let on_demand = workspace
        .report()
        .on_demand
        .iter()
        .filter(|entry| !entry.git_ignored || usage.files.contains_key(&entry.real_path));
    let memories =
        memory::Folder::of(workspace).topics.into_iter().map(|topic| topic.path().to_owned());
    let paths = on_demand.map(|entry| entry.path.clone()).chain(memories);
    paths
        .map(|path| Used { record: usage.files.get(&workspace.files.real_path(&path)), path })
        .collect()
}

fn set_up(context: &Context, conversation: &Conversation) -> String {
    let release = conversation
        .release
        .as_ref()
        .map_or_else(|| context.say(&message!("evidence-unknown-release")), ToString::to_string);
    context.say(&message!("evidence-set-up", release = release, folder = conversation.start))
}

fn heading(context: &Context, title: Message) {
    output::line(format_args!("\n{BOLD}{}{BOLD:#}", context.say(&title)));
}

fn local_time(millis: i64) -> String {
    let time = Timestamp::from_millisecond(millis).unwrap_or_default();
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
