//! The console's hardware, as the ROM and the jukebox use it. It is no stable interface.

#![no_std]

extern crate alloc;

pub mod added;
pub mod audio;
mod backdrop;
mod boot;
pub mod cable;
pub mod fast;
mod hardware;
mod palette;
mod panic;
pub mod power;
pub mod save_chip;
mod sprites;
pub mod video;
