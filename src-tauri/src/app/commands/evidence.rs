//! The commands named `evidence_…`.

super::commands![];
