//! `rulescope memory reattach`: works out which stranded folder is meant.

use std::path::PathBuf;

use rulescope_core::memory::{self, MemoryIntent, Stranded};
use rulescope_core::text::index::INDEX_NAME;
use rulescope_core::{Result, message, paths};

use super::list;
use crate::{Context, Exit, confirm, output};

#[derive(clap::Args)]
pub struct Args {
    /// The project's old path or name, or the memory folder [default: the only likely one]
    from: Option<String>,
    /// A folder of the project that gets it [default: the start folder]
    #[arg(long, value_name = "DIR")]
    to: Option<PathBuf>,
    #[command(flatten)]
    confirm: confirm::Args,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let start = args.to.map_or(context.workspace.start.clone(), |folder| context.absolute(folder));
    let project = context.workspace.with_start(&start)?;
    let stranded = memory::stranded(&project, project.projects());
    let belongs_to = |found: &&Stranded| found.suggested.as_ref() == Some(&project.setup().project);
    let candidates: Vec<&Stranded> = match &args.from {
        Some(typed) => stranded.iter().filter(|found| is_named(context, found, typed)).collect(),
        None if stranded.iter().any(|found| belongs_to(&found)) => {
            stranded.iter().filter(belongs_to).collect()
        }
        // What a setting left behind belongs to its own project, and moves only when named.
        None => stranded.iter().filter(|found| found.cause == memory::Cause::Gone).collect(),
    };
    let from = match (&candidates[..], &args.from) {
        ([only], _) => only.folder.clone(),
        ([], Some(typed)) if project.files.is_file(&context.absolute(typed).join(INDEX_NAME)) => {
            context.absolute(typed)
        }
        ([], Some(typed)) => return Err(message!("memory-error-not-stranded", name = typed).into()),
        ([], None) => return Err(message!("memory-error-none-stranded").into()),
        (several, _) => {
            several.iter().for_each(|found| output::notice(list::stranded_line(context, found)));
            return Err(message!("memory-error-which-stranded").into());
        }
    };
    confirm::run(
        context,
        MemoryIntent::Reattach { from, project: Some(project.start) },
        args.confirm,
    )
}

fn is_named(context: &Context, found: &Stranded, typed: &str) -> bool {
    let path = context.workspace.files.real_path(&context.absolute(typed));
    let store = paths::parent(&found.folder);
    let is_own_name = paths::name(store) == rulescope_core::settings::memory::folder_name(&path);
    let places = [&found.folder, store].into_iter().chain(found.project.as_deref());
    is_own_name
        || places.into_iter().any(|place| {
            context.workspace.files.real_path(place) == path || paths::name(place) == typed
        })
}
