//! The commands named `rules_…`.

super::commands![];
