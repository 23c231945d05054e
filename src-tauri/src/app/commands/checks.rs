//! The commands named `checks_…`.

super::commands![];
