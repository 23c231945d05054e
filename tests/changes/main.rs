//! The core, driven through its public interface on made-up machines.

mod board;
mod changes;
mod checks;
mod evidence;
mod loading;
mod memory;
mod rules;
mod search;
