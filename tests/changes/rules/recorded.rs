//! Recorded moves.
