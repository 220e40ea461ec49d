//! Adds up a frame of every channel. The loop itself is `mix.s`.
//!
//! agb's mixer resamples every channel, a sample at a time. Here the build has
//! made each note at its own pitch, so one multiplication scales two samples.

use core::arch::global_asm;
use core::mem::MaybeUninit;
use core::ptr;

use super::bank::FRAME_SAMPLES;
use super::channel::{Channel, MIDDLE, Spare};
use super::speaker::{RING_SAMPLES, Speaker};

/// The channels that can sound at once.
pub const CHANNELS: usize = 8;
/// The volume that leaves a wave as it is.
pub const FULL_VOLUME: u32 = 256;
/// Puts a number in both halves of a word.
const BOTH_HALVES: u32 = 0x0001_0001;

global_asm!(
    include_str!("mix.s"),
    frame = const FRAME_SAMPLES,
    ring = const RING_SAMPLES,
);

unsafe extern "C" {
    fn quadrille_mix(left_side: *mut u32, inputs: *mut Input, start: u32);
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Input {
    samples: *const u32,
    left: u32,
    right: u32,
}

/// A frame's channels. It points into itself, so it is only ever lent.
pub struct Mix {
    /// Centred channels grow down from the middle, and panned ones up.
    inputs: [MaybeUninit<Input>; 2 * CHANNELS + 2],
    spares: [Spare; CHANNELS],
    centred: usize,
    panned: usize,
    /// The sums of the volumes.
    left: u32,
    right: u32,
}

impl Mix {
    /// Sends the channels that `add_all` adds to the speaker. Nothing limits
    /// their sum: one past 127 would wrap round.
    pub fn play(speaker: &mut Speaker, add_all: impl FnOnce(&mut Self)) {
        let mut mix = Self {
            inputs: [const { MaybeUninit::uninit() }; _],
            spares: [Spare::EMPTY; _],
            centred: 0,
            panned: 0,
            left: 0,
            right: 0,
        };
        add_all(&mut mix);

        // A sum starts at what takes `MIDDLE` out of every channel, plus a half to round by.
        let start = |volumes: u32| {
            let half = (FULL_VOLUME / 2).wrapping_sub(volumes * u32::from(MIDDLE));
            half.wrapping_mul(BOTH_HALVES)
        };
        let (left, right) = (start(mix.left), start(mix.right));
        let end = MaybeUninit::new(Input {
            samples: ptr::null(),
            left: right.wrapping_sub(left),
            right: 0,
        });
        mix.inputs[CHANNELS] = end;
        mix.inputs[CHANNELS + 1 + mix.panned] = end;
        let inputs = mix.inputs[CHANNELS - mix.centred..].as_mut_ptr();
        // SAFETY: both lists are written up to their ends, each input has a frame
        // of samples on a word boundary, and the speaker has room for the result.
        unsafe { quadrille_mix(speaker.next_frame(), inputs.cast(), left) };
    }

    /// Plays a frame of `channel` at these volumes. A silent one keeps its place, and costs nothing.
    pub fn add(&mut self, channel: &mut Channel, left: u32, right: u32) {
        let Some(spare) = self.spares.get_mut(self.centred + self.panned) else {
            return;
        };
        if left + right == 0 || channel.has_ended() {
            return;
        }
        let samples = channel.play(spare);
        let index = if left == right {
            self.centred += 1;
            CHANNELS - self.centred
        } else {
            self.panned += 1;
            CHANNELS + self.panned
        };
        self.inputs[index].write(Input {
            samples,
            left,
            right,
        });
        self.left += left;
        self.right += right;
    }
}
