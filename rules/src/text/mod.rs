//! What files of levels have in common, whatever the game: an encoding, a
//! title, and entries that are a `name:` line, other fields and a grid.

#[cfg(any(test, feature = "std"))]
mod encoding;
mod entry;
mod lines;

use core::fmt;

#[cfg(any(test, feature = "std"))]
pub use encoding::{decode_pieces, decode_text, encode_like};
pub use entry::Flaw;
pub(crate) use entry::{Format, Parts, check_encoding, entries, is_line, title};
pub(crate) use lines::{Lines, Span};

/// The size, in MiB, over which a level file is refused unread.
pub const MAX_FILE_MIB: u64 = 1;

/// What is wrong with a file, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault<'a, P> {
    /// Counted from 1.
    pub line: usize,
    /// Counted in characters from 1.
    pub column: usize,
    /// That line as the file has it.
    pub text: &'a str,
    pub problem: P,
}

impl<'a, P> Fault<'a, P> {
    /// The same fault in a game's own terms.
    pub(crate) fn widen<Q: From<P>>(self) -> Fault<'a, Q> {
        Fault {
            line: self.line,
            column: self.column,
            text: self.text,
            problem: self.problem.into(),
        }
    }
}

/// `LINE:COLUMN: CAUSE`, to follow a file's name and a colon.
impl<P: fmt::Display> fmt::Display for Fault<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.problem)
    }
}

impl<P: fmt::Debug + fmt::Display> core::error::Error for Fault<'_, P> {}
