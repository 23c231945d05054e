//! `rulescope [open] [DIR]` starts the window, which is a program of its own.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

use rulescope_core::{Error, Result, Workspace, message};

use crate::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to open in the window [default: this one if it is in a project, else the last project]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub fn run(context: &Context, args: Args) -> Result<Exit> {
    let options = &context.options;
    let named = args
        .folder
        .map(|folder| context.workspace.with_start(&context.absolute(folder)))
        .transpose()?;
    let here = Some(&context.workspace).filter(|here| options.start.is_some() || is_project(here));
    let start = named.as_ref().or(here).map(|workspace| &workspace.start);
    let own = std::env::current_exe().map_err(|cause| Error::io("rulescope".as_ref(), cause))?;
    let app = own.with_file_name(format!("rulescope-app{}", std::env::consts::EXE_SUFFIX));
    if !app.is_file() {
        return Err(message!("error-no-window", path = app).into());
    }
    Command::new(&app)
        .args(start)
        .args(
            options
                .claude_version
                .iter()
                .flat_map(|version| ["--claude-version".to_owned(), version.to_string()]),
        )
        .args(options.profile.iter().flat_map(|name| ["--profile", name]))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .spawn()
        .map_err(|cause| Error::io(&app, cause))?;
    Ok(Exit::Done)
}

/// A new terminal starts in the home folder, which says nothing about what the user wants to see.
fn is_project(workspace: &Workspace) -> bool {
    let has_rules = || {
        let unwalked = workspace.with_survey(Arc::default());
        unwalked.report().launch.iter().any(|entry| entry.path.starts_with(&workspace.start))
    };
    !workspace.host.home.starts_with(&workspace.start)
        && (workspace.setup().checkout.is_some() || has_rules())
}
