//! What a cell can hold.

use super::Direction;

/// What is on a cell. The player is not a tile, and stands on top of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Open ground, and the only tile that everything can be pushed onto.
    Floor,
    /// Blocks everything, as does the board's edge.
    Wall,
    /// Must be collected.
    Coin,
    /// Opens any one door.
    Key,
    /// Takes a key, and is floor from then on.
    Door,
    /// The goal, closed while a coin is left.
    Flag,
    /// Blocks the way until a crate fills it.
    Crater,
    /// Can be pushed, fills a crater, and is destroyed by a blast.
    Crate,
    /// Can be pushed, fills no crater, and survives a blast.
    Metal,
    /// Can be pushed, and goes off when its fuse ends.
    Bomb,
    /// Cannot be entered against its arrow.
    OneWay(Direction),
    /// Becomes a crater when the player steps off.
    Cracked,
}

impl Tile {
    /// Every tile, in the order of their codes.
    pub const ALL: [Self; 15] = [
        Self::Floor,
        Self::Wall,
        Self::Coin,
        Self::Key,
        Self::Door,
        Self::Flag,
        Self::Crater,
        Self::Crate,
        Self::Metal,
        Self::Bomb,
        Self::OneWay(Direction::Up),
        Self::OneWay(Direction::Right),
        Self::OneWay(Direction::Down),
        Self::OneWay(Direction::Left),
        Self::Cracked,
    ];

    /// Its place in [`ALL`](Self::ALL), which fits four bits. Saves store it.
    #[inline]
    pub const fn code(self) -> u8 {
        match self {
            Self::Floor => 0,
            Self::Wall => 1,
            Self::Coin => 2,
            Self::Key => 3,
            Self::Door => 4,
            Self::Flag => 5,
            Self::Crater => 6,
            Self::Crate => 7,
            Self::Metal => 8,
            Self::Bomb => 9,
            Self::OneWay(direction) => 10 + direction as u8,
            Self::Cracked => 14,
        }
    }

    /// The tile with that code.
    #[inline]
    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code)).copied()
    }

    /// Its character in a level file.
    pub const fn symbol(self) -> char {
        b".#*KDFO$MB^>v<~"[self.code() as usize] as char
    }

    /// The tile with that character, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// Whether it is something that a maker has put in, besides walls and the flag.
    pub const fn is_piece(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall | Self::Flag)
    }

    /// Whether walking into it pushes it.
    pub const fn is_pushable(self) -> bool {
        matches!(self, Self::Crate | Self::Metal | Self::Bomb)
    }
}
