//! `rulescope settings`: shows and changes the settings that decide loading.

mod profile;
mod show;

use clap::{Subcommand, ValueEnum};
use rulescope_core::configure::ConfigureIntent;
use rulescope_core::host::var;
use rulescope_core::settings::Mode;
use rulescope_core::what_if::MODES;
use rulescope_core::{Result, Scope, message};
use serde_json::{Value, json};

use crate::what_if::{Switch, one_of};
use crate::{Context, Exit, confirm, launch_flags};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    launch: launch_flags::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Set a value, in a file where it takes effect
    Set {
        /// mode, memory, memory-dir, or a variable's name
        key: String,
        /// A mode; on or off; a folder; or the variable's value
        value: String,
        #[command(flatten)]
        write: Write,
    },
    /// Remove a value, so that a lower layer or the default applies
    Unset {
        /// mode, memory, memory-dir, or a variable's name
        key: String,
        #[command(flatten)]
        write: Write,
    },
    /// Add a file or a glob to claudeMdExcludes
    Exclude {
        pattern: String,
        #[command(flatten)]
        write: Write,
    },
    /// Remove a pattern from claudeMdExcludes
    Include {
        pattern: String,
        #[command(flatten)]
        write: Write,
    },
    /// Switch the AGENTS.md plugin back on
    EnableAgents(confirm::Args),
    /// List, save and choose profiles
    Profile(profile::Args),
}

#[derive(clap::Args)]
struct Write {
    /// The settings to change [default: your own, where the change takes effect]
    #[arg(long, value_parser = one_of([Scope::User, Scope::Project, Scope::Local]))]
    scope: Option<Scope>,
    #[command(flatten)]
    confirm: confirm::Args,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let (intent, confirm) = match args.command {
        None => return show::run(context, &args.launch.workspace(context)?),
        Some(Command::Profile(args)) => return profile::run(context, args),
        Some(Command::Set { key, value, write }) => {
            (change(key, Some(value), write.scope)?, write.confirm)
        }
        Some(Command::Unset { key, write }) => (change(key, None, write.scope)?, write.confirm),
        Some(Command::Exclude { pattern, write }) => {
            (exclude(context, pattern, write.scope), write.confirm)
        }
        Some(Command::Include { pattern, write }) => {
            (ConfigureIntent::RemoveExclude { pattern, scope: write.scope }, write.confirm)
        }
        Some(Command::EnableAgents(confirm)) => (ConfigureIntent::EnableAgents, confirm),
    };
    confirm::run(context, intent, confirm)
}

/// A key can also be given by its name in the settings file.
fn change(key: String, value: Option<String>, scope: Option<Scope>) -> Result<ConfigureIntent> {
    let refuse = |value: &str, expected: Value| {
        message!("settings-bad-value", key = key, value = value, expected = expected)
    };
    Ok(match key.as_str() {
        "mode" | "instructionFiles" if scope.is_some_and(|scope| scope != Scope::User) => {
            return Err(message!("settings-mode-scope").into());
        }
        "mode" | "instructionFiles" => {
            let parse =
                |value: String| Mode::parse(&value).ok_or_else(|| refuse(&value, json!(MODES)));
            ConfigureIntent::Mode { mode: value.map(parse).transpose()? }
        }
        "memory" | "autoMemoryEnabled" => {
            let parse = |value: String| {
                Switch::from_str(&value, true).map_err(|_| refuse(&value, json!(["on", "off"])))
            };
            ConfigureIntent::MemoryEnabled {
                enabled: value.map(parse).transpose()?.map(|switch| switch == Switch::On),
                scope,
            }
        }
        "memory-dir" | "autoMemoryDirectory" => {
            ConfigureIntent::MemoryDirectory { folder: value, scope }
        }
        name if var::ALL.contains(&name) => ConfigureIntent::Variable { name: key, value, scope },
        _ => {
            return Err(message!(
                "settings-unknown-key",
                key = key,
                variables = var::ALL.join(", ")
            )
            .into());
        }
    })
}

/// The name of a file stands for that file alone, even if it holds `[` or `*`.
fn exclude(context: &Context, pattern: String, scope: Option<Scope>) -> ConfigureIntent {
    let path = context.absolute(&pattern);
    match context.workspace.files.is_file(&path) {
        true => ConfigureIntent::ExcludeFile { path, scope },
        false => ConfigureIntent::Exclude { pattern, scope },
    }
}
