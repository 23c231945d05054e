//! Claims that the project's files contradict, and dates that have lost their meaning.

mod manifests;
pub mod mentions;
mod relative_date;
mod stale_path;
mod stale_script;
mod stale_symbol;
mod stale_version;

use super::Check;

pub const CHECKS: &[Check] = &[
    stale_path::CHECK,
    stale_symbol::CHECK,
    stale_script::CHECK,
    stale_version::CHECK,
    relative_date::CHECK,
];
