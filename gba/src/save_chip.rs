//! The cartridge's battery-backed memory.

use core::hint::black_box;

use quadrille::save::{STORAGE_SIZE, Storage};

const BASE: *mut u8 = 0x0E00_0000 as *mut u8;

/// Emulators and flash carts search the ROM for this word-aligned text to
/// learn which kind of save memory to provide.
#[repr(align(4))]
struct Marker([u8; 12]);

static MARKER: Marker = Marker(*b"SRAM_V113\0\0\0");

/// SRAM sits on an 8-bit bus, so it is only ever touched a byte at a time.
pub struct SaveChip(());

impl SaveChip {
    pub fn open() -> Self {
        // Nothing reads the marker, so the linker would drop it.
        black_box(&MARKER.0);
        Self(())
    }
}

impl Storage for SaveChip {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        assert!(is_inside(address, bytes.len()));
        // SAFETY: the source lies inside SRAM, and the target is a whole slice.
        unsafe { copy(BASE.add(address), bytes.as_mut_ptr(), bytes.len()) }
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        assert!(is_inside(address, bytes.len()));
        // SAFETY: the source is a whole slice, and the target lies inside SRAM.
        unsafe { copy(bytes.as_ptr(), BASE.add(address), bytes.len()) }
    }
}

fn is_inside(address: usize, count: usize) -> bool {
    address <= STORAGE_SIZE && count <= STORAGE_SIZE - address
}

/// Runs from IWRAM, because SRAM shares the cartridge's bus with the ROM.
/// Volatile accesses keep the compiler from widening the loop to words.
///
/// # Safety
///
/// `from` must be readable and `to` writable, for `count` bytes.
#[unsafe(link_section = ".iwram.sram_copy")]
#[instruction_set(arm::a32)]
#[inline(never)]
unsafe fn copy(from: *const u8, to: *mut u8, count: usize) {
    let mut index = 0;
    while index < count {
        // SAFETY: the caller vouches for both ranges.
        unsafe {
            to.add(index)
                .write_volatile(from.add(index).read_volatile())
        }
        index += 1;
    }
}
