//! The rules: no pixels, no buttons, and no game knows another.

pub mod craters;
pub mod mines;
pub(crate) mod random;
pub(crate) mod snake;
pub(crate) mod swap;

mod direction;

pub use direction::Direction;
