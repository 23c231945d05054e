//! Finds the settings files, highest priority first.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::{Fault, LayerKind, Origin, Values, Variables};
use crate::files::{Node, ReadError};
use crate::host::PolicyText;
use crate::report::Problem;
use crate::{Files, Host, Message, Scope, paths};

#[derive(Clone, Debug)]
pub struct Layer {
    pub origin: Origin,
    pub state: LayerState,
    /// What it says, whether or not it is in force.
    pub values: Arc<Values>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum LayerState {
    InForce,
    Missing,
    /// Claude Code ignores the whole file.
    Broken {
        fault: Fault,
    },
    /// `--setting-sources` leaves it out.
    Omitted,
    /// An earlier managed source has settings, or the user folder has moved.
    Outranked,
}

impl Layer {
    pub(super) fn problem(&self) -> Option<Problem> {
        let LayerState::Broken { fault } = &self.state else { return None };
        let path = self.origin.file.clone().unwrap_or_else(|| "--settings".into());
        let message = Message::of("problem-settings", fault).with("path", &path);
        let layer = if self.origin.layer == LayerKind::Managed { "managed" } else { "other" };
        let line = if let Fault::NotJson { line, .. } = fault { Some(*line) } else { None };
        Some(Problem { path, line, message: message.with("layer", layer) })
    }

    fn new(origin: Origin, values: Arc<Values>) -> Self {
        let state = match &values.fault {
            // Managed settings survive a key of the wrong type.
            Some(Fault::WrongType { .. }) if origin.layer == LayerKind::Managed => {
                LayerState::InForce
            }
            Some(fault) => LayerState::Broken { fault: fault.clone() },
            None => LayerState::InForce,
        };
        Self { origin, state, values }
    }

    fn read(files: &Files, layer: LayerKind, file: PathBuf) -> Self {
        let values = files.remembered(&file, || match files.text(&file) {
            Ok(text) => Some(Arc::new(Values::parse(&text))),
            Err(ReadError::Missing) => None,
            Err(error) => {
                Some(Arc::new(Values::broken(Fault::Unreadable { cause: error.to_string() })))
            }
        });
        let origin = Origin { layer, file: Some(file) };
        match values.as_ref() {
            Some(values) => Self::new(origin, values.clone()),
            None => Self { origin, state: LayerState::Missing, values: Arc::default() },
        }
    }
}

pub fn read(
    host: &Host,
    files: &Files,
    start: &Path,
    project: &Path,
    user_dir: &Path,
) -> Vec<Layer> {
    let mut layers = managed(host, files, user_dir);
    layers.extend(host.flags.settings.as_deref().map(
        |flag| match flag.trim_start().starts_with('{') {
            true => Layer::new(LayerKind::Flag.into(), Arc::new(Values::parse(flag))),
            false => Layer::read(files, LayerKind::Flag, paths::absolute(start, flag)),
        },
    ));
    let in_dot_claude = |folder: &Path, name| folder.join(".claude").join(name);
    let mut places = vec![
        (Scope::Local, LayerKind::Local, in_dot_claude(project, "settings.local.json")),
        (Scope::Local, LayerKind::Local, in_dot_claude(start, "settings.local.json")),
        (Scope::Project, LayerKind::Project, in_dot_claude(start, "settings.json")),
        (Scope::User, LayerKind::User, user_dir.join("settings.json")),
    ];
    // A repository in the home folder, as for dotfiles, lends no settings to its subfolders.
    if project == start || project == host.home {
        places.remove(0);
    }
    layers.extend(places.into_iter().map(|(scope, kind, file)| {
        let mut layer = Layer::read(files, kind, file);
        if !host.reads(scope) && layer.state != LayerState::Missing {
            layer.state = LayerState::Omitted;
        }
        layer
    }));
    layers
}

/// When an `env` block moves the user folder, the settings there replace the first ones, of which
/// only the variables remain. Gives the variables.
pub fn move_user_folder(
    host: &Host,
    files: &Files,
    layers: &mut Vec<Layer>,
    user_dir: &Path,
) -> Variables {
    let first = layers.len() - 1;
    if host.reads(Scope::User) {
        layers.insert(first, Layer::read(files, LayerKind::User, user_dir.join("settings.json")));
    }
    let vars = Variables::merge(host, layers);
    if let Some(replaced) =
        layers.get_mut(first + 1).filter(|layer| layer.state == LayerState::InForce)
    {
        replaced.state = LayerState::Outranked;
    }
    vars
}

fn managed(host: &Host, files: &Files, user_dir: &Path) -> Vec<Layer> {
    let from_file = |file| Layer::read(files, LayerKind::Managed, file);
    let from_policy = |policy: &Option<PolicyText>| {
        Vec::from_iter(policy.iter().map(|policy| {
            let origin = Origin { layer: LayerKind::Managed, file: Some(policy.place.clone()) };
            Layer::new(origin, Arc::new(Values::parse(&policy.json)))
        }))
    };
    let mut folder: Vec<PathBuf> = files
        .list(&host.managed_dir.join("managed-settings.d"))
        .into_iter()
        .filter(|child| child.node == Node::File)
        .map(|child| child.path)
        .filter(|path| paths::name(path).ends_with(".json") && !paths::name(path).starts_with('.'))
        .collect();
    folder.sort_by(|a, b| b.cmp(a));
    folder.push(host.managed_dir.join("managed-settings.json"));

    let server = Some(from_file(user_dir.join("remote-settings.json")))
        .filter(|layer| layer.state != LayerState::Missing);
    let sources = [
        Vec::from_iter(server),
        from_policy(&host.policy.machine),
        folder.into_iter().map(from_file).collect(),
        from_policy(&host.policy.user),
    ];
    let mut decided = false;
    let mut layers = Vec::new();
    for mut source in sources {
        let mut speaks = false;
        for layer in source.iter_mut().filter(|layer| layer.state == LayerState::InForce) {
            speaks |= layer.values.has_keys;
            if decided {
                layer.state = LayerState::Outranked;
            }
        }
        decided |= speaks;
        layers.extend(source);
    }
    layers
}
