//! Cuts a file into entries, and an entry into fields and rows.

use core::{fmt, iter};

use super::Fault;
use super::lines::{Lines, Span};

/// What can be wrong with an entry of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Encoding,
    UnknownField,
    RepeatedField,
    UnknownTile(char),
    TooWide,
    TooTall,
    Ragged { expected: u8, found: u8 },
}

fn starts_entry(line: Span) -> bool {
    line.field()
        .is_some_and(|(key, _)| key.text.eq_ignore_ascii_case("name"))
}

/// The lines above the first `name:`, or none if there is no such line.
pub(crate) fn title(text: &str) -> impl Iterator<Item = Span<'_>> + Clone {
    let has_names = Lines::new(text).any(starts_entry);
    Lines::new(text).take_while(move |&line| has_names && !starts_entry(line))
}

/// The lines of each entry. A file with no `name:` is all one.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = impl Iterator<Item = Span<'_>>> {
    let mut lines = Lines::new(text);
    let mut is_bare = !lines.clone().any(starts_entry);
    iter::from_fn(move || {
        let name = match core::mem::take(&mut is_bare) {
            true => None,
            false => Some(lines.find(|&line| starts_entry(line))?),
        };
        let body = lines.clone().take_while(|&line| !starts_entry(line));
        Some(name.into_iter().chain(body))
    })
}

pub(crate) fn check_encoding(line: Span<'_>) -> Result<(), Fault<'_, Flaw>> {
    match line.text.find(['\0', char::REPLACEMENT_CHARACTER]) {
        Some(at) => Err(line.skip(at).fault(Flaw::Encoding)),
        None => Ok(()),
    }
}

/// Whether `text` has at most `most` characters, and no control character.
pub(crate) fn is_line(text: &str, most: usize) -> bool {
    text.chars().count() <= most && !text.contains(char::is_control)
}

/// What a game's entries may hold.
pub(crate) struct Format<const FIELDS: usize> {
    pub fields: [&'static str; FIELDS],
    /// Tiles are ASCII.
    pub is_tile: fn(char) -> bool,
    pub width: u8,
}

impl<const FIELDS: usize> Format<FIELDS> {
    /// Says what is wrong with an entry, which is called a `noun` and may have `height` rows.
    pub fn explain(
        &self,
        f: &mut fmt::Formatter,
        flaw: Flaw,
        noun: &str,
        tiles: &str,
        height: usize,
    ) -> fmt::Result {
        match flaw {
            Flaw::Encoding => f.write_str("this is not UTF-8 text: save the file as UTF-8"),
            Flaw::UnknownField => {
                f.write_str("unknown field: the fields are ")?;
                let mut fields = (1..=FIELDS).rev().zip(self.fields);
                fields.try_for_each(|(left, name)| match left {
                    1 => f.write_str(name),
                    2 => write!(f, "{name} and "),
                    _ => write!(f, "{name}, "),
                })
            }
            Flaw::RepeatedField => write!(f, "the {noun} has this field already"),
            Flaw::UnknownTile(symbol) => {
                write!(f, "unknown tile {symbol:?}: the tiles are {tiles}")
            }
            Flaw::TooWide => write!(f, "the {noun} is too wide: at most {} columns", self.width),
            Flaw::TooTall => write!(f, "the {noun} is too tall: at most {height} rows"),
            Flaw::Ragged { expected, found } => write!(
                f,
                "ragged row: its length is {found}, and the first row's is {expected}"
            ),
        }
    }
}

/// One entry's lines, sorted but not yet understood.
pub(crate) struct Parts<'a, const FIELDS: usize, const ROWS: usize> {
    pub first: Option<Span<'a>>,
    /// The values, in the order of [`Format::fields`].
    pub fields: [Option<Span<'a>>; FIELDS],
    pub rows: heapless::Vec<Span<'a>, ROWS>,
}

impl<'a, const FIELDS: usize, const ROWS: usize> Parts<'a, FIELDS, ROWS> {
    pub fn gather(
        lines: impl Iterator<Item = Span<'a>>,
        format: &Format<FIELDS>,
    ) -> Result<Self, Fault<'a, Flaw>> {
        let mut parts = Self {
            first: None,
            fields: [None; _],
            rows: heapless::Vec::new(),
        };
        for line in lines {
            check_encoding(line)?;
            if line.text.starts_with(';') {
                continue;
            }
            parts.first.get_or_insert(line);
            let Some((key, value)) = line.field() else {
                parts.add_row(line, format)?;
                continue;
            };
            let mut names = format.fields.iter();
            let place = names.position(|name| name.eq_ignore_ascii_case(key.text));
            let place = place.ok_or_else(|| key.fault(Flaw::UnknownField))?;
            if parts.fields[place].replace(value).is_some() {
                return Err(key.fault(Flaw::RepeatedField));
            }
        }
        Ok(parts)
    }

    /// Lets in only rows of tiles, all of one length that a board can have.
    fn add_row(&mut self, row: Span<'a>, format: &Format<FIELDS>) -> Result<(), Fault<'a, Flaw>> {
        for (x, symbol) in row.text.char_indices() {
            if !(format.is_tile)(symbol) {
                return Err(row.skip(x).fault(Flaw::UnknownTile(symbol)));
            }
            if x == usize::from(format.width) {
                return Err(row.skip(x).fault(Flaw::TooWide));
            }
        }
        let found = row.text.len() as u8;
        let expected = self.rows.first().map_or(found, |top| top.text.len() as u8);
        if found != expected {
            let end = row.skip(found.min(expected).into());
            return Err(end.fault(Flaw::Ragged { expected, found }));
        }
        self.rows.push(row).map_err(|row| row.fault(Flaw::TooTall))
    }
}
