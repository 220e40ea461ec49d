//! Shelves of trophies, with a silhouette for each that is not won, and the way to the music room.

use heapless::Vec;

use super::shelves;
use super::shelves::{all_trophies, trophies_in};
use crate::modes::music::stage_plank;
use crate::shell::trophies::{Trophy, TrophySet, TrophyShelf, WonTrophies};
use crate::shell::{Context, Info};
use crate::ui::{Action, Colour, Cue, Glide, Interface, Picture, Rect, Scene, Style, art};

/// The wall has this many shelves, two abreast. The last is the gramophone's,
/// and any that there is no room for before it are left out.
const BAYS: usize = 6;
/// The most trophies on a shelf.
pub(super) const PLACES: usize = 7;
/// The most that have a gap between them, and the middle one of those.
const SPACED_PLACES: usize = 5;
const MIDDLE: usize = SPACED_PLACES / 2;
/// Where the first trophy is on the screen.
const ORIGIN: (i32, i32) = (4, 21);
/// In tiles: a shelf's width, and the steps to the next across and down.
const WIDTH: i32 = 14;
const PITCH: (i32, i32) = (15, 4);
const PLAQUE: Rect = Rect::new(2, 111, 236, 34);

pub(super) enum Leave {
    Back,
    ToMusic,
}

pub(super) struct Room {
    shelves: Vec<(&'static str, TrophyShelf), { BAYS - 1 }>,
    won: TrophySet,
    /// Those that are on show for the first time.
    new: TrophySet,
    bay: usize,
    place: usize,
    cursor: Glide,
    /// How many bays are on the board.
    staged: usize,
}

impl Room {
    pub const fn new() -> Self {
        Self {
            shelves: Vec::new(),
            won: TrophySet::NONE,
            new: TrophySet::NONE,
            bay: 0,
            place: 0,
            cursor: Glide::new(),
            staged: 0,
        }
    }

    /// The tile at the top left of a place in a bay.
    fn tile(&self, bay: usize, place: usize) -> (i32, i32) {
        let spacing = if self.ends(bay).1 < SPACED_PLACES {
            3
        } else {
            2
        };
        let (bay, place) = (bay as i32, place as i32);
        (bay % 2 * PITCH.0 + place * spacing, bay / 2 * PITCH.1)
    }

    fn pixel(&self, bay: usize, place: usize) -> (i32, i32) {
        let (column, row) = self.tile(bay, place);
        (ORIGIN.0 + 8 * column, ORIGIN.1 + 8 * row)
    }

    /// The cursor starts on the first that is new.
    pub fn enter(&mut self, games: &[&Info], cx: &mut Context) {
        self.shelves = shelves(games).take(BAYS - 1).collect();
        self.read_trophies(cx);
        let first = self.new_places().next();
        (self.bay, self.place) = first.unwrap_or_default();
    }

    fn read_trophies(&mut self, cx: &mut Context) {
        let WonTrophies { won, unseen } = cx.save.get_or_default();
        if won != self.won {
            (self.won, self.new, self.staged) = (won, self.new.with(unseen), 0);
            cx.redraw();
        }
        if unseen != TrophySet::NONE {
            let unseen = TrophySet::NONE;
            cx.save.put(&WonTrophies { won, unseen });
            // What has been seen here is no longer news.
            cx.new_trophies = TrophySet::NONE;
        }
    }

    fn new_places(&self) -> impl Iterator<Item = (usize, usize)> {
        let shelves = self.shelves.iter().enumerate();
        shelves.flat_map(move |(bay, (_, shelf))| {
            let places = shelf.list.iter().enumerate();
            places.filter_map(move |(place, it)| self.new.has(it).then_some((bay, place)))
        })
    }

    /// None on the gramophone.
    fn chosen(&self) -> Option<(&'static Trophy, Picture)> {
        self.shelves.get(self.bay)?.1.iter().nth(self.place)
    }

    /// The first and the last place of `bay` that have something in them.
    fn ends(&self, bay: usize) -> (usize, usize) {
        let last = |(_, shelf): &(_, TrophyShelf)| (0, shelf.list.len().saturating_sub(1));
        self.shelves.get(bay).map_or((MIDDLE, MIDDLE), last)
    }

    fn step(&mut self, (across, down): (i32, i32)) {
        let (first, last) = self.ends(self.bay);
        let (bay, place) = match (across, down) {
            (1.., _) if self.place == last => (self.bay ^ 1, 0),
            (..=-1, _) if self.place == first => (self.bay ^ 1, PLACES),
            (1.., _) => (self.bay, self.place + 1),
            (..=-1, _) => (self.bay, self.place - 1),
            (_, 1..) => ((self.bay + 2) % BAYS, self.place),
            _ => ((self.bay + BAYS - 2) % BAYS, self.place),
        };
        let (first, last) = self.ends(bay);
        (self.bay, self.place) = (bay, place.max(first).min(last));
    }

    pub fn update(&mut self, cx: &mut Context) -> Option<Leave> {
        self.read_trophies(cx);
        if cx.backs_out() {
            return Some(Leave::Back);
        }
        let is_on_gramophone = self.bay >= self.shelves.len();
        if cx.input.pressed(Action::NextPage)
            || is_on_gramophone && cx.input.pressed(Action::Confirm)
        {
            cx.play(Cue::Confirm);
            return Some(Leave::ToMusic);
        }
        if cx.input.step() != (0, 0) {
            self.step(cx.input.step());
            cx.play(Cue::Cursor);
        }
        None
    }

    fn look(&self, trophy: &Trophy, picture: Picture) -> Picture {
        match self.won.has(trophy) {
            true => picture,
            false => picture.in_palette(art::UNWON_COLOURS),
        }
    }

    fn stage_shelf(&self, bay: usize, scene: &mut Scene) {
        let (column, row) = self.tile(bay, 0);
        stage_plank((column, row + 2), WIDTH, scene);
        let Some((_, shelf)) = self.shelves.get(bay) else {
            return scene.tiles(self.tile(bay, MIDDLE).0, row, art::GRAMOPHONE);
        };
        for (place, (trophy, picture)) in shelf.iter().enumerate() {
            scene.tiles(self.tile(bay, place).0, row, self.look(trophy, picture));
        }
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        scene.backdrop(art::CABINET_BACK, 0, 0);
        scene.place_board(ORIGIN.0, ORIGIN.1);
        if scene.is_fresh() {
            self.staged = 0;
        }
        if self.staged < BAYS {
            self.stage_shelf(self.staged, scene);
            self.staged += 1;
            scene.hold();
        }
        let (x, y) = self.cursor.toward(self.pixel(self.bay, self.place));
        scene.corners(Rect::new(x - 4, y - 4, 24, 21));
        let picture = self.chosen().map(|(it, picture)| self.look(it, picture));
        scene.front_sprite(art::ROSETTE, PLAQUE.x + 4, PLAQUE.y + 1);
        let picture = picture.unwrap_or(art::GRAMOPHONE);
        scene.front_sprite(picture, PLAQUE.x + 12, PLAQUE.y + 9);
        if self.has_new() {
            self.stage_sparkles(scene);
        }
    }

    pub fn has_new(&self) -> bool {
        self.new != TrophySet::NONE
    }

    /// They take turns on the new ones, so that there are few at once.
    fn stage_sparkles(&self, scene: &mut Scene) {
        let time = if scene.is_calm() {
            1
        } else {
            scene.frames() as usize / 4
        };
        for (bay, place) in self.new_places() {
            let frame = if scene.is_calm() {
                time
            } else {
                (time + 3 * bay + 5 * place) % 8
            };
            if frame < art::SPARKLE.frames() {
                let (x, y) = self.pixel(bay, place);
                scene.sprite(art::SPARKLE.frame(frame), x + 11, y - 3);
            }
        }
    }

    pub fn draw(&self, ui: &mut Interface) {
        let (won, all) = (trophies_in(self.won).count(), all_trophies().count());
        match won {
            0 => ui.title_bar("Trophies", format_args!("{all} to win")),
            _ => ui.title_bar("Trophies", format_args!("{won} of {all}")),
        }
        for bay in 0..BAYS {
            let name = self.shelves.get(bay).map_or("Music room", |shelf| shelf.0);
            let (x, y) = self.pixel(bay, 0);
            let width = ui.width(Style::TINY, name);
            let label = Rect::new(x + 4 * WIDTH - 3 - width / 2, y + 17, width + 6, 7);
            ui.rounded(label, Colour::Paper);
            ui.text(label.x + 3, label.y + 1, Style::TINY, name);
        }
        ui.window(PLAQUE);
        let (name, how, is_won) = match self.chosen() {
            Some((trophy, _)) => (trophy.name, trophy.how, self.won.has(trophy)),
            None => ("Music room", "Hear every tune, and see who dances.", true),
        };
        let (x, y) = (PLAQUE.x + 40, PLAQUE.y + 5);
        let colour = if is_won { Colour::Ink } else { Colour::Muted };
        ui.text(x, y, Style::TITLE.colour(colour), name);
        ui.text(x, y + 15, Style::TEXT, how);
        let Some((trophy, _)) = self.chosen() else {
            return ui.prompts("✚ Look    Ⓐ Listen    Ⓑ Back");
        };
        let (state, colour) = match is_won {
            true if self.new.has(trophy) => ("★ New!", Colour::Gold),
            true => ("✓ Won", Colour::Good),
            false => ("Not yet", Colour::Muted),
        };
        let style = Style::TEXT.colour(colour).right();
        ui.text(PLAQUE.right() - 6, y + 2, style, state);
        ui.prompts("✚ Look    Ⓡ Music    Ⓑ Back");
    }
}
