//! What surrounds a board: the status bar above it, and the room below.

use quadrille_rules::craters::history::History;
use quadrille_rules::craters::{Board, Cell, Tile};

use super::board_view::{BoardView, CELL};
use super::puzzle::Puzzle;
use crate::shell::coach;
use crate::ui::{BOTTOM_BAR, Colour, HEIGHT, Interface, Rect, Style, TOP_BAR, WIDTH};

/// Centres `board` clear of the coach and the prompts, as far as it fits.
pub(super) fn place_board(view: &mut BoardView, board: &Board, is_coached: bool) {
    let coach = if is_coached { coach::PANEL_HEIGHT } else { 0 };
    let height = i32::from(board.height()) * CELL;
    let mut bottoms = [BOTTOM_BAR.y - coach, HEIGHT - coach, BOTTOM_BAR.y].into_iter();
    let bottom = bottoms
        .find(|bottom| bottom - TOP_BAR.bottom() >= height)
        .unwrap_or(HEIGHT);
    view.centre(
        board,
        Rect::new(0, TOP_BAR.bottom(), WIDTH, bottom - TOP_BAR.bottom()),
    );
}

/// Where the room begins in which a bar hides nothing but wall.
pub(super) fn room_below(view: &BoardView, board: &Board) -> i32 {
    let is_wall = |y| (0..board.width()).all(|x| board.tile(Cell::new(x, y)) == Tile::Wall);
    let rows = (0..board.height())
        .rfind(|&y| !is_wall(y))
        .map_or(0, |y| y + 1);
    view.origin.1 + i32::from(rows) * CELL
}

/// The status bar. A name that has no room gives way to the level's number.
pub(super) fn draw_status(ui: &mut Interface, puzzle: &Puzzle, history: &History) {
    let (board, moves) = (&history.position().board, history.moves());
    let style = Style::TEXT.colour(Colour::OnBar);
    ui.status_bar();
    let mut left = match puzzle.target {
        Some(target) => {
            ui.text(
                WIDTH - 13,
                3,
                style.right(),
                format_args!("{moves}/{target}"),
            )
            .x
        }
        None => ui.text(WIDTH - 13, 3, style.right(), moves).x,
    };
    // The counters keep still until the moves need their place.
    left = left.min(WIDTH - 13 - if puzzle.target < Some(100) { 28 } else { 40 });
    if puzzle.has_keys {
        left = ui
            .text(
                left - 6,
                3,
                style.right(),
                format_args!("⚷ {}", board.keys()),
            )
            .x;
    }
    left = ui
        .text(
            left - 6,
            3,
            style.right(),
            format_args!("● {}", board.coins()),
        )
        .x;
    if ui.paragraph_height(left - 10, style, &puzzle.name) == style.line_height() {
        ui.text(4, 3, style, &puzzle.name);
    } else {
        ui.text(4, 3, style, &puzzle.number);
    }
}
