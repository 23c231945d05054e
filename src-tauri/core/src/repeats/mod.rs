//! The same rule or memory in two or more repositories: a personal habit that is stored too low.
//!
//! [`Gist`] reduces a rule to its telling words, [`Relation`] compares two of them, and
//! [`alike`] and [`conflicts`] find the pairs that are worth comparing.

mod gist;
mod lexicon;
mod pairing;
mod relation;

pub use gist::Gist;
pub use pairing::{alike, conflicts};
pub use relation::Relation;

#[cfg(test)]
mod tests;
