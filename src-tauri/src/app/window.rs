//! The one native window: its remembered place, its focus, dropped folders and closing.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use rulescope_shell::preferences::{Theme, WindowPlace};
use tauri::window::Color;
use tauri::{
    AppHandle, DragDropEvent, Emitter, LogicalPosition, LogicalSize, Manager, WebviewUrl,
    WebviewWindowBuilder, Window, WindowEvent,
};

use crate::menu;
use crate::state::AppState;

const LABEL: &str = "main";
const FIRST_PLACE: WindowPlace =
    WindowPlace { width: 1360.0, height: 820.0, position: None, maximized: false };

/// What shows before the page is drawn; `--bg` in the colour tokens.
const DARK_BACKGROUND: Color = Color(0x16, 0x18, 0x1d, 0xff);

static HAS_LOST_FOCUS: AtomicBool = AtomicBool::new(false);
/// Set while the page has not answered a request to close. A page that hangs never does.
static IS_ASKING_TO_CLOSE: AtomicBool = AtomicBool::new(false);

pub fn create(app: &AppHandle) -> tauri::Result<()> {
    let state = app.state::<AppState>();
    let preferences = state.preferences();
    let place = preferences.window.unwrap_or(FIRST_PLACE);
    let store = state.workspace().store();
    let web_data = store.path("web-view");
    // Looking must work on a full or read-only disk too. The web view then keeps nothing.
    let can_write = store.prepare().is_ok() && std::fs::create_dir_all(&web_data).is_ok();
    app.set_menu(menu::build(app, &preferences)?)?;

    let mut builder = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title("Rulescope")
        .inner_size(place.width, place.height)
        .min_inner_size(1024.0, 680.0)
        .maximized(place.maximized)
        .theme(native_theme(preferences.theme))
        .data_directory(if can_write { web_data } else { std::env::temp_dir() })
        .incognito(!can_write)
        .on_navigation(|url| {
            matches!(url.host_str(), Some("localhost" | "tauri.localhost" | "127.0.0.1"))
        });
    if let Some((x, y)) = place.position.filter(|&position| is_on_a_screen(app, position)) {
        builder = builder.position(x, y);
    }
    let window = builder.build()?;
    if window.theme()? == tauri::Theme::Dark {
        window.set_background_color(Some(DARK_BACKGROUND))?;
    }
    Ok(())
}

pub fn native_theme(theme: Theme) -> Option<tauri::Theme> {
    match theme {
        Theme::System => None,
        Theme::Light => Some(tauri::Theme::Light),
        Theme::Dark => Some(tauri::Theme::Dark),
    }
}

fn is_on_a_screen(app: &AppHandle, (x, y): (f64, f64)) -> bool {
    app.available_monitors().unwrap_or_default().iter().any(|screen| {
        let corner: LogicalPosition<f64> = screen.position().to_logical(screen.scale_factor());
        let size: LogicalSize<f64> = screen.size().to_logical(screen.scale_factor());
        (0.0..size.width).contains(&(x - corner.x)) && (0.0..size.height).contains(&(y - corner.y))
    })
}

pub fn handle(window: &Window, event: &WindowEvent) {
    let app = window.app_handle();
    match event {
        WindowEvent::Focused(focused) => {
            let was_away = HAS_LOST_FOCUS.swap(!focused, Ordering::Relaxed);
            if was_away && *focused {
                let state = app.state::<AppState>().inner().clone();
                tauri::async_runtime::spawn_blocking(move || state.refresh());
            }
        }
        WindowEvent::DragDrop(DragDropEvent::Over { .. }) => {}
        WindowEvent::DragDrop(drag) => {
            let is_held = matches!(drag, DragDropEvent::Enter { paths, .. } if !paths.is_empty());
            let _ = app.emit("folder-held", is_held);
            if let DragDropEvent::Drop { paths, .. } = drag
                && let Some(path) = paths.first()
            {
                offer_folder(app, path.parent().filter(|_| path.is_file()).unwrap_or(path));
            }
        }
        WindowEvent::CloseRequested { api, .. } => {
            let is_unanswered = IS_ASKING_TO_CLOSE.swap(true, Ordering::Relaxed);
            if !is_unanswered {
                api.prevent_close();
                let _ = app.emit("closing", ());
            }
        }
        _ => {}
    }
}

/// The page's answer to a request to close.
pub fn finish_closing(window: &Window, allowed: bool) {
    if allowed {
        let _ = remember_place(window);
        window.app_handle().exit(0);
    }
    IS_ASKING_TO_CLOSE.store(false, Ordering::Relaxed);
}

fn remember_place(window: &Window) -> tauri::Result<()> {
    let state = window.state::<AppState>();
    let scale = window.scale_factor()?;
    let LogicalSize { width, height } = window.inner_size()?.to_logical(scale);
    let LogicalPosition { x, y } = window.outer_position()?.to_logical(scale);
    let place = if window.is_maximized()? {
        WindowPlace { maximized: true, ..state.preferences().window.unwrap_or(FIRST_PLACE) }
    } else {
        WindowPlace { width, height, position: Some((x, y)), maximized: false }
    };
    let _ = state.prefer(|preferences| {
        preferences.window = Some(place);
        Ok(())
    });
    Ok(())
}

pub fn request_close(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        let _ = window.close();
    }
}

pub fn raise(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

/// The page opens it, so that it can show any error and go to the project's screens.
pub fn offer_folder(app: &AppHandle, folder: &Path) {
    let _ = app.emit("open-folder", folder.to_string_lossy());
}
