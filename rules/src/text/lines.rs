//! A file's lines.

use super::Fault;

/// A part of a line, which knows its place so that an error can point at it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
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
    pub fn words(self) -> impl Iterator<Item = Self> {
        self.split(|letter| letter == ',' || letter.is_whitespace())
    }

    /// Its parts between gaps.
    pub fn split(mut self, is_gap: fn(char) -> bool) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let rest = self.skip(self.text.find(|letter| !is_gap(letter))?);
            let length = rest.text.find(is_gap).unwrap_or(rest.text.len());
            self = rest.skip(length);
            Some(rest.take(length))
        })
    }

    /// A fault that points at its first character.
    pub fn fault<P>(self, problem: P) -> Fault<'a, P> {
        Fault {
            line: self.number,
            column: self.line[..self.offset].chars().count() + 1,
            text: self.line,
            problem,
        }
    }
}

/// The lines of a file that are not blank, trimmed, however they end.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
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
