//! The window: thin commands, the watcher and the native menus.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod menu;
mod per_revision;
mod state;
mod watcher;
mod window;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use rulescope_shell::catalogue::{self, Catalogue, Places};
use rulescope_shell::environment;
use rulescope_shell::session::{Arguments, Change, Session};
use semver::Version;
use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Emitter, Manager, Wry};

use state::AppState;

/// Rulescope's window
#[derive(Parser)]
#[command(name = "rulescope-app", version)]
struct Options {
    /// The folder to open
    folder: Option<PathBuf>,
    /// The Claude Code release to predict for, such as 2.1.281
    #[arg(long, value_name = "V")]
    claude_version: Option<Version>,
    /// Use a saved profile's user folder, release and variables
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
}

fn main() -> ExitCode {
    draw_plainly_without_a_gpu();
    let Options { folder, claude_version: release, profile } = Options::parse();
    let folder = folder.as_deref().map(environment::real_path);
    let outcome = match Session::begin(Arguments { folder, release, profile }) {
        Ok(session) => run(session).map_err(|cause| cause.to_string()),
        Err(error) => {
            Err(Catalogue::new(catalogue::system_language(), Places::default()).say(&error.message))
        }
    };
    outcome.map_or_else(
        |cause| {
            eprintln!("rulescope-app: {cause}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Where there is no graphics card, as in most virtual machines, WebKitGTK imitates one. That takes
/// 90 MiB and more than halves the frame rate, but WebDriver's screenshots depend on it.
fn draw_plainly_without_a_gpu() {
    const PLAIN: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    let is_set = |name| std::env::var_os(name).is_some();
    if cfg!(target_os = "linux")
        && !Path::new("/dev/dri").exists()
        && !is_set("TAURI_WEBVIEW_AUTOMATION")
        && !is_set(PLAIN)
    {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(PLAIN, "1") };
    }
}

fn run(session: AppState) -> tauri::Result<()> {
    // Commands run on the blocking pool, so Tauri needs no worker for each core.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    tauri::async_runtime::set(runtime.handle().clone());
    let context = tauri::generate_context!();
    tauri::Builder::default()
        .plugin(one_instance(&context.config().identifier, &session.host().data_dir))
        .plugin(tauri_plugin_dialog::init())
        .manage(session)
        .invoke_handler(commands::route)
        .on_menu_event(menu::handle)
        .on_window_event(window::handle)
        .setup(|app| {
            window::create(app.handle())?;
            relay_changes(app.handle().clone());
            Ok(())
        })
        .run(context)
}

/// Tells the page and the watcher whenever the session changes.
fn relay_changes(app: AppHandle) {
    let session = app.state::<AppState>().inner().clone();
    let watcher = watcher::start(session.clone());
    session.listen(move |change| {
        let _ = match change {
            Change::Snapshot => {
                watcher.follow();
                app.emit("changed", ())
            }
            Change::Projects => app.emit("projects-changed", ()),
        };
    });
}

/// A second start hands its folder to the first. On Linux, each data folder has an instance of
/// its own, so that the demo can run beside the real thing.
fn one_instance(identifier: &str, data_dir: &Path) -> TauriPlugin<Wry> {
    let data_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(data_dir);
    tauri_plugin_single_instance::Builder::new()
        .dbus_id(format!("{identifier}.Data{data_hash:x}"))
        .callback(|app, arguments, working_folder| {
            window::raise(app);
            if let Ok(Options { folder: Some(folder), .. }) = Options::try_parse_from(arguments) {
                window::offer_folder(app, &Path::new(&working_folder).join(folder));
            }
        })
        .build()
}
