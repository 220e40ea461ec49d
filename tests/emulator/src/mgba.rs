//! A safe face on the C shim. All of the harness's unsafe code is here.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{self, NonNull};
use std::slice;

use crate::screenshot::{HEIGHT, WIDTH};

/// A stretch of the console's memory.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    pub start: u32,
    pub size: usize,
}

pub(crate) const EWRAM: Region = Region {
    start: 0x0200_0000,
    size: 256 * 1024,
};
/// Without its last 256 bytes, which belong to the BIOS and the interrupt stack.
pub(crate) const IWRAM: Region = Region {
    start: 0x0300_0000,
    size: 32 * 1024 - 256,
};
pub(crate) const SRAM: Region = Region {
    start: 0x0E00_0000,
    size: 32 * 1024,
};

impl Region {
    /// How far into the region `address` is, if it is inside.
    pub fn offset(self, address: u32) -> Option<usize> {
        let offset = address.checked_sub(self.start)? as usize;
        (offset < self.size).then_some(offset)
    }
}

/// Hears what happens during a frame.
pub(crate) trait Listener {
    /// A line of the ROM's debug log or, if `fault`, a panic or an illegal access.
    fn log(&mut self, fault: bool, message: String);
    /// Whether to run one instruction at a time, which is several times slower.
    fn wants_instructions(&self) -> bool;
    /// The instruction at `address` took `cycles`.
    fn instruction(&mut self, address: u32, cycles: u32);
}

#[repr(C)]
struct Observer {
    context: *mut c_void,
    log: unsafe extern "C" fn(*mut c_void, bool, *const c_char),
    instruction: Option<unsafe extern "C" fn(*mut c_void, u32, u32)>,
}

unsafe extern "C" {
    fn machine_new(
        rom: *const u8,
        rom_size: usize,
        sram: *const u8,
        sram_size: usize,
        chip_size: usize,
    ) -> NonNull<c_void>;
    fn machine_read(machine: NonNull<c_void>, address: u32) -> u16;
    fn machine_write(machine: NonNull<c_void>, address: u32, value: u16);
    fn machine_keys(machine: NonNull<c_void>, keys: u16);
    fn machine_set_erase_cycles(machine: NonNull<c_void>, cycles: i32);
    fn machine_free(machine: NonNull<c_void>);
    fn machine_frame(machine: NonNull<c_void>, keys: u16, observer: &Observer) -> u32;
    fn machine_pixels(machine: NonNull<c_void>) -> *const u32;
    fn machine_audio(machine: NonNull<c_void>, samples: *mut i16, capacity: usize) -> usize;
    fn machine_memory(machine: NonNull<c_void>, address: u32) -> *mut u8;
}

unsafe extern "C" fn on_log<L: Listener>(
    context: *mut c_void,
    fault: bool,
    message: *const c_char,
) {
    // SAFETY: `Machine::frame` passed its listener as the context, and the shim passes a C string.
    let (listener, message) = unsafe { (&mut *context.cast::<L>(), CStr::from_ptr(message)) };
    listener.log(fault, message.to_string_lossy().into_owned());
}

unsafe extern "C" fn on_instruction<L: Listener>(context: *mut c_void, address: u32, cycles: u32) {
    // SAFETY: `Machine::frame` passed its listener as the context.
    unsafe { &mut *context.cast::<L>() }.instruction(address, cycles);
}

/// An emulated console, from power-on until it is dropped.
pub(crate) struct Machine(NonNull<c_void>);

impl Machine {
    /// `chip` is the size of the save chip, which tells its kind.
    pub fn new(rom: &[u8], sram: Option<&[u8]>, chip: Region) -> Self {
        let (sram, sram_size) = sram.map_or((ptr::null(), 0), |sram| (sram.as_ptr(), sram.len()));
        // SAFETY: the shim copies both buffers, and aborts rather than return null.
        Self(unsafe { machine_new(rom.as_ptr(), rom.len(), sram, sram_size, chip.size) })
    }

    pub fn set_erase_cycles(&mut self, cycles: i32) {
        // SAFETY: the machine is alive.
        unsafe { machine_set_erase_cycles(self.0, cycles) }
    }

    /// Runs one frame, and returns the cycles that the CPU was awake for.
    pub fn frame<L: Listener>(&mut self, keys: u16, listener: &mut L) -> u32 {
        let observer = Observer {
            instruction: listener.wants_instructions().then_some(on_instruction::<L>),
            log: on_log::<L>,
            context: ptr::from_mut(listener).cast(),
        };
        // SAFETY: the shim uses the observer only during this call.
        unsafe { machine_frame(self.0, keys, &observer) }
    }

    /// The last frame, with red in the low byte of each pixel.
    pub fn pixels(&self) -> &[u32] {
        // SAFETY: the machine owns a buffer of this size, which only `frame` writes.
        unsafe { slice::from_raw_parts(machine_pixels(self.0), WIDTH * HEIGHT) }
    }

    /// Takes the sound made since the last call, as left and right pairs.
    pub fn take_audio(&mut self) -> Vec<[i16; 2]> {
        let mut samples = vec![[0; 2]; 1024];
        // SAFETY: the shim writes at most `capacity` pairs.
        let count = unsafe { machine_audio(self.0, samples.as_mut_ptr().cast(), samples.len()) };
        samples.truncate(count);
        samples
    }

    /// Empty for the SRAM of a cartridge that has none.
    pub fn memory(&self, region: Region) -> &[u8] {
        // SAFETY: the machine owns the memory, and changes it only through `&mut self`.
        unsafe { self.raw_memory(region).as_ref() }
    }

    pub fn memory_mut(&mut self, region: Region) -> &mut [u8] {
        // SAFETY: as in `memory`, and `&mut self` makes this the only borrow.
        unsafe { self.raw_memory(region).as_mut() }
    }

    fn raw_memory(&self, region: Region) -> NonNull<[u8]> {
        // SAFETY: the machine is alive.
        match NonNull::new(unsafe { machine_memory(self.0, region.start) }) {
            Some(start) => NonNull::slice_from_raw_parts(start, region.size),
            None => NonNull::slice_from_raw_parts(NonNull::dangling(), 0),
        }
    }
}

/// Reaching in between two frames.
impl Machine {
    pub fn read(&mut self, address: u32) -> u16 {
        // SAFETY: the machine is alive, and its bus takes any address.
        unsafe { machine_read(self.0, address) }
    }

    pub fn write(&mut self, address: u32, value: u16) {
        // SAFETY: as in `read`.
        unsafe { machine_write(self.0, address, value) }
    }

    pub fn set_keys(&mut self, keys: u16) {
        // SAFETY: the machine is alive.
        unsafe { machine_keys(self.0, keys) }
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        // SAFETY: nothing uses the machine after this.
        unsafe { machine_free(self.0) }
    }
}
