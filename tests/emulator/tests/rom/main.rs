//! Plays the ROM that ships.

mod cartridge;
mod faults;
mod scripts;
mod start_and_stop;
mod twin;
