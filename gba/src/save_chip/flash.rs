//! The commands of the flash chips that cartridges have. None waits for the chip.

use quadrille::save::Chip;

use super::bus;

const FIRST_PORT: usize = 0x5555;
const SECOND_PORT: usize = 0x2AAA;

const ERASE_SECTOR: u8 = 0x30;
const PREPARE_ERASE: u8 = 0x80;
const SHOW_ID: u8 = 0x90;
const PROGRAM_BYTE: u8 = 0xA0;
const CHOOSE_BANK: u8 = 0xB0;
const SHOW_CONTENTS: u8 = 0xF0;

/// Each chip's maker and model. Atmel's is left out: it is written in another way.
const CHIPS: [([u8; 2], Chip); 5] = [
    ([0xBF, 0xD4], Chip::Flash64),  // SST
    ([0xC2, 0x1C], Chip::Flash64),  // Macronix
    ([0x32, 0x1B], Chip::Flash64),  // Panasonic
    ([0x62, 0x13], Chip::Flash128), // Sanyo
    ([0xC2, 0x09], Chip::Flash128), // Macronix
];

#[inline(always)]
fn command(address: usize, code: u8) {
    bus::set(FIRST_PORT, 0xAA);
    bus::set(SECOND_PORT, 0x55);
    bus::set(address, code);
}

/// Gives a chip about a millisecond to change what it shows.
fn let_settle() {
    (0..256).for_each(|_| _ = bus::get(0));
}

/// Asks the chip what it is, and makes its first 64 KiB readable. This would
/// overwrite two bytes of SRAM.
pub fn open() -> Chip {
    command(FIRST_PORT, SHOW_ID);
    let_settle();
    let id = [bus::get(0), bus::get(1)];
    command(FIRST_PORT, SHOW_CONTENTS);
    let_settle();
    let known = CHIPS.iter().find(|(known, _)| *known == id);
    let chip = known.map_or(Chip::None, |&(_, chip)| chip);
    if chip == Chip::Flash128 {
        command(FIRST_PORT, CHOOSE_BANK);
        bus::set(0, 0);
    }
    chip
}

/// It has ended when `address` reads as erased.
pub fn start_erasing(address: usize) {
    command(FIRST_PORT, PREPARE_ERASE);
    command(address, ERASE_SECTOR);
}

/// It has ended when `address` reads as `byte`.
#[inline(always)]
pub fn start_programming(address: usize, byte: u8) {
    command(FIRST_PORT, PROGRAM_BYTE);
    bus::set(address, byte);
}
