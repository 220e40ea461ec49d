//! Tests of Mines.

mod deal;
mod hints;
mod odds;
mod rules;
mod text;

use super::*;
use crate::random::Random;
use crate::testing::mines::{begun, deal, layout, search, size};

fn any_cell(size: Size, random: &mut Random) -> Cell {
    let x = random.below(size.width().into());
    Cell::new(x as u8, random.below(size.height().into()) as u8)
}

/// A board of any size up to `longest_side`, as dense as `style` allows or less.
fn any_layout(style: Style, longest_side: u8, seed: u64) -> Layout {
    let random = &mut Random::new(!seed);
    loop {
        let mut side = || 5 + random.below(u16::from(longest_side) - 4) as u8;
        let shape = Size::clamped(side(), side(), 1);
        let logic = if style == Style::Classic {
            Style::Standard
        } else {
            style
        };
        let Some(counts) = logic.mine_counts(shape) else {
            continue;
        };
        let spare = random.below(counts.len() as u16) * random.below(2);
        let size = Size::clamped(shape.width(), shape.height(), counts.end() - spare);
        return deal(size, style, any_cell(size, random), seed);
    }
}

fn index(size: Size, cell: Cell) -> usize {
    cell.row() * usize::from(size.width()) + usize::from(cell.x)
}

fn view(board: &Board) -> exact::View {
    let number = |cell| {
        board
            .open_cells()
            .contains(cell)
            .then(|| board.number(cell))
    };
    exact::View {
        width: board.size().width().into(),
        mines: board.size().mines().into(),
        numbers: board.size().cells().map(number).collect(),
    }
}

fn is_guess_free(layout: &Layout) -> bool {
    let size = layout.size();
    let is_mine: Vec<_> = size.cells().map(|cell| layout.is_mine(cell)).collect();
    let first = index(size, layout.first());
    exact::is_guess_free(size.width().into(), &is_mine, first, usize::MAX).unwrap()
}
