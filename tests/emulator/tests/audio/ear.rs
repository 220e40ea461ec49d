//! Measures recordings. Sizes are in the mixer's own units, which end at 127.

use std::f64::consts::{PI, TAU};

use quadrille_emulator::{FRAME_CYCLES, SAMPLE_RATE};

const RATE: f64 = SAMPLE_RATE as f64;
/// What mGBA puts out for one unit of the mixer.
const UNIT: f64 = 192.0;
/// A mix that clipped would read higher than this.
pub const NEAR_CLIPPING: f64 = 124.0;
/// The most that [`click`] finds in clean, soft music: 8-bit noise and note onsets.
pub const CLICK_LIMIT: f64 = 3.5;

/// The samples in this many frames.
pub fn samples(frames: usize) -> usize {
    (frames as f64 * f64::from(FRAME_CYCLES) * RATE / 16_777_216.0) as usize
}

/// What the console's one speaker plays.
pub fn mono(pairs: &[[i16; 2]]) -> Vec<f64> {
    let mean = |[left, right]: [f64; 2]| (left + right) / 2.0 / UNIT;
    pairs.iter().map(|pair| mean(pair.map(f64::from))).collect()
}

/// What the left and the right of a pair of headphones play.
pub fn sides(pairs: &[[i16; 2]]) -> [Vec<f64>; 2] {
    [0, 1].map(|side| Vec::from_iter(pairs.iter().map(|pair| f64::from(pair[side]) / UNIT)))
}

pub fn peak(sound: &[f64]) -> f64 {
    sound
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// What the mixer made, left and right.
pub fn as_mixed(pairs: &[[i16; 2]]) -> [Vec<f64>; 2] {
    // mGBA leaks this share of its level away with each sample, which tilts
    // deep sounds and raises their peaks. Adding it back undoes that.
    const LEAK: f64 = 1.0 / 512.0;
    sides(pairs).map(|side| {
        let mut leaked = 0.0;
        let restore = |sample: &f64| {
            leaked += sample * LEAK;
            sample + leaked
        };
        side.iter().map(restore).collect()
    })
}

/// The largest sample that the mixer made on either side.
pub fn stereo_peak(pairs: &[[i16; 2]]) -> f64 {
    peak(&as_mixed(pairs).concat())
}

/// Where the sound starts. Panics if it never does.
pub fn onset(sound: &[f64]) -> usize {
    let onset = sound.iter().position(|sample| sample.abs() > 1.0);
    onset.expect("there should be a sound")
}

pub fn rms(sound: &[f64]) -> f64 {
    (sound.iter().map(|sample| sample * sample).sum::<f64>() / sound.len() as f64).sqrt()
}

pub fn difference(a: &[f64], b: &[f64]) -> Vec<f64> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

/// The sound without what lies under 400 Hz, which a small speaker loses.
pub fn through_speaker(sound: &[f64]) -> Vec<f64> {
    let mut low = 0.0;
    let high = |sample: &f64| {
        low += (sample - low) * TAU * 400.0 / RATE;
        sample - low
    };
    sound.iter().map(high).collect()
}

/// The level of the loudest fortieth of a second.
pub fn loudest_moment(sound: &[f64]) -> f64 {
    let moments = sound.windows(SAMPLE_RATE as usize / 40).step_by(64);
    moments.map(rms).fold(0.0, f64::max)
}

/// The largest spike above 5.5 kHz. A jump in a wave shows there, and soft
/// instruments do not; drums and bright instruments would hide it.
pub fn click(sound: &[f64]) -> f64 {
    const REACH: i32 = 24;
    let cutoff = 5500.0 / RATE;
    let tap = |offset: i32| {
        let x = f64::from(offset);
        let window = 0.5 + 0.5 * (PI * x / f64::from(REACH)).cos();
        match offset {
            0 => 1.0 - 2.0 * cutoff,
            _ => -window * (TAU * cutoff * x).sin() / (PI * x),
        }
    };
    let taps: Vec<f64> = (-REACH..=REACH).map(tap).collect();
    let filter = |window: &[f64]| window.iter().zip(&taps).map(|(a, b)| a * b).sum::<f64>();
    peak(&Vec::from_iter(sound.windows(taps.len()).map(filter)))
}

/// The power at one frequency, by Goertzel's algorithm.
pub fn power(sound: &[f64], hertz: f64) -> f64 {
    let twice_cos = 2.0 * (TAU * hertz / RATE).cos();
    let step = |(a, b): (f64, f64), sample: &f64| (sample + twice_cos * a - b, a);
    let (a, b) = sound.iter().fold((0.0, 0.0), step);
    a * a + b * b - twice_cos * a * b
}

/// How many cents the strongest tone within half a semitone of `hertz` is from it.
pub fn cents_from(sound: &[f64], hertz: f64) -> i32 {
    let hann = |index: usize| (PI * index as f64 / sound.len() as f64).sin().powi(2);
    let windowed: Vec<f64> = (0..sound.len()).map(|i| sound[i] * hann(i)).collect();
    let power = |cents: i32| power(&windowed, hertz * (f64::from(cents) / 1200.0).exp2());
    let powers = (-50..=50).step_by(2).map(|cents| (cents, power(cents)));
    powers.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

fn tone(hertz: f64) -> Vec<f64> {
    let sample = |index| 20.0 * (TAU * hertz * index as f64 / RATE).sin();
    (0..samples(20)).map(sample).collect()
}

#[test]
fn the_ear_hears_a_wrong_pitch() {
    assert_eq!(cents_from(&tone(440.0), 440.0), 0);
    assert_eq!(cents_from(&tone(445.1), 440.0), 20);
    assert!(cents_from(&tone(415.3), 440.0) < -40);
}

#[test]
fn the_ear_hears_a_note_cut_off() {
    let mut sound = tone(440.0);
    assert!(click(&sound) < 0.1);
    let crest = sound.iter().position(|&sample| sample > 19.0).unwrap() + 1490;
    sound[crest..].fill(0.0);
    assert!(click(&sound) > CLICK_LIMIT);
}
