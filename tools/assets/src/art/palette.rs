//! Reads a `palette` block.

use anyhow::Result;

use super::source::{Block, Line, single_character};

const THEMES: usize = 4;
/// Entry 0 of a palette is transparent, which leaves 15 colours.
const ENTRIES: usize = 16;
const TRANSPARENT: char = '.';

pub struct Palette {
    pub name: String,
    /// The character that draws each entry.
    pub keys: Vec<char>,
    pub colours: [[u16; ENTRIES]; THEMES],
}

impl Palette {
    pub fn read(block: &Block) -> Result<Self> {
        if block.heading.words.len() != 2 {
            return Err(block.heading.error("expected `palette NAME`"));
        }
        let mut palette = Self {
            name: block.name.to_owned(),
            keys: vec![TRANSPARENT],
            colours: [[0; ENTRIES]; THEMES],
        };
        for line in &block.body {
            palette.add(line)?;
        }
        Ok(palette)
    }

    /// The entry that `key` draws.
    pub fn entry(&self, key: char) -> Option<u8> {
        let found = (0..).zip(&self.keys).find(|(_, other)| **other == key);
        found.map(|(entry, _)| entry)
    }

    fn add(&mut self, line: &Line) -> Result<()> {
        let (key, colours) = match line.words[..] {
            [key, _role, colour] => (key, [colour; THEMES]),
            [key, _role, light, dark, unlit, blind] => (key, [light, dark, unlit, blind]),
            _ => return Err(line.error("expected a key, a role, and one colour or four")),
        };
        let key = single_character(key)
            .ok_or_else(|| line.error(format!("the key `{key}` is not one character")))?;
        if self.keys.contains(&key) {
            return Err(line.error(format!("the key `{key}` is taken")));
        }
        if self.keys.len() == ENTRIES {
            return Err(line.error("a palette holds at most 15 colours"));
        }
        for (theme, colour) in self.colours.iter_mut().zip(colours) {
            theme[self.keys.len()] = fifteen_bits(colour)
                .ok_or_else(|| line.error(format!("`{colour}` is not a colour like #f8c840")))?;
        }
        self.keys.push(key);
        Ok(())
    }
}

/// Reads `#rrggbb`.
fn fifteen_bits(colour: &str) -> Option<u16> {
    let digits = colour.strip_prefix('#')?;
    if digits.len() != 6 || !digits.chars().all(|c| c.is_ascii_hexdigit()) {
        return None;
    }
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(on_console([red, green, blue]))
}

/// A colour as the GBA stores it: the top five bits of each part, with red lowest.
pub fn on_console(colour: [u8; 3]) -> u16 {
    let [red, green, blue] = colour.map(|byte| u16::from(byte >> 3));
    red | green << 5 | blue << 10
}
