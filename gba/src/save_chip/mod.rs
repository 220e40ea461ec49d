//! The cartridge's save memory: SRAM, a flash chip, or nothing.

mod bus;
mod flash;

use core::hint::black_box;

use quadrille::save::{Chip, Storage};

/// Emulators and flash carts search the ROM for this word-aligned text to
/// learn which kind of save memory to provide.
#[repr(align(4))]
struct Marker([u8; 12]);

static MARKER: Marker = Marker(*b"SRAM_V113\0\0\0");

const ERASED: u8 = 0xFF;
/// About 45 microseconds' worth. A slower chip is left to finish by itself.
const POLLS_A_BYTE: usize = 44;

pub struct SaveChip {
    chip: Chip,
    /// An address, and what it will read once a flash chip's work has ended.
    awaited: Option<(usize, u8)>,
}

impl SaveChip {
    /// Finds out what the cartridge has, and leaves its contents as they were.
    pub fn open() -> Self {
        // Nothing reads the marker, so the linker would drop it.
        black_box(&MARKER.0);
        let chip = if is_sram() { Chip::Sram } else { flash::open() };
        let awaited = None;
        Self { chip, awaited }
    }
}

/// Only SRAM keeps a plain write. Two different values are tried, because an
/// empty bus may echo the last one that it carried.
fn is_sram() -> bool {
    let [first, second] = Chip::SPARE_BYTES;
    let old = [bus::get(first), bus::get(second)];
    let trial = !old[0];
    bus::set(first, trial);
    bus::set(second, !trial);
    let is_kept = [bus::get(first), bus::get(second)] == [trial, !trial];
    bus::set(first, old[0]);
    bus::set(second, old[1]);
    is_kept
}

impl Storage for SaveChip {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        bus::read(address, bytes);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        bus::write(address, bytes);
    }

    fn holds(&mut self, address: usize, bytes: &[u8]) -> bool {
        bus::holds(address, bytes)
    }

    fn chip(&self) -> Chip {
        self.chip
    }

    fn erase(&mut self, address: usize) {
        flash::start_erasing(address);
        self.awaited = Some((address, ERASED));
    }

    fn program(&mut self, address: usize, bytes: &[u8]) -> usize {
        let mut polls = bytes.len() * POLLS_A_BYTE;
        for (index, &byte) in bytes.iter().enumerate() {
            if byte != ERASED {
                flash::start_programming(address + index, byte);
                polls = bus::wait_for(address + index, byte, polls);
                if polls == 0 {
                    self.awaited = Some((address + index, byte));
                    return index + 1;
                }
            }
        }
        bytes.len()
    }

    fn is_busy(&mut self) -> bool {
        self.awaited
            .take_if(|&mut (address, byte)| bus::get(address) == byte);
        self.awaited.is_some()
    }
}
