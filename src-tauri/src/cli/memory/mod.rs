//! `rulescope memory`: list, change and repair auto memory.

mod list;
mod reattach;

use std::cell::LazyCell;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use rulescope_core::configure::ConfigureIntent;
use rulescope_core::memory::{
    self, Folder, MemoryIntent, MemoryType, NewMemory, Placement, Revision,
};
use rulescope_core::rules::Destination;
use rulescope_core::{Result, Scope, message};

use crate::{Context, Exit, confirm};

#[derive(clap::Args)]
#[command(after_help = "NAME is a topic file's stem, as `rulescope memory list` shows it.

Examples:
  rulescope memory add 'Use pnpm, not npm.' --why 'One lockfile format.'
  rulescope memory promote prefers-pnpm --to user
  rulescope memory rm old-deploy scratch
  rulescope memory reattach ~/code/old-name")]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Use this subagent's memory; SCOPE:NAME where several have the name
    #[arg(long, global = true, value_name = "NAME")]
    agent: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the memories, the state of the index, and stranded memory (the default)
    List(list::Args),
    /// Add a memory and its index line
    Add {
        /// What Claude should remember
        #[arg(allow_hyphen_values = true)]
        fact: String,
        #[arg(long = "type", value_name = "TYPE", value_parser = types(), default_value = "feedback")]
        memory_type: MemoryType,
        /// The reason, so that Claude can judge edge cases
        #[arg(long, value_name = "TEXT")]
        why: Option<String>,
        /// When and how to apply it
        #[arg(long, value_name = "TEXT")]
        how: Option<String>,
        /// The file's stem [default: made from the fact]
        #[arg(long)]
        name: Option<String>,
        /// One line for the index [default: the start of the fact]
        #[arg(long, value_name = "TEXT")]
        description: Option<String>,
        #[command(flatten)]
        confirm: confirm::Args,
    },
    /// Delete memories with their index lines
    Rm(Names),
    /// Turn memories into rules
    Promote {
        #[command(flatten)]
        names: Names,
        #[arg(long, value_name = "SCOPE", value_parser = scopes())]
        to: Scope,
        /// The rule's wording [default: the memory with its reason]
        #[arg(long, allow_hyphen_values = true)]
        text: Option<String>,
        /// Keep the memories as well
        #[arg(long)]
        copy: bool,
    },
    /// Move stranded memory to this project, merging it with what is there
    Reattach(reattach::Args),
    /// Change a memory's text, description, index hook or type
    #[command(group(clap::ArgGroup::new("change").required(true).multiple(true)))]
    Edit {
        name: String,
        /// Everything after the frontmatter
        #[arg(long, group = "change", allow_hyphen_values = true)]
        text: Option<String>,
        #[arg(long, group = "change", value_name = "TEXT")]
        description: Option<String>,
        /// What the index says after the link
        #[arg(long, group = "change", value_name = "TEXT")]
        hook: Option<String>,
        #[arg(long = "type", group = "change", value_name = "TYPE", value_parser = types())]
        memory_type: Option<MemoryType>,
        #[command(flatten)]
        confirm: confirm::Args,
    },
    /// Rename a memory, and every link to it
    Rename {
        name: String,
        new_name: String,
        #[command(flatten)]
        confirm: confirm::Args,
    },
    /// Change the type of memories
    Retype {
        #[command(flatten)]
        names: Names,
        #[arg(long, value_name = "TYPE", value_parser = types())]
        to: MemoryType,
    },
    /// Join memories into one
    Merge {
        #[command(flatten)]
        names: Names,
        /// The memory that stays
        #[arg(long, value_name = "NAME")]
        into: String,
    },
    /// Move memories' lines within the index
    Reorder {
        #[command(flatten)]
        names: Names,
        #[command(flatten)]
        to: Where,
    },
    /// Move memories to another project
    Mv {
        #[command(flatten)]
        names: Names,
        /// A folder of the other project
        #[arg(long, value_name = "DIR")]
        to: PathBuf,
        /// Keep the memories here as well
        #[arg(long)]
        copy: bool,
    },
    /// Drop dead index lines, list unlisted files, and bring the index under its limits
    Repair(confirm::Args),
    /// Turn auto memory on
    On(Switch),
    /// Turn auto memory off
    Off(Switch),
}

#[derive(clap::Args)]
struct Names {
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    confirm: confirm::Args,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Where {
    /// To the start, which Claude always gets
    #[arg(long)]
    top: bool,
    /// To the end, which is cut first
    #[arg(long)]
    bottom: bool,
    /// Before this memory's line
    #[arg(long, value_name = "NAME")]
    before: Option<String>,
    /// After this memory's line
    #[arg(long, value_name = "NAME")]
    after: Option<String>,
}

#[derive(clap::Args)]
struct Switch {
    /// Whose settings change [default: the file that decides for this project]
    #[arg(long, value_parser = scopes())]
    scope: Option<Scope>,
    #[command(flatten)]
    confirm: confirm::Args,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let place = place(context, args.agent.as_deref())?;
    let folder = LazyCell::new(|| Folder::read(&context.workspace, &place));
    let path = |name: &String| folder.named(name).map(|topic| topic.path().to_owned());
    let paths = |names: &Names| names.names.iter().map(path).collect::<Result<Vec<_>>>();
    let (intent, confirm) = match args.command.unwrap_or(Command::List(list::Args::default())) {
        Command::List(list) => return list::run(context, &folder, list),
        Command::Reattach(_) | Command::On(_) | Command::Off(_) if args.agent.is_some() => {
            return Err(message!("memory-error-not-for-agents").into());
        }
        Command::Reattach(reattach) => return reattach::run(context, reattach),
        Command::On(switch) => return turn(context, true, switch),
        Command::Off(switch) => return turn(context, false, switch),
        Command::Add { fact, memory_type, why, how, name, description, confirm } => {
            let memory =
                NewMemory { fact, memory_type: Some(memory_type), why, how, name, description };
            (MemoryIntent::Add { folder: Some(place.clone()), memory }, confirm)
        }
        Command::Rm(names) => (MemoryIntent::Delete { paths: paths(&names)? }, names.confirm),
        Command::Promote { names, to, text, copy } => (
            MemoryIntent::Promote { paths: paths(&names)?, to: Destination::scope(to), copy, text },
            names.confirm,
        ),
        Command::Edit { name, text, description, hook, memory_type, confirm } => {
            let revision = Revision { hash: None, description, hook, memory_type, body: text };
            (MemoryIntent::Edit { path: path(&name)?, revision }, confirm)
        }
        Command::Rename { name, new_name, confirm } => {
            (MemoryIntent::Rename { path: path(&name)?, name: new_name }, confirm)
        }
        Command::Retype { names, to } => {
            (MemoryIntent::Retype { paths: paths(&names)?, memory_type: to }, names.confirm)
        }
        Command::Merge { names, into } => {
            (MemoryIntent::Merge { paths: paths(&names)?, into: path(&into)? }, names.confirm)
        }
        Command::Reorder { names, to } => {
            let to = match (&to.before, &to.after) {
                (Some(name), _) => Placement::Before { path: path(name)? },
                (_, Some(name)) => Placement::After { path: path(name)? },
                _ if to.top => Placement::Top,
                _ => Placement::Bottom,
            };
            (MemoryIntent::Reorder { paths: paths(&names)?, to }, names.confirm)
        }
        Command::Mv { names, to, copy } => (
            MemoryIntent::Transfer { paths: paths(&names)?, project: context.absolute(to), copy },
            names.confirm,
        ),
        Command::Repair(confirm) => (MemoryIntent::Repair { folder: place.clone() }, confirm),
    };
    confirm::run(context, intent, confirm)
}

fn turn(context: &Context, enabled: bool, switch: Switch) -> Result<Exit> {
    confirm::run(
        context,
        ConfigureIntent::MemoryEnabled { enabled: Some(enabled), scope: switch.scope },
        switch.confirm,
    )
}

/// The folder of the named subagent, or of auto memory.
fn place(context: &Context, agent: Option<&str>) -> Result<PathBuf> {
    let Some(wanted) = agent else { return Ok(context.workspace.setup().memory.folder.clone()) };
    let mut places = memory::places(&context.workspace);
    places.retain(|place| {
        place.agent.as_deref() == Some(wanted)
            || list::agent_label(place).as_deref() == Some(wanted)
    });
    match &places[..] {
        [only] => Ok(only.path.clone()),
        [] => Err(message!("memory-error-no-agent", name = wanted).into()),
        several => {
            let names: Vec<String> = several.iter().filter_map(list::agent_label).collect();
            Err(message!("memory-error-which-agent", name = wanted, names = names.join(", "))
                .into())
        }
    }
}

fn types() -> impl TypedValueParser<Value = MemoryType> {
    let purposes = [
        "who you are: role, goals, what you know",
        "how to work: a correction, or an approach that you confirmed",
        "decisions and deadlines that the code does not tell",
        "where to find things outside the repository",
    ];
    let values = MemoryType::ALL
        .into_iter()
        .zip(purposes)
        .map(|(memory_type, purpose)| PossibleValue::new(memory_type.name()).help(purpose));
    PossibleValuesParser::new(values)
        .map(|name| MemoryType::named(&name).unwrap_or(MemoryType::Feedback))
}

fn scopes() -> impl TypedValueParser<Value = Scope> {
    PossibleValuesParser::new(["user", "project", "local"]).map(|name| match name.as_str() {
        "user" => Scope::User,
        "project" => Scope::Project,
        _ => Scope::Local,
    })
}
