//! The built command line, run on made-up machines.

mod changes;
mod checks;
mod evidence;
mod loading;
mod machine;
mod memory;
mod rules;
mod search;
mod shell;
#[cfg(target_os = "linux")]
mod stress;
