//! The styles of play. Each sorts its three choices, by what matters most to it last.

use super::Style;
use super::outlook::Outlook;
use crate::Direction;
use crate::snake::{Cell, Game, Snake};

/// A way that goes on for this many steps is taken to be no trap. The greedy one sees less far.
const FORESIGHT: u16 = 14;
const GLANCE: u16 = 3;
/// How far they look for food. Near another head they spend the time on that instead.
const SIGHT: u8 = 20;
const CROWDED_SIGHT: u8 = 8;
/// The careful one minds a head that is this near, and the cutthroat one a step further.
const WARY_DISTANCE: u8 = 3;
/// They race it for ground for this many steps, and feel hemmed in with fewer cells than this.
const RACE_DEPTH: u8 = 3;
const ELBOW_ROOM: i16 = 6;
/// What a cell of its prey's ground counts against a step, and being shut in, in cells of its own.
const SPITE: i16 = 4;
const DREAD: i16 = 200;
/// The greedy one dashes at food that is this near, and the cutthroat lets no fight keep it from it.
const POUNCE: u8 = 3;

pub(super) fn greedy(outlook: &mut Outlook) -> Option<Direction> {
    outlook.sort_toward(&outlook.food(), SIGHT);
    outlook.sort_by(danger);
    outlook.first_with_room(GLANCE)
}

pub(super) fn careful(outlook: &mut Outlook) -> Option<Direction> {
    feed_warily(outlook, outlook.nearest_within(WARY_DISTANCE))
}

fn feed_warily(outlook: &mut Outlook, near: Option<&Snake>) -> Option<Direction> {
    let sight = if near.is_some() { CROWDED_SIGHT } else { SIGHT };
    outlook.sort_toward(&outlook.food_in_reach(), sight);
    if let Some(near) = near {
        outlook.sort_by(|outlook, cell| {
            let race = outlook.race(cell, near, RACE_DEPTH);
            i16::from(race.is_shut_in) + i16::from(race.mine < ELBOW_ROOM)
        });
    }
    outlook.sort_by(danger);
    outlook.first_with_room(FORESIGHT)
}

pub(super) fn cutthroat(outlook: &mut Outlook) -> Option<Direction> {
    let (game, head) = (outlook.game, outlook.snake.head);
    let belly = game.belly(outlook.seat);
    let is_near = |piece| game.field().distance(head, piece) <= POUNCE;
    let would_eat = belly.left * 3 <= belly.full * 2 || game.food().cells().any(is_near);
    let near = outlook.nearest_within(WARY_DISTANCE + 1);
    let Some(prey) = near.filter(|_| !would_eat) else {
        return feed_warily(outlook, near);
    };
    outlook.sort_by(|outlook, cell| {
        let race = outlook.race(cell, prey, RACE_DEPTH);
        race.theirs * SPITE + i16::from(race.is_shut_in) * DREAD - race.mine
    });
    outlook.sort_by(danger);
    outlook.first_with_room(FORESIGHT)
}

pub(super) fn guard(outlook: &mut Outlook) -> Option<Direction> {
    let treasure = outlook.treasure();
    outlook.sort_toward(treasure.as_slice(), SIGHT);
    // Next to its charge, the nearest cell that is not the charge lies on a ring round it.
    if let Some(goal) = treasure
        && outlook.game.field().distance(outlook.snake.head, goal) == 1
    {
        outlook.sort_by(|_, cell| cell.x.abs_diff(goal.x).max(cell.y.abs_diff(goal.y)).into());
    }
    outlook.sort_by(|outlook, cell| danger(outlook, cell) + i16::from(treasure == Some(cell)));
    outlook.first_with_room(FORESIGHT)
}

/// How unwise a step is: onto a cell that is about to be a wall, or worse, that
/// another head wants and would not lose.
fn danger(outlook: &Outlook, cell: Cell) -> i16 {
    let is_looming = outlook.game.field().looming.contains(cell);
    let is_fatal = |length| length >= outlook.snake.length || !outlook.game.is_contest();
    i16::from(is_looming) + 2 * i16::from(outlook.challenger(cell).is_some_and(is_fatal))
}

/// Whether a snake that has chosen `way` should dash there.
pub(super) fn dashes(style: Style, game: &Game, seat: usize, way: Direction) -> bool {
    let (field, head) = (game.field(), game.last_seen(seat).head);
    let pieces = game.food().cells();
    let Some(piece) = pieces.min_by_key(|&piece| field.distance(head, piece)) else {
        return false;
    };
    let steps = field.distance(head, piece);
    if field.distance(field.step(head, way), piece) >= steps {
        return false;
    }
    let others = game.snakes().filter(|&(other, _)| other != seat);
    let theirs = others.map(|(_, it)| field.distance(it.head, piece)).min();
    // A dash decides a race that is close, or that a walk would lose.
    let decides = theirs.is_some_and(|theirs| theirs <= steps + 2 && steps < 2 * theirs + 2);
    let belly = game.belly(seat);
    match style {
        Style::Greedy => steps < POUNCE,
        Style::Careful => decides && belly.left <= belly.full / 3,
        Style::Cutthroat => decides,
        Style::Stray | Style::Guard => false,
    }
}
