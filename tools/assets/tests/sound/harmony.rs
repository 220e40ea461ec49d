//! What can be checked from the scores alone.

use std::collections::BTreeSet;

use super::BANK;
use super::format::compile_tune;
use quadrille_assets::sound::Sound;
use quadrille_assets::sound::score::{Note, Score, Voice};

/// The steps at which two voices are a semitone or a minor ninth apart, in any
/// octave, unless one is a single step that passes off the beat.
fn clashes(score: &Score) -> Vec<usize> {
    let is_passing = |note: &Note| note.steps == 1 && note.start % 2 == 1;
    let notes = score.voices.iter().flat_map(Voice::pitched);
    let notes: Vec<_> = notes.filter(|(note, _)| !is_passing(note)).collect();
    let mut steps = Vec::new();
    for (low, low_pitch) in &notes {
        for (high, high_pitch) in &notes {
            let start = low.start.max(high.start);
            let end = (low.start + low.steps).min(high.start + high.steps);
            if start < end && (high_pitch - low_pitch) % 12 == 1 {
                steps.push(start);
            }
        }
    }
    steps
}

#[test]
fn no_two_voices_clash() {
    let jingles = BANK.cues.iter().filter_map(|(name, sound)| match sound {
        Sound::Jingle(track) => Some((name, track)),
        _ => None,
    });
    let tunes = BANK.tunes.iter().map(|(name, track)| (name, track));
    for (name, track) in tunes.chain(jingles) {
        let bar = track.score.bar;
        let place = |step| format!("bar {}, step {}", step / bar + 1, step % bar + 1);
        let places = Vec::from_iter(clashes(&track.score).into_iter().map(place));
        assert!(places.is_empty(), "{name} clashes at {places:?}");
    }
}

#[test]
fn a_clash_is_found() {
    let bank = compile_tune("high | C5 - F5 - |\nlow | C3 - E3 - |").unwrap();
    assert_eq!(clashes(&bank.tunes[0].1.score), [2]);
}

#[test]
fn every_tune_is_long_and_varied_and_has_a_melody_and_a_bass() {
    for (name, track) in &BANK.tunes {
        let score = &track.score;
        assert!(score.frame(score.steps) >= 45 * 60, "{name} is short");
        let mut bars = vec![Vec::new(); score.steps / score.bar];
        for (note, pitch) in score.voices.iter().flat_map(Voice::pitched) {
            bars[note.start / score.bar].push((note.start % score.bar, pitch));
        }
        let different = BTreeSet::from_iter(bars).len();
        assert!(different >= 16, "{name} has few different bars");
        for wanted in ["lead", "bass"] {
            let voice = score.voices.iter().find(|voice| voice.name == wanted);
            let pitches: BTreeSet<_> = voice.unwrap().pitched().map(|(_, pitch)| pitch).collect();
            assert!(pitches.len() >= 7, "{name}'s {wanted} hardly moves");
        }
    }
}
