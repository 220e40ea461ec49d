//! The console's hardware, as the ROM and the jukebox use it. It is no stable interface.

#![no_std]

extern crate alloc;

pub mod audio;
pub mod fast;
mod palette;
mod panic;
pub mod power;
mod sprites;
pub mod sram;
pub mod video;
