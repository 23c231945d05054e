//! Saved set-ups: a user folder, a release and variables that stand in for the shell's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rulescope_core::host::var;
use rulescope_core::store::Store;
use rulescope_core::{Files, Host, Result, message, paths};
use semver::Version;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const DOCUMENT: &str = "profiles.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct Profile {
    pub name: String,
    /// `CLAUDE_CONFIG_DIR`.
    pub user_dir: Option<PathBuf>,
    /// `None` goes by the installed release.
    pub release: Option<Version>,
    /// The others of the variables that decide loading.
    pub vars: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct Profiles {
    /// The one that the window opens with. The command line has the shell's own variables.
    pub active: Option<String>,
    /// By name.
    pub saved: Vec<Profile>,
}

/// Puts the profile `name`, or else the active one, in place of the shell's variables, and
/// returns its release.
pub fn apply(host: &mut Host, name: Option<&str>) -> Result<Option<Version>> {
    let profiles = Profiles::read(host)?;
    let Some(name) = name.or(profiles.active.as_deref()) else { return Ok(None) };
    let profile = profiles.find(name)?;
    host.vars = profile.variables();
    Ok(profile.release.clone())
}

impl Profile {
    /// The variables of `host`, as they are.
    pub fn capture(name: &str, host: &Host, working_folder: &Path) -> Self {
        let mut vars = host.vars.clone();
        let user_dir = vars.remove(var::CONFIG_DIR).filter(|folder| !folder.is_empty());
        Self {
            name: name.to_owned(),
            user_dir: user_dir.map(|folder| paths::absolute(working_folder, folder)),
            release: None,
            vars,
        }
    }

    pub fn variables(&self) -> BTreeMap<String, String> {
        let user_dir = self
            .user_dir
            .iter()
            .map(|folder| (var::CONFIG_DIR.to_owned(), folder.to_string_lossy().into_owned()));
        self.vars.clone().into_iter().chain(user_dir).collect()
    }

    /// No other variable is ever kept, as it might hold a credential.
    fn checked(mut self, home: &Path) -> Result<Self> {
        self.name = self.name.trim().to_owned();
        if self.name.is_empty() {
            return Err(message!("profile-name-empty").into());
        }
        if let Some(name) = self.vars.keys().find(|name| !var::ALL.contains(&name.as_str())) {
            return Err(message!(
                "configure-unknown-variable",
                name = name,
                known = var::ALL.join(", ")
            )
            .into());
        }
        let folder = self
            .user_dir
            .take()
            .map(|folder| folder.to_string_lossy().into_owned())
            .or(self.vars.remove(var::CONFIG_DIR));
        self.user_dir = match folder.as_deref().map(str::trim) {
            None | Some("") => None,
            Some(folder) if folder.starts_with("~/") || Path::new(folder).has_root() => {
                Some(paths::expand(folder, home, home))
            }
            Some(folder) => return Err(message!("profile-folder-relative", folder = folder).into()),
        };
        Ok(self)
    }
}

impl Profiles {
    pub fn read(host: &Host) -> Result<Self> {
        Store::new(host, &Files::disk()).read(DOCUMENT)
    }

    pub fn find(&self, name: &str) -> Result<&Profile> {
        self.saved
            .iter()
            .find(|profile| profile.name == name)
            .ok_or_else(|| message!("profile-unknown", name = name).into())
    }

    /// Adds `profile`, in place of the one named `replacing` if there is one.
    pub fn save(host: &Host, profile: Profile, replacing: Option<&str>) -> Result<Self> {
        let profile = profile.checked(&host.home)?;
        Self::change(host, |profiles| {
            profiles.saved.retain(|saved| Some(saved.name.as_str()) != replacing);
            if profiles.find(&profile.name).is_ok() {
                return Err(message!("profile-name-taken", name = profile.name).into());
            }
            if replacing.is_some() && profiles.active.as_deref() == replacing {
                profiles.active = Some(profile.name.clone());
            }
            profiles.saved.push(profile);
            profiles.saved.sort_by_key(|profile| profile.name.to_lowercase());
            Ok(())
        })
    }

    pub fn remove(host: &Host, name: &str) -> Result<Self> {
        Self::change(host, |profiles| {
            profiles.find(name)?;
            profiles.saved.retain(|saved| saved.name != name);
            profiles.active.take_if(|active| active == name);
            Ok(())
        })
    }

    pub fn choose(host: &Host, name: Option<&str>) -> Result<Self> {
        Self::change(host, |profiles| {
            profiles.active = name
                .map(|name| profiles.find(name))
                .transpose()?
                .map(|profile| profile.name.clone());
            Ok(())
        })
    }

    fn change(host: &Host, change: impl FnOnce(&mut Self) -> Result<()>) -> Result<Self> {
        let mut profiles = Self::read(host)?;
        change(&mut profiles)?;
        Store::new(host, &Files::disk()).write(DOCUMENT, &profiles)?;
        Ok(profiles)
    }
}
