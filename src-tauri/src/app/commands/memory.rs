//! What the Memory screen reads. It writes through plans, except for Rulescope's own review notes.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use rulescope_core::Result;
use rulescope_core::change::Guard;
use rulescope_core::memory::listing::{self, Detail, Overview};
use rulescope_core::memory::{Folder, Situation, folder_holding, review};
use tauri::State;

use crate::state::AppState;

super::commands![
    memory_list,
    memory_situation,
    memory_detail,
    memory_matching,
    memory_review,
    memory_keep
];

/// The folder on show and the revision that it was read at, as filtering asks on every key.
static SHOWN: Mutex<Option<(u64, Arc<Folder>)>> = Mutex::new(None);

/// Without a folder, the project's auto memory.
#[tauri::command]
fn memory_list(state: State<AppState>, folder: Option<PathBuf>) -> Result<Overview> {
    let workspace = state.workspace();
    let folder = read(&state, folder.as_ref().unwrap_or(&workspace.setup().memory.folder))?;
    Ok(Overview::of(&workspace.files, &folder))
}

#[tauri::command]
fn memory_situation(state: State<AppState>) -> Situation {
    Situation::of(&state.workspace(), &state.projects())
}

#[tauri::command]
fn memory_detail(state: State<AppState>, path: PathBuf) -> Result<Detail> {
    Guard::new(&state.workspace()).check_read(&path)?;
    Detail::of(&*shown(&state, &path)?, &path)
}

#[tauri::command]
fn memory_matching(state: State<AppState>, folder: PathBuf, query: String) -> Result<Vec<String>> {
    Ok(listing::matching(&*shown(&state, &folder)?, &query))
}

#[tauri::command]
fn memory_review(state: State<AppState>, folder: PathBuf) -> Result<Vec<review::Item>> {
    review::queue(&state.workspace(), &*shown(&state, &folder)?, now())
}

#[tauri::command]
fn memory_keep(state: State<AppState>, folder: PathBuf, paths: Vec<PathBuf>) -> Result<()> {
    review::keep(&state.workspace(), &*shown(&state, &folder)?, &paths, now())
}

fn now() -> u64 {
    listing::milliseconds(SystemTime::now())
}

/// The folder that is or holds `path`, as last read if nothing has changed since.
fn shown(state: &AppState, path: &Path) -> Result<Arc<Folder>> {
    let wanted = folder_holding(&state.workspace(), path)?;
    let last = SHOWN.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match last {
        Some((revision, folder)) if revision == state.revision() && folder.path == wanted => {
            Ok(folder)
        }
        _ => read(state, path),
    }
}

fn read(state: &AppState, path: &Path) -> Result<Arc<Folder>> {
    let (revision, workspace) = (state.revision(), state.workspace().refreshed());
    let folder = Arc::new(Folder::read(&workspace, &folder_holding(&workspace, path)?));
    *SHOWN.lock().unwrap_or_else(PoisonError::into_inner) = Some((revision, folder.clone()));
    Ok(folder)
}
