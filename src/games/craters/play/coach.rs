//! What the coach teaches in Craters. It knows no level's layout: it learns from
//! the solution where each lesson comes up, and from each turn whether the player has done it.

use heapless::Vec;

use crate::games::craters::built_in::LEVELS;
use crate::shell::coach::{Coach, MOST_LESSONS};
use quadrille_rules::Direction;
use quadrille_rules::craters::history::Done;
use quadrille_rules::craters::pack::solution_move;
use quadrille_rules::craters::{Cell, Position, Tile, Turn};

/// A lesson that comes later than this in a solution is left out.
const MOVES_STUDIED: usize = 48;

pub(crate) struct Lesson {
    /// The tile to point at.
    about: Tile,
    pub text: &'static str,
    is_done_by: fn(&Turn) -> bool,
}

const FIRST_STEPS: &[Lesson] = &[
    Lesson {
        about: Tile::Coin,
        text: "Walk with ✚, and pick up that coin.",
        is_done_by: |turn| turn.entered == Tile::Coin,
    },
    Lesson {
        about: Tile::Crate,
        text: "Walk into the crate to push it.",
        is_done_by: |turn| turn.entered == Tile::Crate,
    },
    Lesson {
        about: Tile::Crater,
        text: "A crater blocks the way. Push the crate in to fill it.",
        is_done_by: |turn| turn.filled,
    },
];

const PLANNING: &[Lesson] = &[
    Lesson {
        about: Tile::Crate,
        text: "You can push only one crate at a time, and never pull.",
        is_done_by: |turn| turn.entered == Tile::Crate,
    },
    Lesson {
        about: Tile::Crater,
        text: "Each crater takes one crate. Keep your crates out of corners.",
        is_done_by: |turn| turn.filled,
    },
];

const KEYS: &[Lesson] = &[
    Lesson {
        about: Tile::Key,
        text: "A door needs a key. Pick that one up.",
        is_done_by: |turn| turn.entered == Tile::Key,
    },
    Lesson {
        about: Tile::Door,
        text: "Walk into the door. Any key opens any door, but only once.",
        is_done_by: |turn| turn.entered == Tile::Door,
    },
];

const ONE_WAYS: &[Lesson] = &[Lesson {
    about: Tile::OneWay(Direction::Up),
    text: "You cannot step onto an arrow against its point. Walk over this one.",
    is_done_by: |turn| matches!(turn.entered, Tile::OneWay(_)),
}];

const BOMBS: &[Lesson] = &[
    Lesson {
        about: Tile::Bomb,
        text: "A bomb's fuse counts your moves. Push it toward the crate.",
        is_done_by: |turn| turn.entered == Tile::Bomb,
    },
    Lesson {
        about: Tile::Bomb,
        text: "At 0 it destroys the crates on its four sides. It cannot hurt you.",
        is_done_by: |turn| !turn.blasts.is_empty(),
    },
];

const METAL: &[Lesson] = &[
    Lesson {
        about: Tile::Metal,
        text: "A metal crate fills no crater and survives blasts. Push it aside.",
        is_done_by: |turn| turn.entered == Tile::Metal,
    },
    Lesson {
        about: Tile::Crater,
        text: "That leaves the way clear for the wooden crate.",
        is_done_by: |turn| turn.filled,
    },
];

const CRACKS: &[Lesson] = &[Lesson {
    about: Tile::Cracked,
    text: "Cracked floor falls in when you step off it. You can cross only once.",
    is_done_by: |turn| turn.crumbled,
}];

/// The lessons of level `index`: none, unless it brings a new tile.
pub(crate) fn lessons(index: usize) -> &'static [Lesson] {
    match LEVELS.get(index).map(|level| level.id) {
        Some(1) => FIRST_STEPS,
        Some(2) => PLANNING,
        Some(10) => KEYS,
        Some(19) => ONE_WAYS,
        Some(28) => BOMBS,
        Some(37) => METAL,
        Some(46) => CRACKS,
        _ => &[],
    }
}

pub(crate) fn is_tutorial(index: usize) -> bool {
    !lessons(index).is_empty()
}

/// A lesson, placed in a level.
pub(super) struct Step {
    lesson: &'static Lesson,
    /// Where the solution does it, and the tile that is there.
    cell: Cell,
    tile: Tile,
}

/// What the coach says, and the cell that it points at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Advice {
    pub text: &'static str,
    pub cell: Cell,
}

/// The coach of level `index`, which begins at `start`. Its lessons are in the
/// order in which the solution comes to them.
pub(super) fn of_level(index: usize, start: &Position) -> Coach<Step> {
    let mut position = start.clone();
    let mut waiting: Vec<_, MOST_LESSONS> = lessons(index).iter().collect();
    let mut steps = Vec::<_, MOST_LESSONS>::new();
    for direction in
        (0..MOVES_STUDIED).map_while(|made| solution_move(LEVELS[index].solution, made))
    {
        let from = position.player;
        let Some(turn) = position
            .step(direction)
            .ok()
            .filter(|_| !waiting.is_empty())
        else {
            break;
        };
        let Some(place) = waiting.iter().position(|lesson| (lesson.is_done_by)(&turn)) else {
            continue;
        };
        let lesson = waiting.remove(place);
        let (cell, tile) = match lesson.about {
            Tile::Crater => (position.player.step(direction), Tile::Crater),
            Tile::Cracked => (from, Tile::Cracked),
            Tile::OneWay(_) => (position.player, turn.entered),
            tile => (position.player, tile),
        };
        steps.extend([Step { lesson, cell, tile }]);
    }
    Coach::new(steps)
}

/// Notes an action, after which the player has made `moves`.
pub(super) fn observe(coach: &mut Coach<Step>, done: &Done, moves: u16) {
    match done {
        Done::Moved(_, turn) => coach.observe(moves, |step| (step.lesson.is_done_by)(turn)),
        _ => coach.go_back_to(0),
    }
}

/// The next lesson whose tile is still there; then the coins, and the flag.
pub(super) fn advise(coach: &Coach<Step>, position: &Position) -> Option<Advice> {
    let board = &position.board;
    let lesson = coach.waiting().find_map(|step| {
        // Of craters in a row, only the nearest can be filled next.
        let cell = Some(step.cell)
            .filter(|&cell| board.tile(cell) == step.tile && step.tile != Tile::Crater);
        Some(Advice {
            text: step.lesson.text,
            cell: cell.or_else(|| nearest(step.tile, position))?,
        })
    });
    lesson.or_else(|| {
        let (goal, text) = match board.coins() {
            0 => (
                Tile::Flag,
                "With every coin collected, the flag is open. Step onto it to win.",
            ),
            _ => (
                Tile::Coin,
                "Now collect every coin. If you slip, `secondary` takes a move back.",
            ),
        };
        Some(Advice {
            text,
            cell: nearest(goal, position)?,
        })
    })
}

/// The cell with `tile` that is closest to the player, as the crow flies.
fn nearest(tile: Tile, Position { board, player }: &Position) -> Option<Cell> {
    // Plain loops, which are three times as quick on the console as an iterator's adaptors.
    let mut best = (u8::MAX, None);
    for y in 0..board.height() {
        for x in 0..board.width() {
            let (cell, distance) = (
                Cell::new(x, y),
                x.abs_diff(player.x()) + y.abs_diff(player.y()),
            );
            if distance < best.0 && board.tile(cell) == tile {
                best = (distance, Some(cell));
            }
        }
    }
    best.1
}
