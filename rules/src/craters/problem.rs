//! Why a level file is refused.

use core::fmt;

use super::cell::{MAX_HEIGHT, MAX_WIDTH};
use super::level::LevelError;
use crate::text::Flaw;

/// The cause of a [`Fault`](crate::text::Fault) in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The bytes are not text in an encoding that is read.
    Encoding,
    /// The file holds no level.
    Empty,
    /// A whole level stands above the first `name:`.
    Nameless,
    /// A field that the format does not have.
    UnknownField,
    /// A field that the level has already.
    RepeatedField,
    /// A field that needs a number from this one up to `u16::MAX`.
    Number(u16),
    /// `draft` is neither `yes` nor `no`.
    YesOrNo,
    /// The level has no rows.
    NoGrid,
    /// A character that is no tile.
    UnknownTile(char),
    /// A row longer than [`MAX_WIDTH`].
    TooWide,
    /// More rows than [`MAX_HEIGHT`].
    TooTall,
    /// A row that is not as long as the first.
    Ragged {
        /// The length of the first row.
        expected: u8,
        /// The length of this one.
        found: u8,
    },
    /// A second `@`.
    TwoStarts,
    /// A second `F`.
    TwoFlags,
    /// A bomb that `fuses` has no number for.
    MissingFuse,
    /// A number in `fuses` that has no bomb.
    SpareFuse,
    /// A character in `solution` that is no move.
    UnknownMove(char),
    /// The solution ends without a win.
    SolutionFails,
    /// Something that no level may have or lack.
    Level(LevelError),
    /// The whole file is a Sokoban level or collection.
    Sokoban,
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Encoding => Self::Encoding,
            Flaw::UnknownField => Self::UnknownField,
            Flaw::RepeatedField => Self::RepeatedField,
            Flaw::UnknownTile(symbol) => Self::UnknownTile(symbol),
            Flaw::TooWide => Self::TooWide,
            Flaw::TooTall => Self::TooTall,
            Flaw::Ragged { expected, found } => Self::Ragged { expected, found },
        }
    }
}

impl From<LevelError> for Problem {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Encoding => f.write_str("this is not UTF-8 text: save the file as UTF-8"),
            Self::Sokoban => f.write_str("this is a Sokoban file, and Craters has no goal squares: its crates fill craters, and the player collects coins and walks to a flag"),
            Self::Empty => f.write_str("the file holds no level"),
            Self::Nameless => f.write_str("this level needs a `name:` line above it"),
            Self::UnknownField => f.write_str(
                "unknown field: the fields are name, author, idea, fuses, solution, best, id and draft",
            ),
            Self::RepeatedField => f.write_str("the level has this field already"),
            Self::Number(least) => {
                write!(f, "expected a whole number from {least} to {}", u16::MAX)
            }
            Self::YesOrNo => f.write_str("expected `yes` or `no`"),
            Self::NoGrid => f.write_str("the level has no grid"),
            Self::UnknownTile(symbol) => write!(
                f,
                "unknown tile {symbol:?}: the tiles are . @ # * K D F O $ M B ^ v < > ~"
            ),
            Self::TooWide => write!(f, "the board is too wide: at most {MAX_WIDTH} columns"),
            Self::TooTall => write!(f, "the board is too tall: at most {MAX_HEIGHT} rows"),
            Self::Ragged { expected, found } => write!(
                f,
                "ragged row: its length is {found}, and the first row's is {expected}"
            ),
            Self::TwoStarts => f.write_str("a second start (`@`): a level has exactly one"),
            Self::TwoFlags => f.write_str("a second flag (`F`): a level has exactly one"),
            Self::MissingFuse => {
                f.write_str("this bomb has no fuse: `fuses:` needs one number for each `B`")
            }
            Self::SpareFuse => {
                f.write_str("this fuse has no bomb: `fuses:` needs one number for each `B`")
            }
            Self::UnknownMove(letter) => {
                write!(f, "unknown move {letter:?}: the moves are u, d, l and r")
            }
            Self::SolutionFails => f.write_str("the solution does not win"),
            Self::Level(error) => error.fmt(f),
        }
    }
}
