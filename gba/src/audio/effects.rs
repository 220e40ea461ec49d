//! The sounds that play over the music: a few effects, and one blast.

use super::bank::{BLAST_VOICES, Effect, MUSIC_VOICES, Score};
use super::channel::Channel;
use super::gain::Gain;
use super::mix::{CHANNELS, FULL_VOLUME, Mix};
use super::player::Player;

/// The effects that can sound at once.
const SLOTS: usize = CHANNELS - MUSIC_VOICES - BLAST_VOICES;

#[derive(Clone, Copy)]
struct Playing {
    channel: Channel,
    peak: u32,
}

#[derive(Default)]
pub struct Effects {
    slots: [Option<Playing>; SLOTS],
    blast: Option<Player<BLAST_VOICES>>,
    gain: Gain,
}

impl Effects {
    /// When every slot is busy, the sound with the least left to play gives
    /// way, which may be the new one. The long sounds are the important ones.
    pub fn start(&mut self, effect: &'static Effect) {
        let left = |slot: &Option<Playing>| slot.map_or(0, |old| old.channel.samples_left());
        let slots = (self.slots.iter_mut()).filter(|slot| left(slot) < effect.wave.len());
        if let Some(slot) = slots.min_by_key(|slot| left(slot)) {
            *slot = Some(Playing {
                channel: Channel::new(effect.wave),
                peak: effect.peak,
            });
        }
    }

    /// Starts a blast, in place of any that is still sounding.
    pub fn start_blast(&mut self, score: &'static Score) {
        self.blast = Some(Player::new(score));
    }

    pub fn is_idle(&self) -> bool {
        self.blast.is_none() && self.slots.iter().all(Option::is_none)
    }

    /// With nothing playing, the volume can jump without a click.
    pub fn settle(&mut self, wanted: Gain) {
        if self.is_idle() {
            self.gain = wanted;
        }
    }

    /// Plays a frame in which no sample is larger than `room`, and returns how large one can be.
    pub fn frame(&mut self, wanted: Gain, room: u32, mix: &mut Mix) -> u32 {
        if self.is_idle() {
            return 0;
        }
        let peaks = self.slots.iter().flatten().map(|playing| playing.peak);
        let peak = peaks
            .chain(self.blast.iter().map(|blast| blast.score.peak))
            .sum();
        self.gain = self.gain.towards(wanted).limited(peak, room);

        if let Some(blast) = &mut self.blast {
            blast.frame(self.gain, mix);
            if blast.has_ended() {
                self.blast = None;
            }
        }
        let [left, right] = self.gain.volumes(FULL_VOLUME as i32, 0);
        for slot in &mut self.slots {
            let Some(playing) = slot else { continue };
            mix.add(&mut playing.channel, left, right);
            // A silent channel does not advance, so it would never end.
            if playing.channel.has_ended() || self.gain == Gain::SILENT {
                *slot = None;
            }
        }
        self.gain.scale(peak)
    }
}
