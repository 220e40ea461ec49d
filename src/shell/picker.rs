//! The level picker of any game with levels and stars: a map of up to nine, and
//! a preview of the one under the cursor.

use core::ops::Range;

use super::level_map::{LevelMap, MapLook, PLACES};
use super::{Context, Game, Go, Page, Work};
use crate::cost::{self, Cost};
use crate::save::Save;
use crate::ui::{Action, Colour, Cue, Interface, Label, Rect, Scene, Style, wrap};

/// The window around the preview. Its inside is 15x9 tiles, on a tile's edge.
const PREVIEW: Rect = Rect::new(108, 20, 128, 80);
const DETAILS: Rect = Rect::new(108, 100, 128, 45);

/// The levels that are open before any is won.
pub(crate) const OPEN_AT_FIRST: usize = 3;

/// The wins that open the level at `place` in an order. Each win opens a level and every
/// fourth win two, so hard levels that are left behind never block.
pub(crate) const fn wins_to_reach(place: usize) -> usize {
    let levels = (place + 1).saturating_sub(OPEN_AT_FIRST);
    levels - levels / 5
}

/// A game that has levels, numbered from 0, on pages.
pub(crate) trait Levels: Game {
    /// What the game calls a page, in up to seven letters.
    const PAGE: &'static str;

    fn page_count(&self) -> usize;
    /// A page's title, and its one to nine levels.
    fn page(&self, number: usize) -> (&'static str, Range<usize>);
    fn page_of(&self, level: usize) -> usize;
    fn country(&self, page: usize) -> MapLook;

    /// The level that the cursor is on. The game keeps it, so that it can follow play.
    fn picked(&self) -> usize;
    fn pick(&mut self, level: usize);
    /// The row of a menu that plays `level`.
    fn play_item(&self, level: usize) -> Self::Item;

    /// From 1 to 3, or 0 until it is won.
    fn stars(&self, level: usize) -> u8;
    /// How many more wins open `level`: 0 if it is open.
    fn wins_to_open(&self, level: usize) -> usize;
    /// Its name, the player's best, and what to aim for.
    fn details(&self, level: usize, save: &Save) -> (&'static str, Label, Label);

    /// Draws the picked level from the board's tile at `corner`. While
    /// `is_busy`, a new one should wait for the next frame.
    fn stage_preview(&mut self, _corner: (i32, i32), _is_busy: bool, _scene: &mut Scene) {}
    /// Draws on the inside of the preview, for a game whose levels are not in tiles.
    fn draw_preview(&self, _inside: Rect, _ui: &mut Interface) {}
}

pub(crate) struct Picker {
    /// Whether this frame has a press, and so text to draw.
    is_busy: bool,
    map: LevelMap,
}

impl Picker {
    pub const fn new() -> Self {
        Self {
            is_busy: false,
            map: LevelMap::new(),
        }
    }

    fn read_page(&mut self, game: &impl Levels) {
        let (_, levels) = game.page(game.page_of(game.picked()));
        self.map.here = game.picked().saturating_sub(levels.start);
        let stop = |level| (game.wins_to_open(level) == 0).then(|| game.stars(level));
        self.map.stops = levels.take(PLACES.len()).map(stop).collect();
    }

    /// Going off the left or right side turns to the next page.
    fn move_cursor(&mut self, game: &mut impl Levels, cx: &mut Context) {
        let (across, down) = cx.input.step();
        let pages = cx.input.axis(Action::PreviousPage, Action::NextPage);
        if (across, down, pages) == (0, 0, 0) {
            return;
        }
        let (column, row) = PLACES[self.map.here.min(PLACES.len() - 1)];
        let is_off_side = !PLACES[..self.map.stops.len()].contains(&(column + across, row));
        let (turn, column) = match across {
            // A road may end short of the left side.
            -1 if is_off_side && column > 0 => return,
            1 if is_off_side => (1, 0),
            -1 if is_off_side => (-1, 2),
            _ => (pages, column + across),
        };
        let page = wrap(game.page_of(game.picked()), turn, game.page_count());
        let (_, levels) = game.page(page);
        self.map.here = nearest((column, row), down, levels.len());
        game.pick(levels.start + self.map.here);
        if turn == 0 {
            return cx.play(Cue::Cursor);
        }
        cx.play(Cue::Adjust);
        cx.refresh();
        self.read_page(game);
    }
}

impl<G: Levels> Page<G> for Picker {
    fn enter(&mut self, game: &mut G, _: &mut Context) {
        self.read_page(game);
    }

    fn update(&mut self, game: &mut G, cx: &mut Context) -> Go<G> {
        self.is_busy = cx.input.any_repeats();
        if cx.backs_out() {
            return Go::Back;
        }
        if cx.input.pressed(Action::Confirm) {
            if game.wins_to_open(game.picked()) == 0 {
                cx.play(Cue::Confirm);
                return Go::Choose(game.play_item(game.picked()));
            }
            cx.play(Cue::Refuse);
        } else if self.is_busy {
            self.move_cursor(game, cx);
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut G, scene: &mut Scene) {
        if scene.is_fresh() {
            let country = game.country(game.page_of(game.picked()));
            self.map.lay_out(country, scene);
        }
        let corner = ((PREVIEW.x + 4) / 8, (PREVIEW.y + 4) / 8);
        game.stage_preview(corner, self.is_busy && !scene.is_fresh(), scene);
        self.map.stage_mascot(G::INFO.mascot, scene);
    }

    fn draw(&self, game: &G, ui: &mut Interface, save: &Save) {
        let (level, number) = (game.picked(), game.page_of(game.picked()));
        draw_title(game.page(number).0, &self.map, ui);
        ui.window(PREVIEW);
        ui.fill(PREVIEW.inset(4, 4), Colour::Clear);
        game.draw_preview(PREVIEW.inset(4, 4), ui);
        draw_details(&game.details(level, save), game.wins_to_open(level), ui);
        ui.prompts(format_args!(
            "Ⓐ Play    Ⓛ {} {} of {} Ⓡ    Ⓑ Back",
            G::PAGE,
            number + 1,
            game.page_count()
        ));
    }

    fn cost(&self, _: &G, work: Work) -> Option<Cost> {
        matches!(work, Work::Stage).then_some(cost::STAGE_PREVIEW)
    }
}

/// Of a page of `count` levels, the one `down` rows from a place, or else the last.
fn nearest((column, row): (i32, i32), down: i32, count: usize) -> usize {
    let rows = count.div_ceil(3).max(1);
    let row = wrap((row as usize).min(rows - 1), down, rows) as i32;
    let index = PLACES.iter().position(|&place| place == (column, row));
    index.unwrap_or(0).min(count.saturating_sub(1))
}

fn draw_title(title: &str, map: &LevelMap, ui: &mut Interface) {
    let all = map.stops.len() * 3;
    match map.stops.iter().flatten().sum::<u8>() {
        0 => ui.title_bar(title, format_args!("{all} ★ to win")),
        stars => ui.title_bar(title, format_args!("★ {stars} of {all}")),
    }
}

fn draw_details((name, best, target): &(&str, Label, Label), wins: usize, ui: &mut Interface) {
    let room = DETAILS.inset(6, 5);
    ui.window(DETAILS);
    // A name of two lines leaves one for the rest, and a pack may have one of three.
    let height = ui.paragraph(room, Style::TEXT.colour(Colour::Accent), name);
    if height > 2 * Style::TEXT.line_height() {
        return;
    }
    let has_two_lines = height <= Style::TEXT.line_height();
    let rest = Rect {
        y: room.y + height + 2,
        ..room
    };
    let muted = Style::TEXT.colour(Colour::Muted);
    match wins {
        0 if has_two_lines => ui.paragraph(rest, Style::TEXT, format_args!("{best}\n{target}")),
        0 => ui.paragraph(rest, Style::TEXT, best),
        _ if !has_two_lines => ui.paragraph(rest, muted, format_args!("Win {wins} more first.")),
        1 => ui.paragraph(rest, muted, "Win one more level\nto open it."),
        _ => ui.paragraph(
            rest,
            muted,
            format_args!("Win {wins} more levels\nto open it."),
        ),
    };
}
