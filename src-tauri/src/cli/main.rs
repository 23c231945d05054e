//! The command line: arguments in, text or JSON out.

mod check;
mod confirm;
mod context;
mod entries;
mod history;
mod last;
mod launch_flags;
mod loads;
mod memory;
mod move_rule;
mod open;
mod output;
mod search;
mod settings;
mod team;
mod what_if;
mod why;

use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use rulescope_core::Result;
use semver::Version;

pub use context::Context;
pub use output::Exit;

/// See which rules Claude Code loads, and move each one to the scope where it belongs.
#[derive(Parser)]
#[command(name = "rulescope", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    open: open::Args,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// The folder in which Claude Code starts [default: the working folder]
    #[arg(short = 'C', global = true, value_name = "DIR")]
    pub start: Option<PathBuf>,
    /// The Claude Code release to predict for, such as 2.1.281
    #[arg(long, global = true, value_name = "V", value_parser = release_number)]
    pub claude_version: Option<Version>,
    /// Use a saved profile's user folder, release and variables
    #[arg(long, global = true, value_name = "NAME")]
    pub profile: Option<String>,
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    InWorkspace(Box<Task>),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
enum Task {
    /// Open the window (the default)
    Open(open::Args),
    /// Show what loads at launch, on demand and not at all
    Loads(loads::Args),
    /// Say why one file loads or does not
    Why(why::Args),
    /// Move or copy a rule to another scope or file
    Move(move_rule::Args),
    /// List and change auto memory
    Memory(memory::Args),
    /// Find what is broken, stale or misplaced
    Check(check::Args),
    /// Compare what the latest conversation loaded with now
    Last(last::Args),
    /// Find text in the rules and memories of all projects
    Search(search::Args),
    /// Show and change the settings that decide loading
    Settings(settings::Args),
    /// Show which releases and set-ups get which files
    Team(team::Args),
    /// List the changes that Rulescope has made
    History(history::Args),
    /// Undo the latest change, or an earlier one
    Undo(history::UndoArgs),
    /// Make an undone change again
    Redo(history::UndoArgs),
}

fn release_number(text: &str) -> Result<Version, String> {
    rulescope_shell::release::parse(text)
        .map_err(|error| context::plain_catalogue().say(&error.message))
}

/// Looking at every project makes many small values, which glibc's allocator is slow at.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let command = cli.command.unwrap_or(Command::InWorkspace(Box::new(Task::Open(cli.open))));
    let exit = match command {
        Command::Completions { shell } => completions(shell),
        Command::InWorkspace(task) => match Context::new(cli.options) {
            Ok(context) => {
                // Freeing all that it has read, file by file, would only delay the exit.
                let context = ManuallyDrop::new(context);
                run(&context, *task)
                    .unwrap_or_else(|error| output::fail(&context.catalogue, &error))
            }
            Err(error) => output::fail(&context::plain_catalogue(), &error),
        },
    };
    output::flush();
    ExitCode::from(exit as u8)
}

fn run(context: &Context, task: Task) -> Result<Exit> {
    confirm::report_unfinished(context);
    match task {
        Task::Open(args) => open::run(context, args),
        Task::Loads(args) => loads::run(context, args),
        Task::Why(args) => why::run(context, args),
        Task::Move(args) => move_rule::run(context, args),
        Task::Memory(args) => memory::run(context, args),
        Task::Check(args) => check::run(context, args),
        Task::Last(args) => last::run(context, args),
        Task::Search(args) => search::run(context, args),
        Task::Settings(args) => settings::run(context, args),
        Task::Team(args) => team::run(context, args),
        Task::History(args) => history::run(context, args),
        Task::Undo(args) => history::undo(context, args),
        Task::Redo(args) => history::redo(context, args),
    }
}

fn completions(shell: clap_complete::Shell) -> Exit {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "rulescope", &mut script);
    output::line(String::from_utf8_lossy(&script));
    Exit::Done
}
