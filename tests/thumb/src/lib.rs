//! Makes a bot's presses as sloppy as a thumb's. Buttons are the bits of the
//! GBA's key register, so that the host's soak and the emulator can both use it.

use tinyrand::{RandRange, Seeded, Wyrand};

const RIGHT: u16 = 1 << 4;
const LEFT: u16 = 1 << 5;
const UP: u16 = 1 << 6;
const DOWN: u16 = 1 << 7;

/// Late taps come six a second.
const TAP_FRAMES: u16 = 10;

/// Some buttons, and for how many more frames they go astray.
#[derive(Default)]
struct Slip {
    buttons: u16,
    frames: u16,
}

impl Slip {
    /// Lets a frame pass, and returns the buttons if it is not over.
    fn tick(&mut self) -> u16 {
        let buttons = if self.frames > 0 { self.buttons } else { 0 };
        self.frames = self.frames.saturating_sub(1);
        buttons
    }
}

/// The same seed and the same presses give the same slips.
pub struct SloppyThumb {
    random: Wyrand,
    last: u16,
    /// A button that is let go late, so that it overlaps the next.
    overlap: Slip,
    /// A direction beside the one that is held.
    brush: Slip,
    /// A contact that opens again just after it has closed.
    bounce: Slip,
    /// A button that goes on being tapped.
    late_taps: Slip,
}

impl SloppyThumb {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Wyrand::seed(seed),
            last: 0,
            overlap: Slip::default(),
            brush: Slip::default(),
            bounce: Slip::default(),
            late_taps: Slip::default(),
        }
    }

    /// What is down on a frame on which the player means to hold `meant`.
    pub fn press(&mut self, meant: u16) -> u16 {
        let (pressed, released) = (meant & !self.last, self.last & !meant);
        self.last = meant;
        let bounced = self.bounce.tick();
        if pressed != 0 && self.one_in(8) {
            self.bounce = self.slip(pressed, 1);
        }
        if released != 0 && self.one_in(3) {
            self.overlap = self.slip(released, 4);
        }
        if released != 0 && self.one_in(25) {
            self.late_taps = self.slip(released, 12 * TAP_FRAMES);
        }
        if meant & (RIGHT | LEFT | UP | DOWN) != 0 && self.one_in(10) {
            let sides = if meant & (RIGHT | LEFT) != 0 {
                [UP, DOWN]
            } else {
                [LEFT, RIGHT]
            };
            let side = sides[usize::from(self.one_in(2))];
            self.brush = self.slip(side, 3);
        }
        let is_tapping = self.late_taps.frames % TAP_FRAMES < 4;
        let tapped = self.late_taps.tick() * u16::from(is_tapping);
        (meant | self.overlap.tick() | self.brush.tick() | tapped) & !bounced
    }

    fn one_in(&mut self, odds: u16) -> bool {
        self.random.next_range(0..odds) == 0
    }

    fn slip(&mut self, buttons: u16, longest: u16) -> Slip {
        Slip {
            buttons,
            frames: self.random.next_range(1..longest + 1),
        }
    }
}

#[test]
fn it_overlaps_brushes_bounces_and_taps_late() {
    let mut thumb = SloppyThumb::new(1);
    let mut runs = |meant: &[(u16, usize)]| -> Vec<Vec<u16>> {
        let frames = || {
            meant
                .iter()
                .flat_map(|&(buttons, frames)| vec![buttons; frames])
        };
        (0..100)
            .map(|_| frames().map(|meant| thumb.press(meant)).collect())
            .collect()
    };
    let runs = runs(&[(RIGHT, 6), (1, 4), (0, 150)]);
    assert!(runs.iter().any(|run| run[6] == RIGHT | 1), "no overlap");
    assert!(runs.iter().any(|run| run[3] == RIGHT | UP), "no brush");
    assert!(
        runs.iter().any(|run| run[..3] == [RIGHT, 0, RIGHT]),
        "no bounce"
    );
    assert!(runs.iter().any(|run| run[30..].contains(&1)), "no late tap");
    assert!(runs.iter().all(|run| run[159] == 0));
}
