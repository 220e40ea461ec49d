//! Reads a `font` block.
//!
//! ```text
//! font SMALL_FONT 5
//! glyphs ? A space
//!   ##. .#. .
//!   ..# #.# .
//!   .#. ### .
//!   ... #.# .
//!   .#. #.# .
//! alias A aÀÁ
//! ```
//!
//! The heading gives the height. `glyphs` names the characters that are drawn below it, each as wide as its
//! rows; text leaves one pixel after each. `alias` gives a glyph to more characters. Every font needs a `?`,
//! which stands for what it lacks.

use std::collections::BTreeMap;

use anyhow::Result;

use super::picture::pack;
use super::source::{Block, Line, side_by_side, single_character};

const MAX_GLYPHS: usize = 250;
const MAX_HEIGHT: usize = 16;
const MAX_WIDTH: usize = 32;
/// Stands for every character that a font lacks, and so is glyph 0.
const FALLBACK: char = '?';

pub struct Font {
    pub name: String,
    pub height: usize,
    pub glyphs: Vec<Glyph>,
    /// Each character's place in `glyphs`.
    pub characters: BTreeMap<char, usize>,
}

#[derive(Default)]
pub struct Glyph {
    pub width: usize,
    /// The rows of its first eight columns, then those of the next eight.
    pub words: Vec<u32>,
}

impl Font {
    pub fn read(block: &Block) -> Result<Self> {
        let heading = &block.heading;
        let height = match heading.words[2..] {
            [height] => height.parse().ok().filter(|h| (1..=MAX_HEIGHT).contains(h)),
            _ => None,
        };
        let height = height.ok_or_else(|| {
            heading.error(format!(
                "expected `font NAME ROWS`, with 1 to {MAX_HEIGHT} rows"
            ))
        })?;
        let mut font = Self {
            name: block.name.to_owned(),
            height,
            glyphs: vec![Glyph::default()],
            characters: BTreeMap::new(),
        };
        let mut rest = &block.body[..];
        while let [line, below @ ..] = rest {
            rest = match line.words[..] {
                ["glyphs", ref names @ ..] => {
                    let (band, after) = (below.split_at_checked(height))
                        .ok_or_else(|| line.error(format!("expected {height} rows below")))?;
                    font.add_band(line, names, band)?;
                    after
                }
                ["alias", name, others] => {
                    font.add_aliases(line, name, others)?;
                    below
                }
                _ => return Err(line.error("expected `glyphs A B C` or `alias A ÀÁÂ`")),
            };
        }
        if !font.characters.contains_key(&FALLBACK) {
            return Err(heading.error(format!("a font needs a glyph for `{FALLBACK}`")));
        }
        Ok(font)
    }

    fn add_band(&mut self, line: &Line, names: &[&str], band: &[Line]) -> Result<()> {
        for (name, rows) in names.iter().zip(side_by_side(band, names.len())?) {
            let character = character(line, name)?;
            let glyph = Glyph::read(&rows, band)?;
            if character == FALLBACK {
                self.glyphs[0] = glyph;
                self.assign(line, character, 0)?;
            } else if self.glyphs.len() < MAX_GLYPHS {
                self.assign(line, character, self.glyphs.len())?;
                self.glyphs.push(glyph);
            } else {
                return Err(line.error(format!("a font holds at most {MAX_GLYPHS} glyphs")));
            }
        }
        Ok(())
    }

    fn add_aliases(&mut self, line: &Line, name: &str, others: &str) -> Result<()> {
        let &glyph = (self.characters.get(&character(line, name)?))
            .ok_or_else(|| line.error(format!("`{name}` is not drawn above")))?;
        (others.chars()).try_for_each(|other| self.assign(line, other, glyph))
    }

    fn assign(&mut self, line: &Line, character: char, glyph: usize) -> Result<()> {
        match self.characters.insert(character, glyph) {
            Some(_) => Err(line.error(format!("`{character}` already has a glyph"))),
            None => Ok(()),
        }
    }
}

impl Glyph {
    fn read(rows: &[&str], band: &[Line]) -> Result<Self> {
        let width = rows[0].chars().count();
        if width > MAX_WIDTH {
            return Err(band[0].error(format!("a glyph is at most {MAX_WIDTH} pixels wide")));
        }
        let mut pixels = Vec::new();
        for (row, line) in rows.iter().zip(band) {
            if row.len() != width || row.contains(|c| c != '#' && c != '.') {
                return Err(line.error(format!("`{row}` is not {width} pixels of `#` and `.`")));
            }
            let ink = row.chars().map(|c| if c == '#' { 0xF } else { 0 });
            pixels.push(ink.collect::<Vec<u8>>());
        }
        let strip = |left| (pixels.iter()).map(move |row| pack(&row[left..width.min(left + 8)]));
        let words = (0..width).step_by(8).flat_map(strip).collect();
        Ok(Self { width, words })
    }
}

fn character(line: &Line, name: &str) -> Result<char> {
    match name {
        "space" => Ok(' '),
        _ => single_character(name)
            .ok_or_else(|| line.error(format!("`{name}` is not one character or `space`"))),
    }
}
