//! Pitched instruments: a wave built from harmonics, and a volume envelope.
//!
//! ```text
//! instrument harp peak=18 decay=190 release=80
//!   harmonics 100 24 9 3
//!   strike    0 36 30 20 12 7
//! ```
//!
//! `harmonics` gives the strength of the fundamental and of each overtone, from -100 to 100. `strike` is
//! optional; it is added at the start of a note and dies away over 28 cycles.
//!
//! | option | meaning | default |
//! |---|---|---|
//! | `peak` | loudness | 20 |
//! | `attack` | time to reach it | 0 |
//! | `decay` | time in which the volume halves | 300 |
//! | `sustain` | percentage of the volume that does not decay | 0 |
//! | `release` | length of the fade that ends with the note | 80 |
//! | `vibrato` | depth, in cents | 0 |

use std::f64::consts::TAU;

use anyhow::Result;

use super::source::{Block, Key, Line};
use super::{FRAME_RATE, SAMPLE_RATE, Wave, quantise};

/// The samples in one cycle of a wave. The mixer neither interpolates nor steps
/// finer than 1/256 of a sample, so a long cycle keeps notes clean and in tune.
pub const CYCLE: usize = 256;
/// The cycles that a strike takes to die away: as on a real string or bar,
/// high notes lose their brightness sooner.
const STRIKE_CYCLES: usize = 28;
const RISE_CYCLES: f64 = 1.5;
/// Harmonics above this would fold back as unrelated tones, so they are left out.
const HIGHEST_HERTZ: f64 = SAMPLE_RATE * 0.45;

pub struct Instrument {
    harmonics: Vec<f64>,
    /// Added to the harmonics at the start of a note.
    strike: Vec<f64>,
    peak: f64,
    /// The envelope's times, in frames. `decay` is a half-life.
    attack: f64,
    decay: f64,
    release: f64,
    /// The share of the volume that never decays.
    sustain: f64,
    /// The depth of the vibrato, in cents.
    pub vibrato: f64,
}

impl Instrument {
    pub fn read(block: &Block) -> Result<Self> {
        let keys = [
            Key("peak", 1..=100, 20),
            Key("attack", 0..=2000, 0),
            Key("decay", 10..=9000, 300),
            Key("sustain", 0..=100, 0),
            Key("release", 20..=2000, 80),
            Key("vibrato", 0..=100, 0),
        ];
        let options = block.head.options(2, keys)?.map(f64::from);
        let [peak, attack, decay, sustain, release, vibrato] = options;
        let (mut harmonics, mut strike) = (Vec::new(), Vec::new());
        for line in &block.body {
            match line.words[0] {
                "harmonics" if harmonics.is_empty() => harmonics = strengths(line)?,
                "strike" if strike.is_empty() => strike = strengths(line)?,
                other => {
                    let cause = "an instrument has one `harmonics` line and at most one `strike`";
                    return Err(line.error(format!("unexpected `{other}`: {cause}")));
                }
            }
        }
        if harmonics.iter().all(|&strength| strength == 0.0) {
            return Err(block
                .head
                .error("an instrument needs `harmonics`, not all 0"));
        }
        let frames = |milliseconds: f64| milliseconds / 1000.0 * FRAME_RATE;
        Ok(Self {
            harmonics,
            strike,
            peak,
            attack: frames(attack),
            decay: frames(decay),
            release: frames(release),
            sustain: sustain / 100.0,
            vibrato,
        })
    }

    /// The height of the wave, `cycles` into a note of this frequency.
    pub fn height(&self, cycles: f64, hertz: f64) -> f64 {
        let partials = |strengths: &[f64]| -> f64 {
            let numbers = (1..=(HIGHEST_HERTZ / hertz) as u32).map(f64::from);
            let partial =
                |(number, strength): (f64, &f64)| strength * (TAU * number * cycles).sin();
            numbers.zip(strengths).map(partial).sum()
        };
        let strike_left = (1.0 - cycles / STRIKE_CYCLES as f64).max(0.0);
        partials(&self.harmonics) + strike_left.powi(2) * partials(&self.strike)
    }

    /// The strike, if there is one, and then the one cycle that loops. All
    /// pitches share it, but for those too high for some of its harmonics.
    pub fn wave(&self, hertz: f64) -> Wave {
        let is_struck = !self.strike.is_empty();
        let cycles = if is_struck { STRIKE_CYCLES + 1 } else { 1 };
        let sample = |index: usize| {
            let age = index as f64 / CYCLE as f64;
            // Even a mallet takes a moment; with none, the note starts with a tick.
            let rise = if is_struck {
                (age / RISE_CYCLES).min(1.0)
            } else {
                1.0
            };
            rise * self.height(age, hertz)
        };
        quantise(&Vec::from_iter((0..cycles * CYCLE).map(sample)), self.peak)
    }

    /// A note's volume in each of its frames. The release falls inside the note,
    /// so the next note never cuts off a sounding wave, which would click.
    pub fn envelope(&self, frames: usize) -> impl Iterator<Item = f64> {
        let release = self.release.min(frames as f64 * 0.6);
        (0..frames).map(move |frame| {
            let (age, left) = (frame as f64, (frames - frame) as f64);
            let rise = ((age + 1.0) / (self.attack + 1.0)).min(1.0);
            let fall = self.sustain + (1.0 - self.sustain) * (-age / self.decay).exp2();
            rise * fall * ((left - 0.5) / release).min(1.0)
        })
    }
}

fn strengths(line: &Line) -> Result<Vec<f64>> {
    line.word(1, "a list of strengths")?;
    let strength = |word: &&str| line.number(word, "a strength", -100..=100).map(f64::from);
    line.words[1..].iter().map(strength).collect()
}
