//! From characters to glyphs.

use core::fmt::{self, Display, Write};

use heapless::String;

use super::list::{Pool, mix};
use super::typeface::{self, NEWLINE, Typeface};
use crate::preferences::Mapping;
use crate::ui::colour::Colour;

/// The names that text gives the in-game jobs, in the order of `Mapping`.
const JOBS: [&str; Mapping::JOBS] = [
    "primary`",
    "secondary`",
    "previous`",
    "next`",
    "hint`",
    "pause`",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Text,
    Title,
    Tiny,
}

impl Face {
    #[inline(always)]
    pub fn typeface(self) -> &'static Typeface {
        match self {
            Self::Text => &typeface::TEXT,
            Self::Title => &typeface::TITLE,
            Self::Tiny => &typeface::TINY,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

/// How text looks, and which part of it the given `x` names.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(super) face: Face,
    pub(super) colour: Colour,
    pub(super) align: Align,
}

impl Style {
    /// Nine pixels high, in `Ink`, from the left.
    pub const TEXT: Self = Self {
        face: Face::Text,
        colour: Colour::Ink,
        align: Align::Left,
    };
    /// Bold capitals, twelve pixels high.
    pub const TITLE: Self = Self {
        face: Face::Title,
        ..Self::TEXT
    };
    /// Capitals and digits, five pixels high.
    pub const TINY: Self = Self {
        face: Face::Tiny,
        ..Self::TEXT
    };

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// The width of a line of `text`, which names no job. [`Interface::width`](super::Interface::width) charges for it.
    #[inline(never)]
    pub fn width(self, text: &str) -> i32 {
        let typeface = self.face.typeface();
        let advance = |character| typeface.advance(typeface.glyph(character));
        text.chars().map(advance).sum::<i32>() - 1
    }

    /// From the top of one line of a paragraph to the top of the next.
    pub fn line_height(self) -> i32 {
        self.face.typeface().height() + 2
    }
}

/// Appends the glyphs of whatever is written to it, and measures them on the way.
pub(super) struct Encoder<'a> {
    pub typeface: &'static Typeface,
    pub mapping: &'a Mapping,
    pub pool: &'a mut Pool,
    /// The sum of their advances.
    pub advance: i32,
    pub hash: u32,
    /// How many were not plain ASCII.
    pub look_ups: i32,
}

impl Encoder<'_> {
    /// Appends the plain ASCII at the start of `text`, and returns how much that
    /// is. It is nearly all text, so it has a loop with nothing else to do.
    #[inline(never)]
    fn write_plain(&mut self, text: &[u8]) -> usize {
        let plain = &self.typeface.plain;
        let room = &mut self.pool.bytes[self.pool.length..];
        let text = &text[..text.len().min(room.len())];
        let (mut advance, mut hash, mut count) = (self.advance, self.hash, 0);
        while count < text.len() {
            let entry = plain[usize::from(text[count])];
            if entry == 0 {
                break;
            }
            room[count] = entry as u8;
            advance += i32::from(entry >> 8);
            hash = mix(hash, entry.into());
            count += 1;
        }
        (self.advance, self.hash) = (advance, hash);
        self.pool.length += count;
        count
    }

    /// Appends the first character of `text`, or the badge that it names, and returns the rest.
    #[inline(never)]
    fn write_special<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let mut characters = text.chars();
        let mut character = characters.next()?;
        let mut rest = characters.as_str();
        if character == '`'
            && let Some(job) = JOBS.iter().position(|name| starts_with(rest, name))
        {
            character = self.mapping.badge(job);
            rest = &rest[JOBS[job].len()..];
        }
        let glyph = match character {
            '\n' => NEWLINE,
            _ => self.typeface.glyph(character),
        };
        self.pool.push(glyph)?;
        self.look_ups += 1;
        self.advance += self.typeface.advance(glyph);
        self.hash = mix(self.hash, glyph.into());
        Some(rest)
    }
}

/// The first letters nearly always settle it, and spare a call.
fn starts_with(text: &str, name: &str) -> bool {
    text.as_bytes().first() == name.as_bytes().first() && text.starts_with(name)
}

impl Write for Encoder<'_> {
    fn write_str(&mut self, mut text: &str) -> fmt::Result {
        while let Some(first) = text.as_bytes().first() {
            if first.is_ascii() {
                let count = self.write_plain(text.as_bytes());
                if count == text.len() {
                    break;
                }
                text = &text[count..];
            }
            text = self.write_special(text).ok_or(fmt::Error)?;
        }
        Ok(())
    }
}

/// A short piece of formatted text that can be kept.
pub(crate) type Label = String<32>;

/// Formats `text` into a string of at most `N` bytes. What does not fit is left out.
pub(crate) fn label<const N: usize>(text: impl Display) -> String<N> {
    let mut label = String::new();
    let fitted = write!(label, "{text}").is_ok();
    debug_assert!(fitted, "\"{text}\" is longer than {N} bytes");
    label
}
