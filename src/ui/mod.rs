//! What screens share.

pub(crate) mod art;
#[cfg(test)]
mod contrast;
mod picture;
pub(crate) mod qr;
pub mod sound;
mod theme;
