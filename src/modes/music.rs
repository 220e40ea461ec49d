//! The music room: a key of a piano for each tune, and the mascots dancing on its lid.

use crate::shell::dance::Dance;
use crate::shell::{Context, Info, Mood};
use crate::ui::{Action, Colour, Cue, Interface, Rect, Scene, Style, Tune, WIDTH, art, wrap};

const CARD: Rect = Rect::new(8, 20, 224, 44);
const KEY_WIDTH: i32 = 16;
const KEYS: Rect = Rect::new(16, 120, KEY_WIDTH * Tune::ALL.len() as i32, 24);
const LID: i32 = KEYS.y - 8;

/// A shelf from this tile of the board, so many `tiles` long. The trophies stand on them too.
pub(crate) fn stage_plank((column, row): (i32, i32), tiles: i32, scene: &mut Scene) {
    for x in 0..tiles {
        let part = usize::from(x > 0) + usize::from(x == tiles - 1);
        scene.tiles(column + x, row, art::PLANK.frame(part));
    }
}

pub(crate) struct MusicRoom {
    games: &'static [&'static Info],
    chosen: usize,
    is_muted: bool,
    dance: Dance,
}

impl MusicRoom {
    pub const NAME: &str = "music";

    /// It opens at the tune that is playing.
    pub fn new(games: &'static [&'static Info], cx: &Context) -> Self {
        Self {
            games,
            chosen: cx.frame.sound.tune.map_or(0, |tune| tune as usize),
            is_muted: cx.settings().music_volume == 0,
            dance: cx.dance,
        }
    }

    pub fn tune(&self) -> Tune {
        Tune::ALL[self.chosen]
    }

    /// Returns whether the player has left.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let step =
            cx.input.step().0 + cx.input.pages() + i32::from(cx.input.pressed(Action::Confirm));
        if step != 0 {
            self.chosen = wrap(self.chosen, step.signum(), Tune::ALL.len());
            cx.play(Cue::Cursor);
        }
        self.dance = cx.dance;
        cx.input.pressed(Action::Back)
    }

    pub fn stage(&self, scene: &mut Scene) {
        scene.backdrop(art::CABINET_BACK, 0, 0);
        if scene.is_fresh() {
            scene.place_board(KEYS.x - 8, LID);
            stage_plank((0, 0), KEYS.width / 8 + 2, scene);
        }
        let is_dancing = self.dance.steps > 0 && !self.is_muted;
        let left = WIDTH / 2 + 6 - 22 * self.games.len() as i32;
        for (index, game) in (0..).zip(self.games) {
            let x = left + 44 * index as i32;
            if !is_dancing {
                scene.sprite(Mood::Idle.pose(game.mascot, 0), x, LID - 31);
                continue;
            }
            let (mood, pose, hop) = self.dance.figure(index);
            let y = LID - 31 - if scene.is_calm() { 0 } else { hop };
            scene.sprite(mood.pose(game.mascot, pose), x, y);
            if mood == Mood::Cheering {
                let note = art::MUSIC_NOTE.frame((pose + index) as usize % 4);
                let rise = i32::from(self.dance.age / 3);
                scene.sprite(note, x + 28 + rise / 3, LID - 32 - rise);
            }
        }
    }

    pub fn draw(&self, ui: &mut Interface) {
        let piece = self.tune().about();
        let place = format_args!("{} of {}", self.chosen + 1, Tune::ALL.len());
        ui.title_bar("Music room", place);
        ui.window(CARD);
        let (x, text) = (CARD.centre_x(), Style::TEXT.centred());
        ui.text(
            x,
            CARD.y + 5,
            Style::TITLE.colour(Colour::Accent).centred(),
            piece.title,
        );
        match self.is_muted {
            true => ui.text(
                x,
                CARD.y + 19,
                text.colour(Colour::Bad),
                "Music volume is 0 in the settings",
            ),
            false => ui.text(x, CARD.y + 19, text.colour(Colour::Muted), piece.kind),
        };
        ui.text(x, CARD.y + 30, text, piece.place);
        self.draw_keys(ui);
        ui.prompts("◀ ▶ Another tune    Ⓑ Back");
    }

    fn draw_keys(&self, ui: &mut Interface) {
        let Rect { x, y, height, .. } = KEYS;
        ui.fill(
            Rect::new(x - 4, y, KEYS.width + 7, height + 2),
            Colour::Black,
        );
        for key in 0..Tune::ALL.len() {
            let (colour, height) = match key == self.chosen {
                true => (Colour::Accent, height + 1),
                false => (Colour::White, height - 1),
            };
            ui.fill(
                Rect::new(x + KEY_WIDTH * key as i32, y, KEY_WIDTH - 1, height),
                colour,
            );
        }
        // From C, there is a black key before each of these.
        for key in [1, 2, 4, 5, 6, 8, 9, 11, 12] {
            ui.fill(Rect::new(x + KEY_WIDTH * key - 5, y, 9, 13), Colour::Black);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Buttons;
    use crate::testing::Rig;

    fn playing(rig: &Rig) -> Tune {
        rig.app.frame().sound().tune.unwrap()
    }

    #[test]
    fn the_room_plays_every_tune_and_leaves_the_one_that_it_found() {
        let mut rig = Rig::new();
        rig.press(Buttons::SELECT);
        rig.choose("Music room");
        let mut heard = Vec::new();
        for tune in Tune::ALL {
            let piece = tune.about();
            rig.assert_shows(&piece.title.to_uppercase());
            heard.push(playing(&rig));
            rig.wait(50);
            rig.shot(&format!("music-{tune:?}"));
            rig.press(Buttons::RIGHT);
        }
        assert!(Tune::ALL.iter().all(|tune| heard.contains(tune)));
        rig.press(Buttons::LEFT);
        rig.press(Buttons::B);
        assert_eq!((rig.screen(), playing(&rig)), ("settings", Tune::Title));
    }
}
