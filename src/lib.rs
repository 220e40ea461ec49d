//! The core of Quadrille.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod games;
mod screens;
mod ui;

pub mod save;

pub use games::{craters, mines};
pub use ui::sound::{Cue, Tune};
