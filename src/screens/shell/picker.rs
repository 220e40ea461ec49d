//! The level picker of any game with levels and stars: a page of up to nine, and
//! a preview of the one under the cursor.

use core::ops::Range;

use super::{Game, Go, Page};
use crate::save::Save;
use crate::screens::Context;
use crate::ui::{Action, Colour, Cue, Interface, Label, Rect, Scene, Style, art, wrap};

const GRID: Rect = Rect::new(4, 20, 101, 80);
/// The window around the preview. Its inside is 15x9 tiles, on a tile's edge.
const PREVIEW: Rect = Rect::new(108, 20, 128, 80);
const DETAILS: Rect = Rect::new(4, 103, 232, 40);
const BUTTON: Rect = Rect::new(GRID.x + 4, GRID.y + 4, 31, 24);

/// The column and row of each of a page's levels.
const PLACES: [(i32, i32); 9] = [
    (0, 0),
    (1, 0),
    (2, 0),
    (0, 1),
    (1, 1),
    (2, 1),
    (0, 2),
    (1, 2),
    (2, 2),
];
const STARS: [&str; 4] = ["", "★☆☆", "★★☆", "★★★"];

/// A game that has levels, numbered from 0, on pages.
pub(crate) trait Levels: Game {
    /// What the game calls a page, in up to seven letters.
    const PAGE: &'static str;

    fn page_count(&self) -> usize;
    /// A page's title, and its one to nine levels.
    fn page(&self, number: usize) -> (&'static str, Range<usize>);
    fn page_of(&self, level: usize) -> usize;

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
    fn details(&self, level: usize) -> (&'static str, Label, Label);

    /// Sets the backdrop, and draws the picked level from the board's tile at
    /// `corner`. While `is_busy`, a new one should wait for the next frame.
    fn stage_preview(&mut self, corner: (i32, i32), is_busy: bool, scene: &mut Scene);
    /// Draws on the inside of the preview, for a game whose levels are not in tiles.
    fn draw_preview(&self, _inside: Rect, _ui: &mut Interface) {}
}

pub(crate) struct Picker {
    /// Whether this frame has a press, and so text to draw.
    is_busy: bool,
    stars: u8,
}

impl Picker {
    pub const fn new() -> Self {
        Self {
            is_busy: false,
            stars: 0,
        }
    }
}

impl<G: Levels> Page<G> for Picker {
    fn enter(&mut self, game: &mut G, _: &mut Context) {
        self.stars = game.stars(game.picked());
    }

    fn update(&mut self, game: &mut G, cx: &mut Context) -> Go<G> {
        self.is_busy = cx.input.any_repeats();
        if cx.input.pressed(Action::Back) {
            cx.play(Cue::Back);
            return Go::Back;
        }
        if cx.input.pressed(Action::Confirm) {
            if game.wins_to_open(game.picked()) == 0 {
                cx.play(Cue::Confirm);
                return Go::Choose(game.play_item(game.picked()));
            }
            cx.play(Cue::Refuse);
        } else if self.is_busy {
            move_cursor(game, cx);
            self.stars = game.stars(game.picked());
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut G, scene: &mut Scene) {
        let corner = ((PREVIEW.x + 4) / 8, (PREVIEW.y + 4) / 8);
        game.stage_preview(corner, self.is_busy && !scene.is_fresh(), scene);
        for star in 0..3 {
            let x = DETAILS.right() - 57 + i32::from(star) * 17;
            scene.front_sprite(
                art::STAR.frame((star < self.stars).into()),
                x,
                DETAILS.y + 19,
            );
        }
    }

    fn draw(&self, game: &G, ui: &mut Interface, _: &Save) {
        let number = game.page_of(game.picked());
        let (title, levels) = game.page(number);
        let stars: heapless::Vec<u8, { PLACES.len() }> = levels
            .clone()
            .take(PLACES.len())
            .map(|level| game.stars(level))
            .collect();
        ui.title_bar(
            title,
            format_args!("★ {} of {}", stars.iter().sum::<u8>(), levels.len() * 3),
        );
        ui.window(GRID);
        for (place, (level, stars)) in levels.zip(stars).enumerate() {
            let stars = (game.wins_to_open(level) == 0).then_some(stars);
            draw_button(place, stars, level == game.picked(), ui);
        }
        ui.window_of(PREVIEW, Colour::Clear);
        game.draw_preview(PREVIEW.inset(4, 4), ui);
        draw_details(game, ui);
        ui.prompts(format_args!(
            "Ⓐ Play    Ⓛ {} {} of {} Ⓡ    Ⓑ Back",
            G::PAGE,
            number + 1,
            game.page_count()
        ));
    }
}

/// Going off the left or right side turns to the next page.
fn move_cursor(game: &mut impl Levels, cx: &mut Context) {
    let (cursor, page) = (game.picked(), game.page_of(game.picked()));
    let (across, down) = cx.input.step();
    let (_, levels) = game.page(page);
    let (column, row) = PLACES[cursor.saturating_sub(levels.start) % PLACES.len()];
    let is_past_end = across > 0 && cursor + 1 == levels.end;
    let is_off_side = is_past_end || !(0..3).contains(&(column + across));
    let turn = if is_off_side {
        across
    } else {
        cx.input.axis(Action::PreviousPage, Action::NextPage)
    };
    if (across, down, turn) == (0, 0, 0) {
        return;
    }
    let column = if is_past_end {
        0
    } else {
        wrap(column as usize, across, 3)
    };
    let (_, levels) = game.page(wrap(page, turn, game.page_count()));
    let rows = levels.len().div_ceil(3);
    let row = wrap((row as usize).min(rows - 1), down, rows);
    game.pick((levels.start + row * 3 + column).min(levels.end - 1));
    cx.play(if turn == 0 { Cue::Cursor } else { Cue::Adjust });
}

/// A level that is shut has no `stars`.
fn draw_button(place: usize, stars: Option<u8>, is_picked: bool, ui: &mut Interface) {
    let (column, row) = PLACES[place];
    let rect = Rect {
        x: BUTTON.x + column * BUTTON.width,
        y: BUTTON.y + row * BUTTON.height,
        ..BUTTON
    };
    let (ink, gold) = match (is_picked, stars.is_some()) {
        (true, _) => (Colour::OnAccent, Colour::OnAccent),
        (_, true) => (Colour::Ink, Colour::Gold),
        _ => (Colour::Muted, Colour::Muted),
    };
    if is_picked {
        ui.rounded(rect, Colour::Accent);
    }
    ui.text(
        rect.centre_x(),
        rect.y + 2,
        Style::TITLE.colour(ink).centred(),
        &"123456789"[place..=place],
    );
    let below = stars.map_or("⌂", |stars| STARS[usize::from(stars)]);
    if !below.is_empty() {
        ui.text(
            rect.centre_x(),
            rect.y + 14,
            Style::TEXT.colour(gold).centred(),
            below,
        );
    }
}

fn draw_details(game: &impl Levels, ui: &mut Interface) {
    let (name, best, target) = game.details(game.picked());
    let (x, y) = (DETAILS.x + 7, DETAILS.y + 23);
    ui.window(DETAILS);
    ui.text(x, DETAILS.y + 7, Style::TEXT.colour(Colour::Accent), name);
    let muted = Style::TEXT.colour(Colour::Muted);
    match game.wins_to_open(game.picked()) {
        0 => {
            let best = ui.text(x, y, Style::TEXT, best);
            ui.text(best.right() + 10, y, Style::TEXT, target)
        }
        1 => ui.text(x, y, muted, "Win one more level to open it."),
        wins => ui.text(
            x,
            y,
            muted,
            format_args!("Win {wins} more levels to open it."),
        ),
    };
}
