//! The state that every command can ask for, as `State<AppState>`.

use std::sync::Arc;

use rulescope_shell::session::Session;

pub type AppState = Arc<Session>;
