//! The resolver's reasons, which the recorded cases cannot show, and its behaviour on bad input.

mod bad_input;
mod parsers;
mod projects;
mod reasons;
#[cfg(unix)]
mod repositories;
