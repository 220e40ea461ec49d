//! The tune, and the jingles that interrupt it. Only one sounds at a time:
//! whatever is playing fades out before the next starts.

use core::ptr;

use agb_tracker::Mixer;

use crate::bank::{MUSIC_VOICES, Score};
use crate::gain::Gain;
use crate::score_player::ScorePlayer;

pub struct Music<M: Mixer> {
    /// The tune keeps its place while a jingle plays.
    tune: Option<ScorePlayer<M, MUSIC_VOICES>>,
    jingle: Option<ScorePlayer<M, MUSIC_VOICES>>,
    next_jingle: Option<&'static Score>,
    gain: Gain,
}

impl<M: Mixer> Music<M> {
    pub const fn new() -> Self {
        Self {
            tune: None,
            jingle: None,
            next_jingle: None,
            gain: Gain::SILENT,
        }
    }

    /// A jingle gives way only to a longer one, as a win does to a record.
    pub fn start_jingle(&mut self, score: &'static Score) {
        let playing = self.jingle.as_ref().map(|player| player.score);
        let latest = self.next_jingle.or(playing);
        if latest.is_none_or(|latest| score.frames > latest.frames) {
            self.next_jingle = Some(score);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.tune.is_none() && self.jingle.is_none() && self.next_jingle.is_none()
    }

    /// Plays a frame in which no sample is larger than `room`.
    pub fn frame(
        &mut self,
        wanted: Option<&'static Score>,
        tune_gain: Gain,
        jingle_gain: Gain,
        room: u32,
        mixer: &mut M,
    ) {
        let is_steady = self.jingle.is_none() && self.next_jingle.is_none() && self.plays(wanted);
        match is_steady {
            true => {
                self.gain = self
                    .gain
                    .towards(wanted.map_or(Gain::SILENT, |_| tune_gain))
            }
            false => self.change(wanted, tune_gain, jingle_gain, mixer),
        }
        if let Some(player) = self.jingle.as_mut().or(self.tune.as_mut()) {
            self.gain = self.gain.limited(player.score.peak, room);
            player.frame(self.gain, mixer);
        }
    }

    fn plays(&self, tune: Option<&Score>) -> bool {
        let playing = self.tune.as_ref().map(|player| player.score);
        playing.map(ptr::from_ref) == tune.map(ptr::from_ref)
    }

    /// A frame of a jingle, or of the way to one or to another tune.
    fn change(
        &mut self,
        wanted: Option<&'static Score>,
        tune_gain: Gain,
        jingle_gain: Gain,
        mixer: &mut M,
    ) {
        if let Some(mut ended) = self.jingle.take_if(|jingle| jingle.has_ended()) {
            ended.free_channels(mixer);
            self.gain = Gain::SILENT;
        }
        self.gain = match (self.next_jingle, &self.jingle) {
            // A jingle answers something that has just happened, so it hurries the fade.
            (Some(_), _) => self.gain.hurried_towards_silence(),
            (None, Some(_)) => self.gain.towards(jingle_gain),
            (None, None) => self.gain.towards(Gain::SILENT),
        };

        let is_due = self.next_jingle.is_some() || self.jingle.is_none() && !self.plays(wanted);
        if is_due && self.gain == Gain::SILENT {
            if let Some(faded) = self.jingle.as_mut().or(self.tune.as_mut()) {
                faded.free_channels(mixer);
            }
            // What starts from its first note needs no fade in.
            if let Some(score) = self.next_jingle.take() {
                self.jingle = Some(ScorePlayer::new(score));
                self.gain = jingle_gain;
            } else {
                self.tune = wanted.map(ScorePlayer::new);
                self.gain = wanted.map_or(Gain::SILENT, |_| tune_gain);
            }
        }
    }
}
