//! Lays the mines of a classic board, one at a time.

use crate::mines::cells::Cells;
use crate::mines::{Cell, Size};
use crate::random::Random;

/// An inside-out Fisher-Yates shuffle of the cells outside the first 3x3.
///
/// Card `n` of the deck swaps with one of cards `0..=n`. With the safe cards
/// first, their swaps change nothing, so only the mines need a draw and the
/// bitboard itself can be the deck.
pub(super) struct Shuffle {
    width: u16,
    /// 2^16 / `width`, rounded up: the CPU cannot divide.
    reciprocal: u32,
    /// The protected block: its first cell in reading order, and its sides.
    gap_start: u16,
    gap_width: u16,
    gap_height: u16,
    cards: u16,
    mines: u16,
    mines_left: u16,
}

impl Shuffle {
    pub fn new(size: Size, first: Cell) -> Self {
        let span = |centre: u8, side: u8| {
            let start = centre.saturating_sub(1);
            (u16::from(start), u16::from(side.min(centre + 2) - start))
        };
        let (left, gap_width) = span(first.x, size.width());
        let (top, gap_height) = span(first.y, size.height());
        let width = u16::from(size.width());
        Self {
            width,
            reciprocal: (1u32 << 16).div_ceil(width.into()),
            gap_start: top * width + left,
            gap_width,
            gap_height,
            cards: size.area() - gap_width * gap_height,
            mines: size.mines(),
            mines_left: size.mines(),
        }
    }

    #[inline(always)]
    pub fn restart(&mut self) {
        self.mines_left = self.mines;
    }

    #[inline(always)]
    pub fn is_done(&self) -> bool {
        self.mines_left == 0
    }

    #[inline(always)]
    pub fn lay_one(&mut self, mines: &mut Cells, random: &mut Random) {
        let card = self.cards - self.mines_left;
        let drawn = self.cell(random.below(card + 1));
        let taken = mines.contains(drawn);
        mines.insert(if taken { self.cell(card) } else { drawn });
        self.mines_left -= 1;
    }

    #[inline(always)]
    fn cell(&self, card: u16) -> Cell {
        let (mut index, mut gap, mut gaps_left) = (card, self.gap_start, self.gap_height);
        while gaps_left > 0 && index >= gap {
            index += self.gap_width;
            gap += self.width;
            gaps_left -= 1;
        }
        let y = ((index as u32 * self.reciprocal) >> 16) as u16;
        Cell::new((index - y * self.width) as u8, y as u8)
    }
}
