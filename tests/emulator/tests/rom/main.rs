//! Plays the ROM that ships.

mod cartridge;
mod scripts;
mod twin;
