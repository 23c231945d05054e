//! The what-if switches of `loads` and `why`.

#[derive(clap::Args)]
pub struct Args {}
