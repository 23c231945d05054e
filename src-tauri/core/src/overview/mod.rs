//! One row for each project.
