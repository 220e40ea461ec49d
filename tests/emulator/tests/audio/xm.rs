//! A tune that came from an XM file: the jukebox's test card.

use std::sync::LazyLock;

use quadrille_assets::sound::pitch;
use quadrille_assets::sound::xm::{self, test_card};
use quadrille_emulator::{Rom, SAMPLE_RATE};

use crate::ear::{self, samples};
use crate::jukebox::{Jukebox, TEST_CARD};

/// Seven ticks a row, at a tempo of 140.
const ROW_SECONDS: f64 = 7.0 * 2.5 / 140.0;
const OPENING: [&str; 2] = ["A4", "B5"];
/// Every second one is on the instrument that is an octave up and on the left.
const LOOP: [&str; 4] = ["D3", "E5", "G4", "C6"];
const PASSES: usize = 10;

/// The left and right sides, from the first note on.
static RECORDING: LazyLock<[Vec<f64>; 2]> = LazyLock::new(|| {
    let mut jukebox = Jukebox::with_volumes(10, 10);
    jukebox.play_tune(Some(TEST_CARD));
    jukebox.console.wait(31 * notes().count());
    jukebox.console.assert_healthy();
    println!("test card: {}", jukebox.console.load());
    let sides = ear::sides(&jukebox.console.take_audio());
    let start = ear::onset(&sides[0]);
    sides.map(|side| side[start..].to_vec())
});

/// Each note's name, and the row that it starts on.
fn notes() -> impl Iterator<Item = (&'static str, f64)> {
    let names = OPENING.into_iter().chain(LOOP.repeat(PASSES));
    names.zip((0..).map(|index| f64::from(4 * index)))
}

fn at(row: f64) -> usize {
    (row * ROW_SECONDS * f64::from(SAMPLE_RATE)) as usize
}

#[test]
fn its_notes_are_in_tune_and_it_loops_to_its_restart_position() {
    for (name, row) in notes() {
        let sound = &RECORDING[0][at(row + 0.3)..at(row + 2.0)];
        let hertz = pitch::hertz(pitch::parse(name).unwrap());
        // A sample's C-4 is itself two cents under concert pitch.
        let cents = ear::cents_from(sound, hertz);
        assert!((-6..=2).contains(&cents), "{name} is {cents} cents out");
        // And it is this octave: the wave rises through 0 once a cycle.
        let rises = (sound.windows(2)).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
        let cycles = hertz * sound.len() as f64 / f64::from(SAMPLE_RATE);
        assert!((rises.count() as f64 / cycles - 1.0).abs() < 0.1, "{name}");
    }
}

#[test]
fn it_keeps_time_through_every_pass() {
    for (name, row) in notes().skip(1) {
        let rest = at(row - 0.5);
        let start = rest + ear::onset(&RECORDING[0][rest..]);
        // Notes start on a frame, and the tracker's first row is a frame short.
        let error = start.abs_diff(at(row));
        assert!(error < samples(2), "{name}, at row {row}, is {error} out");
    }
}

#[test]
fn a_sample_keeps_its_pan_and_its_envelope() {
    let levels = |from, to| (RECORDING.each_ref()).map(|side| ear::rms(&side[at(from)..at(to)]));
    let [left, right] = levels(0.3, 2.5);
    assert!(
        (26.0..30.0).contains(&left) && (left - right).abs() < 1.0,
        "{left}, {right}"
    );
    // The envelope holds for two rows, and has fallen before the note is let go.
    let ([left, right], [fallen, _]) = (levels(12.3, 13.8), levels(14.7, 14.85));
    assert!(left > 30.0 && right < 1.0, "{left}, {right}");
    assert!(fallen < 1.0, "{fallen}");
}

#[test]
fn it_is_not_on_the_cartridge() {
    let file = test_card::save(&test_card::module()).unwrap();
    let wave = &xm::Tune::read(&file).unwrap().track.samples[0].data;
    let holds_it = |rom: &Rom| rom.bytes().windows(wave.len()).any(|run| run == &wave[..]);
    assert!(holds_it(Rom::jukebox()) && !holds_it(Rom::built()));
}
