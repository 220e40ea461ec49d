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
    width: u32,
    /// 2^16 / `width`, rounded up: the CPU cannot divide.
    reciprocal: u32,
    /// The first card after each row of the protected block, if it has that row.
    gaps: [u32; 3],
    gap_width: u32,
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
        let gap = |row| {
            if row < gap_height {
                u32::from((top + row) * width + left - row * gap_width)
            } else {
                u32::MAX
            }
        };
        Self {
            width: width.into(),
            reciprocal: (1u32 << 16).div_ceil(width.into()),
            gaps: [gap(0), gap(1), gap(2)],
            gap_width: gap_width.into(),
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
        let (card, [top, middle, bottom]) = (u32::from(card), self.gaps);
        let passed = (card >= top) as u32 + (card >= middle) as u32 + (card >= bottom) as u32;
        let index = card + passed * self.gap_width;
        let y = (index * self.reciprocal) >> 16;
        Cell::new((index - y * self.width) as u8, y as u8 % 32)
    }
}
