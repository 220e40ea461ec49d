//! The book of boards: the player's wins, and the shell's picker.

use core::ops::Range;

use quadrille_rules::stars::stars;
use quadrille_rules::swap::{Board, Side};

use super::built_in::{BOARDS, BOOK, CHAPTERS};
use super::layout::SMALL;
use super::play::Choice;
use super::records::BookWins;
use super::stage::centred;
use super::{Item, Swap, built_in};
use crate::save::{Save, Win};
use crate::shell::{Levels, MapLook, WinResult, best_label};
use crate::ui::{Label, Scene, art, label};

/// The inside of the picker's preview.
const PREVIEW: (i32, i32) = (120, 72);

/// The saved wins, with their stars, which are too slow to look up for each drawing.
pub(super) struct Book {
    wins: BookWins,
    stars: [u8; BOARDS],
}

impl Book {
    pub const NONE: Self = Self {
        wins: BookWins::NONE,
        stars: [0; _],
    };

    pub fn load(save: &Save) -> Self {
        let mut book = Self {
            wins: save.get().unwrap_or(BookWins::NONE),
            ..Self::NONE
        };
        (0..BOARDS).for_each(|index| book.count_stars(index));
        book
    }

    fn best(&self, index: usize) -> Option<Win> {
        self.wins.0.best(BOOK[index].id)
    }

    fn count_stars(&mut self, index: usize) {
        let par = Some(BOOK[index].par.into());
        self.stars[index] = self.best(index).map_or(0, |best| stars(par, best.moves));
    }

    pub fn is_won(&self, index: usize) -> bool {
        self.stars[index] > 0
    }

    pub fn total_stars(&self) -> usize {
        self.stars.iter().map(|&stars| usize::from(stars)).sum()
    }

    /// The first board that is not won, or failing that, short of three stars.
    pub fn suggestion(&self) -> usize {
        let first_below = |least| self.stars.iter().position(|&stars| stars < least);
        first_below(1).or_else(|| first_below(3)).unwrap_or(0)
    }

    pub fn count_win(&mut self, index: usize, win: Win, save: &mut Save) -> WinResult {
        let best = self.best(index);
        let (wins, id) = (&mut self.wins.0, BOOK[index].id);
        let ids = BOOK.iter().map(|board| board.id);
        if !(wins.record(id, win) || wins.forget_a_missing_level(ids) && wins.record(id, win)) {
            return WinResult::NoRoom;
        }
        save.put(&self.wins);
        self.count_stars(index);
        WinResult::of(win, best)
    }
}

/// A board's short name: `3-4` is the fourth of the third chapter.
pub(super) fn number(index: usize) -> Label {
    let chapter = built_in::chapter_of(index);
    label(format_args!(
        "{}-{}",
        chapter + 1,
        index - CHAPTERS[chapter].1.start + 1
    ))
}

impl Levels for Swap {
    const PAGE: &'static str = "Chapter";

    fn page_count(&self) -> usize {
        CHAPTERS.len()
    }

    fn page(&self, number: usize) -> (&'static str, Range<usize>) {
        CHAPTERS[number].clone()
    }

    fn page_of(&self, level: usize) -> usize {
        built_in::chapter_of(level)
    }

    fn country(&self, _: usize) -> MapLook {
        MapLook {
            ground: art::BACKDROP_SWAP,
            border: art::VALANCE,
            landmarks: [art::FLOWERS.frame(0), art::FLOWERS.frame(1)],
        }
    }

    fn picked(&self) -> usize {
        self.picked
    }

    fn pick(&mut self, level: usize) {
        self.picked = level;
    }

    fn play_item(&self, level: usize) -> Item {
        Item::Play(Choice::Board(level))
    }

    fn stars(&self, level: usize) -> u8 {
        self.book.stars[level]
    }

    /// A book can be opened at any page.
    fn wins_to_open(&self, _: usize) -> usize {
        0
    }

    fn details(&self, level: usize, _: &Save) -> (&'static str, Label, Label) {
        let par = label(format_args!("Par {}", BOOK[level].par));
        (BOOK[level].name, best_label(self.book.best(level)), par)
    }

    fn stage_preview(&mut self, (column, row): (i32, i32), _: bool, scene: &mut Scene) {
        let middle = (column * 8 + PREVIEW.0 / 2, row * 8 + PREVIEW.1 / 2);
        stage_miniature(scene, &BOOK[self.picked].board, middle);
    }
}

fn stage_miniature(scene: &mut Scene, board: &Board, (x, y): (i32, i32)) {
    let (width, height) = (i32::from(board.width), i32::from(board.height));
    let (pitch, pictures) = match 2 * SMALL.radius {
        pitch if width * pitch <= PREVIEW.0 && height * pitch <= PREVIEW.1 => (
            pitch,
            [
                SMALL.sides[0].frame(0),
                SMALL.sides[1].frame(0),
                SMALL.ghost,
            ],
        ),
        _ => (8, [0, 1, 2].map(|frame| art::SWAP_MINI.frame(frame))),
    };
    let (left, top) = (x - (width - 1) * pitch / 2, y - (height - 1) * pitch / 2);
    for cell in board.cells.iter() {
        let holds = board
            .start
            .ball_at(cell)
            .map_or(Side::BOTH.len(), |side| side as usize);
        let at = (
            left + i32::from(cell.x()) * pitch,
            top + i32::from(cell.y()) * pitch,
        );
        centred(scene, pictures[holds], at);
    }
}
