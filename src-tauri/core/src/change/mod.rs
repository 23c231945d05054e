//! Plans: every write, with its preview, journal and undo.
