//! An empty window: the baseline for start-up time and memory.

fn main() {}
