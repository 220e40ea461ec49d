//! The commands of `quadrille`, as a library so that tests and the bench can
//! call the solver. It is not a stable interface.

// First, so that its `eprintln!` is the one that the others get.
#[macro_use]
pub mod output;

mod faults;
mod input;
pub mod level;
pub mod mines;
pub mod rom;
pub mod save;
pub mod swap;
mod write;
