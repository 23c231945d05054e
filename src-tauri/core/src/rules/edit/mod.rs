//! Taking rules out of one text and putting them into another. Nothing here reads a file.
//!
//! Every edit is parsed again and accepted only if all other rules still read as they did.

mod by_heading;
mod by_position;
mod duplicates;
mod insertion;
mod items;
mod packing;
mod parcel;
mod removal;
mod replacement;
mod selection;
mod splice;
mod verify;

pub use by_position::Spot;
pub use duplicates::{Dropped, Known};
pub use insertion::{Inserted, insert, with_fence_closed};
pub use parcel::Parcel;
pub use removal::remove;
pub use replacement::replace;
pub use selection::Selection;
pub use splice::{Splice, Spliced, next_line};
