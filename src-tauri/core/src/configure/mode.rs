//! Changes Project instructions, under the plugin ID that the release reads.

use serde_json::json;

use super::target;
use crate::change::{Draft, Level};
use crate::settings::{LayerKind, Mode, NEW_PLUGIN_ID, OLD_PLUGIN_ID, Values, plugin_ids};
use crate::{Reason, Result, Scope, message};

pub(super) const MODE: &str = "instructionFiles";
pub(super) const PLUGINS: &str = "enabledPlugins";

fn key(id: &str) -> [&str; 4] {
    ["pluginConfigs", id, "options", MODE]
}

pub(super) fn set(draft: &mut Draft, mode: Mode) -> Result<()> {
    let workspace = draft.workspace();
    let (layer, read) =
        (target::layer_for(&workspace, Scope::User)?, plugin_ids(&workspace.host.release));
    let is_set = |values: &Values| read.iter().any(|id| values.plugin_mode.contains_key(id));
    // Every ID that the file has follows along, so that an upgrade does not bring an old choice back.
    let mut ids = Vec::from_iter(layer.values.plugin_mode.keys().copied());
    ids.extend(read.first().filter(|_| !is_set(&layer.values)));
    target::edit(draft, &layer, |file| {
        ids.iter().try_for_each(|id| file.set(&key(id), json!(mode)))
    })?;

    let above = crate::settings::first(&workspace.setup().layers, |layer| {
        (layer.origin.layer.may_set_mode() && is_set(&layer.values)).then_some(())
    });
    match above.map(|set| set.origin) {
        Some(origin) if origin.layer == LayerKind::Managed => {
            return Err(target::set_by_policy(&origin, MODE));
        }
        Some(origin) if origin.layer != LayerKind::User => {
            draft.note(
                Level::Warning,
                message!("configure-overridden", key = MODE, path = target::file_of(&origin)),
            );
        }
        _ => draft.note(Level::Info, message!("configure-mode-everywhere")),
    }
    if let Err(reason) = &draft.workspace().setup().mode {
        draft.note(Level::Warning, message!("configure-mode-dormant"));
        draft.note(Level::Info, reason.message());
    }
    Ok(())
}

pub(super) fn unset(draft: &mut Draft) -> Result<()> {
    let layers = target::layers_with(&draft.workspace(), Some(Scope::User), MODE, |layer| {
        !layer.values.plugin_mode.is_empty()
    })?;
    layers.iter().try_for_each(|layer| {
        target::edit(draft, layer, |file| {
            [NEW_PLUGIN_ID, OLD_PLUGIN_ID].iter().for_each(|id| file.remove(&key(id)));
            Ok(())
        })
    })
}

/// A switch in the team's settings is overridden locally; one in a personal file is flipped.
pub(super) fn enable(draft: &mut Draft) -> Result<()> {
    let workspace = draft.workspace();
    let Err(Reason::PluginOff { plugin, origin }) = &workspace.setup().mode else {
        return Err(message!("configure-plugin-not-off").into());
    };
    let layer = match origin.layer {
        LayerKind::Managed => return Err(target::set_by_policy(origin, PLUGINS)),
        LayerKind::User => target::layer_for(&workspace, Scope::User)?,
        _ => target::layer_for(&workspace, target::personal_scope(&workspace))?,
    };
    target::edit(draft, &layer, |file| file.set(&[PLUGINS, plugin], true))?;
    target::check_it_wins(draft, &layer, PLUGINS, |layer| {
        layer.values.plugin_enabled.contains_key(plugin.as_str())
    })
}
