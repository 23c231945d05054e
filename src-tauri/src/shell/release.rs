//! Which Claude Code release to predict for.

use rulescope_core::Host;
use semver::Version;

pub fn for_command_line(host: &Host, requested: Option<Version>) -> Version {
    requested.unwrap_or(host.release.clone())
}
