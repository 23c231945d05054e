//! Which changes on disk matter.
