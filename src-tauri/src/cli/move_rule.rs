//! `rulescope move`: rules, sections or whole files to another scope, file or position.

use std::path::PathBuf;

use rulescope_core::rules::{Destination, MoveOptions, Position, RuleRef, RulesIntent, Side};
use rulescope_core::{Result, Scope, message};

use crate::{Context, Exit, confirm};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  rulescope move CLAUDE.md:12 --to user
  rulescope move CLAUDE.md:12 CLAUDE.md:20 --to local --copy
  rulescope move CLAUDE.md:30 --to project --paths 'src/api/**'
  rulescope move CLAUDE.md:12 --to CLAUDE.md --before 5")]
pub struct Args {
    /// Any line of a rule, counted from 1. A heading means its section; FILE alone, the whole file
    #[arg(required = true, value_name = "FILE:LINE")]
    rules: Vec<String>,
    /// user, project, local, memory, managed, a Markdown file, or a subfolder
    #[arg(long, value_name = "WHERE")]
    to: String,
    /// Leave the rule where it is as well
    #[arg(long)]
    copy: bool,
    /// Load the rule only for files that match; may be repeated
    #[arg(long, value_name = "GLOB")]
    paths: Vec<String>,
    /// Do not keep the rule limited to the files that it was limited to
    #[arg(long, conflicts_with = "paths")]
    no_paths: bool,
    /// Land before the rule or heading on this line of the destination file
    #[arg(long, value_name = "LINE")]
    before: Option<usize>,
    /// Land after the rule or heading on this line of the destination file
    #[arg(long, value_name = "LINE", conflicts_with = "before")]
    after: Option<usize>,
    /// Use the scope of this project, not of the current one
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// Let imports and links in a shared file point into your home folder, as ~/…
    #[arg(long)]
    allow_home_paths: bool,
    /// In a move to user, also remove the same rule from your other projects
    #[arg(long, conflicts_with_all = ["copy", "paths"])]
    remove_copies: bool,
    #[command(flatten)]
    confirm: confirm::Args,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let rules = args.rules.iter().map(|text| rule_of(context, text)).collect::<Result<_>>()?;
    let to = destination(context, &args)?;
    let paths = (args.no_paths || !args.paths.is_empty()).then_some(args.paths);
    let options = MoveOptions {
        paths,
        allow_home_paths: args.allow_home_paths,
        remove_copies: args.remove_copies,
    };
    confirm::run(context, RulesIntent::Move { rules, to, copy: args.copy, options }, args.confirm)
}

fn rule_of(context: &Context, text: &str) -> Result<RuleRef> {
    let is_file = |name: &str| context.workspace.files.is_file(&context.absolute(name));
    match text.rsplit_once(':').map(|(file, line)| (file, line.parse())) {
        Some((file, Ok(line))) => Ok(RuleRef::new(context.absolute(file), line)),
        Some((file, Err(_))) if is_file(file) && !is_file(text) => {
            Err(message!("rules-error-line", text = text).into())
        }
        _ => Ok(RuleRef::whole_file(context.absolute(text))),
    }
}

fn destination(context: &Context, args: &Args) -> Result<Destination> {
    let beside =
        args.before.map(|line| (line, Side::Before)).or(args.after.map(|line| (line, Side::After)));
    let position = beside.map(|(line, side)| Position { line, side, hash: None });
    let project = args.project.as_ref().map(|folder| context.absolute(folder));
    let path = context.absolute(&args.to);
    let to = match scope_named(&args.to) {
        Some(scope) => Destination::Scope { scope, project },
        None if project.is_some() => return Err(message!("rules-error-project").into()),
        None if context.workspace.files.is_folder(&path) => Destination::Folder { path },
        None if path.extension().is_some() || context.workspace.files.exists(&path) => {
            return Ok(Destination::File { path, position });
        }
        None => return Err(message!("rules-error-destination", text = args.to).into()),
    };
    if position.is_some() { Err(message!("rules-error-position").into()) } else { Ok(to) }
}

fn scope_named(name: &str) -> Option<Scope> {
    match name {
        "managed" => Some(Scope::Managed),
        "user" => Some(Scope::User),
        "project" => Some(Scope::Project),
        "local" => Some(Scope::Local),
        "memory" => Some(Scope::Auto),
        _ => None,
    }
}
