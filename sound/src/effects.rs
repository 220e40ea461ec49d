//! The sounds that play over the music: a few effects, and one blast.

use alloc::borrow::Cow;

use agb_fixnum::Num;
use agb_tracker::{Mixer, SoundChannel};

use crate::bank::{BLAST_VOICES, Effect, FRAME_SAMPLES, MUSIC_VOICES, Score};
use crate::gain::Gain;
use crate::score_player::ScorePlayer;
use crate::{CHANNELS, stop};

/// The effects that can sound at once.
const SLOTS: usize = CHANNELS - MUSIC_VOICES - BLAST_VOICES;

struct Playing<M: Mixer> {
    channel: M::ChannelId,
    samples_left: usize,
    peak: u32,
}

pub struct Effects<M: Mixer> {
    slots: [Option<Playing<M>>; SLOTS],
    blast: Option<ScorePlayer<M, BLAST_VOICES>>,
    gain: Gain,
}

impl<M: Mixer> Effects<M> {
    pub const fn new() -> Self {
        Self {
            slots: [const { None }; SLOTS],
            blast: None,
            gain: Gain::SILENT,
        }
    }

    /// When every slot is busy, the sound with the least left to play gives
    /// way, which may be the new one. The long sounds are the important ones.
    pub fn start(&mut self, effect: &'static Effect, mixer: &mut M) {
        let left = |slot: &Option<Playing<M>>| slot.as_ref().map_or(0, |old| old.samples_left);
        let slots = (self.slots.iter_mut()).filter(|slot| left(slot) < effect.wave.len());
        if let Some(slot) = slots.min_by_key(|slot| left(slot)) {
            stop(slot.take().map(|old| old.channel), mixer);
            let channel = mixer.play_sound(SoundChannel::new(&Cow::Borrowed(effect.wave)));
            *slot = channel.map(|channel| Playing {
                channel,
                samples_left: effect.wave.len(),
                peak: effect.peak,
            });
        }
    }

    /// Starts a blast, in place of any that is still sounding.
    pub fn start_blast(&mut self, score: &'static Score, mixer: &mut M) {
        if let Some(old) = &mut self.blast {
            old.free_channels(mixer);
        }
        self.blast = Some(ScorePlayer::new(score));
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
    pub fn frame(&mut self, wanted: Gain, room: u32, mixer: &mut M) -> u32 {
        if let Some(mut ended) = self.blast.take_if(|blast| blast.has_ended()) {
            ended.free_channels(mixer);
        }
        for slot in &mut self.slots {
            let ended = slot.take_if(|playing| playing.samples_left == 0);
            stop(ended.map(|playing| playing.channel), mixer);
        }

        let peaks = self.slots.iter().flatten().map(|playing| playing.peak);
        let peak = peaks
            .chain(self.blast.iter().map(|blast| blast.score.peak))
            .sum();
        self.gain = self.gain.towards(wanted).limited(peak, room);
        if let Some(blast) = &mut self.blast {
            blast.frame(self.gain, mixer);
        }
        for playing in self.slots.iter_mut().flatten() {
            playing.samples_left = playing.samples_left.saturating_sub(FRAME_SAMPLES);
            if let Some(channel) = mixer.channel(&playing.channel) {
                channel.volume(self.gain.apply(Num::new(1)));
            }
        }
        self.gain.scale(peak)
    }
}
