//! `agb_tracker`, with a volume control.
//!
//! It will drive any mixer, so it drives a row of [`Voice`]s, which are then
//! scaled and added to the mix.

use alloc::borrow::Cow;

use agb::fixnum::Num;
use agb_tracker::TrackerInner;
use heapless::Vec;

use super::bank::Score;
use super::channel::{Channel, FRACTION};
use super::gain::Gain;
use super::mix::Mix;

/// Plays one score, round and round, on at most `VOICES` channels.
pub struct Player<const VOICES: usize> {
    pub score: &'static Score,
    trackers: Vec<TrackerInner<'static, usize>, VOICES>,
    voices: Voices<VOICES>,
    frames_left: u32,
}

impl<const VOICES: usize> Player<VOICES> {
    pub fn new(score: &'static Score) -> Self {
        Self {
            score,
            trackers: score.tracks.iter().map(TrackerInner::new).collect(),
            voices: Voices([Voice::default(); VOICES]),
            // The tracker plays its very first row one frame short.
            frames_left: score.frames - 1,
        }
    }

    /// Whether the score has been played through once.
    pub fn has_ended(&self) -> bool {
        self.frames_left == 0
    }

    pub fn frame(&mut self, gain: Gain, mix: &mut Mix) {
        self.frames_left = self.frames_left.saturating_sub(1);
        for tracker in &mut self.trackers {
            tracker.step(&mut self.voices);
        }
        for voice in &mut self.voices.0 {
            if voice.is_sounding && voice.volume > 0 {
                // Eight bits of fraction times sixteen.
                let speed = voice.speed.min(u16::MAX.into()) * self.score.speed_unit;
                voice.channel.set_speed(speed >> (24 - FRACTION));
                let [left, right] = gain.volumes(voice.volume, voice.panning);
                mix.add(&mut voice.channel, left, right);
            }
        }
    }
}

/// What the tracker wants of one channel. Its numbers are in 256ths.
#[derive(Clone, Copy, Default)]
struct Voice {
    channel: Channel,
    in_use: bool,
    is_sounding: bool,
    speed: u32,
    volume: i32,
    panning: i32,
}

impl agb_tracker::SoundChannel for Voice {
    fn new(data: &Cow<'static, [u8]>) -> Self {
        // Every wave of the bank is borrowed from ROM.
        let wave = match data {
            Cow::Borrowed(wave) => *wave,
            Cow::Owned(_) => &[],
        };
        Self {
            channel: Channel::new(wave),
            in_use: true,
            ..Self::default()
        }
    }

    fn stop(&mut self) {
        self.in_use = false;
        self.is_sounding = false;
    }

    fn pause(&mut self) -> &mut Self {
        self.is_sounding = false;
        self
    }

    fn resume(&mut self) -> &mut Self {
        self.is_sounding = true;
        self
    }

    fn should_loop(&mut self) -> &mut Self {
        self.restart_point(0)
    }

    fn restart_point(&mut self, value: impl Into<Num<u32, 8>>) -> &mut Self {
        self.channel.loop_from(value.into().floor() as usize);
        self
    }

    fn set_pos(&mut self, position: impl Into<Num<u32, 8>>) -> &mut Self {
        self.channel.seek(position.into().floor());
        self
    }

    fn playback(&mut self, speed: impl Into<Num<u32, 8>>) -> &mut Self {
        self.speed = speed.into().to_raw();
        self
    }

    fn volume(&mut self, value: impl Into<Num<i16, 8>>) -> &mut Self {
        self.volume = value.into().to_raw().into();
        self
    }

    fn panning(&mut self, panning: impl Into<Num<i16, 8>>) -> &mut Self {
        self.panning = panning.into().to_raw().into();
        self
    }
}

struct Voices<const VOICES: usize>([Voice; VOICES]);

impl<const VOICES: usize> agb_tracker::Mixer for Voices<VOICES> {
    type ChannelId = usize;
    type SoundChannel = Voice;

    fn channel(&mut self, index: &usize) -> Option<&mut Voice> {
        self.0.get_mut(*index)
    }

    /// The tracker stops a voice's last note first, so there is always room.
    fn play_sound(&mut self, sound: Voice) -> Option<usize> {
        let index = self.0.iter().position(|voice| !voice.in_use)?;
        self.0[index] = sound;
        Some(index)
    }
}
