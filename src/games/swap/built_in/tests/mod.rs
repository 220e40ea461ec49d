//! What the book promises, checked on the boards and tables that the build made.

mod ideas;
mod jams;

use std::collections::{BTreeSet, HashSet};

use quadrille_rules::Direction;
use quadrille_rules::swap::search::{Outlook, survey};
use quadrille_rules::swap::{Board, Cell, Size};
use quadrille_rules::testing::swap::{Referee, text};

use super::{BOOK, CHAPTERS, DAYS, MORE_BOARDS, board, row};

/// The boards that ship. Any after them are a user's own.
const SHIPPED: usize = 42;
/// Those that come before the extras.
const CHAPTERED: usize = 36;

fn outlook(board: &Board) -> Outlook {
    survey(board, usize::MAX).unwrap()[&board.start]
}

/// The board's outline, the same however it is turned or mirrored.
fn outline(board: &Board) -> BTreeSet<(u8, u8)> {
    let turned = |way: u8| {
        let turn = |cell: Cell| {
            let x = if way & 1 == 0 {
                cell.x()
            } else {
                board.width - 1 - cell.x()
            };
            let y = if way & 2 == 0 {
                cell.y()
            } else {
                board.height - 1 - cell.y()
            };
            if way & 4 == 0 { (x, y) } else { (y, x) }
        };
        board.cells.iter().map(turn).collect()
    };
    (0..8).map(turned).min().unwrap()
}

/// Whether taking one cell away would leave two parts of two cells or more.
fn has_neck(board: &Board) -> bool {
    board.cells.iter().any(|neck| {
        let mut rest = board.cells;
        rest.toggle(neck);
        let mut sizes = Vec::new();
        while let Some(first) = rest.iter().next() {
            let (before, mut waiting) = (rest.count(), vec![first]);
            while let Some(cell) = waiting.pop() {
                if rest.contains(cell) {
                    rest.toggle(cell);
                    waiting.extend(Direction::ALL.map(|way| cell.step(way)));
                }
            }
            sizes.push(before - rest.count());
        }
        sizes.iter().filter(|&&size| size >= 2).count() >= 2
    })
}

#[test]
fn each_chapter_keeps_to_its_theme_and_the_last_board_is_the_english_sixteen() {
    let chapter = |number: usize| BOOK[CHAPTERS[number].1.clone()].iter();
    assert!(chapter(1).all(|puzzle| puzzle.board.gaps(&puzzle.board.start).count() == 2));
    chapter(2).for_each(|puzzle| assert!(has_neck(&puzzle.board), "{}", puzzle.name));
    assert_eq!(CHAPTERS[3].1.end, CHAPTERED);
    let last = &BOOK[CHAPTERED - 1];
    assert_eq!((last.name, last.par), ("The English Sixteen", 46));
}

#[test]
fn no_two_boards_share_a_name_or_an_outline() {
    let (mut names, mut outlines) = (HashSet::new(), HashSet::new());
    for puzzle in &BOOK[..SHIPPED] {
        assert!(
            names.insert(puzzle.name) && outlines.insert(outline(&puzzle.board)),
            "{}",
            puzzle.name
        );
    }
}

#[test]
fn luck_runs_out_from_board_to_board_and_most_wins_can_miss_par() {
    let (mut luck, mut can_miss_par) = (1.0, 0);
    for puzzle in &BOOK[..CHAPTERED] {
        let outlook = outlook(&puzzle.board);
        let (par, longest) = outlook.wins.unwrap();
        println!(
            "{}: par {par} to {longest}, 1 in {:.1}",
            puzzle.name,
            1.0 / outlook.luck
        );
        assert!(outlook.luck <= luck, "{}", puzzle.name);
        luck = outlook.luck;
        can_miss_par += usize::from(longest > par);
    }
    println!("{can_miss_par} can miss par");
    assert!(3 * can_miss_par >= 2 * CHAPTERED, "{can_miss_par}");
}

#[test]
#[ignore = "`./x prove` runs it"]
fn every_par_and_every_tables_answer_for_every_position_is_the_referees() {
    for puzzle in BOOK.iter().chain(Size::all().map(row)) {
        let (board, mut referee) = (&puzzle.board, Referee::new(&puzzle.board));
        let par = referee.distance(&text(board, &board.start));
        assert_eq!(par, Some(puzzle.par.into()), "{}", puzzle.name);
        for position in survey(board, usize::MAX).unwrap().keys() {
            let grid = text(board, position);
            let found = puzzle.table.distance(board, position).map(usize::from);
            assert_eq!(found, referee.distance(&grid), "{}\n{grid}", puzzle.name);
        }
    }
}

#[test]
fn the_calendars_boards_differ_have_an_idea_and_fill_more_than_two_months() {
    assert!(DAYS.len() > 62 && DAYS.len().is_multiple_of(7));
    let mut seen = HashSet::new();
    for puzzle in DAYS.iter().map(|&index| board(index)) {
        assert_eq!(
            outlook(&puzzle.board).wins.map(|it| it.0),
            Some(puzzle.par.into())
        );
        assert!(!puzzle.idea.is_empty(), "{}", puzzle.name);
        assert!(
            seen.insert((outline(&puzzle.board), puzzle.par)),
            "{}",
            puzzle.name
        );
    }
    assert!(
        MORE_BOARDS
            .iter()
            .all(|it| BOOK.iter().all(|other| other.name != it.name))
    );
}
