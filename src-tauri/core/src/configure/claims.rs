//! Every layer's say in one setting: the one that counts, and why the others do not.

use semver::Version;
use serde::Serialize;
use ts_rs::TS;

use super::mode::{MODE, PLUGINS};
use super::{MEMORY_DIRECTORY, MEMORY_ENABLED, target};
use crate::host::var;
use crate::release::Gate;
use crate::settings::{
    Layer, LayerKind, LayerState, Mode, NEW_PLUGIN_ID, OLD_PLUGIN_ID, Origin, Values, plugin_ids,
};
use crate::{Reason, Scope, Workspace, paths};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Setting {
    pub key: String,
    /// The value that Claude Code acts on.
    pub value: Option<String>,
    pub origin: Origin,
    /// Highest priority first.
    pub claims: Vec<Claim>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Claim {
    pub origin: Origin,
    /// Where it can be changed; `None` for what is not the user's file to edit.
    pub scope: Option<Scope>,
    /// The plugin ID or the variable that the value is written under, if not the setting's key.
    pub under: Option<String>,
    pub value: String,
    pub standing: Standing,
}

/// Worded by `standing-<kind>`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum Standing {
    InForce,
    Overridden,
    /// It would count if the AGENTS.md plugin ran.
    Dormant,
    BrokenFile,
    Omitted,
    Outranked,
    /// A repository cannot choose the mode.
    InRepository,
    /// This layer's `env` block is not obeyed for this variable.
    WrongLayer,
    NeedsRelease {
        version: Version,
    },
    /// The default applies in its place.
    Invalid,
}

impl Standing {
    /// Why nothing in the layer counts.
    pub(super) fn of_ignored(layer: &Layer) -> Option<Self> {
        match layer.state {
            LayerState::InForce | LayerState::Missing => None,
            LayerState::Broken { .. } => Some(Self::BrokenFile),
            LayerState::Omitted => Some(Self::Omitted),
            LayerState::Outranked => Some(Self::Outranked),
        }
    }
}

impl Claim {
    fn new(
        origin: Origin,
        under: Option<&str>,
        value: impl ToString,
        ignored: Option<Standing>,
    ) -> Self {
        let (scope, under) = (target::scope_of(origin.layer), under.map(Into::into));
        Self {
            origin,
            scope,
            under,
            value: value.to_string(),
            standing: ignored.unwrap_or(Standing::InForce),
        }
    }
}

impl Setting {
    /// The first claim that nothing rules out overrides the rest.
    fn decide(key: &str, mut claims: Vec<Claim>, default: Option<String>) -> Self {
        let mut running = claims.iter_mut().filter(|claim| claim.standing == Standing::InForce);
        let winner = running.next().map(|claim| (Some(claim.value.clone()), claim.origin.clone()));
        running.for_each(|claim| claim.standing = Standing::Overridden);
        let (value, origin) = winner.unwrap_or((default, LayerKind::Default.into()));
        Self { key: key.to_owned(), value, origin, claims }
    }

    fn unseat_winner(&mut self, standing: Standing) {
        if let Some(winner) =
            self.claims.iter_mut().find(|claim| claim.standing == Standing::InForce)
        {
            winner.standing = standing;
        }
    }
}

pub(super) fn mode(workspace: &Workspace) -> Setting {
    let mut claims = by_plugin_id(workspace, |values, id| values.plugin_mode.get(id).cloned());
    for claim in claims.iter_mut().filter(|claim| !claim.origin.layer.may_set_mode()) {
        claim.standing = Standing::InRepository;
    }
    let mut setting = Setting::decide(MODE, claims, None);
    let is_known = setting.value.as_deref().and_then(Mode::parse).is_some();
    let in_force = workspace.setup().mode.as_ref().ok();
    match in_force {
        None => setting.unseat_winner(Standing::Dormant),
        Some(_) if !is_known => setting.unseat_winner(Standing::Invalid),
        Some(_) => {}
    }
    setting.value =
        in_force.and_then(|mode| serde_json::json!(mode.value).as_str().map(Into::into));
    setting.origin =
        in_force.filter(|_| is_known).map_or(LayerKind::Default.into(), |mode| mode.origin.clone());
    setting
}

pub(super) fn plugin(workspace: &Workspace) -> Setting {
    let claims =
        by_plugin_id(workspace, |values, id| values.plugin_enabled.get(id).map(bool::to_string));
    Setting::decide(PLUGINS, claims, Some(true.to_string()))
}

pub(super) fn memory_enabled(workspace: &Workspace) -> Setting {
    let setup = workspace.setup();
    let deciding = match &setup.memory.off {
        Some(Reason::Disabled { variable, .. }) => Some(variable.as_str()),
        _ => setup.vars.switched_off(var::DISABLE_MEMORY).map(|_| var::DISABLE_MEMORY),
    };
    let by_variable = deciding.and_then(|name| {
        let set = setup.vars.0.get(name)?;
        Some(Claim::new(set.origin.clone(), Some(name), &set.value, None))
    });
    let claims = by_variable
        .into_iter()
        .chain(in_files(workspace, |values| values.memory_enabled))
        .collect();
    Setting {
        value: Some(setup.memory.off.is_none().to_string()),
        ..Setting::decide(MEMORY_ENABLED, claims, None)
    }
}

pub(super) fn memory_directory(workspace: &Workspace) -> Setting {
    let place = &workspace.setup().memory;
    let mut setting = Setting::decide(
        MEMORY_DIRECTORY,
        in_files(workspace, |values| values.memory_dir.clone()),
        None,
    );
    if place.moved_by.is_none() {
        setting.unseat_winner(Standing::Invalid);
    }
    let origin = place.moved_by.clone().unwrap_or(LayerKind::Default.into());
    Setting { value: Some(paths::slashed(&place.folder)), origin, ..setting }
}

pub(super) fn variable(workspace: &Workspace, name: &str) -> Setting {
    let mut claims = in_files(workspace, |values| values.env.get(name).cloned());
    for claim in claims.iter_mut().filter(|claim| !claim.origin.layer.may_set(name)) {
        claim.standing = Standing::WrongLayer;
    }
    claims.extend(
        workspace
            .host
            .vars
            .get(name)
            .map(|value| Claim::new(LayerKind::Shell.into(), None, value, None)),
    );
    Setting::decide(name, claims, None)
}

fn in_files<T: ToString>(workspace: &Workspace, pick: impl Fn(&Values) -> Option<T>) -> Vec<Claim> {
    let claim = |layer: &Layer| {
        Some(Claim::new(
            layer.origin.clone(),
            None,
            pick(&layer.values)?,
            Standing::of_ignored(layer),
        ))
    };
    distinct_layers(workspace).filter_map(claim).collect()
}

fn by_plugin_id(
    workspace: &Workspace,
    pick: impl Fn(&Values, &str) -> Option<String>,
) -> Vec<Claim> {
    let claim = |layer: &Layer, id| {
        let is_read = plugin_ids(&workspace.host.release).contains(&id);
        let unread =
            (!is_read).then(|| Standing::NeedsRelease { version: Gate::NewPluginId.since() });
        Some(Claim::new(
            layer.origin.clone(),
            Some(id),
            pick(&layer.values, id)?,
            Standing::of_ignored(layer).or(unread),
        ))
    };
    distinct_layers(workspace)
        .flat_map(|layer| [NEW_PLUGIN_ID, OLD_PLUGIN_ID].map(|id| claim(layer, id)))
        .flatten()
        .collect()
}

/// In the home folder the user's settings are also the project's. They are shown once, as the user's.
pub(super) fn distinct_layers(workspace: &Workspace) -> impl Iterator<Item = &Layer> {
    let layers = &workspace.setup().layers;
    let user_file = layers
        .iter()
        .find(|layer| layer.origin.layer == LayerKind::User)
        .and_then(|layer| layer.origin.file.as_ref());
    layers.iter().filter(move |layer| {
        layer.origin.layer != LayerKind::Project || layer.origin.file.as_ref() != user_file
    })
}
