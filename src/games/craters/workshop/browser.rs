//! A list of levels under a thumbnail of the chosen one.

use crate::cost::Cost;
use crate::shell::Work;
use core::fmt::Display;

use crate::games::craters::cost;
use crate::games::craters::look::Look;
use crate::games::craters::thumbnail::Thumbnail;
use crate::shell::Context;
use crate::ui::{Colour, Interface, List, Rect, Scene, Style};
use quadrille_rules::craters::{Board, Cell, Level};

const THUMBNAIL: Rect = Rect::new(5, 20, 120, 72);
pub(super) const DETAILS: Rect = Rect::new(130, 17, 108, 78);
pub(super) const LIST: Rect = Rect::new(2, 96, 236, 49);
const VISIBLE_ROWS: usize = 3;

pub(super) struct Browser {
    pub list: List,
    is_stale: bool,
    thumbnail: Thumbnail,
}

impl Browser {
    pub const fn new() -> Self {
        Self {
            list: List::EMPTY,
            is_stale: true,
            thumbnail: Thumbnail::new(),
        }
    }

    pub fn set_count(&mut self, count: usize) {
        self.list.set_count(count);
        self.is_stale = true;
    }

    /// Returns whether the cursor moved.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let has_moved = self
            .list
            .update(VISIBLE_ROWS, &cx.input, &mut cx.frame.sound);
        self.is_stale |= has_moved;
        has_moved
    }

    /// Its page unpacks the level that the cursor has come to.
    pub fn cost(&self, work: Work) -> Option<Cost> {
        (self.is_stale && matches!(work, Work::Update(_))).then_some(cost::OPEN_LEVEL)
    }

    pub fn stage(&mut self, level: Option<&Level>, scene: &mut Scene) {
        scene.place_board(THUMBNAIL.x, THUMBNAIL.y);
        if (core::mem::take(&mut self.is_stale) || scene.is_fresh())
            && let Some(level) = level
        {
            self.thumbnail = Thumbnail::of(level.board().clone(), level.start(), Look::of_world(0));
        }
        self.thumbnail.stage(scene, 0, 0);
    }

    /// Where a cell of the thumbnail is on the screen.
    pub fn corner(board: &Board, cell: Cell) -> (i32, i32) {
        let (left, top) = Thumbnail::margin(board);
        let pixels = |cells: u8| 8 * i32::from(cells);
        (
            THUMBNAIL.x + pixels(left + cell.x()),
            THUMBNAIL.y + pixels(top + cell.y()),
        )
    }

    /// Frames the thumbnail, or hides it behind `Paper`. Returns the room inside.
    pub fn draw_frame(ui: &mut Interface, inside: Colour) -> Rect {
        ui.window_of(THUMBNAIL.inset(-3, -3), inside);
        THUMBNAIL
    }

    /// `row` gives the name at an index, and a mark to go beside it.
    pub fn draw_list<N: Display>(
        &self,
        ui: &mut Interface,
        row: impl Fn(usize) -> (N, &'static str),
    ) {
        ui.window(LIST);
        self.list
            .draw(ui, LIST.inset(5, 5), &mut |ui, index, rect| {
                let (mut ink, mut mark_ink) = (Colour::Ink, Colour::Good);
                if index == self.list.cursor {
                    ui.rounded(rect, Colour::Accent);
                    (ink, mark_ink) = (Colour::OnAccent, Colour::OnAccent);
                }
                let ((name, mark), y) = (row(index), rect.y + 3);
                ui.text(rect.x + 4, y, Style::TEXT.colour(ink), name);
                if !mark.is_empty() {
                    ui.text(
                        rect.right() - 4,
                        y,
                        Style::TEXT.colour(mark_ink).right(),
                        mark,
                    );
                }
            });
    }

    /// The panel beside the thumbnail: a heading, and a few lines under it.
    pub fn draw_details(
        ui: &mut Interface,
        colour: Colour,
        heading: impl Display,
        text: impl Display,
    ) {
        ui.window(DETAILS);
        let inside = DETAILS.inset(7, 7);
        ui.text(inside.x, inside.y, Style::TEXT.colour(colour), heading);
        ui.paragraph(
            Rect {
                y: inside.y + 15,
                ..inside
            },
            Style::TEXT,
            text,
        );
    }
}

/// What a level has yet to get before it can be shared.
pub(super) fn lack(level: &Level) -> Option<&'static str> {
    match level.position() {
        Err(_) if level.start().is_none() => Some("No start yet"),
        Err(_) => Some("No flag yet"),
        Ok(_) => level.best.is_none().then_some("Not won yet"),
    }
}
