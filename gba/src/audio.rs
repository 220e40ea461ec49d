//! Plays the cartridge's sound on agb's mixer.
//!
//! `agb_tracker` has these two adapters itself, but only under a feature that
//! also brings agb's panic screen.

use alloc::borrow::Cow;
use alloc::boxed::Box;

use agb::fixnum::Num;
use agb::sound::mixer::{self, ChannelId, Frequency, MixerController, SoundData};
use bytemuck::TransparentWrapper;
use quadrille_sound::{Player, Request};

/// The mixer's buffers, which must all drain before the speaker is quiet.
const BUFFERS: u8 = 3;

/// All the sound of the cartridge.
pub struct Audio<'gba> {
    mixer: Mixer<'gba>,
    player: Box<Player<Mixer<'gba>>>,
    quiet_frames: u8,
}

impl<'gba> Audio<'gba> {
    /// Starts agb's mixer, which takes DMA channels 1 and 2, and timers 0 and 1.
    #[inline(never)]
    pub fn new(controller: &'gba mut MixerController) -> Self {
        Self {
            // At this rate a buffer is exactly one frame, so the tracker keeps time.
            mixer: Mixer(controller.mixer(Frequency::Hz18157)),
            player: Box::default(),
            quiet_frames: BUFFERS,
        }
    }

    /// Mixes one frame of sound. Call it exactly once a frame.
    #[inline(never)]
    pub fn frame(&mut self, request: Request) {
        self.player.frame(request, &mut self.mixer);
        // After power-on or sleep, the second call queues a spare buffer; the mixer ignores
        // it if it has one. With that, a frame may be mixed at any time in the one before.
        for _ in 0..1 + u8::from(self.is_silent()) {
            self.mixer.0.frame();
        }
        self.quiet_frames = match self.player.is_idle() {
            true => self.quiet_frames.saturating_add(1),
            false => 0,
        };
    }

    /// Whether everything has faded out and been played.
    pub fn is_silent(&self) -> bool {
        self.quiet_frames >= BUFFERS
    }
}

struct Mixer<'gba>(mixer::Mixer<'gba>);

impl agb_tracker::Mixer for Mixer<'_> {
    type ChannelId = ChannelId;
    type SoundChannel = Channel;

    fn channel(&mut self, id: &ChannelId) -> Option<&mut Channel> {
        self.0.channel(id).map(Channel::wrap_mut)
    }

    fn play_sound(&mut self, channel: Channel) -> Option<ChannelId> {
        self.0.play_sound(channel.0)
    }
}

#[repr(transparent)]
struct Channel(mixer::SoundChannel);

// SAFETY: it is `repr(transparent)`, and adds no rule of its own.
unsafe impl TransparentWrapper<mixer::SoundChannel> for Channel {}

impl agb_tracker::SoundChannel for Channel {
    fn new(data: &Cow<'static, [u8]>) -> Self {
        let Cow::Borrowed(wave) = data else {
            unreachable!("the player lends every wave")
        };
        // SAFETY: the build aligns every wave to a word.
        Self(mixer::SoundChannel::new(unsafe { SoundData::new(wave) }))
    }

    fn volume(&mut self, volume: impl Into<Num<i16, 8>>) -> &mut Self {
        // The mixer rounds each side's half down to a 16th, and spends no time on exactly 0.
        const HALF_STEP: i16 = 16;
        self.0.volume(Num::from_raw(match volume.into().to_raw() {
            ..HALF_STEP => 0,
            volume => volume + HALF_STEP,
        }));
        self
    }

    fn playback(&mut self, speed: impl Into<Num<u32, 8>>) -> &mut Self {
        // At exactly this speed, agb 0.25 finds its own buffer a byte short and panics.
        const ONE_AND_A_HALF: u32 = 384;
        let speed = speed.into().to_raw();
        (self.0).playback(Num::from_raw(speed + u32::from(speed == ONE_AND_A_HALF)));
        self
    }

    fn panning(&mut self, panning: impl Into<Num<i16, 8>>) -> &mut Self {
        // agb 0.25 sends what it mixes for the left to the right speaker.
        Self::wrap_mut(self.0.panning(-panning.into()))
    }

    fn should_loop(&mut self) -> &mut Self {
        Self::wrap_mut(self.0.should_loop())
    }

    fn restart_point(&mut self, start: impl Into<Num<u32, 8>>) -> &mut Self {
        Self::wrap_mut(self.0.restart_point(start))
    }

    fn set_pos(&mut self, position: impl Into<Num<u32, 8>>) -> &mut Self {
        Self::wrap_mut(self.0.set_pos(position))
    }

    fn pause(&mut self) -> &mut Self {
        Self::wrap_mut(self.0.pause())
    }

    fn resume(&mut self) -> &mut Self {
        Self::wrap_mut(self.0.resume())
    }

    fn stop(&mut self) {
        self.0.stop();
    }
}
