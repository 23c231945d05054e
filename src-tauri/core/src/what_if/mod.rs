//! Loading under another set-up.
