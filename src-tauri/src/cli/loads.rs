//! `rulescope loads`: what loads at launch, on demand and not at all.

use std::path::{Path, PathBuf};

use rulescope_core::report::{FileRead, Problem};
use rulescope_core::what_if::Supposition;
use rulescope_core::{Entry, Message, Report, Result, message};
use rulescope_shell::release::Release;
use serde::Serialize;

use crate::entries::{self, Described};
use crate::output::{self, BOLD, DIM, YELLOW};
use crate::what_if::Supposed;
use crate::{Context, Exit, launch_flags, what_if};

#[derive(clap::Args)]
pub struct Args {
    /// Show what loads when Claude reads this file; repeat it for several reads in one conversation
    #[arg(long = "read", value_name = "FILE")]
    reads: Vec<PathBuf>,
    #[command(flatten)]
    launch: launch_flags::Args,
    #[command(flatten)]
    what_if: what_if::Args,
}

#[derive(Serialize)]
struct Json<'a> {
    start: &'a Path,
    release: &'a Release,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<&'a Supposition>,
    launch_tokens: usize,
    launch: Vec<Described<'a>>,
    reads: Vec<JsonRead<'a>>,
    on_demand: Vec<Described<'a>>,
    not_loaded: Vec<Described<'a>>,
    memory_dir: Option<&'a Path>,
    problems: Vec<JsonProblem<'a>>,
}

#[derive(Serialize)]
struct JsonRead<'a> {
    file: &'a Path,
    loads: Vec<Described<'a>>,
}

#[derive(Serialize)]
struct JsonProblem<'a> {
    #[serde(flatten)]
    problem: &'a Problem,
    explanation: String,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let supposed = args.what_if.apply(&args.launch.workspace(context)?)?;
    let workspace = &supposed.workspace;
    let files: Vec<PathBuf> = args.reads.iter().map(|file| context.absolute(file)).collect();
    let reads = workspace.reads(&files);
    if context.json {
        return output::json(&json(context, &supposed, &reads));
    }
    let report = workspace.report();
    entries::heading(context, workspace);
    supposed.print(context);
    section(context, message!("loads-cli-launch", tokens = report.launch_tokens()), &report.launch);
    for read in &reads {
        section(context, message!("loads-cli-read", file = read.file), &read.loads);
    }
    apart_from_ignored(context, report);
    output::line("");
    if let Some(folder) = &report.memory_dir {
        output::line(format_args!(
            "{DIM}{}{DIM:#}",
            context.say(&message!("loads-cli-memory", folder = folder))
        ));
    }
    for problem in &report.problems {
        output::line(format_args!("{YELLOW}! {}{YELLOW:#}", context.say(&problem.message)));
    }
    output::line(format_args!("{DIM}{}{DIM:#}", context.say(&message!("loads-cli-confirm"))));
    Ok(Exit::Done)
}

fn apart_from_ignored(context: &Context, report: &Report) {
    let groups = [
        ("loads-cli-on-demand", &report.on_demand, false),
        ("loads-cli-not-loaded", &report.not_loaded, false),
        ("loads-cli-on-demand-ignored", &report.on_demand, true),
        ("loads-cli-not-loaded-ignored", &report.not_loaded, true),
    ];
    for (title, entries, ignored) in groups {
        let entries = Vec::from_iter(entries.iter().filter(|entry| entry.git_ignored == ignored));
        if !entries.is_empty() {
            section(context, message!(title), entries);
        }
    }
}

fn section<'a>(context: &Context, title: Message, entries: impl IntoIterator<Item = &'a Entry>) {
    let entries = Vec::from_iter(entries);
    output::line(format_args!(
        "\n{BOLD}{}{BOLD:#}",
        context.say(&title.with("count", &entries.len()))
    ));
    entries::table(context, &entries);
}

fn json<'a>(context: &'a Context, supposed: &'a Supposed, reads: &'a [FileRead]) -> Json<'a> {
    let workspace = &supposed.workspace;
    let report = workspace.report();
    let described = |entries: &'a [Entry], with_text| {
        Vec::from_iter(entries.iter().map(|entry| Described::new(context, entry, with_text)))
    };
    let problem =
        |problem: &'a Problem| JsonProblem { problem, explanation: context.say(&problem.message) };
    Json {
        start: &workspace.start,
        release: &context.release,
        what_if: supposed.what_if.as_ref(),
        launch_tokens: report.launch_tokens(),
        launch: described(&report.launch, true),
        reads: reads
            .iter()
            .map(|read| JsonRead { file: &read.file, loads: described(&read.loads, true) })
            .collect(),
        on_demand: described(&report.on_demand, false),
        not_loaded: described(&report.not_loaded, false),
        memory_dir: report.memory_dir.as_deref(),
        problems: report.problems.iter().map(problem).collect(),
    }
}
