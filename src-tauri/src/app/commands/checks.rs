//! Findings, and the hints that the user dismisses.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use rulescope_core::change::Guard;
use rulescope_core::checks::{self, Checked, Counts, Finding};
use rulescope_core::survey::Survey;
use rulescope_core::{Result, message};
use tauri::State;

use crate::state::AppState;

super::commands![checks_project, checks_all, checks_counts, checks_in_text, checks_dismiss];

/// The sidebar asks about every project after every change, so each is walked only once.
static SURVEYS: Mutex<BTreeMap<PathBuf, Arc<Survey>>> = Mutex::new(BTreeMap::new());

#[tauri::command]
fn checks_project(state: State<AppState>) -> Checked {
    checks::project(&state.workspace())
}

#[tauri::command]
fn checks_all(state: State<AppState>) -> Checked {
    checks::all_projects(&state.workspace().refreshed(), &state.projects())
}

#[tauri::command]
fn checks_counts(state: State<AppState>, root: PathBuf) -> Result<Counts> {
    if !state.projects().iter().any(|project| project.root == root) {
        return Err(message!("error-not-a-folder", path = root).into());
    }
    let workspace = state.workspace().with_start(&root)?;
    let surveys = || SURVEYS.lock().unwrap_or_else(PoisonError::into_inner);
    let known = surveys().get(&root).cloned();
    let survey = known.unwrap_or_else(|| workspace.survey().clone());
    surveys().insert(root, survey.clone());
    Ok(Counts::of(&checks::findings(&workspace.with_survey(survey))))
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
