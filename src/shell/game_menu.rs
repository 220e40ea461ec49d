//! A game's first screen: its choices stand in its scenery, and its mascot
//! says what the one under the cursor is.

use core::fmt::{self, Display};

use heapless::Vec;

use super::scenery::{Scenery, hop};
use super::{Context, Info, Mood};
use crate::ui::{
    Action, Colour, Cue, Glide, Interface, Label, Picture, Rect, Scene, Style, art, wrap,
};

/// Continue, and five of the game's. Any more are left out.
pub(super) const MOST_CHOICES: usize = 6;

/// The middle of each choice, for each count of them. All lie on a tile's edge.
const MIDDLES: [&[u8]; MOST_CHOICES] = [
    &[120],
    &[80, 160],
    &[48, 120, 192],
    &[32, 88, 152, 208],
    &[24, 72, 120, 168, 216],
    &[24, 64, 104, 136, 176, 216],
];
/// The tops of the stands. They are near and far by turns, so that long names have room.
const STANDS: [i32; 2] = [112, 96];

const MASCOT: (i32, i32) = (8, 30);
const BUBBLE: Rect = Rect::new(48, 20, 150, 29);
/// The bubble's tail: its outline, and its inside.
const TAIL: [(Colour, [u8; 7]); 2] = [
    (Colour::Edge, [0x20, 0x30, 0x38, 0x3c, 0x3e, 0x3f, 0x3f]),
    (Colour::Paper, [0xc0, 0xe0, 0xf0, 0xf8, 0xfc, 0xfe, 0x00]),
];
/// How long the mascot cheers on being visited.
const GREETING_FRAMES: u32 = 64;

/// A game's progress in one line: an invitation runs on, and figures stand apart.
pub(crate) fn progress_line([first, second]: &[Label; 2]) -> impl Display {
    let runs_on = second.starts_with(|first: char| first.is_ascii_lowercase());
    let gap = if runs_on { " " } else { "  " };
    fmt::from_fn(move |f| write!(f, "{first}{gap}{second}"))
}

pub(super) enum Request {
    Choice(usize),
    /// To turn the dial by 1 or -1.
    Turn(i32),
    Options,
    Help,
    Back,
}

/// A choice that up and down turn into others.
#[derive(Clone, Copy)]
pub(super) struct Dial {
    pub index: usize,
    pub badge: Option<Picture>,
}

pub(super) struct GameMenu {
    pub choices: Vec<(&'static str, Picture), MOST_CHOICES>,
    pub cursor: usize,
    /// A bit for each choice that has options.
    pub with_options: u8,
    pub dial: Option<Dial>,
    pointer: Glide,
    rows_staged: usize,
}

impl GameMenu {
    pub const fn new() -> Self {
        Self {
            choices: Vec::new(),
            cursor: 0,
            with_options: 0,
            dial: None,
            pointer: Glide::new(),
            rows_staged: 0,
        }
    }

    fn has_options(&self) -> bool {
        self.with_options >> self.cursor & 1 != 0
    }

    /// The middle of the top of a choice's stand.
    fn stand(&self, index: usize) -> (i32, i32) {
        let middles = MIDDLES[self.choices.len().saturating_sub(1)];
        let x = middles.get(index).copied().unwrap_or_default();
        (x.into(), STANDS[index % 2])
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let input = &cx.input;
        let (cue, wish) = if input.pressed(Action::Back) {
            (Cue::Back, Request::Back)
        } else if input.pressed(Action::Confirm) {
            (Cue::Confirm, Request::Choice(self.cursor))
        } else if input.pressed(Action::Extra) && self.has_options() {
            (Cue::Confirm, Request::Options)
        } else if input.pressed(Action::NextPage) {
            (Cue::Confirm, Request::Help)
        } else if let (0, down @ (-1 | 1)) = input.step()
            && self.dial.is_some_and(|dial| dial.index == self.cursor)
        {
            (Cue::Adjust, Request::Turn(down))
        } else {
            // Down and up go along the choices too, as on any other menu.
            let (across, down) = input.step();
            let step = if across != 0 { across } else { down };
            if step != 0 {
                self.cursor = wrap(self.cursor, step, self.choices.len());
                cx.play(Cue::Cursor);
            }
            return None;
        };
        cx.play(cue);
        Some(wish)
    }

    pub fn stage(&mut self, info: &Info, scenery: &Scenery, scene: &mut Scene) {
        if scene.is_fresh() {
            (self.rows_staged, self.pointer) = (0, Glide::new());
            scene.backdrop(scenery.ground, 0, 16);
            for index in 0..self.choices.len() {
                let (x, y) = self.stand(index);
                scene.tiles(x / 8 - 3, y / 8, scenery.stand);
            }
        }
        self.rows_staged = scenery.stage_plan(self.rows_staged, scene);
        scenery.stage_props(scene);

        let frames = scene.frames();
        let mood = match frames {
            ..GREETING_FRAMES => Mood::Cheering,
            _ => Mood::Idle,
        };
        scene.sprite(mood.animate(info.mascot, frames), MASCOT.0, MASCOT.1);
        let lift = hop(frames) / 2;
        for (index, &(_, picture)) in self.choices.iter().enumerate() {
            let (x, y) = self.stand(index);
            let lift = if index == self.cursor { lift } else { 0 };
            scene.sprite(picture, x - 16, y - 24 - lift);
        }
        if let Some(Dial {
            index,
            badge: Some(badge),
        }) = self.dial
        {
            let (x, y) = self.stand(index);
            scene.sprite(badge, x + 8, y - 10);
        }
        let (x, y) = self.pointer.toward(self.stand(self.cursor));
        scene.sprite(art::POINTER.frame(2), x - 8, y - 41 - lift);
    }

    pub fn draw(&self, info: &Info, progress: &[Label; 2], note: &str, ui: &mut Interface) {
        ui.title_bar(info.title, progress_line(progress));

        ui.window(BUBBLE);
        for (colour, bits) in &TAIL {
            ui.bits(BUBBLE.x - 5, BUBBLE.y + 15, 8, 1, *colour, bits);
        }
        let room = BUBBLE.inset(6, 0);
        let height = ui.paragraph_height(room.width, Style::TEXT, note);
        let y = BUBBLE.y + (BUBBLE.height - height) / 2 + 1;
        ui.paragraph(Rect { y, ..room }, Style::TEXT, note);

        for (index, &(name, _)) in self.choices.iter().enumerate() {
            let (x, y) = self.stand(index);
            let (ground, ink) = Colour::of_choice(index == self.cursor);
            ui.plaque(x, y + 11, ground, ink, name);
        }
        if let Some(Dial { index, .. }) = self.dial {
            let (x, y) = self.stand(index);
            let (ground, ink) = Colour::of_choice(index == self.cursor);
            ui.plaque(x - 21, y - 17, ground, ink, "▲");
            ui.plaque(x - 21, y - 3, ground, ink, "▼");
        }
        ui.prompts(match self.has_options() {
            true => "Ⓐ Go   Ⓢ Options   Ⓡ How to play   Ⓑ Back",
            false => "Ⓐ Go    Ⓡ How to play    Ⓑ Back",
        });
    }
}
