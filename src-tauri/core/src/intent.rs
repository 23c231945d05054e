//! Everything that a person can ask Rulescope to change.
