//! The memory folders of a project: its auto memory, and each subagent's.

use std::path::{Component, Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::files::Node;
use crate::settings::memory::custom_folder;
use crate::settings::{LayerKind, Setup};
use crate::{Result, Scope, Workspace, message, paths};

const AGENT_MEMORY: &str = "agent-memory";
const LOCAL_AGENT_MEMORY: &str = "agent-memory-local";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, rename = "MemoryPlace")]
pub struct Place {
    pub path: PathBuf,
    /// The subagent whose memory this is.
    pub agent: Option<String>,
    pub scope: Scope,
}

/// The auto memory folder first, even if it does not exist.
pub fn places(workspace: &Workspace) -> Vec<Place> {
    let setup = workspace.setup();
    let mut homes = vec![(Scope::User, setup.user_dir.join(AGENT_MEMORY))];
    for root in [
        &workspace.start,
        setup.checkout.as_ref().map_or(&workspace.start, |checkout| &checkout.root),
    ] {
        for (scope, name) in [(Scope::Project, AGENT_MEMORY), (Scope::Local, LOCAL_AGENT_MEMORY)] {
            let home = root.join(".claude").join(name);
            if homes.iter().all(|(_, known)| *known != home) {
                homes.push((scope, home));
            }
        }
    }
    let mut found =
        vec![Place { path: setup.memory.folder.clone(), agent: None, scope: Scope::Auto }];
    for (scope, home) in homes {
        let mut agents = workspace.files.list(&home);
        agents.retain(|child| child.node == Node::Folder);
        agents.sort_by(|one, other| one.path.cmp(&other.path));
        found.extend(agents.into_iter().map(|child| Place {
            agent: Some(paths::name(&child.path).to_owned()),
            path: child.path,
            scope,
        }));
    }
    found
}

/// Whether `folder` is named like one that has a memory folder for each subagent.
pub fn holds_agent_memory(folder: &Path) -> bool {
    [AGENT_MEMORY, LOCAL_AGENT_MEMORY].contains(&paths::name(folder))
}

/// The `autoMemoryDirectory` of the user's own settings, even where a higher layer overrules it.
pub fn users_folder(workspace: &Workspace) -> Option<PathBuf> {
    let mut layers = workspace.setup().layers.iter();
    let user = layers.find(|layer| layer.origin.layer == LayerKind::User)?;
    custom_folder(user.values.memory_dir.as_deref()?, &workspace.host.home)
}

/// The memory folder, of any project, that is or holds `path`. Any other path is refused.
pub fn folder_holding(workspace: &Workspace, path: &Path) -> Result<PathBuf> {
    let setup = workspace.setup();
    let projects_dir = setup.user_dir.join("projects");
    let users = users_folder(workspace);
    let is_memory = |folder: &&Path| {
        let (parent, above) = (paths::parent(folder), paths::parent(paths::parent(folder)));
        *folder == setup.memory.folder
            || users.as_deref() == Some(folder)
            || (paths::name(folder) == "memory" && above == projects_dir)
            || (holds_agent_memory(parent)
                && (above == setup.user_dir || paths::name(above) == ".claude"))
    };
    let moved_elsewhere = || {
        let projects = workspace.projects();
        let starts =
            projects.iter().flat_map(|project| project.starts.iter().chain([&project.root]));
        starts
            .map(|start| Setup::read(&workspace.host, &workspace.files, start).memory.folder)
            .find(|folder| path.starts_with(folder))
    };
    let is_direct = path.components().all(|part| part != Component::ParentDir);
    let found = is_direct
        .then(|| path.ancestors().find(is_memory).map(Path::to_owned).or_else(moved_elsewhere));
    found.flatten().ok_or_else(|| message!("memory-error-not-memory", path = path).into())
}
