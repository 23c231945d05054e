//! What the Rules screen reads. Its changes go through the preview.

use rulescope_core::board::{self, Column, Memories};
use tauri::State;

use crate::state::AppState;

super::commands![board_columns, board_memories];

#[tauri::command]
fn board_columns(state: State<AppState>, known: Vec<String>) -> Vec<Column> {
    board::columns(&state.workspace(), &known)
}

#[tauri::command]
fn board_memories(state: State<AppState>) -> Memories {
    board::memories(&state.workspace())
}
