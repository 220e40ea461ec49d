//! Reaches into the console's hardware, to do what an emulator never would.

use tinyrand::{Rand, Seeded, Wyrand};

use crate::mgba::Machine;
use crate::{Console, Keys};

const REGISTERS: u32 = 0x0400_0000;

impl Console {
    /// What the register at `address` holds.
    pub fn register(&mut self, address: u32) -> u16 {
        self.machine.read(address)
    }

    /// Changes a register behind the ROM's back.
    pub fn set_register(&mut self, address: u32, value: u16) {
        self.machine.write(address, value);
    }

    /// Presses `keys` and lets go before the CPU can run an instruction.
    pub fn tap_between_frames(&mut self, keys: Keys) {
        self.machine.set_keys(keys.bits());
        self.machine.set_keys(0);
    }

    /// Fills video memory and the registers of the display with noise.
    pub fn spoil_display(&mut self, seed: u64) {
        spoil_display(&mut self.machine, seed);
    }
}

fn fill(machine: &mut Machine, random: &mut Wyrand, start: u32, bytes: u32) {
    for address in (start..start + bytes).step_by(2) {
        machine.write(address, random.next_u16());
    }
}

fn spoil_display(machine: &mut Machine, seed: u64) {
    let random = &mut Wyrand::seed(seed);
    // The palettes, video memory and the sprites.
    fill(machine, random, 0x0500_0000, 1 << 10);
    fill(machine, random, 0x0600_0000, 96 << 10);
    fill(machine, random, 0x0700_0000, 1 << 10);
    // A mode that exists, green swap, and the backgrounds, windows and blending.
    machine.write(REGISTERS, (seed % 6) as u16 | random.next_u16() & 0xFFF0);
    machine.write(REGISTERS + 0x002, 1);
    fill(machine, random, REGISTERS + 0x008, 0x4E);
}

/// Leaves the console as a flash cart's menu may: noise everywhere, and DMA,
/// the timers and the sound running. An even `seed` leaves interrupts on too.
pub(crate) fn leave_noise(machine: &mut Machine, seed: u64) {
    spoil_display(machine, seed);
    let mut random = Wyrand::seed(seed);
    // The BIOS's end of IWRAM.
    fill(machine, &mut random, 0x0300_7F00, 256);

    // Sets the bits of `ones` in a register, and any of `noise`.
    let mut set = |place: u32, ones: u16, noise: u16| {
        machine.write(REGISTERS + place, ones | random.next_u16() & noise);
    };
    // Sound: switched on, with every tone generator started.
    set(0x084, 0x80, 0);
    set(0x080, 0xFF77, 0);
    set(0x082, 0x3300, 0x440F);
    set(0x088, 0, 0xC3FE);
    for place in (0x090..=0x0A6).step_by(2) {
        set(place, 0, 0xFFFF);
    }
    for place in [
        0x060, 0x062, 0x064, 0x068, 0x06C, 0x070, 0x072, 0x074, 0x078, 0x07C,
    ] {
        set(place, 0x8080, 0x3F7F);
    }
    // Each DMA channel copies noise over some of RAM or video memory, on every line.
    for (channel, page) in (0..).zip([0x0300, 0x0200, 0x0600, 0x0500]) {
        let place = 0x0B0 + 12 * channel;
        set(place, 0, 0xFFFC);
        set(place + 2, 0x0203, 0);
        set(place + 4, 0, 0x03FC);
        set(place + 6, page, 0);
        set(place + 8, 1, 0x1F);
        set(place + 10, 0xE360, 0x0400);
    }
    for place in (0x100..0x110).step_by(4) {
        set(place, 0, 0xEFFF);
        set(place + 2, 0xC0, 7);
    }
    // The link port, the buttons' interrupt, and the cartridge's timing. Its
    // first region's is spared: that would shift all sound by a few cycles.
    set(0x134, 0, 0xC1FF);
    set(0x128, 0x4000, 0x3F7F);
    set(0x132, 0x4000, 0x03FF);
    set(0x204, 0, 0x07E3);
    // Every interrupt, with the display's.
    set(0x004, 0x38, 0xFF00);
    set(0x200, 0x3FFF, 0);
    set(0x208, u16::from(seed.is_multiple_of(2)), 0);
}
