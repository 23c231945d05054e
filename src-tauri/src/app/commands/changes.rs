//! Previews, history and the editor.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rulescope_core::change::editor::{self, OpenFile, Outline, Unsaved, UnsavedTexts};
use rulescope_core::change::{
    self, Approval, FileDiff, Guard, History, Listing, Preview, Proposal, Record, Recovery,
};
use rulescope_core::files::ReadError;
use rulescope_core::intent::Intent;
use rulescope_core::{Error, Result, Scope, message, rules};
use tauri::State;

use crate::state::AppState;

super::commands![
    changes_preview,
    changes_apply,
    changes_recover,
    changes_history,
    changes_diffs,
    changes_scope_file,
    changes_open,
    changes_outline,
    changes_complete,
    changes_with_patterns,
    changes_compare,
    changes_unsaved_paths,
    changes_unsaved,
    changes_keep_unsaved,
    changes_forget_unsaved,
    changes_open_outside,
    changes_show_in_folder
];

/// The plan on show, with the window's number for it. The web view never holds a plan's edits.
static PROPOSED: Mutex<Option<(u64, Proposal)>> = Mutex::new(None);

fn proposed() -> MutexGuard<'static, Option<(u64, Proposal)>> {
    PROPOSED.lock().unwrap_or_else(PoisonError::into_inner)
}

#[tauri::command]
fn changes_preview(state: State<AppState>, intent: Intent, ticket: u64) -> Result<Preview> {
    let workspace = state.workspace().refreshed().with_projects(state.projects());
    let proposal = Proposal::for_window(&workspace, intent.plan(&workspace)?)?;
    let preview = proposal.preview.clone();
    let mut proposed = proposed();
    // Requests can overtake each other.
    if proposed.as_ref().is_none_or(|(newest, _)| *newest < ticket) {
        *proposed = Some((ticket, proposal));
    }
    Ok(preview)
}

#[tauri::command]
fn changes_apply(state: State<AppState>, ticket: u64, approved: bool) -> Result<Option<Record>> {
    let (_, proposal) =
        proposed().take_if(|(shown, _)| *shown == ticket).ok_or(message!("preview-expired"))?;
    let applied = proposal.apply(if approved { Approval::Given } else { Approval::Withheld });
    state.written();
    applied
}

#[tauri::command]
fn changes_recover(state: State<AppState>) -> Result<Option<Recovery>> {
    Ok(change::recover(&state.workspace())?.inspect(|_| state.written()))
}

#[tauri::command]
fn changes_history(state: State<AppState>) -> Listing {
    History::new(&state.workspace()).list()
}

#[tauri::command]
fn changes_diffs(state: State<AppState>, id: u64) -> Result<Vec<FileDiff>> {
    History::new(&state.workspace()).diffs(id)
}

#[tauri::command]
fn changes_scope_file(state: State<AppState>, scope: Scope) -> PathBuf {
    rules::scope_file(&state.workspace(), scope)
}

#[tauri::command]
fn changes_open(state: State<AppState>, path: PathBuf) -> Result<OpenFile> {
    editor::open(&state.workspace(), &path)
}

#[tauri::command]
fn changes_outline(state: State<AppState>, path: PathBuf, text: String) -> Result<Outline> {
    editor::outline(&state.workspace(), &path, &text)
}

#[tauri::command]
fn changes_complete(state: State<AppState>, path: PathBuf, typed: String) -> Result<Vec<String>> {
    editor::complete(&state.workspace(), &path, &typed)
}

#[tauri::command]
fn changes_with_patterns(text: String, patterns: Vec<String>) -> Result<String> {
    editor::with_patterns(&text, &patterns)
}

/// The diff from the outside text to the typed one, and the two joined if they can be.
#[tauri::command]
fn changes_compare(
    path: PathBuf,
    base: String,
    typed: String,
    outside: String,
) -> (FileDiff, Option<String>) {
    (FileDiff::between(&path, Some(&outside), Some(&typed)), editor::join(&base, &typed, &outside))
}

#[tauri::command]
fn changes_unsaved_paths(state: State<AppState>) -> Vec<PathBuf> {
    UnsavedTexts::new(&state.workspace()).paths()
}

#[tauri::command]
fn changes_unsaved(state: State<AppState>, path: PathBuf) -> Result<Option<Unsaved>> {
    UnsavedTexts::new(&state.workspace()).get(&path)
}

#[tauri::command]
fn changes_keep_unsaved(state: State<AppState>, unsaved: Unsaved) -> Result<()> {
    UnsavedTexts::new(&state.workspace()).keep(&unsaved)
}

#[tauri::command]
fn changes_forget_unsaved(state: State<AppState>, path: PathBuf) -> Result<()> {
    UnsavedTexts::new(&state.workspace()).forget(&path)
}

/// Only what Rulescope would write itself: the system might run a file of another kind.
#[tauri::command]
fn changes_open_outside(state: State<AppState>, path: PathBuf) -> Result<()> {
    let workspace = state.workspace();
    let guard = Guard::new(&workspace);
    guard.check_read(&path)?;
    guard.check_write(&path)?;
    if !workspace.files.is_file(&path) {
        return Err(ReadError::NotAFile.at(&path));
    }
    open::that_detached(workspace.files.real_path(&path)).map_err(|cause| Error::io(&path, cause))
}

#[tauri::command]
fn changes_show_in_folder(state: State<AppState>, path: PathBuf) -> Result<()> {
    let workspace = state.workspace();
    Guard::new(&workspace).check_read(&path)?;
    let real = workspace.files.real_path(&path);
    let nearest = real.ancestors().find(|place| place.exists()).unwrap_or(&real);
    reveal(nearest).map_err(|cause| Error::io(&path, cause))
}

/// Opening a folder whose name ends in `.app` would run it.
#[cfg(target_os = "macos")]
fn reveal(place: &Path) -> std::io::Result<()> {
    std::process::Command::new("/usr/bin/open").arg("-R").arg(place).status().map(drop)
}

#[cfg(not(target_os = "macos"))]
fn reveal(place: &Path) -> std::io::Result<()> {
    open::that_detached(if place.is_dir() { place } else { rulescope_core::paths::parent(place) })
}
