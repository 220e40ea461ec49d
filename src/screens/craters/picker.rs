//! The level picker: a world's nine levels, and a thumbnail of the selected one.

use super::Craters;
use super::Item;
use super::campaign::Campaign;
use super::look::Look;
use super::puzzle::Choice;
use super::thumbnail::Thumbnail;
use crate::levels::campaign::{LEVELS, WORLDS};
use crate::save::Save;
use crate::screens::Context;
use crate::screens::shell::{Go, Page};
use crate::ui::{Action, Colour, Cue, Interface, Rect, Scene, Style, art, wrap};

const GRID: Rect = Rect::new(4, 20, 101, 80);
const THUMBNAIL: Rect = Rect::new(108, 20, 128, 80);
const DETAILS: Rect = Rect::new(4, 103, 232, 40);
const BUTTON: Rect = Rect::new(GRID.x + 4, GRID.y + 4, 31, 24);

/// The column and row of each of a world's levels.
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

pub(super) struct Picker {
    /// The index of the selected level.
    cursor: usize,
    /// The level that the thumbnail and the look are of.
    drawn: Option<usize>,
    thumbnail: Thumbnail,
    look: Look,
    /// The frame of a press has its text to draw, so the thumbnail waits for the next.
    is_busy: bool,
    stars: u8,
}

impl Picker {
    pub const fn new() -> Self {
        Self {
            cursor: 0,
            drawn: None,
            thumbnail: Thumbnail::new(),
            look: Look::of_world(0),
            is_busy: false,
            stars: 0,
        }
    }

    /// Going off the left or right side turns to the next world.
    fn move_cursor(&mut self, cx: &mut Context) {
        let world = LEVELS[self.cursor].world;
        let (across, down) = cx.input.step();
        let levels = &WORLDS[world].levels;
        let (column, row) = PLACES[self.cursor - levels.start];
        let is_past_end = across > 0 && self.cursor + 1 == levels.end;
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
        let levels = &WORLDS[wrap(world, turn, WORLDS.len())].levels;
        let rows = levels.len().div_ceil(3);
        let row = wrap((row as usize).min(rows - 1), down, rows);
        self.cursor = (levels.start + row * 3 + column).min(levels.end - 1);
        cx.play(if turn == 0 { Cue::Cursor } else { Cue::Adjust });
    }

    fn draw_button(&self, campaign: &Campaign, place: usize, index: usize, ui: &mut Interface) {
        let (column, row) = PLACES[place];
        let rect = Rect {
            x: BUTTON.x + column * BUTTON.width,
            y: BUTTON.y + row * BUTTON.height,
            ..BUTTON
        };
        let is_open = campaign.is_open(index);
        let (ink, gold) = match (index == self.cursor, is_open) {
            (true, _) => (Colour::OnAccent, Colour::OnAccent),
            (_, true) => (Colour::Ink, Colour::Gold),
            _ => (Colour::Muted, Colour::Muted),
        };
        if index == self.cursor {
            ui.rounded(rect, Colour::Accent);
        }
        ui.text(
            rect.centre_x(),
            rect.y + 2,
            Style::TITLE.colour(ink).centred(),
            &"123456789"[place..=place],
        );
        let below = if is_open {
            STARS[usize::from(campaign.stars(index))]
        } else {
            "⌂"
        };
        if !below.is_empty() {
            ui.text(
                rect.centre_x(),
                rect.y + 14,
                Style::TEXT.colour(gold).centred(),
                below,
            );
        }
    }

    fn draw_details(&self, campaign: &Campaign, ui: &mut Interface) {
        let level = &LEVELS[self.cursor];
        let (x, y) = (DETAILS.x + 7, DETAILS.y + 23);
        ui.window(DETAILS);
        ui.text(
            x,
            DETAILS.y + 7,
            Style::TEXT.colour(Colour::Accent),
            level.name,
        );
        if !campaign.is_open(self.cursor) {
            let style = Style::TEXT.colour(Colour::Muted);
            match campaign.wins_to_open(self.cursor) {
                1 => ui.text(x, y, style, "Win one more level to open it."),
                wins => ui.text(
                    x,
                    y,
                    style,
                    format_args!("Win {wins} more levels to open it."),
                ),
            };
            return;
        }
        let best = match campaign.best(self.cursor) {
            Some(best) if best.hinted => ui.text(
                x,
                y,
                Style::TEXT,
                format_args!("Best {} (hinted)", best.moves),
            ),
            Some(best) => ui.text(x, y, Style::TEXT, format_args!("Best {}", best.moves)),
            None => ui.text(x, y, Style::TEXT, "Not won yet"),
        };
        if let Some(par) = level.par {
            ui.text(best.right() + 10, y, Style::TEXT, format_args!("Par {par}"));
        }
    }
}

impl Page<Craters> for Picker {
    fn enter(&mut self, game: &mut Craters, _: &mut Context) {
        self.cursor = game.picked;
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        let campaign = &game.campaign;
        self.is_busy = cx.input.any_repeats();
        if cx.input.pressed(Action::Back) {
            cx.play(Cue::Back);
            return Go::Back;
        }
        if cx.input.pressed(Action::Confirm) {
            let is_open = campaign.is_open(self.cursor);
            cx.play(if is_open { Cue::Confirm } else { Cue::Refuse });
            return if is_open {
                Go::Choose(Item::Play(Choice::BuiltIn(self.cursor)))
            } else {
                Go::Nowhere
            };
        }
        if self.is_busy {
            self.move_cursor(cx);
            game.picked = self.cursor;
        }
        self.stars = campaign.stars(self.cursor);
        Go::Nowhere
    }

    fn stage(&mut self, _: &mut Craters, scene: &mut Scene) {
        if !self.is_busy || scene.is_fresh() {
            if self.drawn != Some(self.cursor) {
                let (level, start) = (&LEVELS[self.cursor], LEVELS[self.cursor].start());
                self.look = Look::of_world(level.world);
                self.thumbnail = Thumbnail::of(start.board, Some(start.player), self.look);
                self.drawn = Some(self.cursor);
            }
            self.thumbnail
                .stage(scene, (THUMBNAIL.x + 4) / 8, (THUMBNAIL.y + 4) / 8);
        }
        scene.drifting_backdrop(self.look.floor());
        for star in 0..3 {
            let x = DETAILS.right() - 57 + i32::from(star) * 17;
            scene.front_sprite(
                art::STAR.frame((star < self.stars).into()),
                x,
                DETAILS.y + 19,
            );
        }
    }

    fn draw(&self, Craters { campaign, .. }: &Craters, ui: &mut Interface, _: &Save) {
        let number = LEVELS[self.cursor].world;
        let world = &WORLDS[number];
        let stars: u8 = world
            .levels
            .clone()
            .map(|index| campaign.stars(index))
            .sum();
        ui.title_bar(
            world.name,
            format_args!("★ {stars} of {}", world.levels.len() * 3),
        );
        ui.window(GRID);
        for (place, index) in world.levels.clone().enumerate() {
            self.draw_button(campaign, place, index, ui);
        }
        ui.window_of(THUMBNAIL, Colour::Clear);
        self.draw_details(campaign, ui);
        ui.prompts(format_args!(
            "Ⓐ Play    Ⓛ World {} of {} Ⓡ    Ⓑ Back",
            number + 1,
            WORLDS.len()
        ));
    }
}
