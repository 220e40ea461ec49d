//! Each tune, recorded at full volume through a whole loop and into the next.

use std::sync::LazyLock;

use quadrille_emulator::{FRAME_CYCLES, Load, SAMPLE_RATE};

use crate::BANK;
use crate::ear::{self, samples};
use crate::jukebox::Jukebox;
use quadrille_assets::sound;
use quadrille_assets::sound::pitch::Pitch;
use quadrille_assets::sound::score::{Note, Score, Voice};

/// How much of the second pass is recorded, in frames.
const OVERLAP: usize = 200;

/// The semitones from a note to its first harmonics.
const OVERTONES: [Pitch; 4] = [0, 12, 19, 24];

struct Recording {
    name: &'static str,
    score: &'static Score,
    /// It starts with the first note.
    sound: Vec<f64>,
    /// The left and the right of the same.
    sides: [Vec<f64>; 2],
    peak: f64,
    load: Load,
}

impl Recording {
    /// Where a step is in the recording. The tracker's first row is a frame short.
    fn position(&self, step: usize) -> usize {
        samples(self.score.frame(step).saturating_sub(1))
    }
}

static RECORDINGS: LazyLock<Vec<Recording>> = LazyLock::new(|| {
    let recordings = BANK.tunes.iter().map(|(name, track)| {
        let mut jukebox = Jukebox::with_volumes(10, 10);
        jukebox.play_tune(Some(name));
        jukebox
            .console
            .wait(track.score.frame(track.score.steps) + OVERLAP + 10);
        let pairs = jukebox.console.take_audio();
        let sound = ear::mono(&pairs);
        jukebox.console.assert_healthy();
        Recording {
            name,
            score: &track.score,
            sound: sound[ear::onset(&sound)..].to_vec(),
            sides: ear::sides(&pairs[ear::onset(&sound)..]),
            peak: ear::stereo_peak(&pairs),
            load: jukebox.console.load(),
        }
    });
    recordings.collect()
});

#[test]
fn no_tune_clips_or_is_much_louder_than_another() {
    for tune in RECORDINGS.iter() {
        let level = ear::rms(&tune.sound);
        println!("{}: peak {:.0}, level {level:.1}", tune.name, tune.peak);
        assert!(tune.peak < 110.0, "{} reaches {}", tune.name, tune.peak);
        assert!((13.0..18.0).contains(&level), "{} is at {level}", tune.name);
    }
}

/// How many cents out each note is that can be measured, from the best to the worst.
fn tuning(tune: &Recording) -> Vec<i32> {
    // It takes this many frames, and this many cycles, to tell a note from its neighbours.
    const FRAMES: usize = 12;
    const CYCLES: f64 = 50.0;
    let notes = Vec::from_iter(tune.score.voices.iter().flat_map(Voice::pitched));
    let mut errors = Vec::new();
    for &(note, pitch) in &notes {
        let end = note.start + note.steps;
        let sound = &tune.sound[tune.position(note.start)..tune.position(end)];
        let hertz = sound::pitch::hertz(pitch);
        let cycles = hertz * sound.len() as f64 / f64::from(SAMPLE_RATE);
        // A note whose overtone joins in part of the way through smears the peak.
        let is_joined = notes.iter().any(|(other, lower)| {
            OVERTONES.contains(&(pitch - lower)) && (note.start + 1..end).contains(&other.start)
        });
        if sound.len() >= samples(FRAMES) && cycles >= CYCLES && !is_joined {
            errors.push(ear::cents_from(sound, hertz).abs());
        }
    }
    errors.sort();
    errors
}

#[test]
fn notes_are_in_tune() {
    for tune in RECORDINGS.iter() {
        let errors = tuning(tune);
        let (name, count) = (tune.name, errors.len());
        let (median, worst) = (errors[count / 2], errors[count - 1]);
        let report = format!("{name}: {count} notes, median {median} cents out, worst {worst}");
        println!("{report}");
        // Vibrato and neighbouring notes blur the worst readings.
        assert!(count > 50 && median <= 2 && worst <= 20, "{report}");
    }
}

#[test]
fn each_voice_is_on_its_own_side() {
    for tune in RECORDINGS.iter() {
        let notes = Vec::from_iter(tune.score.voices.iter().flat_map(Voice::pitched));
        // Whether a note has its frequency to itself.
        let is_alone = |&(note, pitch): &(&Note, Pitch)| {
            let sharers = notes.iter().filter(|(other, lower)| {
                OVERTONES.contains(&(pitch - lower))
                    && other.start < note.start + note.steps
                    && note.start < other.start + other.steps
            });
            sharers.count() == 1
        };
        let can_be_heard = |voice: &&Voice| voice.pitched().any(|note| is_alone(&note));
        let voices = Vec::from_iter(tune.score.voices.iter().filter(can_be_heard));
        assert!(voices.iter().any(|voice| voice.pan != 0.0));
        for voice in voices {
            let [left, right] = tune.sides.each_ref().map(|side| {
                let powers = voice.pitched().filter(is_alone).map(|(note, pitch)| {
                    let span = tune.position(note.start)..tune.position(note.start + note.steps);
                    ear::power(&side[span], sound::pitch::hertz(pitch))
                });
                powers.sum::<f64>().sqrt()
            });
            let (pan, name) = ((right - left) / (right + left), &voice.name);
            assert!(
                (pan - voice.pan).abs() < 0.05,
                "{}'s {name}: {pan}",
                tune.name
            );
        }
    }
}

#[test]
fn a_loop_joins_in_time_and_without_a_click() {
    for tune in RECORDINGS.iter() {
        let (name, seam) = (tune.name, tune.position(tune.score.steps));
        // From its second bar, the second pass repeats the first, to a millisecond.
        let bar = tune.position(tune.score.bar);
        let first = &tune.sound[bar..samples(OVERLAP - 2)];
        let mismatch = |start: usize| ear::rms(&ear::difference(first, &tune.sound[start..]));
        let again = seam + samples(1) + bar;
        let least = (again - 32..=again + 32)
            .map(mismatch)
            .fold(f64::MAX, f64::min);
        // The last notes have all but died away, so the first ones cut nothing off.
        let tail = ear::peak(&tune.sound[seam - 128..seam - 32]);
        // And the join is no sharper than the same notes are when they start from silence.
        let opening = ear::click(&[&[0.0; 64], &tune.sound[..samples(1)]].concat());
        let join = ear::click(&tune.sound[seam - samples(1)..seam + samples(1)]);
        assert!(least < 0.1 * ear::rms(first), "{name} differs by {least}");
        assert!(tail < 6.0, "{name} is cut off at {tail}");
        assert!(join < opening + 1.0, "{name}: {join} against {opening}");
    }
}

#[test]
fn music_takes_an_eighth_of_the_processor() {
    for tune in RECORDINGS.iter() {
        // The jukebox's own loop and its interrupts are in this count.
        let median = tune.load.percentile(50);
        println!("{}: {median} cycles; {}", tune.name, tune.load);
        assert!(median < FRAME_CYCLES / 8, "{}: {median}", tune.name);
    }
}
