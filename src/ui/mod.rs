//! What screens share.

pub mod sound;
