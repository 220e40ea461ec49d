//! How loud a converted module can get.
//!
//! Ticks fall on other frames in each pass, so this does not count on two
//! channels never being at their loudest together.

use agb_tracker_interop::{PatternEffect, Track};
use anyhow::{Result, ensure};

use super::route::{Place, Route};
use crate::sound::track::MOST_PEAK;

/// The tracker's full volume.
const FULL: i32 = 256;

#[derive(Clone, Copy, Default, PartialEq)]
struct Channel {
    /// The largest sample of its wave.
    height: f64,
    volume: i32,
    pan: f64,
    loudest: f64,
}

/// Everything that one row hands on to the next.
#[derive(Clone, PartialEq)]
struct State {
    ticks: u32,
    channels: Vec<Channel>,
}

/// The largest sample that the mix can reach. `numbers` has each channel's number in the file.
pub fn peak(track: &Track, route: &Route, numbers: &[usize]) -> Result<u8> {
    let heights = heights(track);
    let mut state = State {
        ticks: track.ticks_per_step,
        channels: vec![Channel::default(); track.num_channels],
    };
    // A held note can swell a little in each pass, so go round until nothing changes.
    let mut places = &route.places[..];
    loop {
        let before = state.clone();
        for &place in places {
            state.play(place, track, &heights, numbers)?;
        }
        if state == before && places.len() + route.loop_start == route.places.len() {
            break;
        }
        places = &route.places[route.loop_start..];
    }

    let loudest = state.channels.iter().map(|channel| channel.loudest);
    let peak = loudest.sum::<f64>().ceil();
    ensure!(peak > 0.0, "nothing is played");
    ensure!(
        peak <= MOST_PEAK,
        "this could clip: the channels add up to {peak}, over the limit of {MOST_PEAK}: \
         turn the samples down to {}%",
        (100.0 * MOST_PEAK / peak).floor()
    );
    Ok(peak as u8)
}

fn heights(track: &Track) -> Vec<f64> {
    let heights = track.samples.iter().map(|sample| {
        let sizes = (sample.data.iter()).map(|byte| byte.cast_signed().unsigned_abs());
        f64::from(sizes.max().unwrap_or(0))
    });
    heights.collect()
}

impl State {
    fn play(&mut self, at: Place, track: &Track, heights: &[f64], numbers: &[usize]) -> Result<()> {
        let slots = at.slots(track);
        for slot in slots {
            if let PatternEffect::SetTicksPerStep(ticks) = slot.effect2 {
                self.ticks = ticks;
            }
        }
        for ((channel, slot), &number) in self.channels.iter_mut().zip(slots).zip(numbers) {
            if let Some(index) = usize::from(slot.sample).checked_sub(1) {
                channel.height = heights[index];
                channel.volume = track.samples[index].volume.to_raw().into();
                channel.pan = 0.0;
            }
            for tick in 0..self.ticks {
                channel.apply(&slot.effect1, tick);
                channel.apply(&slot.effect2, tick);
                if channel.volume > FULL {
                    let cause = "the volume slides past 64, where agb's tracker does not stop it";
                    return Err(at.error(number, cause));
                }
                let volume = f64::from(channel.volume) / f64::from(FULL);
                let louder_side = channel.height * volume * (1.0 + channel.pan.abs());
                channel.loudest = channel.loudest.max(louder_side);
            }
        }
        Ok(())
    }
}

impl Channel {
    fn apply(&mut self, effect: &PatternEffect, tick: u32) {
        self.volume = volume_after(self.volume, effect, tick);
        if let PatternEffect::Panning(pan) = effect {
            self.pan = f64::from(pan.to_raw()) / 16.0;
        }
    }
}

/// As the tracker has it, less whatever only turns a note down for a while.
pub fn volume_after(volume: i32, effect: &PatternEffect, tick: u32) -> i32 {
    match (effect, tick) {
        (PatternEffect::Volume(volume), _) => volume.to_raw().into(),
        (PatternEffect::VolumeSlide(by, _), 1..) | (PatternEffect::FineVolumeSlide(by), 0) => {
            (volume + i32::from(by.to_raw())).max(0)
        }
        _ => volume,
    }
}
