//! The settings, variables and state that decide loading, each with where it came from.

mod agents;
mod exclude_syntax;
mod excludes;
mod layers;
pub mod memory;
mod schema;
pub mod state;
mod values;
mod variables;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::git::Checkout;
use crate::host::var;
use crate::report::Problem;
use crate::{Files, Host, Reason, message, paths};
pub use agents::{Mode, NEW_PLUGIN_ID, OLD_PLUGIN_ID, plugin_ids};
pub use excludes::Exclude;
pub use layers::{Layer, LayerState};
pub use memory::MemoryPlace;
use state::State;
pub use values::{Fault, Values};
pub use variables::Variables;

/// Highest priority first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum LayerKind {
    /// A what-if answer.
    Assumed,
    Managed,
    /// `--settings`.
    Flag,
    Local,
    Project,
    User,
    Shell,
    Default,
}

/// Where a value was set. The message `origin` words it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Origin {
    pub layer: LayerKind,
    pub file: Option<PathBuf>,
}

impl From<LayerKind> for Origin {
    fn from(layer: LayerKind) -> Self {
        Self { layer, file: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sourced<T> {
    pub value: T,
    pub origin: Origin,
}

pub struct Setup {
    /// `~/.claude`, or `CLAUDE_CONFIG_DIR`.
    pub user_dir: PathBuf,
    /// `~/.claude.json`.
    pub state_file: PathBuf,
    pub checkout: Option<Checkout>,
    /// The main checkout's root, or without git the start folder. Memory and approvals go by it.
    pub project: PathBuf,
    /// Highest priority first, also those that are missing or ignored.
    pub layers: Vec<Layer>,
    pub vars: Variables,
    /// The Project instructions mode, or why AGENTS.md and the modes are not in force.
    pub mode: Result<Sourced<Mode>, Reason>,
    pub imports_approved: bool,
    pub excludes: Vec<Exclude>,
    pub memory: MemoryPlace,
    /// Why no file loads at all.
    pub disabled: Option<Reason>,
    pub problems: Vec<Problem>,
}

impl Setup {
    pub fn read(host: &Host, files: &Files, start: &Path) -> Self {
        let checkout = Checkout::find(files, start);
        let project = checkout.as_ref().map_or(start, |checkout| &checkout.main_root).to_owned();
        let user_dir_for = |vars: &Variables| match vars.text(var::CONFIG_DIR) {
            Some(folder) => paths::absolute(start, folder),
            None => host.home.join(".claude"),
        };
        let shell = Variables::merge(host, &[]);
        let first_user_dir = user_dir_for(&shell);
        let mut layers = layers::read(host, files, start, &project, &first_user_dir);
        let mut vars = Variables::merge(host, &layers);
        let user_dir = user_dir_for(&vars);
        if user_dir != first_user_dir {
            vars = layers::move_user_folder(host, files, &mut layers, &user_dir);
        }
        let state_file = Some(first_user_dir.join(".config.json"))
            .filter(|older| files.is_file(older))
            .unwrap_or_else(|| {
                shell
                    .text(var::CONFIG_DIR)
                    .map_or(&host.home, |_| &first_user_dir)
                    .join(".claude.json")
            });

        let mut problems: Vec<Problem> = layers.iter().filter_map(Layer::problem).collect();
        let (read, empty) = (State::read(files, &state_file), State::default());
        let state = read.as_ref().as_ref().unwrap_or_else(|cause| {
            let message = message!("problem-state", path = state_file, cause = cause);
            problems.push(Problem { path: state_file.clone(), line: None, message });
            &empty
        });
        let disabled =
            [var::SAFE_MODE, var::SIMPLE, var::DISABLE_FILES].into_iter().find_map(|name| {
                Some(Reason::Disabled {
                    variable: name.to_owned(),
                    origin: vars.switched_on(name)?.clone(),
                })
            });
        Self {
            mode: agents::mode(host, &layers, &vars, state, &state_file),
            imports_approved: host
                .assume
                .imports_approved
                .unwrap_or_else(|| state.approves_imports(&project)),
            excludes: excludes::gather(files, &layers),
            memory: MemoryPlace::find(host, &layers, &vars, &user_dir, &project),
            user_dir,
            state_file,
            checkout,
            project,
            layers,
            vars,
            disabled,
            problems,
        }
    }

    /// The set-up outside any project, for finding the user folder.
    pub fn for_user(host: &Host, files: &Files) -> Self {
        Self::read(host, files, host.home.ancestors().last().unwrap_or(&host.home))
    }

    /// The first `claudeMdExcludes` pattern that matches `path`.
    pub fn exclusion(&self, path: &Path) -> Option<Reason> {
        let found = self.excludes.iter().find(|exclude| exclude.matches(path))?;
        Some(Reason::Excluded { pattern: found.pattern.clone(), origin: found.origin.clone() })
    }

    /// The managed `claudeMd` setting.
    pub fn managed_text(&self) -> Option<Sourced<&str>> {
        first(&self.layers, |layer| {
            layer.values.claude_md.as_deref().filter(|_| layer.origin.layer == LayerKind::Managed)
        })
    }
}

/// The value from the highest layer in force that has one.
pub fn first<'a, T>(
    layers: &'a [Layer],
    pick: impl Fn(&'a Layer) -> Option<T>,
) -> Option<Sourced<T>> {
    in_force(layers)
        .find_map(|layer| Some(Sourced { value: pick(layer)?, origin: layer.origin.clone() }))
}

fn in_force(layers: &[Layer]) -> impl DoubleEndedIterator<Item = &Layer> {
    layers.iter().filter(|layer| layer.state == LayerState::InForce)
}
