use rulescope_core::Result;

use crate::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Context, _: Args) -> Result<Exit> {
    Ok(Exit::Failed)
}
