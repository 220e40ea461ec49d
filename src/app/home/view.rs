//! The home screen's picture, and the opening animation of its logo and mascots.

use super::{GAMES_A_PAGE, Home};
use crate::games::INFOS;
use crate::modes::{ModeInfo, Modes};
use crate::save::{Save, Status};
use crate::shell::{Info, Mood, progress_line};
use crate::ui::{BOTTOM_BAR, Colour, Interface, Rect, Scene, Style, TOP_BAR, WIDTH, art};

const LOGO: (i32, i32) = (24, 4);
/// The first row of the floor's tiles.
const FLOOR_ROW: i32 = 9;
/// The line that the mascots stand on.
const FEET: i32 = 92;
/// The front of the stage, which bears a line about the choice, and the modes.
const APRON: Rect = Rect::new(0, 110, WIDTH, BOTTOM_BAR.y - 110);

/// The entrance's frames at which the logo and the first mascot start to fall.
/// The others follow at each half beat of the tune.
const LOGO_CUE: u8 = 4;
const MASCOT_CUE: u8 = 14;
const HALF_BEAT: u8 = 13;
/// The height of something that falls and bounces, in each of its frames.
const FALL: [u8; 22] = [
    96, 92, 87, 81, 74, 66, 57, 47, 37, 26, 14, 0, 4, 7, 9, 10, 9, 7, 4, 0, 2, 2,
];

/// The middle of a game's place on the floor.
fn middle(game: usize) -> i32 {
    33 + 58 * (game % GAMES_A_PAGE) as i32
}

impl Home {
    /// Each mode that is offered, with its button and whether it is chosen.
    fn buttons(&self) -> impl Iterator<Item = (&'static ModeInfo, Rect, bool)> {
        let pitch = (WIDTH - 6) / self.modes.len().max(1) as i32;
        self.modes.iter().enumerate().map(move |(place, &mode)| {
            let rect = Rect::new(5 + place as i32 * pitch, APRON.y + 15, pitch - 4, 20);
            (Modes::INFOS[mode], rect, self.mode == Some(place))
        })
    }

    fn page(&self) -> impl Iterator<Item = (usize, &'static Info)> {
        let first = self.game - self.game % GAMES_A_PAGE;
        let games = INFOS[..self.games].iter().copied();
        games.enumerate().skip(first).take(GAMES_A_PAGE)
    }

    fn is_chosen(&self, game: usize) -> bool {
        self.mode.is_none() && game == self.game
    }

    /// How high something is that falls in at `cue`, until it has come to rest.
    fn height(&self, cue: u8) -> Option<i32> {
        let age = usize::from(self.entrance.saturating_sub(cue));
        FALL.get(age).map(|&height| height.into())
    }

    pub(super) fn stage_ballroom(&mut self, scene: &mut Scene) {
        if scene.is_fresh() {
            scene.backdrop(art::BALLROOM_WALL, -8, -8);
            for column in (0..WIDTH / 8).step_by(4) {
                scene.tiles(column, FLOOR_ROW, art::BALLROOM_FLOOR);
            }
        }
        if self.unread_game() == Some(self.game) {
            scene.hold();
        }
        self.entrance = match scene.is_calm() {
            true => u8::MAX,
            false => self.entrance.saturating_add(1),
        };
        let (x, y) = self.spotlight.toward((middle(self.game), FEET));
        if self.mode.is_none() {
            scene.sprite(art::SPOTLIGHT, x - 32, y - 57);
        }
        self.stage_mascots(scene);

        let nod = i32::from(self.dance.age < 4 && !scene.is_calm());
        let top = if scene.is_top_bar_taken() {
            TOP_BAR.bottom()
        } else {
            LOGO.1
        };
        let y = top + self.height(LOGO_CUE).map_or(nod, |height| -height / 2);
        for part in 0..art::LOGO.frames() {
            let x = LOGO.0 + part as i32 * art::LOGO.width();
            scene.sprite(art::LOGO.frame(part), x, y);
        }
        for (mode, Rect { x, y, .. }, is_chosen) in self.buttons() {
            let is_moving = is_chosen && self.dance.steps % 2 == 1;
            scene.front_sprite(mode.icon.frame(is_moving.into()), x + 5, y + 2);
        }
    }

    /// The chosen one cheers and hops on every beat, and the rest sway.
    fn stage_mascots(&self, scene: &mut Scene) {
        for (index, game) in self.page() {
            let place = (index % GAMES_A_PAGE) as u8;
            let (mood, hop) = match self.is_chosen(index) {
                true if scene.is_calm() => (Mood::Cheering, 0),
                true => (Mood::Cheering, self.dance.hop()),
                false => (Mood::Idle, 0),
            };
            let height = self.height(MASCOT_CUE + place * HALF_BEAT).unwrap_or(hop);
            let step = self.dance.steps.wrapping_add(place.into());
            let (x, y) = (middle(index) - 16, FEET - 32 - height);
            scene.sprite(mood.pose(game.mascot, step), x, y);
        }
    }

    pub(super) fn draw_choices(&self, ui: &mut Interface, save: &Save) {
        for (index, game) in self.page() {
            let (ground, ink) = Colour::of_choice(self.is_chosen(index));
            ui.plaque(middle(index), FEET + 3, ground, ink, game.title);
        }
        ui.fill(APRON, Colour::Bar);
        ui.fill(Rect { height: 1, ..APRON }, Colour::Edge);
        let (x, y) = (WIDTH / 2, APRON.y + 4);
        let style = Style::TEXT.colour(Colour::OnBar).centred();
        match (self.mode, &self.progress[self.game]) {
            (Some(mode), _) => _ = ui.text(x, y, style, Modes::INFOS[self.modes[mode]].about),
            (_, Some(progress)) => _ = ui.text(x, y, style, progress_line(progress)),
            _ => {}
        }
        for (mode, rect, is_chosen) in self.buttons() {
            let (ground, ink) = Colour::of_choice(is_chosen);
            ui.rounded(rect, Colour::Edge);
            ui.rounded(rect.inset(1, 1), ground);
            let style = Style::TEXT.colour(ink).centred();
            ui.text(rect.centre_x() + 9, rect.y + 6, style, mode.title);
        }
        let more = match self.games > GAMES_A_PAGE {
            true => "✚ More    ",
            false => "",
        };
        let warning = match save.status() {
            Status::Working if !save.is_refused => "",
            _ => "    ✗ Not saving",
        };
        ui.prompts(format_args!("{more}Ⓐ Go    Ⓢ Settings{warning}"));
    }
}
