//! Shows a preview, asks, and applies.
