//! Files that do not load as meant. The verdicts come from the report; these say when one is a mistake.

mod agents_not_read;
mod agents_old_release;
mod agents_only_mentioned;
mod agents_shadowed;
mod exclude_pattern;
mod file_misnamed;
mod file_too_large;
mod file_unreadable;
mod import_extension;
mod import_missing;
mod import_secret;
mod import_syntax;
mod import_too_deep;
mod import_unapproved;
mod import_unintended;
mod imports;
mod local_file_tracked;
mod not_utf8;
mod paths_ignored;
mod pattern_never_matches;
mod pattern_too_wide;
mod pattern_unmatched;
mod patterns;
mod rule_always_loads;
mod rule_link;
mod setting_ignored;
mod settings_broken;
mod symlink_flattened;
mod text_dropped;

use super::Check;

pub const CHECKS: &[Check] = &[
    import_missing::CHECK,
    import_syntax::CHECK,
    import_extension::CHECK,
    import_too_deep::CHECK,
    import_unapproved::CHECK,
    import_unintended::CHECK,
    import_secret::CHECK,
    rule_always_loads::CHECK,
    rule_link::CHECK,
    paths_ignored::CHECK,
    pattern_never_matches::CHECK,
    pattern_unmatched::CHECK,
    pattern_too_wide::CHECK,
    agents_shadowed::CHECK,
    agents_only_mentioned::CHECK,
    agents_not_read::CHECK,
    agents_old_release::CHECK,
    symlink_flattened::CHECK,
    file_misnamed::CHECK,
    file_too_large::CHECK,
    file_unreadable::CHECK,
    not_utf8::CHECK,
    text_dropped::CHECK,
    local_file_tracked::CHECK,
    settings_broken::CHECK,
    setting_ignored::CHECK,
    exclude_pattern::CHECK,
    super::ignore_file::CHECK,
];
