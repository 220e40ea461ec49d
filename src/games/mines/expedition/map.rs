//! The expedition, as the shell's picker shows it.

use core::ops::Range;

use quadrille_rules::mines::Cell;

use super::{ROAD, STOPS, Stop};
use crate::games::mines::built_in::REGIONS;
use crate::games::mines::records::Stars;
use crate::games::mines::tiles::{Tiles, frame};
use crate::games::mines::{Item, MineCount, Mines};
use crate::save::Save;
use crate::shell::{Levels, MapLook, Miniature, wins_to_reach};
use crate::ui::{Colour, Interface, Label, Picture, Rect, Scene, Style, art, label};

/// A region takes two pages.
const STOPS_A_PAGE: usize = ROAD.len() / 2;

const fn look(ground: Picture, border: Picture, landmark: Picture) -> MapLook {
    MapLook {
        ground,
        border,
        landmarks: [landmark, art::MINES_16.frame(frame::FLAG)],
    }
}

pub(super) const LOOKS: [MapLook; REGIONS.len()] = [
    look(art::FLOOR_1, art::WALL_1.frame(0), art::FLOWERS.frame(0)),
    look(
        art::SNAKE_POND_16,
        art::WALL_3.frame(0),
        art::FLOWERS.frame(0),
    ),
    look(art::FLOOR_4, art::WALL_4.frame(0), art::CRATER),
    look(art::FLOOR_5, art::WALL_5.frame(0), art::METAL_CRATE),
    look(art::FLOOR_6, art::WALL_6.frame(0), art::CRACKED_ICE),
    look(art::SNAKE_MOON_16, art::WALL_8.frame(0), art::STAR.frame(0)),
];

/// Where the player is on the road.
pub(in crate::games::mines) struct Map {
    pub stars: Stars,
    pub picked: usize,
    /// The stop that the miniature is of.
    shown: Option<usize>,
    miniature: Miniature,
}

impl Map {
    pub const NEW: Self = Self {
        stars: Stars::NONE,
        picked: 0,
        shown: None,
        miniature: Miniature::NEW,
    };

    pub fn stars_of(&self, stop: usize) -> u8 {
        self.stars.of(STOPS[stop].id())
    }

    fn wins_to_open(&self, stop: usize) -> usize {
        match self.stars_of(stop) {
            0 => wins_to_reach(stop).saturating_sub(self.stars.wins()),
            _ => 0,
        }
    }

    /// The first stop from `start` on, and then round again, that is open and has yet to be won.
    pub fn next_to_win(&self, start: usize) -> Option<usize> {
        let wins = self.stars.wins();
        let mut stops = (start..STOPS.len()).chain(0..start);
        stops.find(|&it| wins_to_reach(it) <= wins && self.stars_of(it) == 0)
    }

    /// Where to go on to from `stop`.
    pub fn after(&self, stop: usize) -> Option<usize> {
        let next = Some(stop + 1).filter(|&it| it < STOPS.len() && self.wins_to_open(it) == 0);
        next.or_else(|| self.next_to_win(0).filter(|&it| it != stop))
    }
}

impl Levels for Mines {
    const PAGE: &'static str = "Map";

    fn page_count(&self) -> usize {
        STOPS.len() / STOPS_A_PAGE
    }

    fn page(&self, number: usize) -> (&'static str, Range<usize>) {
        let first = number * STOPS_A_PAGE;
        (REGIONS[first / ROAD.len()].0, first..first + STOPS_A_PAGE)
    }

    fn page_of(&self, stop: usize) -> usize {
        stop / STOPS_A_PAGE
    }

    fn country(&self, page: usize) -> MapLook {
        LOOKS[page * STOPS_A_PAGE / ROAD.len()]
    }

    fn picked(&self) -> usize {
        self.map.picked
    }

    fn pick(&mut self, stop: usize) {
        self.map.picked = stop;
    }

    fn play_item(&self, stop: usize) -> Item {
        Item::Stop(stop)
    }

    fn stars(&self, stop: usize) -> u8 {
        self.map.stars_of(stop)
    }

    fn wins_to_open(&self, stop: usize) -> usize {
        self.map.wins_to_open(stop)
    }

    fn details(&self, index: usize, _: &Save) -> (&'static str, Label, Label) {
        let (stop, stars) = (STOPS[index], self.map.stars_of(index));
        let (kind, mines) = match stop {
            Stop::Puzzle(puzzle) => ("Puzzle", puzzle.size().mines()),
            Stop::Challenge(it) => ("Challenge", it.difficulty.usual_size().mines()),
        };
        let run = self.map.stars.run(stop.id());
        let aim = match (stop, stars) {
            _ if self.play.unfinished_stop() == Some(index) => label("Ⓐ goes on with it"),
            (_, 3) => label("Every star won"),
            (Stop::Challenge(_), _) if run > 0 => label(format_args!("{run} in a row so far")),
            (Stop::Challenge(_), _) => label("On a fresh board"),
            (Stop::Puzzle(_), 0) => label("No clock, no guessing"),
            (Stop::Puzzle(_), 1) => label("★★ for no slip"),
            (Stop::Puzzle(_), _) => label("★★★ for no hint too"),
        };
        let about = label(format_args!("{kind}, {}", MineCount(mines)));
        (stop.name(), about, aim)
    }

    /// A puzzle is set out in the game of the play screen, which is idle while the map is open.
    fn stage_preview(&mut self, corner: (i32, i32), is_busy: bool, scene: &mut Scene) {
        let (map, board) = (&mut self.map, &mut self.play.game.board);
        let Stop::Puzzle(puzzle) = STOPS[map.picked] else {
            return map.shown = None;
        };
        if is_busy {
            return scene.hold();
        }
        if map.shown.replace(map.picked) != Some(map.picked) || scene.is_fresh() {
            (*board, map.miniature) = (puzzle.board(), Miniature::NEW);
        }
        let sides = (puzzle.width, puzzle.height);
        map.miniature.stage(scene, corner, sides, |place| {
            let cell = place.map(|(x, y)| Cell::new(x, y));
            let cell = cell.filter(|it| board.layout().absent(it.row()) & it.bit() == 0);
            cell.map_or(art::MINES_8.frame(frame::NO_CELL), |it| {
                Tiles::SMALL.face(board.face(it))
            })
        });
    }

    fn draw_preview(&self, inside: Rect, ui: &mut Interface) {
        let Stop::Challenge(challenge) = STOPS[self.map.picked] else {
            return;
        };
        ui.fill(inside, Colour::Paper);
        let (x, centred) = (inside.centre_x(), Style::TEXT.centred());
        let (size, style) = (challenge.difficulty.name(), challenge.style.name());
        ui.text(
            x,
            inside.y + 3,
            centred.colour(Colour::Accent),
            challenge.aim.name(),
        );
        ui.text(x, inside.y + 15, centred, format_args!("{size}, {style}"));
        let held = self.map.stars_of(self.map.picked);
        for (stars, y) in (1..=3).zip((inside.y + 33..).step_by(12)) {
            let colour = if stars <= held {
                Colour::Gold
            } else {
                Colour::Muted
            };
            let row = &"★★★"[..usize::from(stars) * '★'.len_utf8()];
            ui.text(x - 18, y, Style::TEXT.colour(colour).right(), row);
            ui.text(x - 12, y, Style::TEXT, challenge.goal(stars));
        }
    }
}
