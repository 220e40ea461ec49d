//! The sounds that play over the music: a few effects, and one blast.

use agb::fixnum::num;
use agb::sound::mixer::{ChannelId, Mixer};

use super::bank::channel_of;
use super::bank::{BLAST_VOICES, Effect, MUSIC_VOICES, Score};
use super::gain::Gain;
use super::player::Player;

const MIXER_CHANNELS: usize = 8;
/// The effects that can sound at once.
const SLOTS: usize = MIXER_CHANNELS - MUSIC_VOICES - BLAST_VOICES;

#[derive(Clone, Copy)]
struct Playing {
    effect: &'static Effect,
    channel: ChannelId,
    samples_left: usize,
}

#[derive(Default)]
pub struct Effects {
    slots: [Option<Playing>; SLOTS],
    blast: Option<Player<BLAST_VOICES>>,
    next_blast: Option<&'static Score>,
    gain: Gain,
}

impl Effects {
    /// When every slot is busy, the sound with the least left to play gives
    /// way, which may be the new one. The long sounds are the important ones.
    pub fn start(&mut self, effect: &'static Effect, mixer: &mut Mixer) {
        let length = effect.wave.len();
        let left = |slot: &Option<Playing>| slot.map_or(0, |playing| playing.samples_left);
        let slots = self.slots.iter_mut().filter(|slot| left(slot) < length);
        let Some(slot) = slots.min_by_key(|slot| left(slot)) else {
            return;
        };
        if let Some(channel) = slot.and_then(|playing| mixer.channel(&playing.channel)) {
            channel.stop();
        }
        let channel = channel_of(&effect.wave).and_then(|sound| mixer.play_sound(sound));
        *slot = channel.map(|channel| Playing {
            effect,
            channel,
            samples_left: length,
        });
    }

    /// Starts a blast, in place of any that is still sounding.
    pub fn start_blast(&mut self, score: &'static Score) {
        self.next_blast = Some(score);
    }

    pub fn is_idle(&self) -> bool {
        self.blast.is_none() && self.slots.iter().all(Option::is_none)
    }

    /// Sets the volumes for a frame in which no sample is larger than `room`,
    /// and returns how large one can be.
    pub fn frame(&mut self, wanted: Gain, room: u32, mixer: &mut Mixer) -> u32 {
        let is_replaced = self.next_blast.is_some();
        if let Some(mut blast) = self.blast.take_if(|blast| is_replaced || blast.has_ended()) {
            blast.release(mixer);
        }
        if let Some(score) = self.next_blast.take() {
            self.blast = Some(Player::new(score));
        }

        let peaks = self
            .slots
            .iter()
            .flatten()
            .map(|playing| playing.effect.peak);
        let peak = peaks
            .chain(self.blast.iter().map(|blast| blast.score.peak))
            .sum();
        self.gain = self.gain.towards(wanted).limited(peak, room);

        if let Some(blast) = &mut self.blast {
            blast.frame(self.gain, mixer);
        }
        for slot in &mut self.slots {
            *slot = slot.and_then(|playing| playing.next_frame(self.gain, mixer));
        }
        let loudest = self.gain.scale(peak);
        if self.is_idle() {
            self.gain = wanted;
        }
        loudest
    }
}

impl Playing {
    fn next_frame(self, gain: Gain, mixer: &mut Mixer) -> Option<Self> {
        let channel = mixer.channel(&self.channel)?;
        if gain == Gain::SILENT {
            // The mixer does not advance a silent channel, so it would never end.
            channel.stop();
            return None;
        }
        channel.volume(gain.channel_volume(num!(1.0)));
        let played = channel.pos().floor() as usize;
        Some(Self {
            samples_left: self.effect.wave.len().saturating_sub(played),
            ..self
        })
    }
}
