//! Arranges a score as the tracker's patterns.
//!
//! A row costs 20 bytes for each channel, sounding or not. So each voice is a
//! track of one channel, in which a pattern is one row: a note, and the time
//! until the next. All scores share those, and a note costs only its place in
//! the order. Each note's envelope includes its release.

use std::collections::BTreeMap;

use super::instrument::CYCLE;
use super::score::{Note, Score, Tone, Voice};
use super::{FRAME_SAMPLES, Instruments, SAMPLE_RATE, Wave, peak, pitch};

/// The loudest that a score's voices may add up to, of the mixer's 127.
pub(super) const MOST_PEAK: f64 = 110.0;
/// The tracker's 1, in volumes and speeds.
const ONE: f64 = 256.0;

/// The waves, envelopes and rows that all tracks share.
#[derive(Default)]
pub struct Samples {
    pub waves: Vec<Wave>,
    pub envelopes: Vec<Envelope>,
    pub samples: Vec<Sample>,
    pub rows: Vec<Row>,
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
    /// None before a voice's first note.
    pub slot: Option<Slot>,
}

pub struct Track {
    pub score: Score,
    /// For each voice, its places in [`Samples::rows`].
    pub orders: Vec<Vec<usize>>,
    /// No sample of the mix is larger than this, on either side.
    pub peak: u8,
}

impl Track {
    pub(super) fn arrange(
        score: Score,
        instruments: &Instruments,
        samples: &mut Samples,
    ) -> Result<Self, String> {
        let mut orders = Vec::new();
        let mut loudness = vec![0.0; score.frame(score.steps)];
        for voice in &score.voices {
            let mut onsets = BTreeMap::from([(0, None), (loudness.len(), None)]);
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
                onsets.insert(start, Some(slot));
            }
            let rows = onsets.iter().zip(onsets.keys().skip(1));
            let rows = rows.map(|((start, &slot), end)| Row {
                frames: end - start,
                slot,
            });
            orders.push(rows.map(|row| intern(&mut samples.rows, row)).collect());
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
        Ok(Self {
            score,
            orders,
            peak: peak as u8,
        })
    }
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
