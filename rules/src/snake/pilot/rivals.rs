//! The styles of play. Each sorts its three choices, by what matters most to it last.

use super::outlook::Outlook;
use crate::Direction;
use crate::snake::Cell;

/// The cutthroat eats until it is long enough to fence another snake in.
const HUNTING_LENGTH: u16 = 12;
/// It fights for ground with a head that is this near, and looks this many steps ahead.
const STRIKING_DISTANCE: u8 = 4;
const RACE_DEPTH: u8 = 3;
/// What a cell of its prey's ground counts against a step, and being shut in, in cells of its own.
const SPITE: i16 = 4;
const DREAD: i16 = 200;

pub(super) fn greedy(outlook: &mut Outlook) -> Option<Direction> {
    outlook.sort_toward(&outlook.food());
    outlook.choices.first().map(|choice| choice.way)
}

pub(super) fn careful(outlook: &mut Outlook) -> Option<Direction> {
    outlook.sort_toward(&outlook.food());
    outlook.sort_by(danger);
    outlook.first_with_room()
}

pub(super) fn cutthroat(outlook: &mut Outlook) -> Option<Direction> {
    let (field, head) = (outlook.game.field(), outlook.snake.head);
    let Some(prey) = outlook
        .others()
        .min_by_key(|other| field.distance(head, other.head))
    else {
        return careful(outlook);
    };
    if field.distance(head, prey.head) <= STRIKING_DISTANCE {
        outlook.sort_by(|outlook, cell| {
            let race = outlook.race(cell, prey, RACE_DEPTH);
            race.theirs * SPITE + i16::from(race.is_shut_in) * DREAD - race.mine
        });
    } else if outlook.snake.length < HUNTING_LENGTH {
        outlook.sort_toward(&outlook.food());
    } else {
        outlook.sort_toward(&[prey.head]);
    }
    outlook.sort_by(danger);
    outlook.first_with_room()
}

pub(super) fn guard(outlook: &mut Outlook) -> Option<Direction> {
    let goals = outlook.food();
    outlook.sort_toward(&goals);
    // Next to its charge, the nearest cell that is not the charge lies on a ring round it.
    if let Some(&goal) = goals.first()
        && outlook.game.field().distance(outlook.snake.head, goal) == 1
    {
        outlook.sort_by(|_, cell| cell.x.abs_diff(goal.x).max(cell.y.abs_diff(goal.y)).into());
    }
    outlook.sort_by(|outlook, cell| {
        danger(outlook, cell) + i16::from(outlook.game.meal_at(cell).is_some())
    });
    outlook.first_with_room()
}

/// How unwise a step is: onto a cell that is about to be a wall, or worse, that another head wants.
fn danger(outlook: &Outlook, cell: Cell) -> i16 {
    let is_looming = outlook.game.field().looming.contains(cell);
    i16::from(is_looming) + 2 * i16::from(outlook.is_contested(cell))
}
