//! The small pieces of a level file: its encoding, its lines and its moves.

use core::char::REPLACEMENT_CHARACTER;

use super::Direction;
use super::problem::{Problem, ReadError};

/// The characters of a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// Bytes that are neither become U+FFFD, which [`read`](super::read) refuses
/// with its line and column.
pub fn decode_text<S: Default + Extend<char>>(bytes: &[u8]) -> S {
    let mut text = S::default();
    let unit = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => {
            for chunk in bytes.utf8_chunks() {
                text.extend(chunk.valid().chars());
                text.extend(chunk.invalid().first().map(|_| REPLACEMENT_CHARACTER));
            }
            return text;
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let decoded = char::decode_utf16(pairs.iter().copied().map(unit));
    text.extend(decoded.map(|letter| letter.unwrap_or(REPLACEMENT_CHARACTER)));
    text.extend(odd_byte.first().map(|_| REPLACEMENT_CHARACTER));
    text
}

/// The letter that stands for a move: `u`, `r`, `d` or `l`.
pub const fn move_letter(direction: Direction) -> char {
    b"urdl"[direction as usize] as char
}

fn letter_move(letter: char) -> Option<Direction> {
    let letter = letter.to_ascii_lowercase();
    let mut directions = Direction::ALL.into_iter();
    directions.find(|&direction| move_letter(direction) == letter)
}

/// Moves written as letters, in either case and with any spacing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves<'a>(&'a str);

impl<'a> Moves<'a> {
    /// Checks `text`, and returns the first character that is no move, with
    /// its offset in bytes.
    pub fn new(text: &'a str) -> Result<Self, (usize, char)> {
        let is_stray = |letter: char| letter_move(letter).is_none() && !letter.is_whitespace();
        let stray = text.char_indices().find(|&(_, letter)| is_stray(letter));
        stray.map_or(Ok(Self(text)), Err)
    }

    /// The moves in order.
    pub fn iter(self) -> impl Iterator<Item = Direction> + use<'a> {
        self.0.chars().filter_map(letter_move)
    }
}

/// A part of a line, which knows its place so that an error can point at it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    line: &'a str,
    number: usize,
    offset: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    /// The start of a file, for errors about the whole of it.
    pub const START: Self = Self {
        line: "",
        number: 1,
        offset: 0,
        text: "",
    };

    pub const fn line_number(self) -> usize {
        self.number
    }

    /// What follows its first `bytes` bytes.
    pub fn skip(self, bytes: usize) -> Self {
        Self {
            offset: self.offset + bytes,
            text: &self.text[bytes..],
            ..self
        }
    }

    fn take(self, bytes: usize) -> Self {
        let text = &self.text[..bytes];
        Self { text, ..self }
    }

    fn trim(self) -> Self {
        let span = self.skip(self.text.len() - self.text.trim_start().len());
        span.take(span.text.trim_end().len())
    }

    /// The two sides of its first colon.
    pub fn field(self) -> Option<(Self, Self)> {
        let colon = self.text.find(':')?;
        Some((self.take(colon).trim(), self.skip(colon + 1).trim()))
    }

    /// Its parts between spaces and commas.
    pub fn words(mut self) -> impl Iterator<Item = Self> {
        let is_gap = |letter: char| letter == ',' || letter.is_whitespace();
        core::iter::from_fn(move || {
            let rest = self.skip(self.text.find(|letter| !is_gap(letter))?);
            let length = rest.text.find(is_gap).unwrap_or(rest.text.len());
            self = rest.skip(length);
            Some(rest.take(length))
        })
    }

    /// An error that points at its first character.
    pub fn error(self, problem: impl Into<Problem>) -> ReadError<'a> {
        ReadError {
            line: self.number,
            column: self.line[..self.offset].chars().count() + 1,
            text: self.line,
            problem: problem.into(),
        }
    }
}

/// The lines of a file that are not blank, trimmed, however they end.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub const fn new(rest: &'a str) -> Self {
        Self { rest, number: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        while !self.rest.is_empty() {
            let end = self.rest.find(['\r', '\n']).unwrap_or(self.rest.len());
            let (line, rest) = self.rest.split_at(end);
            let rest = rest.strip_prefix('\r').unwrap_or(rest);
            self.rest = rest.strip_prefix('\n').unwrap_or(rest);
            self.number += 1;
            // Files that were joined have a byte-order mark at each seam.
            let line = line.trim_start_matches('\u{FEFF}');
            let whole = Span {
                line,
                number: self.number,
                offset: 0,
                text: line,
            };
            let span = whole.trim();
            if !span.text.is_empty() {
                return Some(span);
            }
        }
        None
    }
}
