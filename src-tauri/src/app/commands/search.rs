//! What looks at every project: search, repeated rules and the overview.

use std::sync::Arc;

use rulescope_core::Result;
use rulescope_core::overview::{self, Summary};
use rulescope_core::repeats::{self, Repeat};
use rulescope_core::search::{Library, Query};
use rulescope_shell::aside::aside;
use serde_json::{Value, json};
use tauri::State;

use crate::per_revision::PerRevision;
use crate::state::AppState;

super::commands![search_find, search_close, search_repeats, search_overview];

const MATCHES_SHOWN: usize = 30;

/// Held while the palette is open.
static LIBRARY: PerRevision<Library> = PerRevision::new();

/// With no text it only reads the library.
#[tauri::command]
fn search_find(state: State<AppState>, text: String) -> Result<Value> {
    let library = LIBRARY.get(&state, || state.with_every_project(Library::read));
    if text.is_empty() {
        return Ok(Value::Null);
    }
    Ok(json!(library.digest(&Query::new(&text)?, MATCHES_SHOWN)))
}

#[tauri::command]
fn search_close() {
    LIBRARY.forget();
}

#[tauri::command]
fn search_repeats(state: State<AppState>) -> Vec<Repeat> {
    let (current, projects) = (state.workspace(), state.projects());
    aside(|| {
        let all = overview::workspaces(&current.host, &current.files.fresh(), &projects);
        let unwalked = all.iter().map(|workspace| workspace.with_survey(Arc::default()));
        repeats::find(&Vec::from_iter(unwalked))
    })
}

#[tauri::command]
fn search_overview(state: State<AppState>) -> Vec<Summary> {
    state.with_every_project(|_, _, all| overview::summaries(all))
}
