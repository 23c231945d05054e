//! A file as written and as Claude sees it.
