//! The commands named `changes_…`.

super::commands![];
