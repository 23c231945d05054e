//! Whether the AGENTS.md plugin runs, and in which Project instructions mode.

use std::path::Path;

use semver::Version;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::state::State;
use super::{Layer, LayerKind, Sourced, Variables, first};
use crate::host::{CachedFlag, var};
use crate::release::Gate;
use crate::{Host, Reason};

pub const OLD_PLUGIN_ID: &str = "agents-md@builtin";
pub const NEW_PLUGIN_ID: &str = "cc-plugin-agents-md@builtin";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Mode {
    #[default]
    ClaudeMdOrAgentsMd,
    ClaudeMdAndAgentsMd,
    ClaudeMd,
    ManagedOnly,
}

impl Mode {
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_value(text.into()).ok()
    }
}

impl LayerKind {
    /// A repository's own settings cannot choose the mode.
    pub fn may_set_mode(self) -> bool {
        !matches!(self, Self::Local | Self::Project)
    }
}

/// The IDs that `release` reads; within one file the first wins.
pub fn plugin_ids(release: &Version) -> &'static [&'static str] {
    if Gate::NewPluginId.is_open(release) {
        &[NEW_PLUGIN_ID, OLD_PLUGIN_ID]
    } else {
        &[OLD_PLUGIN_ID]
    }
}

pub(super) fn mode(
    host: &Host,
    layers: &[Layer],
    vars: &Variables,
    state: &State,
    state_file: &Path,
) -> Result<Sourced<Mode>, Reason> {
    check_release(host, vars, state, state_file)?;
    let ids = plugin_ids(&host.release);
    let switch = first(layers, |layer| {
        ids.iter().find_map(|id| layer.values.plugin_enabled.get_key_value(id))
    });
    if let Some(Sourced { value: (id, false), origin }) = switch {
        return Err(Reason::PluginOff { plugin: (*id).to_owned(), origin });
    }
    if let Some(value) = host.assume.mode {
        return Ok(Sourced { value, origin: LayerKind::Assumed.into() });
    }
    let set = first(layers, |layer| {
        let written = ids.iter().find_map(|id| layer.values.plugin_mode.get(id))?;
        layer.origin.layer.may_set_mode().then(|| Mode::parse(written).unwrap_or_default())
    });
    Ok(set.unwrap_or(Sourced { value: Mode::default(), origin: LayerKind::Default.into() }))
}

fn check_release(
    host: &Host,
    vars: &Variables,
    state: &State,
    state_file: &Path,
) -> Result<(), Reason> {
    if !Gate::AgentsBehindFlag.is_open(&host.release) {
        return Err(Reason::NeedsRelease { version: Gate::AgentsBehindFlag.since() });
    }
    let switches = [var::BEDROCK, var::VERTEX, var::FOUNDRY, var::DO_NOT_TRACK]
        .map(|name| (name, vars.switched_on(name)));
    let marks =
        [var::DISABLE_TELEMETRY, var::DISABLE_TRAFFIC].map(|name| (name, vars.set_at_all(name)));
    let flags_unused =
        switches.into_iter().chain(marks).find_map(|(name, origin)| Some((name, origin?)));
    let version = Gate::AgentsByDefault.since();
    match (flags_unused, host.assume.agents_flag.unwrap_or(state.agents_flag())) {
        (None, CachedFlag::On) => Ok(()),
        (None, CachedFlag::Off) => Err(Reason::FlagOff { file: state_file.to_owned() }),
        _ if Gate::AgentsByDefault.is_open(&host.release) => Ok(()),
        (None, CachedFlag::Absent) => {
            Err(Reason::FlagNotCached { file: state_file.to_owned(), version })
        }
        (Some((name, origin)), _) => {
            Err(Reason::FlagsUnused { variable: name.to_owned(), version, origin: origin.clone() })
        }
    }
}
