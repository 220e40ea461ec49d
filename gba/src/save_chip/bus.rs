//! The 8-bit bus that SRAM and flash chips sit on.
//!
//! It shares its wires with the ROM, so whatever reads it runs from IWRAM.
//! Volatile accesses keep the compiler from widening a loop to words.

const BASE: *mut u8 = 0x0E00_0000 as *mut u8;
const SIZE: usize = 64 * 1024;

fn pointer(address: usize, count: usize) -> *mut u8 {
    assert!(address <= SIZE && count <= SIZE - address);
    BASE.wrapping_add(address)
}

pub fn read(address: usize, bytes: &mut [u8]) {
    // SAFETY: the source lies on the bus, and the target is a whole slice.
    unsafe {
        copy(
            pointer(address, bytes.len()),
            bytes.as_mut_ptr(),
            bytes.len(),
        )
    }
}

pub fn write(address: usize, bytes: &[u8]) {
    // SAFETY: the source is a whole slice, and the target lies on the bus.
    unsafe { copy(bytes.as_ptr(), pointer(address, bytes.len()), bytes.len()) }
}

pub fn holds(address: usize, bytes: &[u8]) -> bool {
    // SAFETY: the first range lies on the bus, and the second is a whole slice.
    unsafe { compare(pointer(address, bytes.len()), bytes.as_ptr(), bytes.len()) }
}

pub fn get(address: usize) -> u8 {
    let mut byte = [0];
    read(address, &mut byte);
    byte[0]
}

#[inline(always)]
pub fn set(address: usize, byte: u8) {
    // SAFETY: it lies on the bus.
    unsafe { pointer(address, 1).write_volatile(byte) }
}

/// Reads `address` until it gives `byte`, at most `tries` times. Returns the
/// tries that are left, which are none if it never did.
pub fn wait_for(address: usize, byte: u8, tries: usize) -> usize {
    // SAFETY: it lies on the bus.
    unsafe { poll(pointer(address, 1), byte, tries) }
}

/// # Safety
///
/// `from` must be readable and `to` writable, for `count` bytes.
#[unsafe(link_section = ".iwram.save_copy")]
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

/// # Safety
///
/// Both must be readable, for `count` bytes.
#[unsafe(link_section = ".iwram.save_compare")]
#[instruction_set(arm::a32)]
#[inline(never)]
unsafe fn compare(found: *const u8, expected: *const u8, count: usize) -> bool {
    let (mut index, mut difference) = (0, 0);
    while index < count {
        // SAFETY: the caller vouches for both ranges.
        difference |= unsafe { found.add(index).read_volatile() ^ expected.add(index).read() };
        index += 1;
    }
    difference == 0
}

/// # Safety
///
/// `from` must be readable.
#[unsafe(link_section = ".iwram.save_poll")]
#[instruction_set(arm::a32)]
#[inline(never)]
unsafe fn poll(from: *const u8, byte: u8, mut tries: usize) -> usize {
    // SAFETY: the caller vouches for it.
    while tries > 0 && unsafe { from.read_volatile() } != byte {
        tries -= 1;
    }
    tries
}
