//! What the Rules screen reads. Its changes go through the preview.

use std::path::PathBuf;
use std::sync::Arc;

use rulescope_core::Scope;
use rulescope_core::board::{self, Column, Matches, Memories};
use tauri::State;

use crate::per_revision::PerRevision;
use crate::state::AppState;

super::commands![board_columns, board_memories, board_matches, board_folders];

#[tauri::command]
fn board_columns(state: State<AppState>, known: Vec<String>) -> Vec<Column> {
    board::columns(&state.workspace(), &known)
}

#[tauri::command]
fn board_memories(state: State<AppState>) -> Memories {
    board::memories(&state.workspace())
}

#[tauri::command]
fn board_matches(state: State<AppState>, scope: Scope, typed: String) -> Matches {
    board::matches(&state.workspace(), &project_files(&state), scope, &typed)
}

#[tauri::command]
fn board_folders(state: State<AppState>, typed: String) -> Vec<PathBuf> {
    board::folders(&state.workspace(), &project_files(&state), &typed)
}

fn project_files(state: &AppState) -> Arc<Vec<PathBuf>> {
    static WALKED: PerRevision<Vec<PathBuf>> = PerRevision::new();
    WALKED.get(state, || board::project_files(&state.workspace()))
}
