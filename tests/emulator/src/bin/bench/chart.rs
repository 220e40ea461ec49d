//! The picture of CPU load over time.

use anyhow::Result;
use quadrille_emulator::{Console, FRAME_CYCLES, Monkey, Screenshot, Script, in_repository};

const PATH: &str = "target/load.png";

/// One strip each, from the top.
const SCRIPTS: [&str; 5] = [
    "mines-expert",
    "craters-play",
    "craters-editor",
    "snake-play",
    "swap-play",
];
/// A pixel each.
const FRAMES: usize = 900;
const GAP: usize = 12;
/// A whole frame's cycles.
const PLOT_HEIGHT: usize = 100;

const PAGE: [u8; 3] = [255, 255, 255];
const GROUND: [u8; 3] = [240, 240, 236];
const RULE: [u8; 3] = [200, 200, 200];
const LIMIT: [u8; 3] = [200, 40, 40];
const IN_PLAY: [u8; 3] = [40, 90, 170];
const ELSEWHERE: [u8; 3] = [225, 160, 70];

/// What the strip is of, and each frame's bar.
struct Strip {
    thumbnail: Screenshot,
    bars: Vec<(usize, [u8; 3])>,
}

impl Strip {
    fn of(script: &str) -> Self {
        let mut console = Console::new();
        console.play(&Script::named(script));
        console.wait(30);
        let (thumbnail, start) = (console.screenshot(), console.frame());
        console.play(&Script(Monkey::new(0).take(FRAMES).collect()));
        let bar = |frame: usize| {
            let is_play = crate::frames::PLAY_SCREENS.contains(&console.screen_at(frame));
            let height = console.cycles()[frame] as usize * PLOT_HEIGHT / FRAME_CYCLES as usize;
            (height, if is_play { IN_PLAY } else { ELSEWHERE })
        };
        Self {
            thumbnail,
            bars: (start..console.frame()).map(bar).collect(),
        }
    }

    fn plot(&self, frame: usize, level: usize) -> [u8; 3] {
        match self.bars[frame] {
            _ if level == PLOT_HEIGHT => LIMIT,
            (height, colour) if level < height => colour,
            _ if level.is_multiple_of(PLOT_HEIGHT / 4) => RULE,
            _ => GROUND,
        }
    }

    /// The screen at half its size, with each pixel the mean of four.
    fn label(&self, x: usize, y: usize) -> [u8; 3] {
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let pixels = corners.map(|(dx, dy)| self.thumbnail.pixel(2 * x + dx, 2 * y + dy));
        [0, 1, 2].map(|channel| pixels.iter().map(|pixel| pixel[channel] / 4).sum())
    }
}

pub fn picture() -> Result<()> {
    let strips = SCRIPTS.map(Strip::of);
    let label = (
        strips[0].thumbnail.width / 2,
        strips[0].thumbnail.height() / 2,
    );
    let (left, pitch) = (label.0 + GAP, PLOT_HEIGHT + 1 + GAP);
    let chart = Screenshot::from_fn(left + FRAMES, pitch * strips.len() - GAP, |x, y| {
        let (strip, y) = (&strips[y / pitch], y % pitch);
        if x < label.0 && y < label.1 {
            strip.label(x, y)
        } else if x >= left && y <= PLOT_HEIGHT {
            strip.plot(x - left, PLOT_HEIGHT - y)
        } else {
            PAGE
        }
    });
    chart.save(in_repository(PATH))?;
    println!("CPU load over time: {PATH}");
    Ok(())
}
