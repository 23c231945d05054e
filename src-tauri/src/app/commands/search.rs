//! The commands named `search_…`.

super::commands![];
