//! Each board's idea as a rule about moves, and a search which proves that no win breaks it.

use std::collections::{HashMap, HashSet};

use quadrille_rules::swap::search::{Outlook, survey};
use quadrille_rules::swap::{Board, Cell, Move, Position, Puzzle, Side};

use super::{BOOK, CHAPTERED, SHIPPED};
use Claim::{AtLeast, Before, Ends, InARow, Meets, Never, Opens, Runs, Stays};
use Side::{Blue, Red};

/// Says which moves a claim is about.
type Kind = fn(Move) -> bool;

#[derive(Clone, Copy)]
enum Claim {
    Never(Kind),
    AtLeast(u8, Kind),
    InARow(u8, Kind),
    /// The first so many moves are all of this kind.
    Opens(u8, Kind),
    Ends(Kind),
    /// There is a move of the first kind before any of the second.
    Before(Kind, Kind),
    /// One ball makes this many moves in a row.
    Runs(u8),
    /// The ball in this cell is hopped this often, and does not move between.
    Stays(u8, Cell),
    /// Two red balls in a line come face to face with two blue.
    Meets,
}

/// How a line of play stands with a claim.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Standing {
    Kept,
    Broken,
    /// With a count so far, and where the last ball to move landed.
    Open(u8, Option<(u8, u8)>),
}

impl Claim {
    /// After `made`, which leads to `position`.
    fn follow(self, standing: Standing, made: Move, position: &Position) -> Standing {
        let Standing::Open(count, landed) = standing else {
            return standing;
        };
        let (count, enough) = match self {
            Never(kind) if kind(made) => return Standing::Broken,
            Never(_) => return standing,
            Ends(kind) => return Standing::Open(kind(made).into(), None),
            Opens(_, kind) if !kind(made) => return Standing::Broken,
            Before(_, second) if second(made) => return Standing::Broken,
            Before(first, _) => (first(made).into(), 1),
            AtLeast(least, kind) | Opens(least, kind) => (count + u8::from(kind(made)), least),
            InARow(least, kind) => (if kind(made) { count + 1 } else { 0 }, least),
            Runs(least) if landed == Some(place(made.from)) => (count + 1, least),
            Runs(least) => (1, least),
            Stays(least, cell) if made.from == cell => (0, least),
            Stays(least, cell) => (count + u8::from(hops_over(made, place(cell))), least),
            Meets => (do_pairs_meet(position).into(), 1),
        };
        match count < enough {
            true => Standing::Open(count, matches!(self, Runs(_)).then(|| place(made.to))),
            false => Standing::Kept,
        }
    }

    fn is_kept_by_a_win(self, standing: Standing) -> bool {
        matches!(
            (self, standing),
            (_, Standing::Kept) | (Never(_), Standing::Open(..)) | (Ends(_), Standing::Open(1, _))
        )
    }

    /// Whether every win keeps to it, or every win at par.
    fn holds(self, board: &Board, known: &HashMap<Position, Outlook>, is_at_par: bool) -> bool {
        let distance = |position: &Position| known[position].wins.map(|(fewest, _)| fewest);
        let mut waiting = vec![(board.start, Standing::Open(0, None))];
        let mut seen = HashSet::new();
        while let Some((position, standing)) = waiting.pop() {
            if position == board.goal && !self.is_kept_by_a_win(standing) {
                return false;
            }
            for made in board.moves(&position) {
                let next = position.after(made);
                let is_on_the_way = distance(&next)
                    .is_some_and(|left| !is_at_par || Some(left + 1) == distance(&position));
                let next = (next, self.follow(standing, made, &next));
                if is_on_the_way && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        true
    }
}

fn place(cell: Cell) -> (u8, u8) {
    (cell.x(), cell.y())
}

fn is_along_row(made: Move) -> bool {
    made.from.y() == made.to.y()
}

fn hops_in_row(made: Move, y: u8) -> bool {
    made.is_hop() && is_along_row(made) && made.from.y() == y
}

fn hops_in_column(made: Move, x: u8) -> bool {
    made.is_hop() && !is_along_row(made) && made.from.x() == x
}

fn hops_over(made: Move, cell: (u8, u8)) -> bool {
    made.is_hop() && place(made.from.step(made.direction())) == cell
}

fn leaves(made: Move, cell: (u8, u8)) -> bool {
    place(made.from) == cell
}

fn brings(made: Move, side: Side, cell: (u8, u8)) -> bool {
    made.side() == side && place(made.to) == cell
}

fn steps_sideways_from(made: Move, cell: (u8, u8)) -> bool {
    leaves(made, cell) && is_along_row(made) && !made.is_hop()
}

/// Whether it goes between two neighbouring cells, either way.
fn crosses(made: Move, one: (u8, u8), other: (u8, u8)) -> bool {
    let way = [made.from, made.from.step(made.direction()), made.to].map(place);
    way.contains(&one) && way.contains(&other)
}

fn do_pairs_meet(position: &Position) -> bool {
    let meets = |first: Cell, way| {
        let line = std::iter::successors(Some(first), |cell| Some(cell.step(way)));
        (line.zip([Red, Red, Blue, Blue])).all(|(cell, side)| position.has(side, cell))
    };
    let mut reds = position.0[Red as usize].iter();
    reds.any(|red| meets(red, Red.way(true)) || meets(red, Red.way(false)))
}

/// What the idea of the board of that name claims. Cells are `(x, y)`.
#[rustfmt::skip]
fn claims(name: &str) -> Vec<Claim> {
    match name {
        "First Corner" => vec![Never(Move::is_hop)],
        "Clover" => vec![AtLeast(1, |m| hops_in_row(m, 1)), AtLeast(1, |m| hops_in_column(m, 1))],
        "Candle" => vec![Runs(3)],
        "Snail" => vec![AtLeast(3, Move::is_hop)],
        "Sword" => vec![AtLeast(1, |m| hops_in_column(m, 1))],
        "Pinwheel" => vec![Opens(1, is_along_row)],
        "Saucepan" => vec![AtLeast(1, |m| hops_over(m, (1, 0)))],
        "Boot" => vec![AtLeast(1, |m| hops_in_column(m, 0)), AtLeast(1, |m| hops_in_column(m, 1))],
        "Pony" => vec![Never(|m| place(m.to) == (3, 2))],
        "Spoon" => vec![Never(|m| crosses(m, (4, 0), (5, 0)))],
        "Throne" => vec![AtLeast(2, |m| hops_in_column(m, 0))],
        "Mallet" => vec![Never(|m| brings(m, Blue, (0, 2)))],
        "Duckling" => vec![Before(|m| leaves(m, (0, 0)), |m| brings(m, Blue, (1, 0)))],
        "Buckle" => vec![Never(|m| crosses(m, (2, 0), (3, 0)) || crosses(m, (1, 2), (2, 2)))],
        "Teapot" => vec![AtLeast(1, |m| hops_in_column(m, 2)), AtLeast(1, |m| hops_in_column(m, 3))],
        "Sledge" => vec![Opens(2, |m| !m.is_hop())],
        "Dumbbell" => vec![Never(|m| crosses(m, (4, 0), (5, 0)) || crosses(m, (0, 2), (1, 2)))],
        "Staircase" => vec![
            AtLeast(1, |m| hops_in_row(m, 1)), AtLeast(1, |m| hops_in_column(m, 1)),
            AtLeast(1, |m| hops_in_row(m, 2)), AtLeast(1, |m| hops_in_column(m, 2)),
        ],
        "Squirrel" => vec![Opens(7, |m| !m.is_hop())],
        "Hourglass" => vec![Never(|m| crosses(m, (2, 0), (2, 1)) || crosses(m, (0, 3), (0, 4)))],
        "Guitar" => vec![
            AtLeast(1, |m| m.is_hop() && brings(m, Red, (4, 1)) && leaves(m, (2, 1))),
            AtLeast(1, |m| m.is_hop() && brings(m, Blue, (2, 1))),
        ],
        "Anvil" => vec![Stays(3, Cell::new(2, 1))],
        "Ladle" => vec![AtLeast(1, |m| hops_in_column(m, 0))],
        "Tugboat" => vec![InARow(4, |m| m.side() == Red), InARow(4, |m| m.side() == Blue)],
        "Ribbon" => vec![AtLeast(5, |m| hops_over(m, (2, 1)))],
        "Seahorse" => vec![Never(|m| m.is_hop() && is_along_row(m))],
        "Propeller" => vec![AtLeast(7, |m| hops_in_row(m, 1))],
        "Moth" => vec![AtLeast(7, |m| m.is_hop() && m.side() == Red), AtLeast(7, |m| m.is_hop() && m.side() == Blue)],
        "Elephant" => vec![
            AtLeast(1, |m| hops_in_column(m, 0)), AtLeast(1, |m| hops_in_column(m, 2)),
            AtLeast(1, |m| hops_in_column(m, 4)),
        ],
        "Church" => vec![Ends(|m| m.side() == Red)],
        "Dog" => vec![
            Before(|m| leaves(m, (1, 0)), |m| leaves(m, (0, 0))), Before(|m| leaves(m, (0, 1)), |m| leaves(m, (0, 0))),
            Before(|m| leaves(m, (1, 1)), |m| leaves(m, (0, 0))), Before(|m| leaves(m, (2, 1)), |m| leaves(m, (0, 0))),
            Before(|m| leaves(m, (1, 2)), |m| leaves(m, (0, 0))),
        ],
        "Lorry" => vec![Opens(1, |m| m.is_hop() && m.side() == Red)],
        "Stocking" => vec![Ends(|m| m.side() == Blue)],
        "Butterfly" => vec![Meets],
        "Lightning" => vec![AtLeast(4, |m| hops_in_row(m, 1)), AtLeast(4, |m| hops_in_row(m, 2))],
        "The English Sixteen" => vec![InARow(3, Move::is_hop)],
        "Domino" => vec![AtLeast(1, Move::is_hop)],
        "Armchair" => vec![
            AtLeast(1, |m| hops_in_row(m, 1)), AtLeast(1, |m| hops_in_row(m, 2)),
            AtLeast(1, |m| hops_in_column(m, 0)),
        ],
        "Whale" => vec![Never(|m| (3..=5).any(|x| steps_sideways_from(m, (x, 2))))],
        "Goose" => vec![AtLeast(3, |m| hops_in_column(m, 1))],
        "Giraffe" => vec![Opens(1, |m| m.from.x() == 1 && m.to.x() == 1)],
        "Dinosaur" => vec![AtLeast(4, |m| hops_in_row(m, 3))],
        _ => panic!("{name} has no claim"),
    }
}

fn known(puzzle: &Puzzle) -> HashMap<Position, Outlook> {
    survey(&puzzle.board, usize::MAX).unwrap()
}

/// An idea that begins "For par" holds of the wins at par, and is not needed just to win.
#[test]
fn every_board_has_an_idea_of_its_own_that_no_win_avoids() {
    let (mut ideas, mut untrue) = (HashSet::new(), Vec::new());
    for puzzle in &BOOK[..SHIPPED] {
        let (known, name) = (known(puzzle), puzzle.name);
        assert!(ideas.insert(puzzle.idea), "{name}");
        let holds = |is_at_par| {
            let mut claims = claims(name).into_iter();
            claims.all(|claim| claim.holds(&puzzle.board, &known, is_at_par))
        };
        let is_for_par = puzzle.idea.starts_with("For par");
        if !holds(true) || holds(false) == is_for_par {
            untrue.push(name);
        }
    }
    assert!(untrue.is_empty(), "{untrue:?}");
}

/// Pony and Buckle are left out, since their ideas are about their own cells.
#[test]
fn no_other_board_of_the_chapters_needs_these_ideas() {
    for puzzle in &BOOK[..CHAPTERED] {
        let (board, known) = (&puzzle.board, known(puzzle));
        // The wins at par are few, so they are searched first.
        let is_needed =
            |claim: Claim| claim.holds(board, &known, true) && claim.holds(board, &known, false);
        for owner in ["Candle", "Squirrel", "Tugboat"] {
            let needs = claims(owner).into_iter().all(is_needed);
            assert_eq!(needs, puzzle.name == owner, "{owner}: {}", puzzle.name);
        }
        let parks = board.cells.iter().any(|cell| is_needed(Stays(3, cell)));
        assert_eq!(parks, puzzle.name == "Anvil", "{}", puzzle.name);
    }
}
