//! What the coach teaches in Swap: the tutorial's three rows, and the book's first board.

use quadrille_rules::swap::{Move, Side, Size};

use super::play::Choice;

/// The rows of the tutorial.
pub(super) const STEPS: u8 = 3;
const FIRST_CORNER: u16 = 1;

/// What it says of a mistake. In a row, that jams at once or on the next move.
pub(super) const JAMMED: &str = "Jammed! No ball can hop over two. The marked balls block each other. Press `secondary` to undo.";
pub(super) const ABOUT_TO_JAM: &str =
    "Look ahead: after that, any move jams, like this. Press `secondary` to undo.";

pub(super) struct Lesson {
    pub text: &'static str,
    pub is_done_by: fn(Move) -> bool,
    /// Whether it points out the move that loses.
    pub shows_mistake: bool,
}

const fn until(is_done_by: fn(Move) -> bool, text: &'static str) -> Lesson {
    Lesson {
        text,
        is_done_by,
        shows_mistake: false,
    }
}

const RULES: &[Lesson] = &[
    until(
        |_| true,
        "Round balls only go right, and square ones only left. Press `primary` to roll into the gap.",
    ),
    until(
        Move::is_hop,
        "A ball can hop over one ball of the other colour. Press `primary` to hop.",
    ),
    until(
        |_| false,
        "No ball ever goes back. Roll the last one home, and the sides have swapped.",
    ),
];

const INSIGHT: &[Lesson] = &[
    until(
        |_| true,
        "Now two a side. The track shows who must end where. Roll a ball into the gap.",
    ),
    Lesson {
        shows_mistake: true,
        ..until(
            |_| true,
            "First, see what goes wrong. Choose the other ball of that colour with ✚, and roll it.",
        )
    },
    until(
        |_| false,
        "The one trick: never bring two of a colour together in the other's way.",
    ),
];

const PRACTICE: &[Lesson] = &[until(
    |_| false,
    "Now on your own. Before each move, ask: will it force two of a colour together?",
)];

const BOARDS: &[Lesson] = &[
    until(
        |made| made.side() == Side::Red,
        "On a board, round balls go right or down. ✚ chooses the way, and `primary` moves.",
    ),
    until(
        |made| made.side() == Side::Blue,
        "Square balls go left or up. ✚ chooses the ball, too.",
    ),
    until(
        |_| false,
        "Take each ball to a cell of its own shape. Win in par, the fewest moves, for ★★★.",
    ),
];

/// The row of the tutorial's `step`, from 0.
pub(super) const fn size(step: u8) -> Size {
    Size {
        left: step + 1,
        right: step + 1,
    }
}

/// None, unless `choice` has a coach.
pub(super) fn of(choice: Choice) -> &'static [Lesson] {
    match choice {
        Choice::Tutorial(0) => RULES,
        Choice::Tutorial(1) => INSIGHT,
        Choice::Tutorial(_) => PRACTICE,
        Choice::Board(_) if choice.puzzle().id == FIRST_CORNER => BOARDS,
        _ => &[],
    }
}
