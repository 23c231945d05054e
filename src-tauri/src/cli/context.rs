//! What every command starts from.

use std::path::{Path, PathBuf};

use rulescope_core::{Files, Message, Result, Workspace, paths};
use rulescope_shell::catalogue::{self, Catalogue, Places};
use rulescope_shell::preferences::Preferences;
use rulescope_shell::release::{self, Ask, Named, Release};
use rulescope_shell::{environment, profiles};

use crate::{Options, output};

pub struct Context {
    pub workspace: Workspace,
    pub release: Release,
    pub json: bool,
    pub options: Options,
    pub catalogue: Catalogue,
    places: Places,
}

impl Context {
    pub fn new(options: Options) -> Result<Self> {
        let mut host = environment::host()?;
        let preferences = Preferences::read(&host).unwrap_or_default();
        let profile = options.profile.as_deref().map(|name| profiles::apply(&mut host, Some(name)));
        let named = Named {
            flag: options.claude_version.clone(),
            profile: profile.transpose()?.flatten(),
            chosen: preferences.release,
        };
        let release = release::detect(&host, named, Ask::IfStale);
        host.release = release.version.clone();
        let start = environment::real_path(options.start.as_deref().unwrap_or(Path::new(".")));
        let places = Places { home: Some(host.home.clone()), start: Some(start.clone()) };
        Ok(Self {
            workspace: Workspace::open(host, Files::disk(), &start)?,
            release,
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
