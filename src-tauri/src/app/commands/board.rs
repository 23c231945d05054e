//! The commands named `board_…`.

super::commands![];
