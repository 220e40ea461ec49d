//! Level codes: a won level as one short word, to type or to scan.
//!
//! A code is a version, the level compressed, and a checksum, in symbols of
//! five bits. `model` says what is written and how likely each choice is,
//! `arithmetic` turns those choices into symbols, and `checksum` guards them.
//!
//! ```
//! use quadrille_rules::craters::{Code, Naming, read};
//!
//! let text = "name: Stroll\nbest: 3\n@.*F";
//! let level = read(text, "").next().unwrap().unwrap().level;
//! let word = Code::encode(&level, Naming::Named).unwrap().to_string();
//! assert_eq!(word.to_lowercase().parse::<Code>().unwrap().decode(), Ok(level));
//! ```

mod arithmetic;
pub(crate) mod checksum;
mod model;
#[cfg(test)]
mod tests;

use core::fmt::{self, Write};
use core::str::FromStr;
use core::task::Poll;

use super::Level;
use crate::Job;
use crate::alphabet::{ALPHABET, symbols_in};
use arithmetic::{Reader, Writer};
use model::Walk;

const SYMBOL_BITS: u32 = 5;

/// What stands before a code in a [link](crate::web_link).
pub const LINK_KEY: &str = "level";

/// The symbols between two dashes.
pub const GROUP: usize = 5;

/// The longest code. With its dashes it just fits the largest QR code shown.
pub const MAX_SYMBOLS: usize = 280;
/// The same, dashes counted.
pub const MAX_TEXT: usize = MAX_SYMBOLS + (MAX_SYMBOLS - 1) / GROUP;

/// The first symbol of a code without notes, which every release reads, and of one with them.
const PLAIN: u8 = 1;
const NOTED: u8 = 2;

pub type Symbols = heapless::Vec<u8, MAX_SYMBOLS>;

/// A code, which may be mistyped. `Display` writes it in groups, and `parse`
/// forgives case, spaces, dashes, O for 0, I or L for 1, invisible characters,
/// and quotes or other punctuation at either end of a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Code {
    /// Places in the [`ALPHABET`].
    pub symbols: Symbols,
}

/// Whether a code carries the level's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// It does.
    Named,
    /// It does not, and is shorter to type.
    Nameless,
}

/// Why a code could not be made or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The level lacks a start, a flag or a best move count.
    NotWon,
    /// The text holds a character that no code has.
    Character(char),
    /// There is too little to be a code.
    TooShort,
    /// There is more than any code holds.
    TooLong,
    /// The checksum fails.
    Mistyped {
        /// The one character that would explain it, counted from 0 and without dashes.
        suspect: Option<usize>,
    },
    /// The checksum holds, but a later release made the code.
    Newer,
    /// The checksum holds, but the rest is not a level.
    Malformed,
}

impl Code {
    /// The code of a level that has been won, without its solution, author or idea.
    pub fn encode(level: &Level, naming: Naming) -> Result<Self, CodeError> {
        Encoder::new(level.clone(), naming).run_to_end(())
    }

    /// The same with its name and all its notes. If they do not fit, the author
    /// and the idea are left out, and then the solution.
    pub fn encode_whole(level: &Level) -> Result<Self, CodeError> {
        Encoder::whole(level.clone()).run_to_end(())
    }

    /// The level, which always has a start, a flag and a best move count.
    pub fn decode(&self) -> Result<Level, CodeError> {
        Decoder::new(self)?.run_to_end(())
    }

    /// Whether it starts as the codes of this release do.
    pub fn has_our_version(&self) -> bool {
        matches!(self.symbols.first(), Some(&(PLAIN | NOTED)))
    }
}

/// A slip that shifts the rest of a code. Places count from 0, without dashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Dropped {
        before: usize,
    },
    /// It was typed twice, or does not belong.
    Extra {
        at: usize,
    },
}

impl Code {
    /// The slip that would explain a failed checksum, where no one character does.
    pub fn slip(&self) -> Option<Slip> {
        let is_unexplained = checksum::verify(&self.symbols) == Err(None);
        is_unexplained.then(|| checksum::find_slip(&self.symbols))?
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Dropped { before: at } | Self::Extra { at }) = *self;
        let (character, group) = (at % GROUP + 1, at / GROUP + 1);
        match self {
            Self::Dropped { .. } => {
                write!(f, "character {character} of group {group} looks left out")
            }
            Self::Extra { .. } => write!(
                f,
                "character {character} of group {group} looks like one too many"
            ),
        }
    }
}

/// [`Code::encode`], a row of the board to a frame.
pub struct Encoder {
    walk: Walk,
    writer: Writer,
}

impl Encoder {
    pub fn new(mut level: Level, naming: Naming) -> Self {
        while level.drop_a_note().is_some() {}
        Self::of(level, naming)
    }

    /// [`Code::encode_whole`].
    pub fn whole(level: Level) -> Self {
        Self::of(level, Naming::Named)
    }

    fn of(level: Level, naming: Naming) -> Self {
        Self {
            walk: Walk::new(level.has_notes(), level, naming),
            writer: Writer::new(),
        }
    }

    fn wrap(&mut self) -> Option<Code> {
        let mut symbols = Symbols::from_array([if self.walk.has_notes { NOTED } else { PLAIN }]);
        symbols.extend_from_slice(self.writer.finish()).ok()?;
        symbols.extend_from_slice(&checksum::of(&symbols)).ok()?;
        Some(Code { symbols })
    }
}

impl Job for Encoder {
    type Output = Result<Code, CodeError>;

    #[inline(never)]
    fn work(&mut self, (): ()) -> Poll<Result<Code, CodeError>> {
        let outcome = match self.walk.step(&mut self.writer) {
            Some(Poll::Pending) => return Poll::Pending,
            Some(Poll::Ready(())) => self.wrap().ok_or(CodeError::TooLong),
            None => Err(CodeError::NotWon),
        };
        if outcome.is_ok() || self.walk.start_with_fewer_notes().is_none() {
            return Poll::Ready(outcome);
        }
        self.writer = Writer::new();
        Poll::Pending
    }
}

/// [`Code::decode`], a row of the board to a frame.
pub struct Decoder {
    walk: Walk,
    reader: Reader,
}

impl Decoder {
    /// Checks the checksum and the version.
    pub fn new(code: &Code) -> Result<Self, CodeError> {
        let body = code.symbols.split_last_chunk::<{ checksum::SYMBOLS }>();
        let Some(([version, payload @ ..], _)) = body else {
            return Err(CodeError::TooShort);
        };
        checksum::verify(&code.symbols).map_err(|suspect| CodeError::Mistyped { suspect })?;
        match *version {
            PLAIN | NOTED => Ok(Self {
                walk: Walk::new(*version == NOTED, Level::new(1, 1), Naming::Nameless),
                reader: Reader::new(payload),
            }),
            0 => Err(CodeError::Malformed),
            _ => Err(CodeError::Newer),
        }
    }
}

impl Job for Decoder {
    type Output = Result<Level, CodeError>;

    #[inline(never)]
    fn work(&mut self, (): ()) -> Poll<Result<Level, CodeError>> {
        match self.walk.step(&mut self.reader) {
            Some(Poll::Pending) => Poll::Pending,
            Some(Poll::Ready(())) if self.reader.is_at_end() => {
                Poll::Ready(Ok(self.walk.level.clone()))
            }
            _ => Poll::Ready(Err(CodeError::Malformed)),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, group) in self.symbols.chunks(GROUP).enumerate() {
            if index > 0 {
                f.write_char('-')?;
            }
            for &symbol in group {
                f.write_char(ALPHABET[usize::from(symbol)].into())?;
            }
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut symbols = Symbols::new();
        for symbol in symbols_in(text) {
            let symbol = symbol.map_err(CodeError::Character)?;
            symbols.push(symbol).or(Err(CodeError::TooLong))?;
        }
        Ok(Self { symbols })
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotWon => f.write_str("a level must be won before it is shared"),
            Self::Character(typed) => write!(f, "no level code has the character {typed:?}"),
            Self::TooShort => f.write_str("the code is too short"),
            Self::TooLong => write!(f, "a code has at most {MAX_SYMBOLS} characters"),
            Self::Mistyped { suspect: None } => {
                f.write_str("the code fails its checksum: it is mistyped or incomplete")
            }
            Self::Mistyped { suspect: Some(at) } => write!(
                f,
                "the code fails its checksum: character {} of group {} looks mistyped",
                at % GROUP + 1,
                at / GROUP + 1
            ),
            Self::Newer => f.write_str("the code is from a newer version of Quadrille"),
            Self::Malformed => f.write_str("the code does not hold a level"),
        }
    }
}

impl core::error::Error for CodeError {}
