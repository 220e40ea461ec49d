//! Plays the ROM that ships.

mod cartridge;
mod costs;
mod craters;
mod faults;
mod flash;
mod limits;
mod link;
mod mednafen;
mod mines;
mod pictures;
mod saves;
mod scripts;
mod sharing;
mod snake;
mod start_and_stop;
mod swap;
mod twin;
