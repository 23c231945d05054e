//! Text that is kept in the wrong place, or that should not be kept.

mod conflicting_rules;
mod memory_debugging_recipe;
mod memory_derivable;
mod memory_repeats_rule;
mod memory_task_state;
mod pasted_document;
mod personal_path;
mod repeated_rule;
mod sandbox_address;
mod secret_in_text;

use super::Check;
pub use pasted_document::move_to_docs;

pub const CHECKS: &[Check] = &[
    memory_repeats_rule::CHECK,
    memory_derivable::CHECK,
    memory_debugging_recipe::CHECK,
    memory_task_state::CHECK,
    pasted_document::CHECK,
    personal_path::CHECK,
    sandbox_address::CHECK,
    secret_in_text::CHECK,
    conflicting_rules::CHECK,
    repeated_rule::CHECK,
];
