//! A mixer in software, which adds channels up as agb's does on the console.

use std::borrow::Cow;

use agb_fixnum::Num;
use agb_tracker::SoundChannel;
use quadrille_sound::{CHANNELS, FRAME_SAMPLES};

/// One frame of the left side and of the right, from -1 to 1.
pub type Samples = [[f32; FRAME_SAMPLES]; 2];

#[derive(Default)]
pub struct Mixer {
    /// Each with the number of its sound.
    channels: [Option<(u32, Channel)>; CHANNELS],
    sounds_played: u32,
}

impl Mixer {
    pub fn mix(&mut self, samples: &mut Samples) {
        *samples = [[0.0; _]; _];
        for (_, channel) in self.channels.iter_mut().flatten() {
            channel.add_to(samples);
        }
    }
}

impl agb_tracker::Mixer for Mixer {
    /// The number of the sound, so that an old id never reaches a later sound.
    type ChannelId = u32;
    type SoundChannel = Channel;

    fn channel(&mut self, id: &u32) -> Option<&mut Channel> {
        let mut channels = self.channels.iter_mut().flatten();
        let (_, channel) = channels.find(|(number, it)| number == id && !it.has_ended)?;
        Some(channel)
    }

    fn play_sound(&mut self, channel: Channel) -> Option<u32> {
        let mut places = self.channels.iter_mut();
        let free = places.find(|place| place.as_ref().is_none_or(|(_, it)| it.has_ended))?;
        self.sounds_played = self.sounds_played.wrapping_add(1);
        *free = Some((self.sounds_played, channel));
        Some(self.sounds_played)
    }
}

pub struct Channel {
    /// Signed samples.
    wave: Cow<'static, [u8]>,
    position: Num<u32, 8>,
    speed: Num<u32, 8>,
    loops: bool,
    loop_start: Num<u32, 8>,
    volume: Num<i16, 8>,
    /// From -1 on the left to 1 on the right.
    panning: Num<i16, 8>,
    is_paused: bool,
    has_ended: bool,
}

impl Channel {
    fn add_to(&mut self, [left, right]: &mut Samples) {
        if self.is_paused || self.has_ended {
            return;
        }
        let [volume, panning] =
            [self.volume, self.panning].map(|it| f32::from(it.to_raw()) / 256.0);
        let gains = [1.0 - panning, 1.0 + panning].map(|side| side / 2.0 * volume / 128.0);
        let end = Num::new(self.wave.len() as u32);
        for (left, right) in left.iter_mut().zip(right) {
            if self.position >= end {
                if !self.loops || self.loop_start >= end {
                    return self.stop();
                }
                self.position = self.loop_start + (self.position - end) % (end - self.loop_start);
            }
            let sample = f32::from(self.wave[self.position.floor() as usize].cast_signed());
            *left += sample * gains[0];
            *right += sample * gains[1];
            self.position += self.speed;
        }
    }
}

impl SoundChannel for Channel {
    fn new(wave: &Cow<'static, [u8]>) -> Self {
        Self {
            wave: wave.clone(),
            position: Num::new(0),
            speed: Num::new(1),
            loops: false,
            loop_start: Num::new(0),
            volume: Num::new(1),
            panning: Num::new(0),
            is_paused: false,
            has_ended: false,
        }
    }

    fn stop(&mut self) {
        self.has_ended = true;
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
        self.loops = true;
        self
    }

    fn volume(&mut self, volume: impl Into<Num<i16, 8>>) -> &mut Self {
        self.volume = volume.into();
        self
    }

    fn restart_point(&mut self, start: impl Into<Num<u32, 8>>) -> &mut Self {
        self.loop_start = start.into();
        self
    }

    fn playback(&mut self, speed: impl Into<Num<u32, 8>>) -> &mut Self {
        self.speed = speed.into();
        self
    }

    fn panning(&mut self, panning: impl Into<Num<i16, 8>>) -> &mut Self {
        self.panning = panning.into();
        self
    }

    fn set_pos(&mut self, position: impl Into<Num<u32, 8>>) -> &mut Self {
        self.position = position.into();
        self
    }
}
