//! The table of all sizes, with the mark earned on each, over the chosen row.

use super::cost;
use crate::cost::Cost;
use crate::shell::Work;
use core::ops::Range;

use super::layout::Layout;
use super::play::Choice;
use super::records::{Mark, Progress};
use super::stage::{bounce, centred, stage_sockets};
use super::{Item, Swap, built_in};
use crate::save::Save;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Colour, Cue, Interface, Label, Rect, Scene, Style, art, wrap};
use quadrille_rules::swap::Size;

const WINDOW: Rect = Rect::new(8, 18, 224, 95);
const CELL: Rect = Rect::new(38, 32, 15, 11);
const LEGEND: Rect = Rect::new(148, 23, 79, 85);
/// The chosen row stands on this, under the window.
const FLOOR: i32 = 146;

fn cell(size: Size) -> Rect {
    let (column, row) = (i32::from(size.right) - 1, i32::from(size.left) - 1);
    Rect {
        x: CELL.x + column * CELL.width,
        y: CELL.y + row * CELL.height,
        ..CELL
    }
}

fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Unsolved => '·',
        Mark::Solved => '✓',
        Mark::Perfect => '★',
    }
}

/// Its cursor is the game's chosen size.
pub(super) struct SizesPage;

impl SizesPage {
    pub const fn new() -> Self {
        Self
    }
}

impl Page<Swap> for SizesPage {
    fn update(&mut self, game: &mut Swap, cx: &mut Context) -> Go<Swap> {
        if cx.backs_out() {
            return Go::Back;
        }
        if cx.input.pressed(Action::Confirm) {
            cx.play(Cue::Confirm);
            return Go::Choose(Item::Play(Choice::Row(game.progress.size)));
        }
        let (across, down) = cx.input.step();
        if (across, down) != (0, 0) {
            let moved =
                |balls: u8, step| wrap(usize::from(balls) - 1, step, Size::MOST.into()) as u8 + 1;
            let Size { left, right } = game.progress.size;
            game.progress.size = Size {
                left: moved(left, down),
                right: moved(right, across),
            };
            cx.save.put(&game.progress);
            cx.play(Cue::Cursor);
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut Swap, scene: &mut Scene) {
        scene.drifting_backdrop(art::BACKDROP_SWAP);
        let size = game.progress.size;
        let board = &built_in::row(size).board;
        let layout = Layout::of_small_row(board, FLOOR);
        stage_sockets(scene, board, &layout);
        // A row that has been solved has changed sides, and a perfect one is still cheering.
        let mark = game.progress.mark(size);
        let position = if mark == Mark::Unsolved {
            board.start
        } else {
            board.goal
        };
        for (cells, picture) in position.0.iter().zip(layout.set.balls.sides) {
            for cell in cells.iter() {
                let (x, y) = layout.centre(cell);
                let lift = if mark == Mark::Perfect {
                    bounce(scene, 3 * i32::from(cell.x())) / 4
                } else {
                    0
                };
                centred(scene, picture.frame(0), (x, y - lift));
            }
        }
        // Which set each heading counts.
        scene.front_sprite(art::SWAP_MINI.frame(0), CELL.x - 23, cell(size).y + 1);
        scene.front_sprite(art::SWAP_MINI.frame(1), CELL.x - 9, CELL.y - 10);
    }

    fn draw(&self, game: &Swap, ui: &mut Interface, _: &Save) {
        let selected = game.progress.size;
        let (solved, perfect) = game.progress.counts();
        ui.title_bar(
            "All sizes",
            format_args!("✓ {solved}   ★ {perfect} perfect"),
        );
        ui.window(WINDOW);
        let heading = Style::TEXT.colour(Colour::Muted);
        ui.spaced(CELL.x, CELL.y - 10, CELL.width as u8, heading, "1234567");
        for (left, name) in (1..=Size::MOST).zip(["1", "2", "3", "4", "5", "6", "7"]) {
            let first = cell(Size { left, right: 1 });
            ui.text(first.x - 11, first.y + 1, heading, name);
            let width = CELL.width * i32::from(Size::MOST);
            ui.rounded(
                Rect {
                    width,
                    height: CELL.height - 1,
                    ..first
                },
                Colour::Shade,
            );
        }
        ui.rounded(
            Rect {
                height: CELL.height - 1,
                ..cell(selected)
            },
            Colour::Accent,
        );
        (1..=Size::MOST).for_each(|left| draw_marks(&game.progress, ui, left));

        ui.rounded(LEGEND, Colour::Shade);
        let (x, y) = (LEGEND.centre_x(), LEGEND.y);
        ui.text(
            x,
            y + 5,
            Style::TITLE.colour(Colour::Accent).centred(),
            selected,
        );
        ui.text(
            x,
            y + 20,
            Style::TEXT.centred(),
            format_args!("{} moves", selected.moves_to_win()),
        );
        for (mark, meaning, y) in [
            (Mark::Solved, "Solved", y + 37),
            (Mark::Perfect, "Solved with no undo or hint", y + 49),
        ] {
            ui.text(
                LEGEND.x + 5,
                y,
                Style::TEXT.colour(Colour::Gold),
                symbol(mark),
            );
            ui.paragraph(
                Rect::new(LEGEND.x + 16, y, LEGEND.width - 18, 0),
                heading,
                meaning,
            );
        }
        ui.prompts("✚ Move    Ⓐ Play    Ⓑ Back");
    }

    fn cost(&self, game: &Swap, work: Work) -> Option<Cost> {
        matches!(work, Work::Stage).then(|| cost::stage(&built_in::row(game.progress.size).board))
    }
}

/// Draws a row's marks as at most three texts: before, at and after the
/// cursor. A text for each of the 49 would take most of a frame.
fn draw_marks(progress: &Progress, ui: &mut Interface, left: u8) {
    let selected = progress.size;
    let mut draw = |rights: Range<u8>, colour| {
        let first = cell(Size {
            left,
            right: rights.start,
        });
        let mut marks = Label::new();
        for right in rights {
            marks.push(symbol(progress.mark(Size { left, right }))).ok();
        }
        ui.spaced(
            first.x,
            first.y + 1,
            CELL.width as u8,
            Style::TEXT.colour(colour),
            marks,
        );
    };
    if left == selected.left {
        draw(1..selected.right, Colour::Gold);
        draw(selected.right..selected.right + 1, Colour::OnAccent);
        draw(selected.right + 1..Size::MOST + 1, Colour::Gold);
    } else {
        draw(1..Size::MOST + 1, Colour::Gold);
    }
}
