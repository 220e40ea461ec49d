//! A wave being played, and its samples frame by frame.

use core::mem::MaybeUninit;

use super::bank::FRAME_SAMPLES;

/// Positions and speeds are in samples, with this many bits of fraction.
pub const FRACTION: u32 = 12;
/// The speed of a wave that the build made at the pitch it is played at.
pub const AS_RECORDED: u32 = 1 << FRACTION;
/// The sample for silence. Waves are unsigned.
pub const MIDDLE: u8 = 128;
const FASTEST: u32 = 16 * AS_RECORDED;

/// Room for a frame of samples, on a word boundary.
#[repr(C, align(4))]
pub struct Spare([MaybeUninit<u8>; FRAME_SAMPLES]);

impl Spare {
    pub const EMPTY: Self = Self([MaybeUninit::uninit(); FRAME_SAMPLES]);
}

#[derive(Clone, Copy, Default)]
pub struct Channel {
    wave: &'static [u8],
    /// The samples at the end of the wave that repeat, or 0 if it plays once.
    loop_length: usize,
    position: u32,
    speed: u32,
}

impl Channel {
    pub fn new(wave: &'static [u8]) -> Self {
        Self {
            wave,
            speed: AS_RECORDED,
            ..Self::default()
        }
    }

    pub fn loop_from(&mut self, start: usize) {
        self.loop_length = self.wave.len().saturating_sub(start);
    }

    pub fn seek(&mut self, sample: u32) {
        self.position = sample << FRACTION;
    }

    pub fn set_speed(&mut self, speed: u32) {
        self.speed = speed.min(FASTEST);
    }

    /// The samples up to the end of the wave.
    pub fn samples_left(&self) -> usize {
        self.rest().len()
    }

    pub fn has_ended(&self) -> bool {
        self.loop_length == 0 && self.rest().is_empty()
    }

    fn rest(&self) -> &'static [u8] {
        let start = (self.position >> FRACTION) as usize;
        self.wave.get(start..).unwrap_or_default()
    }

    /// Moves on by a frame, and returns where that frame's samples are: in ROM
    /// if they lie there in a row and on a word boundary, or else in `spare`.
    #[inline]
    pub fn play(&mut self, spare: &mut Spare) -> *const u32 {
        let rest = self.rest();
        let samples = rest.as_ptr().cast::<u32>();
        if self.speed == AS_RECORDED && rest.len() >= FRAME_SAMPLES && samples.is_aligned() {
            self.position += FRAME_SAMPLES as u32 * AS_RECORDED;
            return samples;
        }
        if self.speed == AS_RECORDED {
            self.copy(spare);
        } else {
            self.resample(spare);
        }
        spare.0.as_ptr().cast()
    }

    fn copy(&mut self, spare: &mut Spare) {
        let mut room = &mut spare.0[..];
        while !room.is_empty() {
            let rest = self.rest();
            let length = rest.len().min(room.len());
            if length > 0 {
                let (run, after) = room.split_at_mut(length);
                run.write_copy_of_slice(&rest[..length]);
                self.position += length as u32 * AS_RECORDED;
                room = after;
            } else if self.loop_length > 0 {
                self.position -= self.loop_length as u32 * AS_RECORDED;
            } else {
                return room.fill(MaybeUninit::new(MIDDLE));
            }
        }
    }

    /// Takes the nearest sample each time. It calls nothing, so all of it stays in IWRAM.
    #[unsafe(link_section = ".iwram.resample")]
    #[instruction_set(arm::a32)]
    #[inline(never)]
    fn resample(&mut self, spare: &mut Spare) {
        let (wave, speed, mut position) = (self.wave, self.speed, self.position);
        let rewind = (self.loop_length as u32) << FRACTION;
        let mut done = 0;
        while done < FRAME_SAMPLES {
            let index = (position >> FRACTION) as usize;
            if index < wave.len() {
                spare.0[done] = MaybeUninit::new(wave[index]);
                position += speed;
                done += 1;
            } else if rewind > 0 {
                position -= rewind;
            } else {
                spare.0[done] = MaybeUninit::new(MIDDLE);
                done += 1;
            }
        }
        self.position = position;
    }
}
