//! Arranges a score as the tracker's patterns.
//!
//! A slot costs 20 bytes and the tracker's time, so there is a row only where
//! a note starts. Each row sets its own length, each note's envelope includes
//! its release, and bars that are alike share a pattern.

use std::collections::{BTreeMap, BTreeSet};

use super::instrument::CYCLE;
use super::score::{Note, Score, Tone, Voice};
use super::{FRAME_SAMPLES, Instruments, SAMPLE_RATE, Wave, peak, pitch};

/// The loudest that a score's voices may add up to, of the mixer's 127.
pub(super) const MOST_PEAK: f64 = 110.0;
/// The tracker's 1, in volumes and speeds.
const ONE: f64 = 256.0;

/// The waves and envelopes that all tracks share.
#[derive(Default)]
pub struct Samples {
    pub waves: Vec<Wave>,
    pub envelopes: Vec<Envelope>,
    pub samples: Vec<Sample>,
    /// Each tone's wave, as making one is slow in a build script.
    wave_of: BTreeMap<Tone, usize>,
}

#[derive(PartialEq)]
pub struct Envelope {
    /// A note's volume in each frame. The last one lasts until the next note.
    pub volumes: Vec<i16>,
    /// The vibrato's depth, in 4096ths of the frequency.
    pub vibrato: i16,
}

#[derive(PartialEq)]
pub struct Sample {
    pub wave: usize,
    pub envelope: usize,
    pub loop_start: Option<usize>,
}

/// The start of a note.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot {
    pub sample: usize,
    pub speed: u16,
    /// In 16ths.
    pub pan: i16,
}

#[derive(PartialEq)]
pub struct Row {
    pub frames: usize,
    /// One for each voice.
    pub slots: Vec<Option<Slot>>,
}

pub struct Track {
    pub score: Score,
    pub patterns: Vec<Vec<Row>>,
    pub order: Vec<usize>,
    /// No sample of the mix is larger than this, on either side.
    pub peak: u8,
}

impl Track {
    pub(super) fn arrange(
        score: Score,
        instruments: &Instruments,
        samples: &mut Samples,
    ) -> Result<Self, String> {
        let mut grid = vec![vec![None; score.voices.len()]; score.steps];
        let mut loudness = vec![0.0; score.frame(score.steps)];
        for (channel, voice) in score.voices.iter().enumerate() {
            let mut heights = vec![0.0; loudness.len()];
            for note in &voice.notes {
                let start = score.frame(note.start);
                let frames = score.frame(note.start + note.steps) - start;
                let slot = samples.slot(note, frames, voice, instruments);
                samples.trace(slot, start, &mut heights);
                if start == 0 {
                    // The tracker's very first row is a frame short, so its notes lag the rest.
                    samples.trace(slot, 1, &mut heights);
                }
                grid[note.start][channel] = Some(slot);
            }
            for (total, height) in loudness.iter_mut().zip(heights) {
                *total += height;
            }
        }

        let peak = loudness.into_iter().fold(1.0, f64::max).ceil();
        if peak > MOST_PEAK {
            return Err(format!(
                "the voices add up to {peak}, over the limit of {MOST_PEAK}: lower a `level=`"
            ));
        }
        let mut patterns = Vec::new();
        let bars = (0..score.steps).step_by(score.bar);
        let order = bars.map(|start| intern(&mut patterns, rows(&score, &grid, start)));
        Ok(Self {
            order: order.collect(),
            patterns,
            score,
            peak: peak as u8,
        })
    }
}

/// The rows of the bar that begins at step `start`.
fn rows(score: &Score, grid: &[Vec<Option<Slot>>], start: usize) -> Vec<Row> {
    let end = start + score.bar;
    let onsets = (start..end).filter(|&step| grid[step].iter().any(Option::is_some));
    let edges = Vec::from_iter(BTreeSet::from_iter(onsets.chain([start, end])));
    let row = |pair: &[usize]| Row {
        frames: score.frame(pair[1]) - score.frame(pair[0]),
        slots: grid[pair[0]].clone(),
    };
    edges.windows(2).map(row).collect()
}

impl Samples {
    fn slot(
        &mut self,
        note: &Note,
        frames: usize,
        voice: &Voice,
        instruments: &Instruments,
    ) -> Slot {
        let volume = |share: f64| (share * voice.level * ONE).round() as i16;
        let wave = self.wave(&note.tone, instruments);
        let (envelope, loop_start, speed) = match &note.tone {
            Tone::Pitched { instrument, pitch } => {
                let instrument = &instruments.pitched[instrument];
                let volumes = instrument
                    .envelope(frames)
                    .chain([0.0])
                    .map(volume)
                    .collect();
                let vibrato = ((pitch::ratio(instrument.vibrato / 100.0) - 1.0) * 4096.0) as i16;
                // The tracker rounds its vibrato down, which is flat by half a 256th.
                let tuning = if vibrato > 0 { 1.0 + 0.5 / ONE } else { 1.0 };
                let speed = pitch::hertz(*pitch) * tuning * CYCLE as f64 / SAMPLE_RATE;
                let loop_start = self.waves[wave].len() - CYCLE;
                (Envelope { volumes, vibrato }, Some(loop_start), speed)
            }
            Tone::Drum { semitones, .. } => {
                let envelope = Envelope {
                    volumes: vec![volume(1.0)],
                    vibrato: 0,
                };
                (envelope, None, pitch::ratio(f64::from(*semitones)))
            }
        };
        let sample = Sample {
            wave,
            envelope: intern(&mut self.envelopes, envelope),
            loop_start,
        };
        Slot {
            sample: intern(&mut self.samples, sample),
            speed: (speed * ONE).round() as u16,
            pan: (voice.pan * 16.0).round() as i16,
        }
    }

    fn wave(&mut self, tone: &Tone, instruments: &Instruments) -> usize {
        *self.wave_of.entry(tone.clone()).or_insert_with(|| {
            let wave = match tone {
                Tone::Pitched { instrument, pitch } => {
                    instruments.pitched[instrument].wave(pitch::hertz(*pitch))
                }
                Tone::Drum { name, .. } => instruments.drums[name].clone(),
            };
            intern(&mut self.waves, wave)
        })
    }

    /// Raises `heights` to how large a note can be in each frame. A drum may ring on round the loop.
    fn trace(&self, slot: Slot, start: usize, heights: &mut [f64]) {
        let sample = &self.samples[slot.sample];
        let wave = &self.waves[sample.wave];
        let volumes = &self.envelopes[sample.envelope].volumes;
        let frames = match sample.loop_start {
            Some(_) => volumes.len(),
            None => (wave.len() * ONE as usize).div_ceil(FRAME_SAMPLES * usize::from(slot.speed)),
        };
        let louder_side = f64::from(peak(wave)) * (1.0 + f64::from(slot.pan.abs()) / 16.0);
        for age in 0..frames {
            let volume = f64::from(volumes[age.min(volumes.len() - 1)]) / ONE;
            let height = &mut heights[(start + age) % heights.len()];
            *height = height.max(louder_side * volume);
        }
    }
}

/// The index of `item` in `list`, where it is added if it is new.
fn intern<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter()
        .position(|known| *known == item)
        .unwrap_or_else(|| {
            list.push(item);
            list.len() - 1
        })
}
