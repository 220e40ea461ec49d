//! A player who never errs, and who spends as few presses as a greedy eye can.
//!
//! It deduces from the open numbers and the total alone. Each button that goes
//! down is a press, held ones included, and it never presses a diagonal.

use std::collections::{BTreeMap, HashSet};

use quadrille_rules::mines::exact::View;
use quadrille_rules::mines::{Action, Board, Cell, Cells, Chance, Layout, travel};

use crate::{Console, Keys};

const DIRECTIONS: [(Keys, (i32, i32)); 4] = [
    (Keys::LEFT, (-1, 0)),
    (Keys::RIGHT, (1, 0)),
    (Keys::UP, (0, -1)),
    (Keys::DOWN, (0, 1)),
];
/// How many presses further than the nearest move it looks for a better one.
const FORESIGHT: usize = 3;

/// The cursor, and what is being held.
#[derive(Clone, Copy)]
struct Hand {
    cursor: Cell,
    holds_a: bool,
    holds_r: bool,
}

/// Each tap, with what is held during it.
type Route = Vec<(Keys, Hand)>;

/// What can be told about the covered cells.
struct Sight<'a> {
    board: &'a Board,
    safe: Cells,
    mines: Cells,
}

/// Clears `layout`, whose first cell is open. Returns the presses, that first one included.
pub fn clear_by_sight(console: &mut Console, layout: &Layout) -> usize {
    let (mut board, mut presses) = (Board::new(layout.clone()), 1);
    let mut hand = Hand {
        cursor: layout.first(),
        holds_a: false,
        holds_r: false,
    };
    board.act(Action::Open, hand.cursor);
    let mut down = Keys::NONE;
    while !board.is_over() {
        let (route, action) = Sight::of(&board).best_move(hand);
        for (tap, next) in route {
            let hold = |is_held, keys| if is_held { keys } else { Keys::NONE };
            let held = hold(next.holds_a && tap != Keys::A, Keys::A) | hold(next.holds_r, Keys::R);
            for keys in [held, held | tap] {
                presses += (keys.bits() & !down.bits()).count_ones() as usize;
                console.step(keys);
                down = keys;
            }
            hand = next;
        }
        board.act(action, hand.cursor);
    }
    presses
}

impl<'a> Sight<'a> {
    fn of(board: &'a Board) -> Self {
        let (size, open) = (board.size(), board.open_cells());
        let number = |cell| open.contains(cell).then(|| board.number(cell));
        let view = View {
            width: size.width().into(),
            mines: size.mines().into(),
            numbers: size.cells().map(number).collect(),
        };
        let (mut safe, mut mines) = (Cells::NONE, Cells::NONE);
        for (cell, chance) in size.cells().zip(view.odds(usize::MAX).unwrap()) {
            match chance {
                Chance::SAFE if !open.contains(cell) => safe.insert(cell),
                Chance::MINE => mines.insert(cell),
                _ => {}
            }
        }
        Self { board, safe, mines }
    }

    /// A cell with no known mine beside it may be blank, and open more.
    fn worth_of_opening(&self, cell: Cell) -> f64 {
        if self.mines.count_around(cell) == 0 {
            2.0
        } else {
            1.0
        }
    }

    /// A flag is worth part of the chords that it makes ready.
    fn worth_of_flagging(&self, cells: &[Cell]) -> f64 {
        let (mut flags, mut freed) = (self.board.flags().clone(), Cells::NONE);
        cells.iter().for_each(|&cell| flags.insert(cell));
        for number in cells
            .iter()
            .flat_map(|&it| self.board.open_cells().around(it))
        {
            if flags.count_around(number) == self.board.number(number) {
                self.safe.around(number).for_each(|it| freed.insert(it));
            }
        }
        0.7 * f64::from(freed.count())
    }

    fn worth(&self, action: Action, cell: Cell) -> f64 {
        let board = self.board;
        let is_unmarked =
            |&it: &Cell| !board.open_cells().contains(it) && !board.flags().contains(it);
        let around: Vec<_> = board.size().around(cell).filter(is_unmarked).collect();
        match (action, board.open_cells().contains(cell)) {
            (Action::Open, false) if self.safe.contains(cell) => self.worth_of_opening(cell),
            (Action::Open, true) if board.can_chord(cell) => {
                around.iter().map(|&it| self.worth_of_opening(it)).sum()
            }
            (Action::Flag, false) if self.mines.contains(cell) && is_unmarked(&cell) => {
                self.worth_of_flagging(&[cell])
            }
            (Action::Flag, true) if around.iter().all(|&it| self.mines.contains(it)) => {
                self.worth_of_flagging(&around)
            }
            _ => 0.0,
        }
    }

    /// The move that is worth most for its presses, and the way to it.
    fn best_move(&self, start: Hand) -> (Route, Action) {
        let mut waiting = BTreeMap::from([((0, 0), (start, Route::new()))]);
        let (mut seen, mut serial) = (HashSet::new(), 0);
        let (mut best, mut best_rate, mut horizon) = (None, 0.0, usize::MAX);
        while let Some(((cost, _), (hand, route))) =
            waiting.pop_first().filter(|it| it.0.0 < horizon)
        {
            if !seen.insert((hand.cursor.x, hand.cursor.y, hand.holds_a, hand.holds_r)) {
                continue;
            }
            for (tap, next, action) in self.taps(hand) {
                let cost = cost + 1 + usize::from(next.holds_r && !hand.holds_r);
                let route = [&route[..], &[(tap, next)]].concat();
                let Some(action) = action else {
                    serial += 1;
                    waiting.insert((cost, serial), (next, route));
                    continue;
                };
                let rate = self.worth(action, next.cursor) / cost as f64;
                if rate > best_rate {
                    (best, best_rate) = (Some((route, action)), rate);
                    horizon = horizon.min(cost + FORESIGHT);
                }
            }
        }
        best.expect("a guess-free board always has a safe cell")
    }

    /// Each tap that could come next, the hand after it, and what it does to the board.
    fn taps(&self, hand: Hand) -> Vec<(Keys, Hand, Option<Action>)> {
        let (board, at) = (self.board, hand.cursor);
        // On a number that is not ready, A does nothing, and can then be held.
        let is_idle = board.open_cells().contains(at) && !board.can_chord(at);
        let mut taps = vec![
            (
                Keys::A,
                Hand {
                    holds_a: true,
                    ..hand
                },
                (!is_idle).then_some(Action::Open),
            ),
            (Keys::B, hand, Some(Action::Flag)),
        ];
        for (tap, step) in DIRECTIONS {
            for (holds_a, holds_r) in [(hand.holds_a, true), (false, true), (hand.holds_a, false)] {
                let cursor = match holds_r {
                    true => travel::jump(board, at, step, holds_a),
                    false => Some(travel::step(board.size(), at, step)),
                };
                if let Some(cursor) = cursor {
                    let chord = (holds_a && board.can_chord(cursor)).then_some(Action::Open);
                    taps.push((
                        tap,
                        Hand {
                            cursor,
                            holds_a,
                            holds_r,
                        },
                        chord,
                    ));
                }
            }
        }
        taps
    }
}
