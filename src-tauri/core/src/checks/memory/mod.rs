//! Memory that Claude cannot reach.

mod index_dead_line;
mod index_full;
mod memory_shared;
mod memory_stranded;
mod memory_unindexed;
mod memory_unreadable;

use super::Check;

pub const CHECKS: &[Check] = &[
    index_dead_line::CHECK,
    index_full::CHECK,
    memory_unindexed::CHECK,
    memory_unreadable::CHECK,
    memory_stranded::CHECK,
    memory_shared::CHECK,
];
