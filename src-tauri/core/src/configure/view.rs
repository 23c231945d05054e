//! Each effective setting, with the layers that set it, lose or are ignored.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;

use super::{ExcludeView, Setting, claims, excludes, target};
use crate::host::var;
use crate::settings::{LayerState, Mode, Origin, plugin_ids};
use crate::{Entry, Message, Reason, Scope, Workspace};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct SettingsView {
    pub mode: Setting,
    /// Why AGENTS.md and the modes are not in force.
    pub mode_off: Option<Reason>,
    /// The AGENTS.md plugin's entry in `enabledPlugins`.
    pub plugin: Setting,
    /// The ID that this release reads first.
    pub plugin_id: String,
    pub managed_only: Option<ManagedOnly>,
    pub excludes: Vec<ExcludeView>,
    pub memory_enabled: Setting,
    pub memory_directory: Setting,
    pub variables: Vec<Setting>,
    /// Every settings source, highest priority first.
    pub layers: Vec<LayerView>,
    /// Where a change goes unless the user chooses.
    pub personal_scope: Scope,
}

/// What `managed-only` does here.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct ManagedOnly {
    pub origin: Origin,
    pub blocked: Vec<PathBuf>,
    /// Files other than managed ones that load all the same.
    pub at_launch: Vec<PathBuf>,
    pub on_demand: Vec<PathBuf>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct LayerView {
    pub origin: Origin,
    pub state: LayerState,
    /// What is wrong with a file that Claude Code ignores.
    pub problem: Option<Message>,
}

pub fn view(workspace: &Workspace) -> SettingsView {
    let setup = workspace.setup();
    let problem_in = |origin: &Origin| {
        setup.problems.iter().find(|problem| problem.path == target::file_of(origin))
    };
    let layers = claims::distinct_layers(workspace).map(|layer| LayerView {
        origin: layer.origin.clone(),
        state: layer.state.clone(),
        problem: problem_in(&layer.origin).map(|problem| problem.message.clone()),
    });
    SettingsView {
        mode: claims::mode(workspace),
        mode_off: setup.mode.as_ref().err().cloned(),
        plugin: claims::plugin(workspace),
        plugin_id: plugin_ids(&workspace.host.release)
            .first()
            .copied()
            .unwrap_or_default()
            .to_owned(),
        managed_only: managed_only(workspace),
        excludes: excludes::view(workspace),
        memory_enabled: claims::memory_enabled(workspace),
        memory_directory: claims::memory_directory(workspace),
        variables: var::ALL.iter().map(|name| claims::variable(workspace, name)).collect(),
        layers: layers.collect(),
        personal_scope: target::personal_scope(workspace),
    }
}

fn managed_only(workspace: &Workspace) -> Option<ManagedOnly> {
    let mode =
        workspace.setup().mode.as_ref().ok().filter(|mode| mode.value == Mode::ManagedOnly)?;
    let report = workspace.report();
    let paths = |entries: &[Entry], wanted: fn(&Entry) -> bool| {
        Vec::from_iter(entries.iter().filter(|entry| wanted(entry)).map(|entry| entry.path.clone()))
    };
    Some(ManagedOnly {
        origin: mode.origin.clone(),
        blocked: paths(&report.not_loaded, |entry| {
            matches!(entry.reason, Reason::ManagedOnly { .. })
        }),
        at_launch: paths(&report.launch, |entry| entry.scope != Scope::Managed),
        on_demand: paths(&report.on_demand, |entry| entry.scope != Scope::Managed),
    })
}
