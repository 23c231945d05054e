//! What looks at every project: search, repeated rules and the overview.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rulescope_core::overview::{self, Summary};
use rulescope_core::projects::Project;
use rulescope_core::repeats::{self, Repeat};
use rulescope_core::search::{Library, Query};
use rulescope_core::survey::Survey;
use rulescope_core::{Result, Workspace};
use serde_json::{Value, json};
use tauri::State;

use crate::state::AppState;

super::commands![search_find, search_close, search_repeats, search_overview];

const MATCHES_SHOWN: usize = 30;
/// Other projects are not watched. Their files are read afresh, but walking them is slow.
const WALK_LASTS: Duration = Duration::from_secs(120);

type Walks = HashMap<PathBuf, (Instant, Arc<Survey>)>;

/// Held while the palette is open, with the revision at which it was read.
static LIBRARY: Mutex<Option<(u64, Arc<Library>)>> = Mutex::new(None);
static WALKS: LazyLock<Mutex<Walks>> = LazyLock::new(Mutex::default);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With no text it only reads the library.
#[tauri::command]
fn search_find(state: State<AppState>, text: String) -> Result<Value> {
    let library = library(&state);
    if text.is_empty() {
        return Ok(Value::Null);
    }
    Ok(json!(library.digest(&Query::new(&text)?, MATCHES_SHOWN)))
}

#[tauri::command]
fn search_close() {
    lock(&LIBRARY).take();
}

#[tauri::command]
fn search_repeats(state: State<AppState>) -> Vec<Repeat> {
    let current = state.workspace();
    let all = overview::workspaces(&current.host, &current.files.fresh(), &state.projects());
    repeats::find(&Vec::from_iter(
        all.iter().map(|workspace| workspace.with_survey(Arc::default())),
    ))
}

#[tauri::command]
fn search_overview(state: State<AppState>) -> Vec<Summary> {
    with_every_project(&state, |_, _, all| overview::summaries(all))
}

fn library(state: &AppState) -> Arc<Library> {
    let (mut held, revision) = (lock(&LIBRARY), state.revision());
    held.take_if(|(seen, _)| *seen != revision);
    held.get_or_insert_with(|| (revision, Arc::new(with_every_project(state, Library::read))))
        .1
        .clone()
}

fn with_every_project<T>(
    state: &AppState,
    work: impl FnOnce(&Workspace, &[Project], &[Workspace]) -> T,
) -> T {
    let (current, projects) = (state.workspace().refreshed(), state.projects());
    let mut walks = lock(&WALKS);
    walks.retain(|_, (when, _)| when.elapsed() < WALK_LASTS);
    if state.root().is_some() {
        walks.insert(current.start.clone(), (Instant::now(), current.survey().clone()));
    }
    let mut all = overview::workspaces(&current.host, &current.files, &projects);
    for workspace in &mut all {
        if let Some((_, survey)) = walks.get(&workspace.start) {
            *workspace = workspace.with_survey(survey.clone());
        }
    }
    let done = work(&current, &projects, &all);
    for workspace in all {
        walks
            .entry(workspace.start.clone())
            .or_insert_with(|| (Instant::now(), workspace.survey().clone()));
    }
    done
}
