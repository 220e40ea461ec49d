//! What holding a button means in play: running, and ever faster undo.

use crate::ui::{Action, Input};
use quadrille_rules::Direction;

/// After being held this many frames, undo and redo take a move every other
/// frame, then one a frame, then [`MOST_A_FRAME`].
const GEARS: [u16; 3] = [50, 110, 170];
const MOST_A_FRAME: usize = 4;

pub(super) struct Pad {
    /// The direction pressed last, while it is held.
    heading: Option<Direction>,
    is_running: bool,
    frames_held: u16,
}

impl Pad {
    pub const fn new() -> Self {
        Self {
            heading: None,
            is_running: false,
            frames_held: 0,
        }
    }

    /// The move to make on this frame. A press moves at once. A hold, once it
    /// repeats, moves whenever the last stride is over, so that running is smooth.
    pub fn direction(&mut self, input: &Input, is_still: bool) -> Option<Direction> {
        if input.any_pressed()
            && let Some(pressed) = Direction::ALL
                .into_iter()
                .find(|&way| input.pressed(way.into()))
        {
            (self.heading, self.is_running) = (Some(pressed), false);
            return self.heading;
        }
        let is_held = |way: &Direction| input.held((*way).into());
        if !is_held(&self.heading?) {
            // The thumb has rolled back to a direction that it never let go of.
            (self.heading, self.is_running) = (Direction::ALL.into_iter().find(is_held), false);
        }
        self.is_running |= input.repeats(self.heading?.into());
        self.heading.filter(|_| self.is_running && is_still)
    }

    /// Ends a run until the next press.
    pub fn stop(&mut self) {
        self.heading = None;
    }

    /// Counts a frame of holding `action`, and returns how many there have been.
    fn frames_held(&mut self, input: &Input, action: Action) -> u16 {
        self.frames_held = if input.pressed(action) {
            0
        } else {
            self.frames_held.saturating_add(1)
        };
        self.frames_held
    }

    /// How many moves holding `action` takes back or redoes on this frame.
    pub fn count(&mut self, input: &Input, action: Action) -> usize {
        let frames = self.frames_held(input, action);
        match GEARS.iter().filter(|&&gear| frames >= gear).count() {
            0 => input.repeats(action).into(),
            1 => frames.is_multiple_of(2).into(),
            2 => 1,
            _ => MOST_A_FRAME,
        }
    }
}
