//! How notes end: by a key-off, a fade-out or a delayed note. agb's tracker
//! differs from FastTracker 2 in each, so what can be is corrected and the rest refused.

use agb_fixnum::Num;
use agb_tracker_interop::{Envelope, PatternEffect, PatternSlot, Sample, Track};
use anyhow::Result;

use super::loudness::volume_after;
use super::route::Route;
use crate::sound::FRAME_SAMPLES;

/// The reader is given fade-outs this many times too large, lest it round them away.
pub const FADE_SCALE: f64 = 4096.0;
/// A minute, after which a fade in an envelope goes no further.
const LONGEST_FADE: usize = 3600;
/// How far a fade may be from a tracker's, as a share of the note's volume or of the fade's rate.
const MOST_FADE_ERROR: f64 = 0.2;

/// `numbers` has each channel's number in the file.
pub fn settle(track: &mut Track, route: &Route, numbers: &[usize]) -> Result<()> {
    let samples = track.samples.to_mut().iter_mut();
    let fades =
        Vec::from_iter(samples.map(|sample| restate_fade(sample, track.envelopes.to_mut())));
    let mut notes: Vec<Option<Note>> = vec![None; track.num_channels];
    for (place, ticks, frames) in route.timed_rows(track) {
        for ((note, slot), &number) in notes.iter_mut().zip(place.slots(track)).zip(numbers) {
            let refuse = |cause| place.error(number, cause);
            if let Some(index) = usize::from(slot.sample).checked_sub(1) {
                let is_delayed = matches!(slot.effect2, PatternEffect::NoteDelay(1..));
                if is_delayed && note.as_ref().is_some_and(Note::is_sounding) {
                    let cause = "agb's tracker would cut the note before this EDx early: end that one first";
                    return Err(refuse(cause));
                }
                *note = Some(Note::new(track, &track.samples[index], fades[index], slot));
            }
            if let Some(note) = note {
                note.play(slot, ticks, frames).map_err(refuse)?;
            }
        }
    }
    Ok(())
}

/// A tracker multiplies a note by its fade, and agb's subtracts. So the fade is drawn into the
/// part of the envelope that follows a key-off, if there is such a part, and is otherwise scaled
/// to the sample's volume. Returns the share that it takes off in a frame.
fn restate_fade(sample: &mut Sample, envelopes: &mut Vec<Envelope>) -> f64 {
    let fade = f64::from(sample.fadeout.to_raw()) / 256.0 / FADE_SCALE;
    sample.fadeout = Num::new(0);
    let Some(envelope) = sample.volume_envelope.map(|index| &envelopes[index]) else {
        return 0.0;
    };
    match (envelope.sustain, envelope.loop_end) {
        _ if fade == 0.0 => {}
        (Some(sustain), None) => {
            let length = sustain + ((1.0 / fade).ceil() as usize).min(LONGEST_FADE);
            let amount = (0..=length).map(|frame| {
                let left = (1.0 - frame.saturating_sub(sustain) as f64 * fade).max(0.0);
                let amount = envelope.amount[frame.min(envelope.amount.len() - 1)];
                Num::from_raw((f64::from(amount.to_raw()) * left).round() as i16)
            });
            let faded = Envelope {
                amount: amount.collect(),
                ..envelope.clone()
            };
            sample.volume_envelope = Some(envelopes.len());
            envelopes.push(faded);
        }
        _ => {
            let step = (fade * f64::from(sample.volume.to_raw())).round() as i32;
            sample.fadeout = Num::from_raw(step.max(1));
        }
    }
    fade
}

/// The note that a channel is playing.
#[derive(Clone)]
struct Note<'a> {
    sample: &'a Sample,
    envelope: Option<&'a Envelope>,
    fade: f64,
    volume: i32,
    is_let_go: bool,
    /// These three are in frames: what is left of a sample that does not loop, the
    /// place in the envelope, and the time since the key-off.
    sample_left: f64,
    envelope_frame: f64,
    faded_for: f64,
}

impl<'a> Note<'a> {
    fn new(track: &'a Track, sample: &'a Sample, fade: f64, slot: &PatternSlot) -> Self {
        let samples_a_frame = f64::from(slot.speed.to_raw()) / 256.0 * FRAME_SAMPLES as f64;
        Self {
            sample,
            envelope: sample.volume_envelope.map(|index| &track.envelopes[index]),
            fade,
            volume: sample.volume.to_raw().into(),
            is_let_go: false,
            sample_left: sample.data.len() as f64 / samples_a_frame,
            envelope_frame: 0.0,
            faded_for: 0.0,
        }
    }

    fn is_sounding(&self) -> bool {
        let has_died = self.envelope.map_or(self.is_let_go, |envelope| {
            let frame = (self.envelope_frame as usize).min(envelope.amount.len() - 1);
            let is_over = envelope.amount[frame..]
                .iter()
                .all(|amount| amount.to_raw() == 0);
            is_over && envelope.loop_end.is_none() || self.faded_for * self.fade >= 1.0
        });
        self.volume > 0 && (self.sample.should_loop || self.sample_left > 0.0) && !has_died
    }

    fn play(&mut self, slot: &PatternSlot, ticks: u32, frames: f64) -> Result<(), &'static str> {
        use PatternEffect::{
            FineVolumeSlide, NoteCut, NoteDelay, Stop, TonePortamento, Volume, VolumeSlide,
        };
        for effect in [&slot.effect1, &slot.effect2] {
            let is_cut = self.is_let_go && self.envelope.is_none();
            match effect {
                Stop | NoteCut(_) => self.is_let_go = true,
                // This brings it back in a tracker too.
                Volume(_) if is_cut => self.is_let_go = false,
                VolumeSlide(..) | FineVolumeSlide(_) | TonePortamento(..) | NoteDelay(_)
                    if is_cut && (self.sample.should_loop || self.sample_left > 0.0) =>
                {
                    return Err(
                        "agb's tracker would bring back the note that was let go: end it with C00",
                    );
                }
                _ => {}
            }
            self.volume = (0..ticks).fold(self.volume, |volume, tick| {
                volume_after(volume, effect, tick)
            });
        }
        if self.is_let_go && self.is_sounding() && self.fade_error() > MOST_FADE_ERROR {
            return Err(
                "agb's tracker cannot follow this note's fade-out: set that to 0, and fade with the envelope",
            );
        }

        self.sample_left -= frames;
        self.envelope_frame += frames;
        match self.envelope.and_then(|envelope| envelope.sustain) {
            _ if self.is_let_go => self.faded_for += frames,
            Some(sustain) => self.envelope_frame = self.envelope_frame.min(sustain as f64),
            None => {}
        }
        Ok(())
    }

    fn fade_error(&self) -> f64 {
        let sustain = self.envelope.and_then(|envelope| envelope.sustain);
        match self.sample.fadeout.to_raw() {
            // A fade in the envelope starts no sooner than the sustain.
            0 => (sustain.unwrap_or(0) as f64 - self.envelope_frame) * self.fade,
            step => (f64::from(step) / (self.fade * f64::from(self.volume)) - 1.0).abs(),
        }
    }
}
