//! Plays what frames ask for. The page runs this in a second instance of the
//! module, on the audio thread, so that a slow frame leaves no gap in the sound.

use std::cell::RefCell;

use quadrille::{Cue, Sound, Tune};
use quadrille_sound::{FRAME_SAMPLES, Player, Request, Score};

use crate::exchange;
use crate::mixer::{Mixer, Samples};

/// Stands where there is no tune.
const SILENCE: u8 = u8::MAX;
/// If the browser holds the sound back, cues past this many are dropped, oldest first.
const MOST_WAITING_CUES: usize = 4;

/// A frame's sound as it goes between the instances: the tune, the two volumes, and the cues.
pub fn message(sound: &Sound) -> Vec<u8> {
    let tune = sound.tune.map_or(SILENCE, |tune| tune as u8);
    let cues = sound.cues().iter().map(|&cue| cue as u8);
    let settings = [tune, sound.music_volume, sound.effects_volume];
    settings.into_iter().chain(cues).collect()
}

struct Speaker {
    player: Player<Mixer>,
    mixer: Mixer,
    /// The start of the last message.
    settings: [u8; 3],
    cues: Vec<Cue>,
    samples: Samples,
}

thread_local! {
    static SPEAKER: RefCell<Speaker> = RefCell::new(Speaker {
        player: Player::default(),
        mixer: Mixer::default(),
        settings: [SILENCE, 0, 0],
        cues: Vec::new(),
        samples: [[0.0; _]; _],
    });
}

/// Takes in the [`message`] in the request.
#[unsafe(no_mangle)]
extern "C" fn hear() {
    let message = exchange::request();
    let Some((&settings, cues)) = message.split_first_chunk() else {
        return;
    };
    SPEAKER.with_borrow_mut(|speaker| {
        speaker.settings = settings;
        let waiting = &mut speaker.cues;
        waiting.extend(
            cues.iter()
                .filter_map(|&cue| Cue::ALL.get(usize::from(cue))),
        );
        waiting.drain(..waiting.len().saturating_sub(MOST_WAITING_CUES));
    });
}

#[unsafe(no_mangle)]
extern "C" fn frame_samples() -> usize {
    FRAME_SAMPLES
}

/// Mixes the next frame, and returns its [`Samples`].
#[unsafe(no_mangle)]
extern "C" fn mix_frame() -> *const f32 {
    SPEAKER.with_borrow_mut(|speaker| {
        let [tune, music_volume, effects_volume] = speaker.settings;
        let request = Request {
            music: Tune::ALL.get(usize::from(tune)).copied().map(Score::of),
            cues: &speaker.cues,
            music_volume,
            effects_volume,
        };
        speaker.player.frame(request, &mut speaker.mixer);
        speaker.cues.clear();
        speaker.mixer.mix(&mut speaker.samples);
        speaker.samples.as_flattened().as_ptr()
    })
}

/// Moves the tune on without a sound. Any cues still wait.
#[unsafe(no_mangle)]
extern "C" fn skip_frames(count: u32) {
    let cues = SPEAKER.with_borrow_mut(|speaker| std::mem::take(&mut speaker.cues));
    (0..count).for_each(|_| _ = mix_frame());
    SPEAKER.with_borrow_mut(|speaker| speaker.cues = cues);
}
