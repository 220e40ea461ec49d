//! What a code says about a level, in what order, and how likely each choice is.
//!
//! Every number here is part of the format. Version 2 goes on where version 1 ends.
//!
//! | part | choices |
//! |---|---|
//! | size | the width and the height, four bits each |
//! | each cell, in reading order | a wall? If not, a thing? If so, the same as its neighbour? If not, four bits of kind. After a bomb, its fuse in four or seven bits |
//! | best | seven or sixteen bits |
//! | name | its length in five bits, 0 for none; then for each character a class (lower case, capital, space, ASCII, any) and its place in the class |
//! | author, idea (version 2) | each like the name; the idea's length has six bits |
//! | solution (version 2) | its length in nine bits; then for each move: straight on? If not, back? If not, left or right |

use core::task::Poll;

use super::Naming;
use super::arithmetic::{CHANCE_BITS, Coder};
use crate::craters::{Cell, Direction, Idea, Level, Position, Solution, Tile};

const CERTAIN: i32 = 1 << CHANCE_BITS;

/// The chance of one kind of choice, which learns from each that is made.
#[derive(Clone, Copy)]
struct Odds {
    chance: u16,
    seen: u8,
}

impl Odds {
    /// How far a choice moves the chance: a running mean, in which the first
    /// guess counts as five choices.
    const RATES: [u16; 60] = {
        let mut rates = [0; 60];
        let mut seen = 0;
        while seen < rates.len() {
            rates[seen] = CERTAIN as u16 / (seen as u16 + 6);
            seen += 1;
        }
        rates
    };

    const fn percent(percent: i32) -> Self {
        Self {
            chance: (CERTAIN * percent / 100) as u16,
            seen: 0,
        }
    }

    fn code(&mut self, coder: &mut impl Coder, value: bool) -> bool {
        let value = coder.choice(self.chance.into(), value);
        // The goals stop short of certainty, so that no surprise costs over 6 bits.
        let goal = if value { CERTAIN - 64 } else { 64 };
        let (chance, rate) = (i32::from(self.chance), Self::RATES[usize::from(self.seen)]);
        self.chance = (chance + (goal - chance) * i32::from(rate) / CERTAIN) as u16;
        self.seen = (self.seen + 1).min(Self::RATES.len() as u8 - 1);
        value
    }
}

macro_rules! percents {
    ($($percent:literal),*) => {
        [$(Odds::percent($percent)),*]
    };
}

/// What a cell holds, as a tile's code or this.
const START: u8 = 15;
const FLOOR: u8 = Tile::Floor.code();
const WALL: u8 = Tile::Wall.code();
const BOMB: u8 = Tile::Bomb.code();

struct Model {
    /// Whether a cell on the rim is a wall, by whether the one before it is.
    rim_wall: [Odds; 2],
    /// Whether an inner cell is, by the walls to its left (1), above (2) and both (4).
    inner_wall: [Odds; 8],
    /// Whether an open cell holds a thing, by whether one is left of it or above.
    thing: [Odds; 2],
    /// Whether it is the same as that neighbour.
    same: Odds,
    /// The four bits of its code. Node `n` has the children `2n` and `2n + 1`.
    kind: [Odds; 16],
    long_fuse: Odds,
    /// Whether a letter of the name is in each of [`LETTERS`].
    letter: [Odds; LETTERS.len()],
    /// Whether a move is the same as the one before; if not, whether it turns back.
    straight_on: Odds,
    back: Odds,
}

impl Model {
    const FRESH: Self = Self {
        rim_wall: percents![20, 95],
        inner_wall: percents![20, 40, 40, 75, 8, 35, 35, 70],
        thing: percents![30, 35],
        same: Odds::percent(15),
        kind: percents![
            50, 28, 66, 54, 98, 52, 38, 72, 50, 24, 48, 52, 45, 60, 75, 70
        ],
        long_fuse: Odds::percent(25),
        letter: percents![70, 60, 75, 70, 98],
        straight_on: Odds::percent(45),
        back: Odds::percent(15),
    };
}

/// The first character and the bits of each run that a name's letters come
/// from: lower case, capitals, a space, ASCII and all of Unicode.
const LETTERS: [(u32, u32); 5] = [(0x60, 5), (0x40, 5), (0x20, 0), (0, 7), (0, 21)];

/// The part of a level that is next.
#[derive(Clone, Copy)]
enum Part {
    Size,
    Row(u8),
    Best,
    /// A line of text, of which this many letters are still to come, once that is known.
    Text(Text, Option<u32>),
    /// The solution, likewise.
    Moves(Option<u32>),
}

#[derive(Clone, Copy, PartialEq)]
enum Text {
    Name,
    Author,
    Idea,
}

/// The letters and the moves of one step.
const LETTERS_A_STEP: u32 = 12;
const MOVES_A_STEP: u32 = 6;

/// Goes through a level, passing each value through a [`Coder`] and putting
/// back what comes out. With a writer that changes nothing; with a reader it
/// builds the level, by the same guarded steps as the editor, so that no code
/// can make an invalid one.
pub(super) struct Walk {
    pub level: Level,
    /// Whether it goes on after the name.
    pub has_notes: bool,
    naming: Naming,
    model: Model,
    next: Part,
    /// The letters so far of the line of text, and the moves so far with where they lead.
    text: Idea,
    moves: Solution,
    position: Position,
}

impl Walk {
    pub const fn new(has_notes: bool, level: Level, naming: Naming) -> Self {
        Self {
            level,
            has_notes,
            naming,
            model: Model::FRESH,
            next: Part::Size,
            text: Idea::new(),
            moves: Solution::NONE,
            position: Position::EMPTY,
        }
    }

    /// `None` if the level has no notes left to drop.
    pub fn start_with_fewer_notes(&mut self) -> Option<()> {
        self.level.drop_a_note()?;
        (self.has_notes, self.moves) = (self.level.has_notes(), Solution::NONE);
        (self.model, self.next) = (Model::FRESH, Part::Size);
        Some(())
    }

    /// Codes one part. `None` if it does not belong to a playable, won level.
    pub fn step(&mut self, coder: &mut impl Coder) -> Option<Poll<()>> {
        self.next = match self.next {
            Part::Size => self.size(coder).map(|()| Part::Row(0))?,
            Part::Row(y) if y < self.level.board().height() => {
                for x in 0..self.level.board().width() {
                    self.cell(coder, Cell::new(x, y))?;
                }
                Part::Row(y + 1)
            }
            Part::Row(_) => self.level.position().ok().map(|_| Part::Best)?,
            Part::Best => self.best(coder).map(|()| Part::Text(Text::Name, None))?,
            Part::Text(text, left) => match (self.letters(coder, text, left)?, text) {
                (left @ 1.., _) => Part::Text(text, Some(left)),
                (_, Text::Name) if !self.has_notes => return Some(Poll::Ready(())),
                (_, Text::Name) => Part::Text(Text::Author, None),
                (_, Text::Author) => Part::Text(Text::Idea, None),
                (_, Text::Idea) => Part::Moves(None),
            },
            Part::Moves(left) => match self.moves(coder, left)? {
                0 => return Some(Poll::Ready(())),
                left => Part::Moves(Some(left)),
            },
        };
        Some(Poll::Pending)
    }

    fn size(&mut self, coder: &mut impl Coder) -> Option<()> {
        let size_of = |level: &Level| [level.board().width(), level.board().height()];
        let size = size_of(&self.level).map(|side| coder.number(4, side.into()) as u8);
        self.level.resize(size[0], size[1]);
        (size_of(&self.level) == size).then_some(())
    }

    fn kind_at(&self, cell: Cell) -> u8 {
        if self.level.start() == Some(cell) {
            START
        } else {
            self.level.board().tile(cell).code()
        }
    }

    fn cell(&mut self, coder: &mut impl Coder, cell: Cell) -> Option<()> {
        match self.kind(coder, cell) {
            START => self.level.set_start(cell),
            BOMB => {
                let fuse = self.level.board().fuse(cell).unwrap_or(0);
                let is_long = self.model.long_fuse.code(coder, fuse >= 16);
                let fuse = coder.number(if is_long { 7 } else { 4 }, fuse.into());
                self.level.set_bomb(cell, fuse as u8)
            }
            code => self.level.set_tile(cell, Tile::from_code(code)?),
        }
        .ok()
    }

    /// Asks in turn: a wall? A thing? The same thing as its neighbour? Which?
    fn kind(&mut self, coder: &mut impl Coder, cell: Cell) -> u8 {
        let above = cell.step(Direction::Up);
        let [kind, left, up, corner] = [
            cell,
            cell.step(Direction::Left),
            above,
            above.step(Direction::Left),
        ]
        .map(|cell| self.kind_at(cell));
        let (board, model) = (self.level.board(), &mut self.model);

        let wall = |kind| usize::from(kind == WALL);
        let odds = if cell.y() > 0 && (cell.x() == 0 || cell.x() + 1 == board.width()) {
            &mut model.rim_wall[wall(up)]
        } else if cell.y() == 0 || cell.y() + 1 == board.height() {
            &mut model.rim_wall[wall(left)]
        } else {
            &mut model.inner_wall[wall(left) + 2 * wall(up) + 4 * wall(corner)]
        };
        if odds.code(coder, kind == WALL) {
            return WALL;
        }

        let neighbour = [left, up].into_iter().find(|&kind| kind > WALL);
        if !model.thing[usize::from(neighbour.is_some())].code(coder, kind != FLOOR) {
            return FLOOR;
        }
        if let Some(neighbour) = neighbour
            && model.same.code(coder, kind == neighbour)
        {
            return neighbour;
        }
        let leaf = (0..4).rev().fold(1, |node, bit| {
            2 * node + usize::from(model.kind[node].code(coder, kind >> bit & 1 != 0))
        });
        (leaf - model.kind.len()) as u8
    }

    fn best(&mut self, coder: &mut impl Coder) -> Option<()> {
        let best = u32::from(self.level.best.unwrap_or(0));
        let is_long = Odds::percent(5).code(coder, best >= 128);
        let best = coder.number(if is_long { 16 } else { 7 }, best) as u16;
        self.level.best = Some(best);
        self.level.draft = false;
        (best > 0).then_some(())
    }

    /// Codes some of a line's letters, after its length, and returns how many are left.
    /// A length of 0 stands for none.
    fn letters(&mut self, coder: &mut impl Coder, text: Text, left: Option<u32>) -> Option<u32> {
        let (whole, bits) = match text {
            Text::Name if self.naming == Naming::Nameless => ("", 5),
            Text::Name => (self.level.name(), 5),
            Text::Author => (self.level.author(), 5),
            Text::Idea => (self.level.idea(), 6),
        };
        let left = left.unwrap_or_else(|| {
            self.text.clear();
            coder.number(bits, whole.chars().count() as u32)
        });
        let mut letters = whole.get(self.text.len()..).unwrap_or_default().chars();
        for _ in 0..left.min(LETTERS_A_STEP) {
            let letter = u32::from(letters.next().unwrap_or_default());
            let mut runs = LETTERS.into_iter().zip(&mut self.model.letter);
            let (first, bits) = runs.find_map(|((first, bits), odds)| {
                let is_inside = letter.wrapping_sub(first) >> bits == 0;
                odds.code(coder, is_inside).then_some((first, bits))
            })?;
            let letter = first + coder.number(bits, letter.wrapping_sub(first));
            self.text.push(char::from_u32(letter)?).ok()?;
        }
        match text {
            _ if left == 0 || left > LETTERS_A_STEP => {}
            Text::Name => self.level.set_name(&self.text).ok()?,
            Text::Author => self.level.set_author(&self.text).ok()?,
            Text::Idea => self.level.set_idea(&self.text).ok()?,
        }
        Some(left.saturating_sub(LETTERS_A_STEP))
    }

    /// The same for the solution. Each move is played, so no code has one that does not win.
    fn moves(&mut self, coder: &mut impl Coder, left: Option<u32>) -> Option<u32> {
        let Some(left) = left else {
            self.position = self.level.position().ok()?;
            return Some(coder.number(9, self.level.solution.len() as u32));
        };
        for _ in 0..left.min(MOVES_A_STEP) {
            let made = self.moves.len();
            let last = self
                .moves
                .get(made.wrapping_sub(1))
                .unwrap_or(Direction::Up);
            let next = self.level.solution.get(made).unwrap_or(last);
            let quarters = if self.model.straight_on.code(coder, next == last) {
                0
            } else if self.model.back.code(coder, next == last.opposite()) {
                2
            } else {
                1 + 2 * coder.number(1, (next == last.turned(3)).into()) as usize
            };
            self.moves.push(last.turned(quarters))?;
            self.position.step(last.turned(quarters)).ok()?;
        }
        if left <= MOVES_A_STEP {
            self.level.solution = self.position.is_won().then(|| self.moves.clone())?;
        }
        Some(left.saturating_sub(MOVES_A_STEP))
    }
}
