//! The title and home screen: a card for each game, with its progress.

use heapless::Vec;

use super::games::MOST_GAMES;
use super::shell::{Info, Mood};
use super::{Context, Exit, Screen};
use crate::save::{Save, Status};
use crate::ui::{Action, Colour, Cue, Glide, Interface, Label, Rect, Scene, Style, art, wrap};

const IDLE_FRAMES_TO_DEMO: u32 = 20 * 60;
/// Two rows of two cards show at once. More games make more pages.
const CARDS_A_PAGE: usize = 4;

struct Card {
    info: &'static Info,
    progress: [Label; 2],
}

pub(super) struct Home {
    /// Filled a card a frame, because working out progress reads the save.
    cards: Vec<Card, MOST_GAMES>,
    games: usize,
    cursor: usize,
    glide: Glide,
}

fn card_rect(index: usize) -> Rect {
    Rect::new(
        5 + (index % 2) as i32 * 117,
        45 + (index / 2 % 2) as i32 * 50,
        113,
        47,
    )
}

impl Home {
    pub const fn new() -> Self {
        Self {
            cards: Vec::new(),
            games: 0,
            cursor: 0,
            glide: Glide::new(),
        }
    }

    pub fn enter(&mut self, cursor: usize, games: usize) {
        *self = Self {
            cursor: cursor.min(games - 1),
            games,
            ..Self::new()
        };
    }

    /// Has the cards made again.
    pub fn refresh(&mut self) {
        self.enter(self.cursor, self.games);
    }

    pub fn missing_card(&self) -> Option<usize> {
        (self.cards.len() < self.games).then_some(self.cards.len())
    }

    pub fn add_card(&mut self, info: &'static Info, progress: [Label; 2]) {
        self.cards.push(Card { info, progress }).ok();
    }

    fn visible_cards(&self) -> impl Iterator<Item = (usize, &Card)> {
        let first = self.cursor - self.cursor % CARDS_A_PAGE;
        self.cards.iter().enumerate().skip(first).take(CARDS_A_PAGE)
    }
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        let (across, down) = cx.input.step();
        if (across, down) != (0, 0) {
            self.cursor = wrap(self.cursor, across + 2 * down, self.games);
            cx.play(Cue::Cursor);
        }
        let exit = if cx.input.pressed(Action::Confirm) {
            Exit::Game(self.cursor)
        } else if cx.input.pressed(Action::NextPage) {
            Exit::Mode(self.cursor)
        } else if cx.input.pressed(Action::Extra) {
            Exit::Settings
        } else {
            return (cx.input.idle_frames() == IDLE_FRAMES_TO_DEMO).then_some(Exit::Demo);
        };
        cx.play(Cue::Confirm);
        Some(exit)
    }

    fn stage(&mut self, scene: &mut Scene) {
        scene.drifting_backdrop(art::BACKDROP_HOME);
        if scene.is_fresh() {
            scene.tiles(3, 1, art::LOGO);
        }
        if self.missing_card().is_some() {
            scene.hold();
        }
        let beat = scene.frames() as usize / 16 % 2;
        for (index, card) in self.visible_cards() {
            let rect = card_rect(index);
            let mood = if index == self.cursor {
                Mood::Cheering
            } else {
                Mood::Idle
            };
            scene.front_sprite(
                mood.animate(card.info.mascot, scene.frames()),
                rect.x + 6,
                rect.y + 7,
            );
        }
        let target = card_rect(self.cursor);
        let (x, y) = self.glide.toward((target.x, target.y));
        let reach = -2 - beat as i32;
        scene.corners(Rect { x, y, ..target }.inset(reach, reach));
    }

    fn draw(&self, ui: &mut Interface, save: &Save) {
        for (index, card) in self.visible_cards() {
            let rect = card_rect(index);
            let colour = if index == self.cursor {
                Colour::Accent
            } else {
                Colour::Ink
            };
            ui.window(rect);
            ui.text(
                rect.x + 42,
                rect.y + 6,
                Style::TITLE.colour(colour),
                card.info.title,
            );
            for (line, y) in card.progress.iter().zip([21, 32]) {
                ui.text(
                    rect.x + 42,
                    rect.y + y,
                    Style::TEXT.colour(Colour::Muted),
                    line,
                );
            }
        }
        let warning = if save.status() == Status::Working {
            ""
        } else {
            "    ✗ Not saving"
        };
        let more = if self.games > CARDS_A_PAGE {
            "✚ More    "
        } else {
            ""
        };
        ui.prompts(format_args!("{more}Ⓐ Play    Ⓢ Settings{warning}"));
    }
}
