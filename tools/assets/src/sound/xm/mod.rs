//! Tunes written in a tracker and saved as XM, through agb's own reader.
//!
//! That reader assumes another rate, skips what it does not know and trusts
//! its file. So `route` finds the rows that are played, `cells` and
//! `instruments` refuse or restate what it would get wrong, `endings` sees to
//! how notes end, and `loudness` checks the result.
//!
//! | | plays | is refused |
//! |---|---|---|
//! | channels | five in use, among any number of empty ones | a sixth |
//! | loudness | each channel's loudest sample, times its volume, adding up to 110 of 127. A hard pan counts double | more, with the percentage to turn the samples down to; a volume that slides past 64 |
//! | samples | 8 or 16 bits (8 are kept); forward and ping-pong loops; volume, pan, finetune, relative note | stereo or compressed; over 524,288 long; played at over 4.6 MHz, or 290 kHz in a tune with `3xx` |
//! | instruments | a split keyboard, a volume envelope, fade-out | a panning envelope, auto-vibrato; a fade-out that would be more than a fifth out, as it can be if the note is let go before its sustain point, or has none |
//! | notes | a note with its instrument, key off, a bare note under `3xx` | any other note without an instrument, or an instrument without a note |
//! | effects | `0` to `4`, `6`, `8` to `D`, `E8` to `ED`, `F` | the rest; `F00`; `1` to `3` under the Amiga frequency table; `0` or `3` with no earlier note in its pattern; `9xx` past the sample's end; `EDx` while a note is sounding; a slide after a note with no envelope was let go |
//! | volume column | volume, its slides, pan | vibrato, pan slides, portamento |
//!
//! It differs from a tracker in small ways. Ticks fall on frames. Vibrato's speed is counted in frames, and
//! envelopes keep the tempo in the file's header. `ECx` lets go of a note that has an envelope, rather than
//! cutting it. Samples are not interpolated. The mixer's pitches are 71 samples a second apart, so each sample is
//! stretched, up to 64 KB, until its notes are within three cents. One that is too long for that, or is used with `9xx`, keeps those steps.

mod cells;
mod endings;
mod instruments;
mod loudness;
mod route;
pub mod test_card;

use std::panic::{self, AssertUnwindSafe};

use agb_fixnum::Num;
use agb_tracker_interop::Track;
use anyhow::{Context, Result, anyhow, ensure};
use xmrs::prelude::{FrequencyType, Module, PatternSlot};
use xmrs::xm::xmheader::XmHeader;
use xmrs::xm::xmmodule::XmModule;

use super::{FRAME_RATE, MUSIC_VOICES};
use route::Route;

/// At this tempo the reader takes an envelope's ticks for frames.
const TICK_A_FRAME_BPM: u16 = 250;
/// More than any tracker saves.
const MOST_CHANNELS: u16 = 256;
const DAMAGED: &str = "this XM file is damaged or cut short";

/// An XM file, ready for the tracker.
pub struct Tune {
    pub track: Track,
    /// The length of the first pass.
    pub frames: usize,
    /// No sample of the mix is larger than this, on either side.
    pub peak: u8,
}

impl Tune {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut module = load(bytes)?;
        let route = Route::through(&mut module)?;
        let channels = used_channels(&module)?;
        cells::prepare(&mut module, &route)?;
        for row in module.pattern.iter_mut().flatten() {
            *row = channels.iter().map(|&channel| row[channel]).collect();
        }

        let tick = frames_per_tick(module.default_bpm);
        instruments::prepare(&mut module, tick)?;
        module.default_bpm = TICK_A_FRAME_BPM;
        // Notes are the same in both tables, and the reader has only this one right.
        module.frequency_type = FrequencyType::LinearFrequencies;
        let mut track = unless_it_panics(|| agb_xm_core::parse_module(&module))
            .context("agb's XM reader cannot convert this file")?;
        track.frames_per_tick = tick;
        cells::mend(&mut track, &module, &channels)?;
        let peak = loudness::peak(&track, &route, &channels)?;
        endings::settle(&mut track, &route, &channels)?;
        Ok(Self {
            frames: route.frames(&track),
            track,
            peak,
        })
    }
}

/// A tick lasts 2.5 seconds divided by the tempo.
fn frames_per_tick(bpm: u16) -> Num<u32, 8> {
    Num::from_raw((2.5 * FRAME_RATE / f64::from(bpm) * 256.0).round() as u32)
}

fn load(bytes: &[u8]) -> Result<Module> {
    ensure!(
        bytes.starts_with(b"Extended Module:"),
        "this is not an XM file"
    );
    // The header is checked first, since its counts say how much memory to take.
    let header = unless_it_panics(|| XmHeader::load(bytes).ok()).flatten();
    let (_, header, _) = header.context(DAMAGED)?;
    ensure!(
        header.version_number >= 0x0104,
        "this XM file is older than version 1.04: save it again"
    );
    ensure!(
        (1..=MOST_CHANNELS).contains(&header.number_of_channels),
        DAMAGED
    );
    ensure!(
        (32..=255).contains(&header.default_bpm) && (1..=31).contains(&header.default_tempo),
        "the tempo must be from 32 to 255, and the speed from 1 to 31"
    );
    let file = unless_it_panics(|| XmModule::load(bytes).ok()).flatten();
    let mut file = file.context(DAMAGED)?;
    for (number, instrument) in (1..).zip(&mut file.instrument) {
        for sample in &mut instrument.sample {
            // Only the raw header shows these extensions, which would be read as noise.
            let header = sample.save().map_err(|_| anyhow!(DAMAGED))?;
            let (is_stereo, is_packed) = (header[14] & 0x20 != 0, header[17] == 0xad);
            ensure!(
                !is_stereo && !is_packed,
                "instrument {number} has a stereo or compressed sample: save it as plain mono"
            );
        }
    }
    unless_it_panics(|| file.to_module()).context(DAMAGED)
}

/// Both libraries index past the end of what they are given, rather than fail.
fn unless_it_panics<T>(read: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(read)).ok()
}

/// The channels that are not empty, since trackers save them in even numbers.
fn used_channels(module: &Module) -> Result<Vec<usize>> {
    let rows = || module.pattern.iter().flatten();
    let is_used = |&channel: &usize| rows().any(|row| row[channel] != PatternSlot::default());
    let used = Vec::from_iter((0..module.get_num_channels()).filter(is_used));
    let count = used.len();
    ensure!(count > 0, "nothing is played");
    ensure!(
        count <= MUSIC_VOICES,
        "too many channels: {count} are in use, and a tune has {MUSIC_VOICES}"
    );
    Ok(used)
}
