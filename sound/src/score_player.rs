//! `agb_tracker`, with a volume control.
//!
//! It has none of its own, but it will drive any mixer. So it drives a row of
//! [`Voice`]s, which are then scaled and copied to the real mixer's channels.

use alloc::borrow::Cow;

use agb_fixnum::Num;
use agb_tracker::{Mixer, SoundChannel, TrackerInner};

use crate::bank::Score;
use crate::gain::Gain;
use crate::stop;

/// Plays one score, round and round, on at most `VOICES` channels.
pub struct ScorePlayer<M: Mixer, const VOICES: usize> {
    pub score: &'static Score,
    tracker: TrackerInner<'static, usize>,
    voices: Voices<VOICES>,
    channels: [Option<M::ChannelId>; VOICES],
    frames_left: u32,
}

impl<M: Mixer, const VOICES: usize> ScorePlayer<M, VOICES> {
    pub fn new(score: &'static Score) -> Self {
        Self {
            score,
            tracker: TrackerInner::new(&score.track),
            voices: Voices([Voice::default(); VOICES]),
            channels: [const { None }; VOICES],
            // The tracker plays its very first row one frame short.
            frames_left: score.frames - 1,
        }
    }

    /// Whether the score has been played through once.
    pub fn has_ended(&self) -> bool {
        self.frames_left == 0
    }

    pub fn frame(&mut self, gain: Gain, mixer: &mut M) {
        self.frames_left = self.frames_left.saturating_sub(1);
        self.tracker.step(&mut self.voices);
        for (voice, channel) in self.voices.0.iter_mut().zip(&mut self.channels) {
            if let Some(wave) = voice.new_wave.take() {
                *channel = voice.start(wave, channel.take(), mixer);
            }
            if let Some(channel) = channel.as_ref().and_then(|id| mixer.channel(id)) {
                voice.copy_to(channel, gain);
            }
        }
    }

    /// Stops its notes. If it is played on, it carries on with the next ones.
    pub fn free_channels(&mut self, mixer: &mut M) {
        for channel in &mut self.channels {
            stop(channel.take(), mixer);
        }
    }
}

/// What the tracker wants of one channel.
#[derive(Clone, Copy, Default)]
struct Voice {
    in_use: bool,
    is_paused: bool,
    /// These two are taken when they reach the mixer.
    new_wave: Option<&'static [u8]>,
    new_position: Option<Num<u32, 8>>,
    loop_start: Option<Num<u32, 8>>,
    speed: Num<u32, 8>,
    volume: Num<i16, 8>,
    panning: Num<i16, 8>,
}

impl Voice {
    /// Gives the mixer a new note, in place of the `last`.
    fn start<M: Mixer>(
        &self,
        wave: &'static [u8],
        last: Option<M::ChannelId>,
        mixer: &mut M,
    ) -> Option<M::ChannelId> {
        stop(last, mixer);
        let mut note = M::SoundChannel::new(&Cow::Borrowed(wave));
        if let Some(start) = self.loop_start {
            note.should_loop().restart_point(start);
        }
        mixer.play_sound(note)
    }

    fn copy_to(&mut self, channel: &mut impl SoundChannel, gain: Gain) {
        // A slide can climb without end, and a mixer must not step over a whole loop.
        const FASTEST: Num<u32, 8> = Num::from_raw(u16::MAX as u32);
        channel.playback(self.speed.min(FASTEST));
        channel.volume(gain.apply(self.volume));
        channel.panning(self.panning);
        if let Some(position) = self.new_position.take() {
            channel.set_pos(position);
        }
        match self.is_paused {
            true => channel.pause(),
            false => channel.resume(),
        };
    }
}

impl SoundChannel for Voice {
    fn new(data: &Cow<'static, [u8]>) -> Self {
        Self {
            in_use: true,
            // Every wave of the bank is borrowed.
            new_wave: match data {
                Cow::Borrowed(wave) => Some(wave),
                Cow::Owned(_) => None,
            },
            ..Self::default()
        }
    }

    fn stop(&mut self) {
        self.in_use = false;
    }

    fn pause(&mut self) -> &mut Self {
        self.is_paused = true;
        self
    }

    fn resume(&mut self) -> &mut Self {
        self.is_paused = false;
        self
    }

    fn should_loop(&mut self) -> &mut Self {
        self.restart_point(0)
    }

    fn restart_point(&mut self, value: impl Into<Num<u32, 8>>) -> &mut Self {
        self.loop_start = Some(value.into());
        self
    }

    fn set_pos(&mut self, position: impl Into<Num<u32, 8>>) -> &mut Self {
        self.new_position = Some(position.into());
        self
    }

    fn playback(&mut self, speed: impl Into<Num<u32, 8>>) -> &mut Self {
        self.speed = speed.into();
        self
    }

    fn volume(&mut self, value: impl Into<Num<i16, 8>>) -> &mut Self {
        self.volume = value.into();
        self
    }

    fn panning(&mut self, panning: impl Into<Num<i16, 8>>) -> &mut Self {
        self.panning = panning.into();
        self
    }
}

struct Voices<const VOICES: usize>([Voice; VOICES]);

impl<const VOICES: usize> Mixer for Voices<VOICES> {
    type ChannelId = usize;
    type SoundChannel = Voice;

    fn channel(&mut self, index: &usize) -> Option<&mut Voice> {
        self.0.get_mut(*index)
    }

    /// The tracker stops a voice's last note first, so the new one takes its place.
    fn play_sound(&mut self, sound: Voice) -> Option<usize> {
        let index = self.0.iter().position(|voice| !voice.in_use)?;
        self.0[index] = sound;
        Some(index)
    }
}
