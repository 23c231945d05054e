//! The session, the list of projects and the preferences.

use std::path::PathBuf;
use std::sync::Arc;

use rulescope_core::Result;
use rulescope_core::projects::Project;
use rulescope_shell::release;
use rulescope_shell::session::{Launch, Snapshot};
use serde_json::{Map, Value};
use tauri::{AppHandle, State, Window};
use tauri_plugin_dialog::DialogExt;

use crate::state::AppState;
use crate::{menu, window};

super::commands![
    app_launch,
    app_snapshot,
    app_projects,
    app_open,
    app_add,
    app_pick_folder,
    app_refresh,
    app_prefer,
    app_choose_release,
    app_close,
];

#[tauri::command]
fn app_launch(state: State<AppState>) -> Launch {
    state.launch()
}

#[tauri::command]
fn app_snapshot(state: State<AppState>, after: u64) -> Option<Snapshot> {
    state.snapshot_after(after)
}

#[tauri::command]
fn app_projects(state: State<AppState>) -> Arc<[Project]> {
    state.projects()
}

#[tauri::command]
fn app_open(state: State<AppState>, folder: PathBuf, root: Option<PathBuf>) -> Result<Snapshot> {
    state.open(&folder, root).map(|()| state.snapshot())
}

#[tauri::command]
fn app_add(state: State<AppState>, folder: PathBuf) -> Result<Launch> {
    state.add(&folder).map(|()| state.launch())
}

#[tauri::command]
fn app_pick_folder(window: Window) -> Option<PathBuf> {
    window.dialog().file().set_parent(&window).blocking_pick_folder()?.into_path().ok()
}

#[tauri::command]
fn app_refresh(state: State<AppState>) {
    state.refresh();
}

#[tauri::command]
fn app_prefer(app: AppHandle, state: State<AppState>, patch: Map<String, Value>) -> Result<()> {
    let shows_natively = patch.contains_key("theme") || patch.contains_key("language");
    let saved = state.prefer(|preferences| preferences.patch(patch));
    if shows_natively {
        let preferences = state.preferences();
        app.set_theme(window::native_theme(preferences.theme));
        let _ = menu::build(&app, &preferences).and_then(|menu| app.set_menu(menu));
    }
    saved
}

#[tauri::command]
fn app_choose_release(state: State<AppState>, version: Option<String>) -> Result<()> {
    state.choose_release(version.as_deref().map(release::parse).transpose()?)
}

#[tauri::command]
fn app_close(window: Window, allowed: bool) {
    window::finish_closing(&window, allowed);
}
