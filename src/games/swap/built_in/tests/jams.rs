//! That every loss is explained, and that what is said of the marked balls is so.

use std::collections::HashSet;

use quadrille_rules::Job;
use quadrille_rules::swap::search::survey;
use quadrille_rules::swap::{Board, Cell, Finding, Jam, JamKind, JamSearch, Position, Side, Size};
use quadrille_rules::testing::swap::text;

use super::{BOOK, row};

fn find(board: &Board, position: &Position) -> Option<Finding> {
    { JamSearch::NEW }.run_to_end((board, position))
}

/// Whether any line of play brings the ball at `cell` to its goal.
fn can_get_home(board: &Board, position: Position, cell: Cell) -> bool {
    let side = position.ball_at(cell).unwrap();
    let (mut waiting, mut seen) = (vec![(position, cell)], HashSet::new());
    while let Some((position, cell)) = waiting.pop() {
        if board.goal.has(side, cell) {
            return true;
        }
        for made in board.moves(&position) {
            let cell = if made.from == cell { made.to } else { cell };
            if seen.insert((position.after(made), cell.x(), cell.y())) {
                waiting.push((position.after(made), cell));
            }
        }
    }
    false
}

fn is_true(board: &Board, position: &Position, Jam { kind, balls }: Jam) -> bool {
    let others = board.cells.without(&balls);
    let alone = Position(position.0.map(|cells| cells.without(&others)));
    let counts = alone.0.map(|cells| cells.count());
    let is_away = |side: Side| {
        let mut cells = alone.0[side as usize].iter();
        cells.any(|cell| !board.goal.has(side, cell))
    };
    let is_so = match kind {
        // With every other ball taken off they still have no move, so they never will.
        JamKind::Blocked => !counts.contains(&0) && board.moves(&alone).next().is_none(),
        JamKind::Stranded => balls
            .iter()
            .all(|cell| !can_get_home(board, *position, cell)),
    };
    is_so && counts[0] + counts[1] == balls.count() && Side::BOTH.into_iter().any(is_away)
}

/// For each position that a losing move leads to, the jam that is shown and the moves until it.
fn explanations(board: &Board) -> Vec<(JamKind, usize)> {
    let known = survey(board, usize::MAX).unwrap();
    let winnable = known
        .keys()
        .filter(|position| known[position].wins.is_some());
    let mut lost = HashSet::new();
    for position in winnable {
        let finding = find(board, position);
        assert!(
            !matches!(finding, Some(Finding::Jam(_))),
            "{}",
            text(board, position)
        );
        let next = board.moves(position).map(|made| position.after(made));
        lost.extend(next.filter(|next| known[next].wins.is_none()));
    }
    let explain = |mut position: Position| {
        for moves in 0.. {
            match find(board, &position).unwrap() {
                Finding::PlayOn(next) => {
                    assert!(board.moves(&position).any(|legal| legal == next));
                    position.toggle(next);
                }
                Finding::Jam(jam) => {
                    assert!(is_true(board, &position, jam), "{}", text(board, &position));
                    return (jam.kind, moves);
                }
            }
        }
        unreachable!()
    };
    lost.into_iter().map(explain).collect()
}

/// The coach says so without looking.
#[test]
fn every_losing_move_of_a_row_makes_balls_block_each_other_at_once_or_on_the_next_move() {
    for size in Size::all() {
        let found = explanations(&row(size).board);
        assert_eq!(found.is_empty(), size.sockets() == 3, "{size}");
        assert!(
            found
                .iter()
                .all(|it| matches!(it, (JamKind::Blocked, 0 | 1))),
            "{size}"
        );
    }
}

#[test]
fn every_losing_move_of_the_book_comes_to_a_true_jam_and_most_do_at_once() {
    let found = Vec::from_iter(BOOK.iter().flat_map(|puzzle| explanations(&puzzle.board)));
    let at_once = found.iter().filter(|&&(_, moves)| moves == 0).count();
    let longest = found.iter().map(|&(_, moves)| moves).max();
    println!(
        "{at_once} of {} at once, and the latest after {longest:?}",
        found.len()
    );
    assert!(2 * at_once > found.len());
    assert!(found.contains(&(JamKind::Stranded, 0)));
}
