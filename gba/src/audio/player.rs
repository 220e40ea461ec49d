//! A tracker with a volume control.
//!
//! `agb_tracker` has none, but it will drive any mixer. So it drives a row of
//! [`Voice`]s, which are then scaled and copied to the real mixer's channels.

use alloc::borrow::Cow;

use agb::fixnum::Num;
use agb::sound::mixer::{ChannelId, Mixer, SoundChannel};
use agb_tracker::TrackerInner;

use super::bank::{Score, channel_of};
use super::gain::Gain;

/// Plays one score, round and round, on at most `VOICES` channels.
pub struct Player<const VOICES: usize> {
    pub score: &'static Score,
    tracker: TrackerInner<'static, usize>,
    voices: Voices<VOICES>,
    frames_left: u32,
}

impl<const VOICES: usize> Player<VOICES> {
    pub fn new(score: &'static Score) -> Self {
        Self {
            score,
            tracker: TrackerInner::new(&score.track),
            voices: Voices(core::array::from_fn(|_| Voice::default())),
            // The tracker plays its very first row one frame short.
            frames_left: score.frames - 1,
        }
    }

    /// Whether the score has been played through once.
    pub fn has_ended(&self) -> bool {
        self.frames_left == 0
    }

    pub fn frame(&mut self, gain: Gain, mixer: &mut Mixer) {
        self.frames_left = self.frames_left.saturating_sub(1);
        self.tracker.step(&mut self.voices);
        for voice in &mut self.voices.0 {
            voice.copy_to(mixer, gain);
        }
    }

    /// Hands its channels back. The next frame carries on with the next notes.
    pub fn release(&mut self, mixer: &mut Mixer) {
        for voice in &mut self.voices.0 {
            voice.release(mixer);
        }
    }
}

/// What the tracker wants of one channel.
#[derive(Default)]
struct Voice {
    in_use: bool,
    /// A note that has yet to reach the mixer.
    new_note: Option<SoundChannel>,
    channel: Option<ChannelId>,
    speed: Num<u32, 8>,
    volume: Num<i16, 8>,
    panning: Num<i16, 8>,
}

impl Voice {
    fn copy_to(&mut self, mixer: &mut Mixer, gain: Gain) {
        if let Some(note) = self.new_note.take() {
            self.release(mixer);
            self.channel = mixer.play_sound(note);
        }
        if let Some(channel) = self.channel.and_then(|id| mixer.channel(&id)) {
            channel
                .playback(self.speed)
                .volume(gain.channel_volume(self.volume))
                .panning(self.panning);
        }
    }

    fn release(&mut self, mixer: &mut Mixer) {
        if let Some(channel) = self.channel.take().and_then(|id| mixer.channel(&id)) {
            channel.stop();
        }
    }

    fn prepare(
        &mut self,
        change: impl FnOnce(&mut SoundChannel) -> &mut SoundChannel,
    ) -> &mut Self {
        if let Some(note) = &mut self.new_note {
            change(note);
        }
        self
    }
}

impl agb_tracker::SoundChannel for Voice {
    fn new(data: &Cow<'static, [u8]>) -> Self {
        Self {
            new_note: channel_of(data),
            ..Self::default()
        }
    }

    fn stop(&mut self) {
        self.in_use = false;
    }

    fn should_loop(&mut self) -> &mut Self {
        self.prepare(SoundChannel::should_loop)
    }

    fn restart_point(&mut self, value: impl Into<Num<u32, 8>>) -> &mut Self {
        self.prepare(|note| note.restart_point(value))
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

    // The last three serve note delays and sample offsets, which no score has.

    fn pause(&mut self) -> &mut Self {
        self
    }

    fn resume(&mut self) -> &mut Self {
        self
    }

    fn set_pos(&mut self, _: impl Into<Num<u32, 8>>) -> &mut Self {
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
        self.0[index].in_use = true;
        self.0[index].new_note = sound.new_note;
        Some(index)
    }
}
