//! Plays the tunes and cues that the core asks for.
//!
//! The music and the effects each own a fixed share of the eight channels, so
//! neither can crowd out the other. Every sound's peak is known from the
//! build, so the mix is turned down before it can clip.

mod bank;
mod channel;
mod effects;
mod gain;
mod mix;
mod music;
mod player;
mod speaker;

use agb::sound::mixer::MixerController;
use quadrille::{Cue, Tune};

use bank::Sound;
pub use bank::{CUES, Score, TUNES};
use effects::Effects;
use gain::Gain;
use mix::Mix;
use music::Music;
use speaker::{RING_FRAMES, Speaker};

/// The largest sample that the mix may reach, a little short of 127.
const CEILING: u32 = 120;
/// How much of that the effects may take, which leaves the music some.
const EFFECTS_CEILING: u32 = 100;

/// All the sound of the cartridge.
pub struct Audio<'gba> {
    speaker: Speaker<'gba>,
    music: Music,
    effects: Effects,
    quiet_frames: usize,
}

impl<'gba> Audio<'gba> {
    /// Takes over the sound hardware, DMA channels 1 and 2, and timers 0 and 1.
    pub fn new(hardware: &'gba mut MixerController) -> Self {
        Self {
            speaker: Speaker::new(hardware),
            music: Music::default(),
            effects: Effects::default(),
            quiet_frames: 0,
        }
    }

    /// Starts `cues`, moves towards `tune`, and mixes one frame of sound. Call
    /// it exactly once a frame. The volumes run from 0 to 10.
    pub fn frame(
        &mut self,
        tune: Option<Tune>,
        cues: &[Cue],
        music_volume: u8,
        effects_volume: u8,
    ) {
        let score = tune.and_then(bank::tune);
        self.frame_of_score(score, cues, music_volume, effects_volume);
    }

    /// As [`Self::frame`], for music that need not be one of the game's tunes.
    #[inline(never)]
    pub fn frame_of_score(
        &mut self,
        tune: Option<&'static Score>,
        cues: &[Cue],
        music_volume: u8,
        effects_volume: u8,
    ) {
        let music_gain = Gain::of_volume(music_volume);
        let effects_gain = Gain::of_volume(effects_volume);
        self.effects.settle(effects_gain);
        if effects_gain != Gain::SILENT {
            self.start(cues);
        }

        let is_quiet = tune.is_none() && self.music.is_idle() && self.effects.is_idle();
        if self.speaker.is_stopped() {
            if is_quiet {
                return;
            }
            self.speaker.start();
        }
        Mix::play(&mut self.speaker, |mix| {
            let room = CEILING - self.effects.frame(effects_gain, EFFECTS_CEILING, mix);
            self.music.frame(tune, music_gain, effects_gain, room, mix);
        });

        self.quiet_frames = if is_quiet { self.quiet_frames + 1 } else { 0 };
        if self.quiet_frames == RING_FRAMES {
            self.speaker.stop();
        }
    }

    fn start(&mut self, cues: &[Cue]) {
        for (index, &cue) in cues.iter().enumerate() {
            // A cue that came twice would only be twice as loud.
            if cues[..index].contains(&cue) {
                continue;
            }
            match bank::sound(cue) {
                Some(Sound::Effect(effect)) => self.effects.start(effect),
                Some(Sound::Blast(score)) => self.effects.start_blast(score),
                Some(Sound::Jingle(score)) => self.music.start_jingle(score),
                None => {}
            }
        }
    }

    /// Whether everything has faded out and been played.
    pub fn is_silent(&self) -> bool {
        self.speaker.is_stopped()
    }
}
