//! The snapshot that the window shows.
