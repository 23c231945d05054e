//! The flags of Claude Code's own command line that change what loads.

use std::path::PathBuf;

use rulescope_core::host::Flags;
use rulescope_core::{Host, Result, Scope, Workspace, message};

use crate::Context;

#[derive(clap::Args)]
#[group(id = "launch")]
#[command(next_help_heading = "Flags that Claude Code is started with")]
pub struct Args {
    /// A further working folder
    #[arg(long = "add-dir", value_name = "D")]
    add_dirs: Vec<PathBuf>,
    /// A settings file, or JSON text
    #[arg(long, value_name = "F")]
    settings: Option<String>,
    /// The scopes to read, out of user,project,local
    #[arg(long, value_name = "L")]
    setting_sources: Option<String>,
}

impl Args {
    pub fn workspace(self, context: &Context) -> Result<Workspace> {
        let workspace = &context.workspace;
        if let Some(file) =
            self.settings.as_ref().filter(|settings| !settings.trim_start().starts_with('{'))
        {
            let path = context.absolute(file);
            workspace.files.stat(&path).map_err(|error| error.at(&path))?;
        }
        let flags = Flags {
            add_dirs: self.add_dirs.iter().map(|folder| context.absolute(folder)).collect(),
            settings: self.settings,
            setting_sources: self.setting_sources.as_deref().map(scopes).transpose()?,
        };
        Ok(workspace.with_host(Host { flags, ..Host::clone(&workspace.host) }))
    }
}

fn scopes(list: &str) -> Result<Vec<Scope>> {
    let scope = |name: &str| match name.trim() {
        "user" => Ok(Scope::User),
        "project" => Ok(Scope::Project),
        "local" => Ok(Scope::Local),
        other => Err(message!("error-setting-source", name = other).into()),
    };
    list.split_terminator(',').map(scope).collect()
}
