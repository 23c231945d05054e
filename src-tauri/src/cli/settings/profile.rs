//! `rulescope settings profile`. Profiles live in Rulescope's own folder, so nothing is previewed.

use std::path::PathBuf;

use clap::Subcommand;
use rulescope_core::{Result, message};
use rulescope_shell::profiles::{Profile, Profiles};

use crate::output::{self, BOLD, DIM, GREEN};
use crate::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the profiles (the default)
    List,
    /// Save this shell's variables, and any --claude-version, as a profile
    Save {
        name: String,
        /// The user folder [default: CLAUDE_CONFIG_DIR]
        #[arg(long, value_name = "DIR")]
        user_dir: Option<PathBuf>,
        /// Replace a profile of the same name
        #[arg(long)]
        replace: bool,
    },
    /// Choose the profile that the window opens with; with no name, none
    Use { name: Option<String> },
    /// Remove a profile
    Rm { name: String },
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let host = &context.workspace.host;
    let (profiles, done) = match args.command.unwrap_or(Command::List) {
        Command::List => (Profiles::read(host)?, None),
        Command::Save { name, user_dir, replace } => {
            let mut profile = Profile::capture(&name, host, &context.workspace.start);
            profile.user_dir = user_dir.map(|folder| context.absolute(folder)).or(profile.user_dir);
            profile.release = context.options.claude_version.clone();
            (
                Profiles::save(host, profile, replace.then_some(name.trim()))?,
                Some(message!("profile-saved", name = name.trim())),
            )
        }
        Command::Use { name } => {
            let done = name.as_ref().map_or(message!("profile-cleared"), |name| {
                message!("profile-chosen", name = name)
            });
            (Profiles::choose(host, name.as_deref())?, Some(done))
        }
        Command::Rm { name } => {
            (Profiles::remove(host, &name)?, Some(message!("profile-removed", name = name)))
        }
    };
    if context.json {
        return output::json(&profiles);
    }
    match done.or(profiles.saved.is_empty().then(|| message!("profile-empty"))) {
        Some(words) => output::line(context.say(&words)),
        None => profiles.saved.iter().for_each(|profile| print(context, profile, &profiles)),
    }
    Ok(Exit::Done)
}

fn print(context: &Context, profile: &Profile, profiles: &Profiles) {
    let is_active = profiles.active.as_ref() == Some(&profile.name);
    let mark = is_active
        .then(|| format!("  {GREEN}{}{GREEN:#}", context.say(&message!("profile-active"))));
    output::line(format_args!(
        "{BOLD}{}{BOLD:#}{}",
        output::clean(&profile.name),
        mark.unwrap_or_default()
    ));
    let release = profile.release.iter().map(|release| format!("Claude Code {release}"));
    for line in
        release.chain(profile.variables().iter().map(|(name, value)| format!("{name}={value}")))
    {
        output::line(format_args!("  {DIM}{}{DIM:#}", output::clean(&line)));
    }
}
