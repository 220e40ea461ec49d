//! Plays the tunes and cues that the core asks for, on any [`Mixer`] with eight
//! channels that plays signed 8-bit samples at 18,157 Hz. As in agb's, a
//! channel in the centre gives each side half of its volume.
//!
//! The music and the effects each own a fixed share of the channels, so
//! neither can crowd out the other. Every sound's peak is known from the
//! build, so the mix is turned down before it can clip.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bank;
mod effects;
mod gain;
mod music;
mod score_player;

use agb_tracker::Mixer;
use quadrille::Cue;

use bank::Sound;
pub use bank::{FRAME_SAMPLES, Score};
use effects::Effects;
use gain::Gain;
use music::Music;

/// The channels that the mixer must have.
pub const CHANNELS: usize = 8;
/// The largest sample that the mix may reach. The rest of the way to 127 is
/// for the mixer's rounding of each channel's volume.
const CEILING: u32 = 120;
/// How much of that the effects may take, which leaves the music some.
const EFFECTS_CEILING: u32 = 100;

/// What should be heard in one frame.
pub struct Request<'a> {
    pub music: Option<&'static Score>,
    /// The sounds that start now.
    pub cues: &'a [Cue],
    /// From 0 to 10.
    pub music_volume: u8,
    pub effects_volume: u8,
}

impl<'a> From<&'a quadrille::Sound> for Request<'a> {
    fn from(sound: &'a quadrille::Sound) -> Self {
        Self {
            music: sound.tune.map(Score::of),
            cues: sound.cues(),
            music_volume: sound.music_volume,
            effects_volume: sound.effects_volume,
        }
    }
}

/// All the sound of the cartridge.
pub struct Player<M: Mixer> {
    music: Music<M>,
    effects: Effects<M>,
}

impl<M: Mixer> Default for Player<M> {
    fn default() -> Self {
        Self {
            music: Music::new(),
            effects: Effects::new(),
        }
    }
}

impl<M: Mixer> Player<M> {
    /// Sets the mixer's channels for its next [`FRAME_SAMPLES`]. Call it exactly once a frame.
    pub fn frame(&mut self, request: Request, mixer: &mut M) {
        let music_gain = Gain::of_volume(request.music_volume);
        let effects_gain = Gain::of_volume(request.effects_volume);
        let mut room = CEILING;
        if !request.cues.is_empty() && effects_gain != Gain::SILENT {
            self.effects.settle(effects_gain);
            self.start(request.cues, mixer);
        }
        if !self.effects.is_idle() {
            room -= self.effects.frame(effects_gain, EFFECTS_CEILING, mixer);
        }
        (self.music).frame(request.music, music_gain, effects_gain, room, mixer);
    }

    fn start(&mut self, cues: &[Cue], mixer: &mut M) {
        for (index, &cue) in cues.iter().enumerate() {
            // A cue that came twice would only be twice as loud.
            if cues[..index].contains(&cue) {
                continue;
            }
            match Sound::of(cue) {
                Sound::Effect(effect) => self.effects.start(effect, mixer),
                Sound::Blast(score) => self.effects.start_blast(score, mixer),
                Sound::Jingle(score) => self.music.start_jingle(score),
            }
        }
    }

    /// Whether everything has ended or faded out.
    pub fn is_idle(&self) -> bool {
        self.music.is_idle() && self.effects.is_idle()
    }
}

/// Frees a channel of the mixer, unless it has ended by itself.
fn stop<M: Mixer>(channel: Option<M::ChannelId>, mixer: &mut M) {
    if let Some(channel) = channel.and_then(|id| mixer.channel(&id)) {
        agb_tracker::SoundChannel::stop(channel);
    }
}
