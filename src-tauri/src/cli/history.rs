use rulescope_core::Result;

use crate::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Context, _: Args) -> Result<Exit> {
    Ok(Exit::Failed)
}

#[derive(clap::Args)]
pub struct UndoArgs {}

pub fn undo(_: &Context, _: UndoArgs) -> Result<Exit> {
    Ok(Exit::Failed)
}

pub fn redo(_: &Context, _: UndoArgs) -> Result<Exit> {
    Ok(Exit::Failed)
}
