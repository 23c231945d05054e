//! What the Loads screen asks beyond the report. It follows the what-if.

use std::path::PathBuf;

use rulescope_core::Entry;
use rulescope_core::inspect::{self, Inspection};
use tauri::State;

use crate::state::AppState;

super::commands![loads_inspect, loads_if_opens, loads_complete, loads_stop_supposing];

#[tauri::command]
fn loads_inspect(state: State<AppState>, path: PathBuf, as_seen: bool) -> Option<Inspection> {
    inspect::file(&state.shown_workspace(), &path, as_seen)
}

#[tauri::command]
fn loads_if_opens(state: State<AppState>, typed: String) -> Vec<Entry> {
    inspect::if_opened(&state.shown_workspace(), &state.workspace().start, &typed)
}

/// Lists names only inside the open project.
#[tauri::command]
fn loads_complete(
    state: State<AppState>,
    base: PathBuf,
    typed: String,
    folders_only: bool,
) -> Vec<String> {
    let files = state.workspace().files;
    let base = files.real_path(&base);
    match state.root() {
        Some(root) if base.starts_with(&root) => {
            inspect::complete(&files, &base, &typed, folders_only)
        }
        _ => Vec::new(),
    }
}

#[tauri::command]
fn loads_stop_supposing(state: State<AppState>) {
    state.suppose(None);
}
