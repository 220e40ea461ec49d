//! Effects and drums: layers of tone and noise, mixed into one sample while
//! building, so that each costs the console one channel however rich it is.
//!
//! ```text
//! effect Fill peak=68 drive=2
//!   sine    E5>E4 for=60 level=35
//!   noise   C7>C4 at=55 for=170 decay=45
//!   bell    C6,E6,G6 every=60 for=130
//! ```
//!
//! Each line is a layer: a source, then its notes. The source is an instrument's harmonics and strike,
//! `noise` (everything below the note) or `hiss` (a band around it). `A>B` glides, and commas separate
//! notes that follow one another. The layers are mixed, saturated by `drive` (0 to 20, default 0) and
//! scaled to `peak` (default 50). A second of effect costs 18 KB of ROM.
//!
//! | layer option | meaning | default |
//! |---|---|---|
//! | `at` | when it starts | 0 |
//! | `for` | length of each note | 100 |
//! | `every` | time from one note to the next | 50 |
//! | `level` | loudness beside the other layers | 100 |
//! | `attack` | time to reach it | 1 |
//! | `decay` | time in which it halves | 9000 |
//! | `warble` | depth of a fast vibrato, in cents | 0 |

use std::f64::consts::{PI, TAU};

use anyhow::Result;
use tinyrand::{Rand, Wyrand};

use super::instrument::Instrument;
use super::source::{Block, Key, Line};
use super::{Instruments, SAMPLE_RATE, WORD, Wave, pitch, quantise};

/// The share of a layer over which it fades to nothing.
const FADE_SHARE: f64 = 0.3;
const WARBLE_HERTZ: f64 = 16.0;

enum Source<'a> {
    Tone(&'a Instrument),
    /// Noise below the pitch.
    Noise,
    /// Noise around the pitch.
    Hiss,
}

/// One note of a layer. Times are in samples.
struct Stroke<'a> {
    source: &'a Source<'a>,
    /// The frequencies at its start and its end.
    glide: (f64, f64),
    length: usize,
    attack: f64,
    half_life: f64,
    /// The depth of a fast vibrato, in semitones.
    warble: f64,
}

pub(super) fn render(block: &Block, instruments: &Instruments) -> Result<Wave> {
    let keys = [Key("peak", 1..=110, 50), Key("drive", 0..=20, 0)];
    let [peak, drive] = block.head.options(2, keys)?.map(f64::from);
    let mut mix = Vec::new();
    let mut random = Wyrand::default();
    for line in &block.body {
        add_layer(line, instruments, &mut random, &mut mix)?;
    }
    let largest = mix.iter().fold(0.0, |a: f64, b| a.max(b.abs()));
    if largest == 0.0 {
        return Err(block.head.error("this makes no sound: add a layer"));
    }
    if drive > 0.0 {
        for sample in &mut mix {
            *sample = (*sample / largest * drive).tanh();
        }
    }
    mix.resize(mix.len().next_multiple_of(WORD), 0.0);
    Ok(quantise(&mix, peak))
}

fn add_layer(
    line: &Line,
    instruments: &Instruments,
    random: &mut Wyrand,
    mix: &mut Vec<f64>,
) -> Result<()> {
    let source = match line.words[0] {
        "noise" => Source::Noise,
        "hiss" => Source::Hiss,
        name => Source::Tone(instruments.pitched.get(name).ok_or_else(|| {
            line.error(format!("`{name}` is not `noise`, `hiss` or an instrument"))
        })?),
    };
    let notes = line.word(1, "a note")?;
    let keys = [
        Key("at", 0..=2000, 0),
        Key("for", 5..=2000, 100),
        Key("every", 1..=500, 50),
        Key("level", 1..=400, 100),
        Key("attack", 1..=2000, 1),
        Key("decay", 1..=9000, 9000),
        Key("warble", 0..=1200, 0),
    ];
    let options = line.options(2, keys)?.map(f64::from);
    let [at, length, every, level, attack, decay, warble] = options;
    let samples = |milliseconds: f64| milliseconds / 1000.0 * SAMPLE_RATE;
    let hertz = |name| {
        pitch::parse(name)
            .map(pitch::hertz)
            .map_err(|cause| line.error(cause))
    };

    for (index, note) in notes.split(',').enumerate() {
        let (from, to) = note.split_once('>').unwrap_or((note, note));
        let stroke = Stroke {
            source: &source,
            glide: (hertz(from)?, hertz(to)?),
            length: samples(length) as usize,
            attack: samples(attack),
            half_life: samples(decay),
            warble: warble / 100.0,
        };
        let start = samples(at + every * index as f64) as usize;
        mix.resize(mix.len().max(start + stroke.length), 0.0);
        for (mixed, sample) in mix[start..].iter_mut().zip(stroke.render(random)) {
            *mixed += sample * level;
        }
    }
    Ok(())
}

impl Stroke<'_> {
    fn render(&self, random: &mut Wyrand) -> Vec<f64> {
        let mut cycles = 0.0;
        let mut filter = Filter::default();
        let mut signal = Vec::new();
        for index in 0..self.length {
            let age = index as f64;
            let progress = age / self.length as f64;
            let (from, to) = self.glide;
            let warble = self.warble * (TAU * WARBLE_HERTZ * age / SAMPLE_RATE).sin();
            let hertz = from * (to / from).powf(progress) * pitch::ratio(warble);
            let mut white = || f64::from(random.next_u16()) / 32768.0 - 1.0;
            let height = match self.source {
                Source::Tone(instrument) => instrument.height(cycles, hertz) / 100.0,
                Source::Noise => filter.step(white(), hertz).0,
                Source::Hiss => filter.step(white(), hertz).1,
            };
            cycles += hertz / SAMPLE_RATE;
            let rise = (age / self.attack).min(1.0);
            let fade = ((1.0 - progress) / FADE_SHARE).min(1.0);
            signal.push(height * rise * fade * (-age / self.half_life).exp2());
        }
        signal
    }
}

/// A state-variable filter, whose cut-off may move while it runs.
#[derive(Default)]
struct Filter {
    low: f64,
    band: f64,
}

impl Filter {
    /// The low-pass and band-pass outputs, about equally loud at any cut-off.
    fn step(&mut self, input: f64, hertz: f64) -> (f64, f64) {
        const DAMPING: f64 = 0.7;
        let share = (hertz / SAMPLE_RATE).min(0.45);
        let gain = (PI * share).tan();
        let band = (self.band + gain * (input - self.low)) / (1.0 + gain * (gain + DAMPING));
        let low = self.low + gain * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        let loudness = 0.5 / share.sqrt();
        (low * loudness, band * loudness)
    }
}
