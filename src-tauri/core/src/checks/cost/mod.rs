//! Text that costs more tokens than it needs to.

mod file_too_long;
mod rule_loads_twice;
mod section_scopable;

use super::Check;

pub const CHECKS: &[Check] =
    &[file_too_long::CHECK, section_scopable::CHECK, rule_loads_twice::CHECK];
