//! Finds text in every project.
