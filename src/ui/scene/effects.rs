//! Flourishes that a screen starts and then forgets: bursts, shake and confetti.

use heapless::Deque;

use super::Scene;
use crate::ui::art::CONFETTI;
use crate::ui::picture::Picture;

/// A burst past this many replaces the oldest.
const MOST_BURSTS: usize = 16;

/// The screen's offset on each frame of a shake, last frame first.
const SHAKE: [(i8, i8); 16] = [
    (0, 1),
    (0, 0),
    (-1, 0),
    (0, 0),
    (1, -1),
    (0, 1),
    (-1, 0),
    (1, 1),
    (-2, -1),
    (2, 0),
    (-1, 2),
    (2, -2),
    (-3, 1),
    (3, 2),
    (-2, -3),
    (3, 3),
];

const CONFETTI_PIECES: i32 = 20;
const CONFETTI_FRAMES: i32 = 170;

struct Burst {
    picture: Picture,
    x: i32,
    y: i32,
    frame: u8,
    frames_each: u8,
    until_next: u8,
}

pub(crate) struct Effects {
    bursts: Deque<Burst, MOST_BURSTS>,
    shake_left: usize,
    confetti_left: i32,
}

impl Effects {
    pub const fn new() -> Self {
        Self {
            bursts: Deque::new(),
            shake_left: 0,
            confetti_left: 0,
        }
    }

    /// Plays the frames of `picture` once, centred on `x`, `y`, for `frames_each` each.
    pub fn burst(&mut self, picture: Picture, x: i32, y: i32, frames_each: u8) {
        if self.bursts.is_full() {
            self.bursts.pop_front();
        }
        let (x, y) = (x - picture.width() / 2, y - picture.height() / 2);
        let burst = Burst {
            picture,
            x,
            y,
            frame: 0,
            frames_each,
            until_next: frames_each,
        };
        self.bursts.push_back(burst).ok();
    }

    /// Shakes the scene for `frames`, up to 16. A longer shake starts harder.
    pub fn shake(&mut self, frames: usize) {
        self.shake_left = self.shake_left.max(frames.min(SHAKE.len()));
    }

    pub fn confetti(&mut self) {
        self.confetti_left = CONFETTI_FRAMES;
    }

    /// Draws the effects and moves them on a frame. Returns the shake.
    pub(in crate::ui) fn stage(&mut self, scene: &mut Scene) -> (i32, i32) {
        if !self.bursts.is_empty() {
            self.bursts.retain_mut(|burst| {
                if scene.has_time_for_flourish() {
                    scene.sprite(burst.picture.frame(burst.frame.into()), burst.x, burst.y);
                }
                burst.until_next = burst.until_next.saturating_sub(1);
                if burst.until_next == 0 {
                    burst.until_next = burst.frames_each;
                    burst.frame += 1;
                }
                usize::from(burst.frame) < burst.picture.frames()
            });
        }
        if self.confetti_left > 0 {
            self.confetti_left -= 1;
            stage_confetti(scene, CONFETTI_FRAMES - self.confetti_left);
        }
        let Some(left) = self.shake_left.checked_sub(1) else {
            return (0, 0);
        };
        self.shake_left = left;
        let (x, y) = if scene.is_calm() { (0, 0) } else { SHAKE[left] };
        (x.into(), y.into())
    }
}

/// Each piece's place follows from its number and the time, so there is no state.
fn stage_confetti(scene: &mut Scene, time: i32) {
    for piece in 0..CONFETTI_PIECES {
        if !scene.has_time_for_flourish() {
            return;
        }
        let scatter = piece * 37 % 64;
        let sway = ((time + scatter) / 4 % 8 - 4).abs();
        let y = time * (6 + piece % 4) / 4 - scatter - 8;
        let flutter = (time + scatter) / 8 % 2;
        let picture = CONFETTI.frame((piece % 4 * 2 + flutter) as usize);
        scene.sprite(picture, piece * 12 + sway * 2 - 4, y);
    }
}
