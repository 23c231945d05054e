//! `rulescope why FILE`: the verdict on one file.

use std::path::PathBuf;

use rulescope_core::{Message, Reason, Result, Verdict, message};
use serde::Serialize;

use crate::entries::{self, Described};
use crate::output::{self, BOLD, YELLOW};
use crate::{Context, Exit, launch_flags, what_if};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[command(flatten)]
    launch: launch_flags::Args,
    #[command(flatten)]
    what_if: what_if::Args,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: Verdict,
    #[serde(flatten)]
    entry: Described<'a>,
    /// What reading this file would load, where it is no instruction file itself.
    loads: Vec<Described<'a>>,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let supposed = args.what_if.apply(&args.launch.workspace(context)?)?;
    let workspace = &supposed.workspace;
    let path = context.absolute(args.file);
    let found = workspace.why(&path);
    let entry = &found.entry;
    let loads = match entry.reason {
        Reason::Missing => return Err(message!("error-missing", path = path).into()),
        Reason::NotInstructions => workspace.reads(std::slice::from_ref(&path)).remove(0).loads,
        _ => Vec::new(),
    };
    if context.json {
        let loads = loads.iter().map(|entry| Described::new(context, entry, false)).collect();
        return output::json(&Json {
            verdict: found.verdict,
            entry: Described::new(context, entry, false),
            loads,
        });
    }
    let verdict =
        Message::of("why", &found.verdict).with("path", &path).with("tokens", &entry.tokens);
    let scope = context.say(&Message::of("scope", &entry.scope));
    output::line(format_args!("{BOLD}{}{BOLD:#}", context.say(&verdict.with("scope", &scope))));
    output::line(format_args!("  {}", context.say(&entry.reason.message())));
    if entry.real_path != path {
        output::line(format_args!(
            "  {}",
            context.say(&message!("why-real-path", path = entry.real_path))
        ));
    }
    for note in entries::notes(context, entry) {
        output::line(format_args!("  {YELLOW}! {note}{YELLOW:#}"));
    }
    if !loads.is_empty() {
        output::line(format_args!(
            "\n{}",
            context.say(&message!("loads-cli-read", file = path, count = loads.len()))
        ));
        entries::table(context, &Vec::from_iter(&loads));
    }
    output::line("");
    entries::heading(context, workspace);
    supposed.print(context);
    Ok(Exit::Done)
}
