//! What conversations really loaded.
