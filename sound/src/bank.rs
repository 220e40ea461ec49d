//! The sounds that the build compiled from `sfx/`.
//!
//! The generated code is a list of calls to the constructors here, which make
//! `agb_tracker`'s own types in ROM.

use alloc::borrow::Cow;

use agb_fixnum::Num;
use agb_tracker_interop::{Envelope, Pattern, PatternEffect, PatternSlot, Sample, Track, Waveform};
use quadrille::{Cue, Tune};

/// Something for the tracker to play.
pub struct Score {
    pub track: Track,
    /// The length of one pass.
    pub frames: u32,
    /// The largest sample that its voices can add up to.
    pub peak: u32,
}

/// One sample, played once.
pub struct Effect {
    pub wave: &'static [u8],
    pub peak: u32,
}

/// What a cue plays.
pub enum Sound {
    Effect(Effect),
    /// A score that takes the place of the music.
    Jingle(Score),
    /// A score that plays over the music.
    Blast(Score),
}

impl Score {
    /// The score of one of the game's tunes.
    pub fn of(tune: Tune) -> &'static Self {
        tune_score(tune)
    }
}

impl Sound {
    pub fn of(cue: Cue) -> &'static Self {
        &CUES[cue as usize]
    }
}

include!(concat!(env!("OUT_DIR"), "/bank.rs"));

/// agb's mixer needs samples on a word boundary.
#[repr(C, align(4))]
struct Aligned<Bytes: ?Sized>(Bytes);

static WAVES: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/waves.bin")));

const REST: PatternSlot = PatternSlot {
    speed: Num::from_raw(0),
    sample: 0,
    effect1: PatternEffect::None,
    effect2: PatternEffect::None,
};

const fn wave(start: usize, length: usize) -> &'static [u8] {
    WAVES.0.split_at(start).1.split_at(length).0
}

const fn effect(wave: &'static [u8], peak: u32) -> Effect {
    Effect { wave, peak }
}

/// It has no envelope, which spares the tracker some work on every frame.
const fn drum(wave: &'static [u8], volume: i16) -> Sample {
    Sample {
        data: Cow::Borrowed(wave),
        should_loop: false,
        restart_point: 0,
        volume: Num::from_raw(volume),
        volume_envelope: None,
        fadeout: Num::from_raw(0),
    }
}

const fn tone(wave: &'static [u8], loop_start: u32, envelope: usize) -> Sample {
    Sample {
        data: Cow::Borrowed(wave),
        should_loop: true,
        restart_point: loop_start,
        volume: Num::from_raw(1 << 8),
        volume_envelope: Some(envelope),
        fadeout: Num::from_raw(0),
    }
}

const fn volumes<const N: usize>(raw: [i16; N]) -> [Num<i16, 8>; N] {
    let mut volumes = [Num::from_raw(0); N];
    let mut index = 0;
    while index < N {
        volumes[index] = Num::from_raw(raw[index]);
        index += 1;
    }
    volumes
}

/// The vibrato's rate, in 64ths of a cycle a frame: 5.6 Hz.
const VIBRATO_SPEED: u8 = 6;

const fn envelope(volumes: &'static [Num<i16, 8>], vibrato: i16) -> Envelope {
    Envelope {
        amount: Cow::Borrowed(volumes),
        sustain: None,
        loop_start: None,
        loop_end: None,
        vib_waveform: Waveform::Sine,
        vib_amount: Num::from_raw(vibrato),
        vib_speed: if vibrato == 0 { 0 } else { VIBRATO_SPEED },
    }
}

const fn note(sample: u16, speed: u16, pan: i16) -> PatternSlot {
    PatternSlot {
        speed: Num::from_raw(speed),
        // The tracker counts samples from 1.
        sample: sample + 1,
        effect1: PatternEffect::Panning(Num::from_raw(pan)),
        effect2: PatternEffect::None,
    }
}

/// The first slot of a row, which also says how long the row lasts.
const fn row(frames: u32, slot: PatternSlot) -> PatternSlot {
    PatternSlot {
        effect2: PatternEffect::SetFramesPerTick(Num::from_raw(frames << 8)),
        ..slot
    }
}

const fn track(
    slots: &'static [PatternSlot],
    patterns: &'static [Pattern],
    order: &'static [usize],
    voices: usize,
) -> Track {
    Track {
        samples: Cow::Borrowed(&SAMPLES),
        envelopes: Cow::Borrowed(&ENVELOPES),
        pattern_data: Cow::Borrowed(slots),
        patterns: Cow::Borrowed(patterns),
        patterns_to_play: Cow::Borrowed(order),
        num_channels: voices,
        // One tick a row, and each row sets the length of a tick.
        frames_per_tick: Num::from_raw(1 << 8),
        ticks_per_step: 1,
        repeat: 0,
    }
}
