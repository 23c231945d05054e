//! Chooses the settings file for a change, and refuses one that Claude Code would ignore.

use std::path::{Path, PathBuf};

use super::json::{Json, WrongShape};
use crate::change::{Draft, Level};
use crate::settings::{Layer, LayerKind, LayerState, Origin};
use crate::{Error, Message, Result, Scope, Workspace, message, paths};

/// The scope of a layer that a person may edit.
pub fn scope_of(layer: LayerKind) -> Option<Scope> {
    match layer {
        LayerKind::Local => Some(Scope::Local),
        LayerKind::Project => Some(Scope::Project),
        LayerKind::User => Some(Scope::User),
        _ => None,
    }
}

/// Local settings, which stay out of the repository; in the home folder, the user's.
pub fn personal_scope(workspace: &Workspace) -> Scope {
    let is_home = workspace.start == workspace.files.real_path(&workspace.host.home);
    if is_home { Scope::User } else { Scope::Local }
}

/// The highest of `scope`'s files.
pub fn layer_for(workspace: &Workspace, scope: Scope) -> Result<Layer> {
    let found =
        workspace.setup().layers.iter().find(|layer| scope_of(layer.origin.layer) == Some(scope));
    found.cloned().ok_or_else(|| message!("configure-bad-scope").into())
}

/// The editable layers, in `scope` if one is given, that say something which `has` looks for.
pub fn layers_with(
    workspace: &Workspace,
    scope: Option<Scope>,
    key: &str,
    has: impl Fn(&Layer) -> bool,
) -> Result<Vec<Layer>> {
    let holders = Vec::from_iter(workspace.setup().layers.iter().filter(|layer| has(layer)));
    let is_wanted = |layer: &Layer| {
        scope_of(layer.origin.layer).is_some_and(|own| scope.is_none_or(|scope| scope == own))
    };
    let editable =
        Vec::from_iter(holders.iter().copied().filter(|layer| is_wanted(layer)).cloned());
    match holders.iter().find(|layer| layer.origin.layer == LayerKind::Managed) {
        _ if !editable.is_empty() => Ok(editable),
        Some(managed) => Err(set_by_policy(&managed.origin, key)),
        None => Err(message!("configure-not-set", key = key).into()),
    }
}

pub fn set_by_policy(origin: &Origin, key: &str) -> Error {
    message!("configure-managed", key = key, path = file_of(origin)).into()
}

pub fn file_of(origin: &Origin) -> PathBuf {
    origin.file.clone().unwrap_or_else(|| "--settings".into())
}

/// Edits the layer's file, if Claude Code will read it afterwards.
pub fn edit(
    draft: &mut Draft,
    layer: &Layer,
    change: impl FnOnce(&mut Json) -> Result<(), WrongShape>,
) -> Result<()> {
    let path = file_of(&layer.origin);
    if scope_of(layer.origin.layer).is_some_and(|scope| !draft.original().host.reads(scope)) {
        return Err(message!("configure-omitted", path = path).into());
    }
    if let LayerState::Broken { fault } = &layer.state {
        return Err(Message::of("configure-broken", fault).with("path", &path).into());
    }
    let mut json = Json::new(&draft.read(&path)?);
    change(&mut json).map_err(|WrongShape(key)| {
        message!("configure-broken-wrong-type", path = path, key = key)
    })?;
    if layer.origin.layer == LayerKind::Local && !draft.exists(&path) {
        keep_out_of_git(draft, &path)?;
    }
    draft.write_settings(&path, json.text)
}

/// Warns if a file of higher priority still decides the value; a managed one makes the edit pointless.
pub fn check_it_wins(
    draft: &mut Draft,
    written: &Layer,
    key: &str,
    has: impl Fn(&Layer) -> bool,
) -> Result<()> {
    let workspace = draft.workspace();
    let mut above = workspace
        .setup()
        .layers
        .iter()
        .take_while(|layer| layer.origin.file != written.origin.file);
    match above.find(|layer| layer.state == LayerState::InForce && has(layer)) {
        Some(winner) if winner.origin.layer == LayerKind::Managed => {
            return Err(set_by_policy(&winner.origin, key));
        }
        Some(winner) => draft.note(
            Level::Warning,
            message!("configure-overridden", key = key, path = file_of(&winner.origin)),
        ),
        None => {}
    }
    Ok(())
}

fn keep_out_of_git(draft: &mut Draft, path: &Path) -> Result<()> {
    let workspace = draft.workspace();
    let Some(checkout) = &workspace.setup().checkout else { return Ok(()) };
    let inside = path.strip_prefix(&checkout.main_root).unwrap_or(path);
    if checkout
        .ignores(&workspace.files, &workspace.host.home)
        .contains(&checkout.root.join(inside), false)
    {
        return Ok(());
    }
    draft.add_ignore_line(&checkout.exclude_file(), &format!("**/.claude/{}", paths::name(path)))
}
