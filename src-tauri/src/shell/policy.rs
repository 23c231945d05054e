//! Managed settings that macOS and Windows keep outside the managed folder.

use rulescope_core::host::Policy;

pub fn read() -> Policy {
    Policy::default()
}
