//! Turns each intent into edits of settings files.

use serde_json::Value;

use super::json::Key;
use super::{ConfigureIntent, MEMORY_DIRECTORY, MEMORY_ENABLED, excludes, mode, target};
use crate::change::{Draft, Level};
use crate::host::var;
use crate::settings::memory::custom_folder;
use crate::settings::{Layer, LayerKind, LayerState, Values};
use crate::{Reason, Result, Scope, message};

/// Adds the change to a plan that another area is building.
pub fn add_to(draft: &mut Draft, intent: &ConfigureIntent) -> Result<()> {
    match intent {
        ConfigureIntent::Mode { mode: Some(chosen) } => mode::set(draft, *chosen),
        ConfigureIntent::Mode { mode: None } => mode::unset(draft),
        ConfigureIntent::EnableAgents => mode::enable(draft),
        ConfigureIntent::Exclude { pattern, scope } => excludes::add(draft, pattern, *scope),
        ConfigureIntent::ExcludeFile { path, scope } => excludes::add_file(draft, path, *scope),
        ConfigureIntent::RemoveExclude { pattern, scope } => {
            excludes::remove(draft, pattern, *scope)
        }
        ConfigureIntent::ReplaceExclude { pattern, with } => {
            excludes::replace(draft, pattern, with)
        }
        ConfigureIntent::MemoryEnabled { enabled, scope } => {
            memory_enabled(draft, *enabled, *scope)
        }
        ConfigureIntent::MemoryDirectory { folder, scope } => {
            memory_directory(draft, folder.as_deref(), *scope)
        }
        ConfigureIntent::Variable { name, value, scope } => {
            variable(draft, name, value.as_deref(), *scope)
        }
    }
}

fn memory_enabled(draft: &mut Draft, enabled: Option<bool>, scope: Option<Scope>) -> Result<()> {
    let scope = scope.or(enabled.map(|_| target::personal_scope(draft.original())));
    put(draft, &[MEMORY_ENABLED], enabled.map(Into::into), scope, |layer| {
        layer.values.memory_enabled.is_some()
    })?;
    let workspace = draft.workspace();
    let setup = workspace.setup();
    let decided_by = match (enabled, &setup.memory.off) {
        (Some(true), Some(Reason::Disabled { variable, .. })) => Some(variable.as_str()),
        (Some(false), None) => {
            setup.vars.switched_off(var::DISABLE_MEMORY).map(|_| var::DISABLE_MEMORY)
        }
        _ => None,
    };
    if let Some(variable) = decided_by {
        draft.note(Level::Warning, message!("configure-variable-wins", variable = variable));
    }
    Ok(())
}

fn memory_directory(draft: &mut Draft, folder: Option<&str>, scope: Option<Scope>) -> Result<()> {
    let folder = folder.map(str::trim);
    let home = &draft.original().host.home;
    if let Some(folder) = folder.filter(|folder| custom_folder(folder, home).is_none()) {
        return Err(message!("configure-folder-refused", folder = folder).into());
    }
    let before = draft.workspace().setup().memory.folder.clone();
    let scope = scope.or(folder.map(|_| target::personal_scope(draft.original())));
    put(draft, &[MEMORY_DIRECTORY], folder.map(Into::into), scope, |layer| {
        layer.values.memory_dir.is_some()
    })?;

    let workspace = draft.workspace();
    let after = &workspace.setup().memory;
    if folder.is_some() && scope == Some(Scope::User) {
        draft.note(Level::Warning, message!("configure-folder-shared"));
    }
    if after.folder != before && !workspace.files.list(&before).is_empty() {
        draft.note(Level::Warning, message!("configure-memories-stay", path = before));
    }
    Ok(())
}

fn variable(
    draft: &mut Draft,
    name: &str,
    value: Option<&str>,
    scope: Option<Scope>,
) -> Result<()> {
    if !var::ALL.contains(&name) {
        return Err(message!(
            "configure-unknown-variable",
            name = name,
            known = var::ALL.join(", ")
        )
        .into());
    }
    let has = |values: &Values| values.env.contains_key(name);
    let workspace = draft.workspace();
    let in_repository = workspace.setup().layers.iter().any(|layer| {
        layer.state == LayerState::InForce
            && matches!(layer.origin.layer, LayerKind::Local | LayerKind::Project)
            && has(&layer.values)
    });
    let is_local = in_repository && LayerKind::Local.may_set(name);
    let scope = scope
        .or(value.map(|_| if is_local { target::personal_scope(&workspace) } else { Scope::User }));
    if let (Some(_), Some(scope)) = (value, scope)
        && !target::layer_for(&workspace, scope)?.origin.layer.may_set(name)
    {
        let id = if LayerKind::User.may_set(name) {
            "configure-variable-user-only"
        } else {
            "configure-variable-shell-only"
        };
        return Err(message!(id, name = name).into());
    }
    let obeyed =
        |layer: &Layer| has(&layer.values) && (value.is_none() || layer.origin.layer.may_set(name));
    put(draft, &["env", name], value.map(Into::into), scope, obeyed)?;
    if let (None, Some(shell)) = (value, workspace.host.vars.get(name)) {
        draft.note(Level::Info, message!("configure-shell-remains", name = name, value = shell));
    }
    Ok(())
}

/// Sets one key in `scope`, or removes it from the files that have it.
fn put(
    draft: &mut Draft,
    key: &Key,
    value: Option<Value>,
    scope: Option<Scope>,
    has: impl Fn(&Layer) -> bool,
) -> Result<()> {
    let (workspace, name) = (draft.workspace(), key.last().copied().unwrap_or_default());
    let (Some(value), Some(scope)) = (value, scope) else {
        return target::layers_with(&workspace, scope, name, has)?.iter().try_for_each(|layer| {
            target::edit(draft, layer, |json| {
                json.remove(key);
                Ok(())
            })
        });
    };
    let layer = target::layer_for(&workspace, scope)?;
    target::edit(draft, &layer, |json| json.set(key, value))?;
    target::check_it_wins(draft, &layer, name, has)
}
