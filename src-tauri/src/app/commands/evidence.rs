//! The commands named `evidence_…`: conversations, what-ifs, settings and profiles.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use rulescope_core::configure::{self, SettingsView};
use rulescope_core::host::var;
use rulescope_core::transcripts::{Comparison, Conversation, History, Progress, Usage};
use rulescope_core::what_if::{self, Supposition, TeamTable, WhatIf};
use rulescope_core::{Result, Workspace, message};
use rulescope_shell::profiles::{Profile, Profiles};
use rulescope_shell::release;
use tauri::{AppHandle, Emitter, State};

use crate::state::AppState;

super::commands![
    evidence_latest,
    evidence_conversations,
    evidence_compare,
    evidence_what_if,
    evidence_suppose,
    evidence_team,
    evidence_settings,
    evidence_profiles,
    evidence_new_profile,
    evidence_save_profile,
    evidence_remove_profile,
    evidence_choose_profile,
];

/// One scan at a time, so that the next finds the transcripts read.
static SCANNING: Mutex<()> = Mutex::new(());

fn history(app: &AppHandle, state: &AppState) -> History {
    let _turn = SCANNING.lock().unwrap_or_else(PoisonError::into_inner);
    let told = AtomicU64::new(0);
    History::read(&state.workspace(), &|progress: Progress| {
        let percent = progress.percent();
        if told.fetch_max(percent, Ordering::Relaxed) < percent {
            let _ = app.emit("evidence-progress", percent);
        }
    })
}

#[tauri::command]
fn evidence_latest(app: AppHandle, state: State<AppState>) -> Result<(Option<Comparison>, Usage)> {
    let history = history(&app, &state);
    Ok((history.compare(None)?, history.usage()))
}

#[tauri::command]
fn evidence_conversations(app: AppHandle, state: State<AppState>) -> Vec<Conversation> {
    history(&app, &state).conversations().collect()
}

#[tauri::command]
fn evidence_compare(
    app: AppHandle,
    state: State<AppState>,
    id: Option<String>,
) -> Result<Option<Comparison>> {
    history(&app, &state).compare(id.as_deref())
}

#[tauri::command]
fn evidence_what_if(state: State<AppState>) -> Supposition {
    Supposition::between(&state.workspace(), &state.shown_workspace())
}

/// The release arrives as it was typed.
#[tauri::command]
fn evidence_suppose(
    state: State<AppState>,
    mut switches: WhatIf,
    release: Option<String>,
) -> Result<()> {
    switches.release = release.as_deref().map(release::parse).transpose()?;
    let start = switches.apply(&state.workspace())?.start;
    if !state.root().is_some_and(|root| start.starts_with(root)) {
        return Err(message!("what-if-outside", path = start).into());
    }
    let is_real = switches.is_real();
    state.suppose(if is_real {
        None
    } else {
        Some(Arc::new(move |real: &Workspace| switches.apply(real)))
    });
    Ok(())
}

#[tauri::command]
fn evidence_team(state: State<AppState>) -> TeamTable {
    what_if::team(&state.workspace())
}

#[tauri::command]
fn evidence_settings(state: State<AppState>) -> SettingsView {
    configure::view(&state.workspace())
}

/// `active` is the one in use, which `--profile` may have chosen for this run only.
#[tauri::command]
fn evidence_profiles(state: State<AppState>) -> Result<Profiles> {
    let saved = Profiles::read(&state.host())?;
    Ok(Profiles { active: state.profile().or(saved.active), ..saved })
}

/// A profile with the variables in use, and the names that it may hold.
#[tauri::command]
fn evidence_new_profile(state: State<AppState>) -> (Profile, &'static [&'static str]) {
    let workspace = state.workspace();
    (Profile::capture("", &workspace.host, &workspace.start), &var::ALL)
}

#[tauri::command]
fn evidence_save_profile(
    state: State<AppState>,
    mut profile: Profile,
    release: Option<String>,
    replacing: Option<String>,
) -> Result<()> {
    profile.release = release.as_deref().map(release::parse).transpose()?;
    Profiles::save(&state.host(), profile, replacing.as_deref())?;
    state.reload_host()
}

#[tauri::command]
fn evidence_remove_profile(state: State<AppState>, name: String) -> Result<()> {
    Profiles::remove(&state.host(), &name)?;
    state.reload_host()
}

#[tauri::command]
fn evidence_choose_profile(state: State<AppState>, name: Option<String>) -> Result<()> {
    Profiles::choose(&state.host(), name.as_deref())?;
    state.reload_host()
}
