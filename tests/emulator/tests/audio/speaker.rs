//! What comes out of the mixer, sample for sample.

use quadrille_assets::sound::Sound;

use crate::BANK;
use crate::ear::{self, samples};
use crate::jukebox::Jukebox;

/// The mixer's samples in a frame.
const FRAME_SAMPLES: usize = 304;

/// How far a recording is from `wave`, as a share of the wave's level, where they best line up.
fn error(recording: &[f64], wave: &[i8]) -> f64 {
    let step = samples(10_000) as f64 / (10_000 * FRAME_SAMPLES) as f64;
    let wave = Vec::from_iter(wave.iter().copied().map(f64::from));
    let error_from = |start: f64| {
        let heard = (0..wave.len()).map(|index| {
            let place = start + index as f64 * step;
            let (before, after) = (recording[place as usize], recording[place as usize + 1]);
            before + (after - before) * place.fract()
        });
        ear::rms(&ear::difference(&Vec::from_iter(heard), &wave))
    };
    let start = ear::onset(recording) as f64 - ear::onset(&wave) as f64 * step;
    let starts = (-240..=240).map(|quarters| start + f64::from(quarters) / 4.0);
    starts.map(error_from).fold(f64::MAX, f64::min) / ear::rms(&wave)
}

/// One sample lost or repeated where the buffers change would spoil the match.
#[test]
fn every_effect_comes_out_as_it_was_compiled() {
    let mut jukebox = Jukebox::with_volumes(10, 10);
    for (name, sound) in &BANK.cues {
        let Sound::Effect(wave) = sound else { continue };
        jukebox.play_cue(name);
        jukebox.console.run_until("silent", 120).expect(name);
        jukebox.console.wait(4);
        let [left, right] = ear::as_mixed(&jukebox.console.take_audio());
        // agb multiplies both sides at once, and one may borrow a step from the other.
        let apart = ear::peak(&ear::difference(&left, &right));
        assert!(apart < 1.5, "{name} is {apart} from the centre");
        let error = error(&left, wave);
        // Recording at another rate blurs the brightest ones this much.
        assert!(error < 0.2, "{name} is {error} out");
    }
    jukebox.console.assert_healthy();
}
