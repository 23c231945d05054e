//! Managed settings that macOS and Windows keep outside the managed folder.

use rulescope_core::host::Policy;
#[cfg(any(target_os = "macos", windows))]
use rulescope_core::host::PolicyText;

/// The managed preferences domain, for this user or else for the whole machine.
#[cfg(target_os = "macos")]
pub fn read() -> Policy {
    const FOLDER: &str = "/Library/Managed Preferences";
    const NAME: &str = "com.anthropic.claudecode.plist";

    let folder = std::path::Path::new(FOLDER);
    let for_user = std::env::var_os("USER").map(|user| folder.join(user).join(NAME));
    let machine = for_user.into_iter().chain([folder.join(NAME)]).find_map(|place| {
        let json = serde_json::to_string(&plist::Value::from_file(&place).ok()?).ok()?;
        Some(PolicyText { place, json })
    });
    Policy { machine, user: None }
}

#[cfg(windows)]
pub fn read() -> Policy {
    const KEY: &str = r"SOFTWARE\Policies\ClaudeCode";

    let settings = |hive: &windows_registry::Key, name: &str| {
        let json = hive.open(KEY).ok()?.get_string("Settings").ok()?;
        Some(PolicyText { place: format!(r"{name}\{KEY}").into(), json })
    };
    Policy {
        machine: settings(windows_registry::LOCAL_MACHINE, "HKLM"),
        user: settings(windows_registry::CURRENT_USER, "HKCU"),
    }
}

#[cfg(not(any(target_os = "macos", windows)))]
pub fn read() -> Policy {
    Policy::default()
}
