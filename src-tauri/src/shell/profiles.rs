//! Saved set-ups.
