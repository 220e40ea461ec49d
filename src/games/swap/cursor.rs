//! Which move the D-pad chooses. The cursor is on a move, not only on a ball.

use quadrille_rules::Direction;
use quadrille_rules::swap::{Cell, Move};

/// How far `to` is from `from` in `direction`, and how far to either side.
fn bearing(from: Cell, to: Cell, direction: Direction) -> (i32, i32) {
    let x = i32::from(to.x()) - i32::from(from.x());
    let y = i32::from(to.y()) - i32::from(from.y());
    let (across, down) = direction.offset();
    (x * across + y * down, (x * down + y * across).abs())
}

/// Where a press takes the cursor. It turns the selected ball that way if it
/// can go that way too. Otherwise it goes to the nearest ball that way, or
/// failing that, round to the far side.
pub(super) fn steer(choices: &[Move], selected: Move, pressed: Direction) -> Option<Move> {
    let rank = |choice: Move| {
        let (ahead, aside) = bearing(selected.from, choice.from, pressed);
        let is_crosswise = choice.direction() != pressed;
        let class = match ahead {
            0 if aside == 0 && !is_crosswise => 0,
            0 => return None,
            1.. => 1,
            _ => 2,
        };
        // Round one gap, the ball straight across it comes first. Elsewhere a
        // diagonal neighbour must, or one between four others could not be reached.
        let sideways = if choice.to == selected.to {
            2 * aside
        } else {
            aside
        };
        Some((class, ahead + sideways, ahead, is_crosswise))
    };
    let others = choices.iter().copied().filter(|&choice| choice != selected);
    let ranked = others.filter_map(|choice| Some((rank(choice)?, choice)));
    ranked
        .min_by_key(|&(rank, _)| rank)
        .map(|(_, choice)| choice)
}

/// Where a press takes the cursor from a row's gap: to the ball on that side.
pub(super) fn leave_gap(choices: &[Move], pressed: Direction) -> Option<Move> {
    let mut choices = choices.iter().copied();
    choices.find(|choice| choice.direction() == pressed.opposite())
}

/// Where the cursor rests after `made`: on the nearest move, of the same set if it has any.
pub(super) fn after(choices: &[Move], made: Move) -> Option<Move> {
    choices.iter().copied().min_by_key(|choice| {
        let (ahead, aside) = bearing(made.to, choice.from, Direction::Right);
        (choice.side() != made.side(), ahead.abs() + aside)
    })
}
