//! What every command starts from.

use std::path::{Path, PathBuf};

use rulescope_core::{Files, Message, Result, Workspace, paths};
use rulescope_shell::catalogue::{self, Catalogue, Places};
use rulescope_shell::{environment, release};

use crate::{Options, output};

pub struct Context {
    pub workspace: Workspace,
    pub json: bool,
    pub options: Options,
    pub catalogue: Catalogue,
    places: Places,
}

impl Context {
    pub fn new(options: Options) -> Result<Self> {
        let mut host = environment::host()?;
        host.release = release::for_command_line(&host, options.claude_version.clone());
        let start = environment::real_path(options.start.as_deref().unwrap_or(Path::new(".")));
        let places = Places { home: Some(host.home.clone()), start: Some(start.clone()) };
        Ok(Self {
            workspace: Workspace::open(host, Files::disk(), &start)?,
            json: options.json,
            options,
            catalogue: Catalogue::new(catalogue::system_language(), places.clone()),
            places,
        })
    }

    /// The message in the user's language, safe to print.
    pub fn say(&self, message: &Message) -> String {
        output::clean(&self.catalogue.say(message))
    }

    /// The path shortened for display, safe to print.
    pub fn path(&self, path: &Path) -> String {
        output::clean(&self.places.shorten(path)).replace('\n', "␊")
    }

    /// A path from the arguments. As with `git -C`, it is relative to the start folder.
    pub fn absolute(&self, path: impl AsRef<Path>) -> PathBuf {
        paths::expand(
            &path.as_ref().to_string_lossy(),
            &self.workspace.start,
            &self.workspace.host.home,
        )
    }
}

/// For errors that come before there is a [`Context`].
pub fn plain_catalogue() -> Catalogue {
    Catalogue::new(catalogue::system_language(), Places::default())
}
