//! The commands named `memory_…`.

super::commands![];
