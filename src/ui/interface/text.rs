//! From characters to glyphs.

use core::fmt::{self, Display, Write};

use heapless::String;

use super::list::Pool;
use crate::preferences::Mapping;
use crate::ui::art::{TEXT_FONT, TINY_FONT, TITLE_FONT};
use crate::ui::colour::Colour;
use crate::ui::picture::Font;

/// Stands for a line break among glyph numbers.
pub(super) const NEWLINE: u8 = u8::MAX;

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
    pub fn font(self) -> &'static Font {
        match self {
            Self::Text => &TEXT_FONT,
            Self::Title => &TITLE_FONT,
            Self::Tiny => &TINY_FONT,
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

    /// From the top of one line of a paragraph to the top of the next.
    pub fn line_height(self) -> i32 {
        i32::from(self.face.font().height) + 2
    }
}

impl Font {
    pub(super) fn glyph(&self, character: char) -> u8 {
        match self.ascii.get(character as usize) {
            Some(&glyph) => glyph,
            None => self
                .others
                .binary_search_by_key(&character, |&(other, _)| other)
                .map_or(0, |index| self.others[index].1),
        }
    }

    /// The glyph's width with the space after it.
    pub(super) fn advance(&self, glyph: u8) -> i32 {
        self.glyphs
            .get(usize::from(glyph))
            .map_or(0, |glyph| i32::from(glyph.width) + 1)
    }

    pub(super) fn width(&self, glyphs: &[u8]) -> i32 {
        glyphs.iter().map(|&glyph| self.advance(glyph)).sum::<i32>() - 1
    }

    /// The first line of `glyphs` that fits `width`: its length, its width, and
    /// where the next line starts. A word wider than a line is broken.
    pub(super) fn first_line(&self, glyphs: &[u8], width: i32) -> (usize, i32, usize) {
        let space = self.glyph(' ');
        let mut last_break = None;
        let mut used = -1;
        for (index, &glyph) in glyphs.iter().enumerate() {
            if glyph == NEWLINE {
                return (index, used, index + 1);
            }
            if glyph == space {
                last_break = Some((index, used, index + 1));
            }
            let wider = used + self.advance(glyph);
            if wider > width && index > 0 {
                return last_break.unwrap_or((index, used, index));
            }
            used = wider;
        }
        (glyphs.len(), used, glyphs.len())
    }
}

/// Appends the glyphs of whatever is written to it.
pub(super) struct Encoder<'a> {
    pub font: &'static Font,
    pub mapping: Mapping,
    pub pool: &'a mut Pool,
}

impl Encoder<'_> {
    /// Appends the plain ASCII at the start of `text`, and returns the rest.
    /// That is nearly all text, so it has a loop with nothing else to do.
    #[inline(never)]
    fn write_plain<'a>(&mut self, text: &'a str) -> &'a str {
        let ascii = &self.font.ascii;
        let room = &mut self.pool.bytes[self.pool.length..];
        let mut count = 0;
        for (glyph, &byte) in room.iter_mut().zip(text.as_bytes()) {
            if !matches!(byte, b' '..=b'~') || byte == b'`' {
                break;
            }
            *glyph = ascii[usize::from(byte)];
            count += 1;
        }
        self.pool.length += count;
        &text[count..]
    }
}

impl Write for Encoder<'_> {
    fn write_str(&mut self, mut text: &str) -> fmt::Result {
        while let [first, ..] = text.as_bytes() {
            if first.is_ascii() {
                text = self.write_plain(text);
            }
            let mut characters = text.chars();
            let Some(mut character) = characters.next() else {
                break;
            };
            text = characters.as_str();
            if character == '`'
                && let Some(job) = JOBS.iter().position(|name| text.starts_with(name))
            {
                character = self.mapping.badge(job);
                text = &text[JOBS[job].len()..];
            }
            let glyph = if character == '\n' {
                NEWLINE
            } else {
                self.font.glyph(character)
            };
            self.pool.push(glyph).ok_or(fmt::Error)?;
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
