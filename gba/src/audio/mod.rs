//! Plays the tunes and cues that the core asks for.
//!
//! The music and the effects each own a fixed share of the mixer's eight
//! channels, so neither can crowd out the other. Every sound's peak is known
//! from the build, so the mix is turned down before it can clip.

mod bank;
mod effects;
mod gain;
mod music;
mod player;

use agb::sound::mixer::{Frequency, Mixer};
use quadrille::{Cue, Tune};

use bank::Sound;
pub use bank::{CUES, TUNES};
use effects::Effects;
use gain::Gain;
use music::Music;

/// The rate to create the mixer with. At this rate one buffer is exactly one
/// frame, so the tracker, which steps once a frame, keeps perfect time.
pub const FREQUENCY: Frequency = Frequency::Hz18157;

/// The largest sample that the mix may reach. The rest of the way to 127 is
/// for the rounding of each channel's volume.
const CEILING: u32 = 120;
/// How much of that the effects may take, which leaves the music some.
const EFFECTS_CEILING: u32 = 100;
/// The mixer's buffers, which must all drain before the speaker is quiet.
const BUFFERS: u8 = 3;

/// All the sound of the cartridge.
pub struct Audio<'gba> {
    mixer: Mixer<'gba>,
    music: Music,
    effects: Effects,
    quiet_frames: u8,
}

impl<'gba> Audio<'gba> {
    /// Takes over a mixer that runs at [`FREQUENCY`].
    pub fn new(mixer: Mixer<'gba>) -> Self {
        Self {
            mixer,
            music: Music::default(),
            effects: Effects::default(),
            quiet_frames: BUFFERS,
        }
    }

    /// Starts `cues`, moves towards `tune`, and mixes one frame of sound. Call
    /// it exactly once a frame. The volumes run from 0 to 10.
    #[inline(never)]
    pub fn frame(
        &mut self,
        tune: Option<Tune>,
        cues: &[Cue],
        music_volume: u8,
        effects_volume: u8,
    ) {
        let was_silent = self.is_silent();
        let mixer = &mut self.mixer;
        let music_gain = Gain::of_volume(music_volume);
        let effects_gain = Gain::of_volume(effects_volume);
        for (index, &cue) in cues.iter().enumerate() {
            // A cue that came twice would only be twice as loud.
            if effects_gain == Gain::SILENT || cues[..index].contains(&cue) {
                continue;
            }
            match bank::sound(cue) {
                Some(Sound::Effect(effect)) => self.effects.start(effect, mixer),
                Some(Sound::Blast(score)) => self.effects.start_blast(score),
                Some(Sound::Jingle(score)) => self.music.start_jingle(score),
                None => {}
            }
        }
        let effects_peak = self.effects.frame(effects_gain, EFFECTS_CEILING, mixer);
        let room = CEILING - effects_peak;
        self.music
            .frame(tune, music_gain, effects_gain, room, mixer);
        mixer.frame();
        if was_silent {
            // After power-on or sleep, queue a spare buffer; the mixer ignores
            // this if it has one. With it, a call may come at any time in a frame.
            mixer.frame();
        }

        self.quiet_frames = if self.music.is_idle() && self.effects.is_idle() {
            self.quiet_frames.saturating_add(1)
        } else {
            0
        };
    }

    /// Whether everything has faded out and left the mixer's buffers.
    pub fn is_silent(&self) -> bool {
        self.quiet_frames >= BUFFERS
    }
}
