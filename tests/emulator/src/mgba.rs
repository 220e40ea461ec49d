//! A safe face on the C shim. All of the harness's unsafe code is here.

use std::ffi::{CStr, c_char, c_int, c_void};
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
    fn machine_begin_frame(machine: NonNull<c_void>, keys: u16);
    fn machine_finish_frame(machine: NonNull<c_void>, observer: &Observer);
    fn machine_awake(machine: NonNull<c_void>) -> u32;
    fn cable_new(machines: *const NonNull<c_void>, count: c_int, stagger: u32) -> NonNull<c_void>;
    fn cable_free(cable: NonNull<c_void>);
    fn cable_spoil(cable: NonNull<c_void>, is_cut: bool, place: c_int, flips: u16);
    fn cable_run(cable: NonNull<c_void>, observers: *const Observer) -> c_int;
    fn machine_pixels(machine: NonNull<c_void>) -> *const u32;
    fn machine_audio(machine: NonNull<c_void>, samples: *mut i16, capacity: usize) -> usize;
    fn machine_memory(machine: NonNull<c_void>, address: u32) -> *mut u8;
}

unsafe extern "C" fn on_log<L: Listener>(
    context: *mut c_void,
    fault: bool,
    message: *const c_char,
) {
    // SAFETY: `Observer::of` passed a listener as the context, and the shim passes a C string.
    let (listener, message) = unsafe { (&mut *context.cast::<L>(), CStr::from_ptr(message)) };
    listener.log(fault, message.to_string_lossy().into_owned());
}

unsafe extern "C" fn on_instruction<L: Listener>(context: *mut c_void, address: u32, cycles: u32) {
    // SAFETY: `Observer::of` passed a listener as the context.
    unsafe { &mut *context.cast::<L>() }.instruction(address, cycles);
}

impl Observer {
    fn of<L: Listener>(listener: &mut L) -> Self {
        Self {
            instruction: listener.wants_instructions().then_some(on_instruction::<L>),
            log: on_log::<L>,
            context: ptr::from_mut(listener).cast(),
        }
    }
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

    pub fn begin_frame(&mut self, keys: u16) {
        // SAFETY: the machine is alive.
        unsafe { machine_begin_frame(self.0, keys) }
    }

    pub fn finish_frame(&mut self, listener: &mut impl Listener) {
        // SAFETY: the shim uses the observer only during this call.
        unsafe { machine_finish_frame(self.0, &Observer::of(listener)) }
    }

    /// The cycles that the CPU has been awake for since the frame began.
    pub fn awake(&self) -> u32 {
        // SAFETY: the machine is alive.
        unsafe { machine_awake(self.0) }
    }

    /// The last frame, with red in the low byte of each pixel.
    pub fn pixels(&self) -> &[u32] {
        // SAFETY: the machine owns a buffer of this size, which is written only while it runs.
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

/// Two to four things that each own a machine, joined by mGBA's link driver.
pub(crate) struct Cable<T> {
    raw: NonNull<c_void>,
    ends: Vec<T>,
}

/// What a [`Cable`] joins. It must keep one machine all its life.
pub(crate) trait End {
    fn parts(&mut self) -> (&mut Machine, &mut impl Listener);
}

impl<T: End> Cable<T> {
    /// Each machine must have finished a frame. Its next begins `stagger` cycles after the one before's.
    pub fn new(mut ends: Vec<T>, stagger: u32) -> Self {
        assert!((2..=4).contains(&ends.len()));
        let machines: Vec<_> = ends.iter_mut().map(|end| end.parts().0.0).collect();
        // SAFETY: the machines live in `ends`, which is dropped after the cable.
        let raw = unsafe { cable_new(machines.as_ptr(), machines.len() as c_int, stagger) };
        Self { raw, ends }
    }

    pub fn ends(&self) -> &[T] {
        &self.ends
    }

    /// `visit` must not replace the end or its machine.
    pub fn visit(&mut self, place: usize, visit: impl FnOnce(&mut T)) {
        let before = self.ends[place].parts().0.0;
        visit(&mut self.ends[place]);
        if self.ends[place].parts().0.0 != before {
            std::process::abort();
        }
    }

    /// Runs until the machine that is furthest behind is between two frames, and returns its place.
    pub fn run(&mut self) -> usize {
        let ends = self.ends.iter_mut();
        let observers: Vec<_> = ends.map(|end| Observer::of(end.parts().1)).collect();
        // SAFETY: there is an observer for each machine, used only during this call.
        unsafe { cable_run(self.raw, observers.as_ptr()) as usize }
    }

    /// Sets whether every word reads as nobody's, and flips bits of the next from `place`.
    pub fn spoil(&mut self, is_cut: bool, place: usize, flips: u16) {
        assert!(place < self.ends.len());
        // SAFETY: the cable is alive, and has that place.
        unsafe { cable_spoil(self.raw, is_cut, place as c_int, flips) }
    }
}

impl<T> Drop for Cable<T> {
    fn drop(&mut self) {
        // SAFETY: the machines are still alive, and nothing uses the cable after this.
        unsafe { cable_free(self.raw) }
    }
}
