//! The Rules screen's columns and cards.
