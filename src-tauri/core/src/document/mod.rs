//! A Markdown file as rules.
