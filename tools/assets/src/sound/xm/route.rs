//! The rows of a module in the order that they are played.

use std::collections::HashMap;
use std::fmt::Display;

use agb_tracker_interop::{self as interop, PatternEffect, Track};
use anyhow::{Error, Result, anyhow, ensure};
use xmrs::prelude::{Module, PatternSlot};

use super::DAMAGED;

const POSITION_JUMP: u8 = 0xb;
const PATTERN_BREAK: u8 = 0xd;
/// The rows of a pattern that the order names and the file leaves out.
const DEFAULT_ROWS: usize = 64;

/// A row of a pattern.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    pub pattern: usize,
    pub row: usize,
}

impl Place {
    /// An error that points at a channel of this row, numbered as trackers do.
    pub fn error(self, channel: usize, cause: impl Display) -> Error {
        let (Self { pattern, row }, channel) = (self, channel + 1);
        anyhow!("pattern {pattern}, row {row}, channel {channel}: {cause}")
    }

    pub fn slots(self, track: &Track) -> &[interop::PatternSlot] {
        let start = track.patterns[self.pattern].start_position + self.row * track.num_channels;
        &track.pattern_data[start..start + track.num_channels]
    }
}

pub struct Route {
    /// The first pass.
    pub places: Vec<Place>,
    /// The index of the place that follows the last.
    pub loop_start: usize,
}

impl Route {
    /// Follows the order and its jumps, and clears the rows that it never reaches.
    pub fn through(module: &mut Module) -> Result<Self> {
        ensure!(!module.pattern_order.is_empty(), "nothing is played");
        let first_row = module.pattern.first().and_then(|rows| rows.first());
        let blank = vec![PatternSlot::default(); first_row.map_or(0, Vec::len)];
        let named = module.pattern_order.iter().max().map_or(0, |last| last + 1);
        let patterns = named.max(module.pattern.len());
        (module.pattern).resize(patterns, vec![blank.clone(); DEFAULT_ROWS]);
        ensure!(module.pattern.iter().all(|rows| !rows.is_empty()), DAMAGED);
        if module.restart_position >= module.pattern_order.len() {
            module.restart_position = 0;
        }

        let route = Self::follow(module);
        let mut played =
            Vec::from_iter((module.pattern.iter()).map(|rows| vec![blank.clone(); rows.len()]));
        for &Place { pattern, row } in &route.places {
            played[pattern][row].clone_from(&module.pattern[pattern][row]);
        }
        module.pattern = played;
        Ok(route)
    }

    fn follow(module: &Module) -> Self {
        let (mut places, mut seen) = (Vec::new(), HashMap::new());
        let (mut position, mut row) = (0, 0);
        loop {
            if let Some(loop_start) = seen.insert((position, row), places.len()) {
                return Self { places, loop_start };
            }
            let pattern = module.pattern_order[position];
            places.push(Place { pattern, row });

            let rows = &module.pattern[pattern];
            let mut jump = None;
            for cell in &rows[row] {
                let value = usize::from(cell.effect_parameter);
                jump = match (cell.effect_type, jump) {
                    (POSITION_JUMP, _) => Some((value, 0)),
                    // Its digits are decimal.
                    (PATTERN_BREAK, _) => {
                        let (target, _) = jump.unwrap_or((position + 1, 0));
                        Some((target, value / 16 * 10 + value % 16))
                    }
                    _ => jump,
                };
            }
            let is_last = row + 1 == rows.len();
            (position, row) = jump.unwrap_or(match is_last {
                true => (position + 1, 0),
                false => (position, row + 1),
            });
            if position >= module.pattern_order.len() {
                position = module.restart_position;
            }
            if row >= module.pattern[module.pattern_order[position]].len() {
                row = 0;
            }
        }
    }

    /// Each row of the first pass and of the loop once more, with its ticks and its frames.
    pub fn timed_rows(&self, track: &Track) -> impl Iterator<Item = (Place, u32, f64)> {
        let (mut ticks, mut tick) = (track.ticks_per_step, track.frames_per_tick);
        let places = self.places.iter().chain(&self.places[self.loop_start..]);
        places.map(move |&place| {
            for slot in place.slots(track) {
                match slot.effect2 {
                    PatternEffect::SetTicksPerStep(new) => ticks = new,
                    PatternEffect::SetFramesPerTick(new) => tick = new,
                    _ => {}
                }
            }
            (place, ticks, f64::from(ticks * tick.to_raw()) / 256.0)
        })
    }

    /// The length of the first pass.
    pub fn frames(&self, track: &Track) -> usize {
        let rows = self.timed_rows(track).take(self.places.len());
        rows.map(|(_, _, frames)| frames).sum::<f64>().ceil() as usize
    }
}
