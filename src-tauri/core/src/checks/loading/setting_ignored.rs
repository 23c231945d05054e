//! A setting that has no effect in the file that holds it, or more effect than it seems to.

use crate::checks::subject::Subject;
use crate::checks::{Check, Finding, Spot};
use crate::settings::memory::custom_folder;
use crate::settings::{Layer, LayerKind, LayerState, Mode, Origin, Values, plugin_ids};
use crate::text::line_at;
use crate::{Reason, message};

pub const CHECK: Check = Check::project("setting-ignored", run);

fn run(subject: &Subject) -> Vec<Finding> {
    let layers = &subject.workspace.setup().layers;
    let in_force = layers.iter().filter(|layer| layer.state == LayerState::InForce);
    let outranked =
        layers.iter().filter(|layer| layer.state == LayerState::Outranked && layer.values.has_keys);
    let outranked = outranked.filter_map(|layer| {
        Some(Spot::file(layer.origin.file.as_ref()?).warning(message!("check-settings-outranked")))
    });
    in_force
        .flat_map(|layer| judge(subject, layer))
        .chain(outranked)
        .chain(cancelled_policy(subject))
        .chain(above_the_start(subject))
        .collect()
}

fn judge(subject: &Subject, layer: &Layer) -> Vec<Finding> {
    let (values, kind) = (&layer.values, layer.origin.layer);
    let read_ids = plugin_ids(&subject.workspace.host.release);
    let mut faults = Vec::new();
    for (id, mode) in &values.plugin_mode {
        if !kind.may_set_mode() {
            faults.push(("instructionFiles", message!("check-setting-mode-in-project")));
        } else if Mode::parse(mode).is_none() {
            faults.push(("instructionFiles", message!("check-setting-mode-unknown", mode = mode)));
        } else if !read_ids.iter().any(|read| values.plugin_mode.contains_key(read)) {
            faults.push((
                *id,
                message!(
                    "check-setting-plugin-id",
                    id = id,
                    release = subject.workspace.host.release
                ),
            ));
        }
    }
    if values.claude_md.is_some() && kind != LayerKind::Managed {
        faults.push(("claudeMd", message!("check-setting-claude-md")));
    }
    for name in values.env.keys().filter(|name| !kind.may_set(name)) {
        faults.push((name, message!("check-setting-variable", name = name)));
    }
    let is_refused = |folder: &String| {
        !folder.is_empty() && custom_folder(folder, &subject.workspace.host.home).is_none()
    };
    if values.memory_dir.as_ref().is_some_and(is_refused) {
        faults.push(("autoMemoryDirectory", message!("check-setting-memory-relative")));
    }
    faults
        .into_iter()
        .filter_map(|(key, message)| Some(spot_of(subject, &layer.origin, key)?.warning(message)))
        .collect()
}

/// The repository's settings are read only by those who start Claude Code at its top.
fn above_the_start(subject: &Subject) -> Option<Finding> {
    let start = Some(&subject.workspace.start).filter(|start| *start != subject.tree.root)?;
    let file = subject.tree.root.join(".claude").join("settings.json");
    let values = Values::parse(&subject.files.text(&file).ok()?);
    let decides_loading = !values.excludes.is_empty()
        || !values.env.is_empty()
        || values.memory_enabled.is_some()
        || values.memory_dir.is_some();
    decides_loading.then(|| {
        Spot::file(&file)
            .warning(message!("check-settings-above"))
            .because(message!("proof-start-folder", path = start))
    })
}

/// Switching the AGENTS.md plugin off also switches a managed `managed-only` off.
fn cancelled_policy(subject: &Subject) -> Option<Finding> {
    let setup = subject.workspace.setup();
    let Err(Reason::PluginOff { plugin, origin }) = &setup.mode else { return None };
    let mut managed = setup.layers.iter().filter(|layer| {
        layer.origin.layer == LayerKind::Managed && layer.state == LayerState::InForce
    });
    let policy = managed.find(|layer| {
        layer.values.plugin_mode.values().any(|mode| Mode::parse(mode) == Some(Mode::ManagedOnly))
    })?;
    let finding =
        spot_of(subject, origin, plugin)?.warning(message!("check-setting-cancels-policy"));
    Some(
        finding
            .see(spot_of(subject, &policy.origin, "managed-only")?, message!("proof-policy-here")),
    )
}

/// The line that holds `text` as a JSON string. It is not quoted: it may hold credentials too.
pub fn spot_of(subject: &Subject, origin: &Origin, text: &str) -> Option<Spot> {
    let file = origin.file.as_ref()?;
    let json = subject.files.text(file).unwrap_or_default();
    let line = line_at(&json, json.find(&serde_json::Value::from(text).to_string()).unwrap_or(0));
    Some(Spot { excerpt: Some(text.to_owned()), ..Spot::unquoted(file, line) })
}
