//! This machine as a [`Host`].

use std::env;
use std::path::PathBuf;

use rulescope_core::host::var;
use rulescope_core::{Files, Host, Result, message};

const MANAGED_DIR: &str = if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode"
} else if cfg!(windows) {
    r"C:\Program Files\ClaudeCode"
} else {
    "/etc/claude-code"
};

/// On the newest known release; [`crate::release`] finds the real one.
pub fn host() -> Result<Host> {
    let home = path_in("HOME").or_else(dirs::home_dir).ok_or_else(|| message!("error-no-home"))?;
    if home.to_str().is_none() {
        return Err(message!("error-name-not-utf8", path = home).into());
    }
    let made_up_managed = path_in("RULESCOPE_MANAGED_DIR");
    let data_dir = path_in("RULESCOPE_DATA_DIR")
        .unwrap_or_else(|| dirs::data_local_dir().unwrap_or(home.clone()).join("rulescope"));
    Ok(Host {
        vars: var::ALL
            .iter()
            .filter_map(|&name| Some((name.to_owned(), env::var(name).ok()?)))
            .collect(),
        // A made-up managed folder stands for all of the machine's policy.
        policy: if made_up_managed.is_none() { crate::policy::read() } else { Default::default() },
        ..Host::new(home, made_up_managed.unwrap_or(MANAGED_DIR.into()), data_dir)
    })
}

/// The real path of a folder or file that was named relative to the working folder.
pub fn real_path(path: &std::path::Path) -> PathBuf {
    Files::disk().real_path(&std::path::absolute(path).unwrap_or(path.to_owned()))
}

fn path_in(variable: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(variable)?).ok()
}
