//! The commands that the page can call. The name `<area>_…` leads to the file `<area>.rs`.

mod app;
mod board;
mod changes;
mod checks;
mod evidence;
mod loads;
mod memory;
mod rules;
mod search;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use tauri::ipc::Invoke;

const HEAVY: Duration = Duration::from_millis(30);

/// Runs the command on a pool thread, so that it may read files without stalling the window.
pub fn route(invoke: Invoke) -> bool {
    let name = invoke.message.command().to_owned();
    let handle = match name.split('_').next() {
        Some("app") => app::handle,
        Some("board") => board::handle,
        Some("changes") => changes::handle,
        Some("checks") => checks::handle,
        Some("evidence") => evidence::handle,
        Some("loads") => loads::handle,
        Some("memory") => memory::handle,
        Some("rules") => rules::handle,
        Some("search") => search::handle,
        _ => return false,
    };
    tauri::async_runtime::spawn_blocking(move || {
        let (resolver, started) = (invoke.resolver.clone(), Instant::now());
        match catch_unwind(AssertUnwindSafe(|| handle(invoke))) {
            Ok(true) => {}
            Ok(false) => resolver.reject(format!("unknown command {name}")),
            // The page would otherwise wait for ever.
            Err(_) => resolver.reject(format!("{name} failed")),
        }
        if started.elapsed() > HEAVY {
            return_free_memory();
        }
    });
    true
}

/// glibc would keep the megabytes that a look at every project has freed.
fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointers, and locks what it changes.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Defines an area's `handle` from the list of its commands.
macro_rules! commands {
    ($($command:ident),* $(,)?) => {
        pub fn handle(invoke: tauri::ipc::Invoke) -> bool {
            let handler: fn(tauri::ipc::Invoke) -> bool = tauri::generate_handler![$($command),*];
            handler(invoke)
        }
    };
}
use commands;
