//! What screens share.

pub(crate) mod art;
mod picture;
pub mod sound;
mod theme;
