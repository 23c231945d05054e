//! Findings, and the hints that the user dismisses.

use std::path::PathBuf;

use rulescope_core::Result;
use rulescope_core::change::Guard;
use rulescope_core::checks::{self, Checked, Counts, Finding};
use rulescope_shell::aside::aside;
use tauri::State;

use crate::state::AppState;

super::commands![checks_project, checks_all, checks_counts, checks_in_text, checks_dismiss];

#[tauri::command]
fn checks_project(state: State<AppState>) -> Checked {
    aside(|| checks::project(&state.workspace()))
}

#[tauri::command]
fn checks_all(state: State<AppState>) -> Checked {
    checks::all_projects(&state.workspace().refreshed(), &state.projects())
}

#[tauri::command]
fn checks_counts(state: State<AppState>, root: PathBuf) -> Result<Counts> {
    aside(|| state.with_project(&root, |workspace| Counts::of(&checks::findings(workspace))))
}

#[tauri::command]
fn checks_in_text(state: State<AppState>, path: PathBuf, text: String) -> Result<Vec<Finding>> {
    let workspace = state.workspace();
    Guard::new(&workspace).check_read(&path)?;
    Ok(checks::in_text(&workspace, &path, &text))
}

#[tauri::command]
fn checks_dismiss(state: State<AppState>, ids: Vec<String>, dismissed: bool) -> Result<()> {
    checks::dismissed::set(&state.workspace(), &ids, dismissed)
}
