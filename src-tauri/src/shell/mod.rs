//! What the window and the command line share, and the only code that reads the real environment.

pub mod aside;
pub mod catalogue;
pub mod environment;
pub mod policy;
pub mod preferences;
pub mod profiles;
pub mod release;
pub mod session;
