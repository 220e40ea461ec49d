//! Restates samples and envelopes so that agb's reader and mixer play them as a tracker does.

use std::iter;

use agb_fixnum::Num;
use anyhow::{Context, Result, bail, ensure};
use xmrs::prelude::{
    EnvelopePoint, InstrumentType, LoopType, Module, PatternSlot, Sample, SampleDataType,
};

use super::cells::SAMPLE_OFFSET;
use super::endings::FADE_SCALE;
use crate::sound::{SAMPLE_RATE, WORD, pitch};

/// The mixer's rate, as agb's reader assumes it.
const READER_RATE: f64 = 32_768.0;
/// The note C-4, and the rate at which it plays a sample.
const C4: (u8, f64) = (49, 8363.0);
/// Half a minute at the mixer's rate.
const MOST_SAMPLES: usize = 1 << 19;
/// The mixer's speeds are in 256ths. From this one up, they are less than three cents apart.
const FINE_SPEED: f64 = 3.0;
/// No sample is stretched to more than this, for the ROM's sake.
const MOST_STRETCHED: usize = 1 << 16;
/// The mixer must not step over a whole loop.
const SHORTEST_LOOP: usize = 256;

/// How many samples the mixer moves on at a time, for a cell's note.
pub fn speed(cell: &PatternSlot, sample: &Sample) -> f64 {
    let semitones = f64::from(cell.note.value()) - f64::from(C4.0)
        + f64::from(sample.relative_note)
        + f64::from(sample.finetune);
    C4.1 * pitch::ratio(semitones) / SAMPLE_RATE
}

/// The speed that the tracker's types end at.
pub fn top_speed(module: &Module) -> f64 {
    let mut cells = module.pattern.iter().flatten().flatten();
    match cells.any(PatternSlot::has_tone_portamento) {
        true => 16.0,
        false => 256.0,
    }
}

/// `tick` is the length of one, in frames.
pub fn prepare(module: &mut Module, tick: Num<u32, 8>) -> Result<()> {
    let (tick, top_speed) = (tick.to_raw() as f32 / 256.0, top_speed(module));
    let cells = module.pattern.iter().flatten().flatten();
    // A bare note is where a slide ends, on any instrument.
    let notes = Vec::from_iter(cells.filter(|cell| cell.note.is_valid()));
    let played = Vec::from_iter(notes.iter().map(|cell| usize::from(cell.instrument)));
    for (number, instrument) in (1..).zip(&mut module.instrument) {
        if !played.contains(&number) {
            instrument.instr_type = InstrumentType::Empty;
        }
        let InstrumentType::Default(instrument) = &mut instrument.instr_type else {
            continue;
        };
        // The reader counts notes from 1 here.
        instrument.sample_for_note.rotate_right(1);

        let points = &mut instrument.volume_envelope.point;
        for point in points.iter_mut() {
            point.frame = (point.frame as f32 * tick).round() as usize;
            point.value = point.value.min(1.0);
        }
        // The reader needs a point after the last, to reach the last.
        points.extend(points.last().map(|&last| EnvelopePoint {
            frame: last.frame + 1,
            ..last
        }));
        instrument.volume_fadeout *= FADE_SCALE as f32 / tick;
        for (index, sample) in instrument.sample.iter_mut().enumerate() {
            let notes = notes.iter().copied().filter(|cell| {
                let choice = instrument.sample_for_note[usize::from(cell.note.value()) % 96];
                cell.instrument == 0
                    || (usize::from(cell.instrument), usize::from(choice)) == (number, index)
            });
            let octaves = octaves_to_stretch(sample, &Vec::from_iter(notes), top_speed);
            prepare_sample(sample, octaves).with_context(|| format!("instrument {number}"))?;
        }
    }
    Ok(())
}

/// Slow speeds are coarse, so a sample is made longer and played faster. It sounds the same.
fn octaves_to_stretch(sample: &Sample, notes: &[&PatternSlot], top_speed: f64) -> u8 {
    // The tracker's offsets cannot count any further than they already may.
    if notes.iter().any(|cell| cell.effect_type == SAMPLE_OFFSET) {
        return 0;
    }
    let speeds = || notes.iter().map(|cell| speed(cell, sample));
    // An arpeggio may go 15 semitones higher.
    let fastest = speeds().fold(0.0, f64::max) * pitch::ratio(15.0);
    let slowest = speeds().fold(f64::MAX, f64::min);
    let goes_further = |&octaves: &u8| {
        let times = f64::from(octaves).exp2();
        slowest * times < FINE_SPEED
            && fastest * 2.0 * times < top_speed
            && sample.len() << (octaves + 1) <= MOST_STRETCHED
    };
    (0..6).take_while(goes_further).count() as u8
}

fn prepare_sample(sample: &mut Sample, octaves: u8) -> Result<()> {
    let wave: Vec<i8> = match &sample.data {
        SampleDataType::Mono8(wave) => wave.clone(),
        SampleDataType::Mono16(wave) => wave.iter().map(|&fine| (fine >> 8) as i8).collect(),
        _ => bail!("a sample is in stereo"),
    };
    let stretched = wave
        .iter()
        .flat_map(|&height| iter::repeat_n(height, 1 << octaves));
    let mut wave = Vec::from_iter(stretched);
    sample.loop_start <<= octaves;
    sample.loop_length <<= octaves;
    let start = sample.loop_start as usize;
    if matches!(sample.flags, LoopType::No) || sample.loop_length == 0 {
        (sample.flags, sample.loop_length) = (LoopType::No, 0);
        wave.resize(wave.len().next_multiple_of(WORD), 0);
    } else {
        let mut lap = wave.split_off(start);
        lap.truncate(sample.loop_length as usize);
        if matches!(sample.flags, LoopType::PingPong) {
            lap.extend(lap.clone().iter().rev());
        }
        wave.extend(lap.repeat(SHORTEST_LOOP.div_ceil(lap.len())));
        // The mixer copies a short wave in halfwords, and would miss an odd last byte.
        if wave.len() % 2 == 1 {
            wave.push(wave[start]);
            sample.loop_start += 1;
        }
        sample.loop_length = wave.len() as u32 - sample.loop_start;
    }
    ensure!(
        wave.len() <= MOST_SAMPLES,
        "a sample is {} long, over the limit of {MOST_SAMPLES}",
        wave.len()
    );
    sample.data = SampleDataType::Mono8(wave);
    sample.volume = sample.volume.min(1.0);
    let semitones = 12.0 * (READER_RATE / SAMPLE_RATE).log2() + 12.0 * f64::from(octaves);
    sample.finetune += semitones.fract() as f32;
    sample.relative_note = (sample.relative_note.checked_add(semitones as i8))
        .context("a sample's relative note is too high: resample it")?;
    Ok(())
}
