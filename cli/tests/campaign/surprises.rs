//! What each level that was made from one idea turns on, in a form that a search can prove.

use hashbrown::HashSet;
use quadrille::craters::Direction::{self, Down, Left, Right, Up};
use quadrille::craters::{Cell, Position, Tile};

use Act::{Enter, Other, Push, Use};
use Surprise::{Fatal, Needed};

/// A kind of move. Cells are `x`, `y` from the top left.
#[derive(Clone, Copy)]
pub enum Act {
    Enter(u8, u8),
    /// Pushes that thing off that cell, that way.
    Push(Tile, u8, u8, Direction),
    /// Walks onto, or pushes, any of these tiles.
    Use(&'static [Tile]),
    Other(fn(&Position, Direction) -> bool),
}

#[derive(Clone, Copy)]
pub enum Surprise {
    /// The level can be won, but not without doing this.
    Needed(Act),
    /// This can be done, and then the level is lost.
    Fatal(Act),
}

/// By the level's name. The level's comment says the same in words.
pub const SURPRISES: &[(&str, Surprise)] = &[
    ("Postern", Fatal(Enter(7, 2))),
    ("Tacking", Needed(Other(leaves_an_arrow_backwards))),
    ("Mould", Needed(Push(Tile::Metal, 3, 4, Left))),
    ("Fishing Hole", Needed(Push(Tile::Crate, 5, 4, Down))),
    ("Slow Burn", Needed(Enter(3, 6))),
    ("Slow Burn", Needed(Enter(9, 6))),
    ("Strike Twice", Needed(Push(Tile::Crate, 7, 3, Left))),
    ("Offering", Needed(Push(Tile::Crate, 4, 4, Left))),
    ("Hot Seat", Needed(Push(Tile::Crate, 6, 5, Up))),
    ("Fool's Gold", Fatal(Enter(5, 1))),
    ("Fool's Gold", Needed(Push(Tile::Crate, 7, 6, Left))),
    ("Firewalk", Needed(Push(Tile::Crate, 6, 4, Left))),
    ("Ambush", Needed(Push(Tile::Crate, 8, 5, Down))),
    ("Causeway", Needed(Push(Tile::Bomb, 7, 4, Right))),
    // Nothing can push a crate out of a corner, so it has been blasted.
    ("Cornerstone", Needed(Enter(8, 6))),
    ("Waiting Room", Needed(Enter(6, 1))),
    ("Pendulum", Needed(Push(Tile::Metal, 6, 4, Right))),
    ("Pendulum", Needed(Push(Tile::Metal, 4, 4, Left))),
    ("Cogwheel", Needed(Other(pushes_on_the_last_tick))),
    ("Cogwheel", Needed(Other(steps_onto_a_tooth))),
    ("Hourglass", Needed(Enter(2, 2))),
    ("Borrowed Time", Needed(Push(Tile::Bomb, 5, 4, Right))),
    ("Winding Key", Needed(Other(pushes_a_bomb_before_the_key))),
    ("Cuckoo", Needed(Push(Tile::Metal, 6, 2, Up))),
    ("Minute Hand", Needed(Other(pushes_the_longer_fuse))),
    ("Midnight", Needed(Push(Tile::Bomb, 6, 5, Down))),
    ("Fox Ears", Needed(Other(pushes_into_a_corner))),
    ("Turnip", Needed(Push(Tile::Crate, 5, 3, Up))),
    ("Oubliette", Fatal(Push(Tile::Crate, 6, 5, Up))),
    ("Portcullis", Needed(Enter(5, 1))),
    ("Gangplank", Fatal(Push(Tile::Crate, 4, 3, Up))),
    ("Gangplank", Needed(Push(Tile::Crate, 5, 2, Left))),
    ("Lifeline", Needed(Push(Tile::Crate, 10, 4, Up))),
    ("Mooring Fee", Needed(Enter(4, 2))),
    ("Tool Cupboard", Needed(Use(&[Tile::Door]))),
    ("Tool Cupboard", Needed(Push(Tile::Metal, 4, 3, Up))),
    ("Footstool", Needed(Push(Tile::Crate, 4, 2, Right))),
    ("Footstool", Needed(Push(Tile::Crate, 6, 2, Left))),
    ("Logjam", Needed(Push(Tile::Bomb, 3, 3, Up))),
    ("Three Bridges", Needed(Push(Tile::Crate, 10, 2, Down))),
    ("Cold Storage", Needed(Push(Tile::Metal, 6, 5, Left))),
    ("Airlock", Needed(Push(Tile::Bomb, 6, 5, Left))),
    ("Snow Shelter", Needed(Push(Tile::Crate, 4, 4, Up))),
    ("Snow Shelter", Needed(Push(Tile::Crate, 6, 4, Right))),
];

fn ahead(position: &Position, direction: Direction) -> Tile {
    position.board.tile(position.player.step(direction))
}

fn leaves_an_arrow_backwards(position: &Position, direction: Direction) -> bool {
    position.board.tile(position.player) == Tile::OneWay(direction.opposite())
}

fn pushes_into_a_corner(position: &Position, direction: Direction) -> bool {
    let beyond = position.player.step(direction).step(direction);
    let is_wall = |side| position.board.tile(beyond.step(side)) == Tile::Wall;
    let is_corner = (is_wall(Up) || is_wall(Down)) && (is_wall(Left) || is_wall(Right));
    ahead(position, direction).is_pushable()
        && position.board.tile(beyond) == Tile::Floor
        && is_corner
}

fn pushes_on_the_last_tick(position: &Position, direction: Direction) -> bool {
    let is_last = position.board.bombs().iter().any(|bomb| bomb.fuse == 1);
    is_last && ahead(position, direction).is_pushable()
}

/// The teeth are above and below the wheel, and the ways in and out are beside it.
fn steps_onto_a_tooth(position: &Position, direction: Direction) -> bool {
    matches!(direction, Up | Down) && ahead(position, direction) == Tile::Cracked
}

fn pushes_a_bomb_before_the_key(position: &Position, direction: Direction) -> bool {
    ahead(position, direction) == Tile::Bomb && position.board.find(Tile::Key).is_some()
}

fn pushes_the_longer_fuse(position: &Position, direction: Direction) -> bool {
    let board = &position.board;
    let pushed = board.fuse(position.player.step(direction));
    pushed.is_some_and(|fuse| board.bombs().iter().any(|other| other.fuse < fuse))
}

impl Act {
    fn is(self, position: &Position, direction: Direction) -> bool {
        let (cell, tile) = (position.player.step(direction), ahead(position, direction));
        match self {
            Enter(x, y) => cell == Cell::new(x, y),
            Push(thing, x, y, way) => (tile, cell, direction) == (thing, Cell::new(x, y), way),
            Use(tiles) => tiles.contains(&tile),
            Other(test) => test(position, direction),
        }
    }
}

impl Surprise {
    pub fn holds(self, start: &Position) -> bool {
        let (Needed(act) | Fatal(act)) = self;
        let (before, just_after) = spread(vec![start.clone()], Some(act));
        let (after, _) = spread(just_after, None);
        let [wins_without, wins_with] =
            [&before, &after].map(|all| all.iter().any(Position::is_won));
        match self {
            Needed(_) => wins_with && !wins_without,
            Fatal(_) => wins_without && !wins_with && !after.is_empty(),
        }
    }
}

/// Every position that play reaches from `stack` without `act`, and those that `act` then leads to.
fn spread(mut stack: Vec<Position>, act: Option<Act>) -> (HashSet<Position>, Vec<Position>) {
    let (mut seen, mut beyond) = (HashSet::new(), Vec::new());
    while let Some(position) = stack.pop() {
        if !seen.insert(position.clone()) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            if next.step(direction).is_err() {
                continue;
            }
            if act.is_some_and(|act| act.is(&position, direction)) {
                beyond.push(next);
            } else {
                stack.push(next);
            }
        }
    }
    (seen, beyond)
}
