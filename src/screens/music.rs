//! The music room: a key of a piano for each tune, and the mascots dancing on its lid.

use super::Context;
use super::shell::{Info, Mood};
use crate::ui::{Action, Colour, Cue, Interface, Rect, Scene, Style, Tune, WIDTH, art, wrap};

/// A tune, as the room tells of it.
struct Piece {
    tune: Tune,
    title: &'static str,
    kind: &'static str,
    /// Where it is heard.
    place: &'static str,
    /// The frames of each step of the dance, round and round.
    beats: &'static [u8],
}

const fn piece(tune: Tune, [title, kind, place]: [&'static str; 3], beats: &'static [u8]) -> Piece {
    Piece {
        tune,
        title,
        kind,
        place,
        beats,
    }
}

#[rustfmt::skip]
static PIECES: &[Piece] = &[
    piece(Tune::Title, ["Take Your Partners", "An overture", "The home screen"], &[26]),
    piece(Tune::Mines, ["Tiptoe", "A slow waltz", "Mines"], &[36]),
    piece(Tune::Craters, ["Mind the Gap", "A stroll", "Craters: its menus, and the meadow"], &[32]),
    piece(Tune::Keep, ["Battlements", "A march", "Craters: the keep"], &[28]),
    piece(Tune::Harbour, ["Fair Winds", "A sea song", "Craters' harbour, and Snake's lily pond"], &[39]),
    piece(Tune::Polka, ["Rich Pickings", "A polka", "Craters' quarry, and Snake's berry patch"], &[32]),
    piece(Tune::Cogs, ["A Tooth Missing", "Seven beats to the bar", "Craters' foundry, and clockwork anywhere"], &[24, 24, 36]),
    piece(Tune::Moon, ["Thin Air", "A nocturne", "Craters' glacier, and wherever the moon is"], &[40]),
    piece(Tune::Embers, ["Embers", "A fire dance", "Craters: the temple and the caldera"], &[45, 45, 30]),
    piece(Tune::Snake, ["Tail Chase", "A chase", "Snake: endless games, and the orchard"], &[24]),
    piece(Tune::Match, ["Fangs Out", "A duel", "Snake: matches"], &[22]),
    piece(Tune::Swap, ["Change Places", "A bossa nova", "Swap"], &[30]),
    piece(Tune::Race, ["Neck and Neck", "A galop", "The medley, and races"], &[20]),
];

/// About how long the last tune takes to fade, before the next starts.
const FADE_FRAMES: u8 = 12;
const CARD: Rect = Rect::new(8, 20, 224, 44);
const KEY_WIDTH: i32 = 16;
const KEYS: Rect = Rect::new(16, 120, KEY_WIDTH * PIECES.len() as i32, 24);
const LID: i32 = KEYS.y - 8;

pub(super) struct MusicRoom {
    games: &'static [&'static Info],
    chosen: usize,
    is_muted: bool,
    /// The steps danced, the place in the piece's beats, and the frames into this one and of it all.
    steps: u32,
    beat: usize,
    age: u8,
    length: u8,
}

impl MusicRoom {
    pub const NAME: &str = "music";

    /// It opens at the tune that is playing.
    pub fn new(games: &'static [&'static Info], cx: &Context) -> Self {
        let is_playing = |piece: &Piece| Some(piece.tune) == cx.frame.sound.tune;
        Self {
            games,
            chosen: PIECES.iter().position(is_playing).unwrap_or(0),
            is_muted: cx.settings().music_volume == 0,
            steps: 0,
            beat: 0,
            age: 0,
            length: FADE_FRAMES,
        }
    }

    pub fn tune(&self) -> Tune {
        PIECES[self.chosen].tune
    }

    /// Returns whether the player has left.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let step = cx.input.step().0 + cx.input.pages() + i32::from(cx.input.pressed(Action::Confirm));
        if step != 0 {
            self.chosen = wrap(self.chosen, step.signum(), PIECES.len());
            (self.steps, self.beat, self.age, self.length) = (0, 0, 0, FADE_FRAMES);
            cx.play(Cue::Cursor);
        }
        self.age += 1;
        if self.age == self.length {
            let beats = PIECES[self.chosen].beats;
            (self.age, self.length) = (0, beats[self.beat]);
            self.beat = wrap(self.beat, 1, beats.len());
            self.steps = self.steps.wrapping_add(1);
        }
        cx.input.pressed(Action::Back)
    }

    pub fn stage(&self, scene: &mut Scene) {
        /// How high a hop is, in each of the frames before the beat that it lands on.
        const HOP: [i32; 12] = [0, 2, 4, 5, 6, 7, 7, 7, 6, 5, 4, 2];
        scene.backdrop(art::CABINET_BACK, 0, 0);
        if scene.is_fresh() {
            scene.place_board(KEYS.x - 8, LID);
            let tiles = KEYS.width / 8 + 2;
            for x in 0..tiles {
                let part = usize::from(x > 0) + usize::from(x == tiles - 1);
                scene.tiles(x, 0, art::PLANK.frame(part));
            }
        }
        let is_dancing = self.steps > 0 && !self.is_muted;
        let left = WIDTH / 2 + 6 - 22 * self.games.len() as i32;
        for (index, game) in (0..).zip(self.games) {
            let x = left + 44 * index as i32;
            if !is_dancing {
                scene.sprite(Mood::Idle.pose(game.mascot, 0), x, LID - 31);
                continue;
            }
            // They take turns: one pair cheers and sings, while the other makes ready to.
            let turn = self.steps.wrapping_add(index);
            let (mood, hop) = match turn % 2 {
                0 => (Mood::Cheering, None),
                _ => (Mood::Idle, HOP.get(usize::from(self.length - self.age - 1))),
            };
            let y = LID - 31 - hop.filter(|_| !scene.is_calm()).unwrap_or(&0);
            scene.sprite(mood.pose(game.mascot, turn / 2), x, y);
            if mood == Mood::Cheering {
                let note = art::MUSIC_NOTE.frame((turn / 2 + index) as usize % 4);
                let rise = i32::from(self.age / 3);
                scene.sprite(note, x + 28 + rise / 3, LID - 32 - rise);
            }
        }
    }

    pub fn draw(&self, ui: &mut Interface) {
        let piece = &PIECES[self.chosen];
        let place = format_args!("{} of {}", self.chosen + 1, PIECES.len());
        ui.title_bar("Music room", place);
        ui.window(CARD);
        let (x, text) = (CARD.centre_x(), Style::TEXT.centred());
        ui.text(x, CARD.y + 5, Style::TITLE.colour(Colour::Accent).centred(), piece.title);
        match self.is_muted {
            true => ui.text(x, CARD.y + 19, text.colour(Colour::Bad), "Music volume is 0 in the settings"),
            false => ui.text(x, CARD.y + 19, text.colour(Colour::Muted), piece.kind),
        };
        ui.text(x, CARD.y + 30, text, piece.place);
        self.draw_keys(ui);
        ui.prompts("◀ ▶ Another tune    Ⓑ Back");
    }

    fn draw_keys(&self, ui: &mut Interface) {
        let Rect { x, y, height, .. } = KEYS;
        ui.fill(Rect::new(x - 4, y, KEYS.width + 7, height + 2), Colour::Black);
        for key in 0..PIECES.len() {
            let (colour, height) = match key == self.chosen {
                true => (Colour::Accent, height + 1),
                false => (Colour::White, height - 1),
            };
            ui.fill(Rect::new(x + KEY_WIDTH * key as i32, y, KEY_WIDTH - 1, height), colour);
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
        for piece in PIECES {
            rig.assert_shows(&piece.title.to_uppercase());
            heard.push(playing(&rig));
            rig.wait(50);
            rig.shot(&format!("music-{:?}", piece.tune));
            rig.press(Buttons::RIGHT);
        }
        assert!(Tune::ALL.iter().all(|tune| heard.contains(tune)));
        rig.press(Buttons::LEFT);
        rig.press(Buttons::B);
        assert_eq!((rig.screen(), playing(&rig)), ("settings", Tune::Title));
    }

    #[test]
    fn the_dance_keeps_the_time_of_each_score() {
        for piece in PIECES {
            let name = format!("{:?}", piece.tune).to_lowercase();
            let file = format!("{}/sfx/{name}.sfx", env!("CARGO_MANIFEST_DIR"));
            // A tune from a tracker has no such file.
            let Ok(score) = std::fs::read_to_string(file) else {
                continue;
            };
            let option = |key| {
                let mut words = score.split_whitespace();
                words.find_map(|word| word.strip_prefix(key)?.parse::<u32>().ok())
            };
            let bar = option("step=").unwrap() * option("bar=").unwrap();
            let round: u32 = piece.beats.iter().copied().map(u32::from).sum();
            assert!(bar.is_multiple_of(round), "{name}");
        }
    }
}
