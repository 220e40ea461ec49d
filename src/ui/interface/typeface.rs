//! A font, with the tables that make listing and painting its text quick.

use crate::ui::art::{TEXT_FONT, TINY_FONT, TITLE_FONT};
use crate::ui::picture::Font;

pub(super) static TEXT: Typeface = Typeface::of(&TEXT_FONT);
pub(super) static TITLE: Typeface = Typeface::of(&TITLE_FONT);
pub(super) static TINY: Typeface = Typeface::of(&TINY_FONT);

/// Stands for a line break among glyph numbers.
pub(super) const NEWLINE: u8 = u8::MAX;

/// The size of the hash table of characters beyond ASCII. At most half may be used.
const SLOTS: usize = 512;

const fn first_slot(character: u32) -> usize {
    character.wrapping_mul(0x9e37_79b1) as usize >> (32 - SLOTS.ilog2())
}

pub(super) struct Typeface {
    pub font: &'static Font,
    /// By glyph number. There is one for every byte, so a look-up needs no check.
    pub letters: [Letter; 256],
    /// By byte of UTF-8: the glyph in the low half and its advance in the high
    /// one, or 0 if the byte is not a character that stands for itself.
    pub plain: [u16; 256],
    /// A character beyond ASCII above the low byte and its glyph in it, or 0.
    others: [u32; SLOTS],
}

#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Letter {
    /// Where it starts in the font's rows.
    pub first: u16,
    /// Its width with the space after it.
    pub advance: u8,
    /// The blank rows above its ink in the high four bits, and below in the low four.
    pub margins: u8,
}

impl Letter {
    const fn of(font: &Font, number: usize) -> Self {
        let (glyph, height) = (font.glyphs[number], font.height as usize);
        let mut inked = 0_u32;
        let mut word = 0;
        while word < (glyph.width as usize).div_ceil(8) * height {
            inked |= ((font.rows[glyph.first as usize + word] != 0) as u32) << (word % height);
            word += 1;
        }
        let (above, below) = match inked {
            0 => (height as u32 - 1, 1),
            _ => (inked.trailing_zeros(), height as u32 - 1 - inked.ilog2()),
        };
        Self {
            first: glyph.first,
            advance: glyph.width + 1,
            margins: (above << 4 | below) as u8,
        }
    }
}

impl Typeface {
    const fn of(font: &'static Font) -> Self {
        let mut letters = [Letter {
            first: 0,
            advance: 0,
            margins: 0xff,
        }; 256];
        let mut number = 0;
        while number < font.glyphs.len() {
            letters[number] = Letter::of(font, number);
            number += 1;
        }
        let mut plain = [0; 256];
        let mut byte = b' ' as usize;
        while byte <= b'~' as usize {
            let glyph = font.ascii[byte];
            plain[byte] = u16::from_le_bytes([glyph, letters[glyph as usize].advance]);
            byte += 1;
        }
        // It opens the name of a button's job.
        plain[b'`' as usize] = 0;

        assert!(font.others.len() <= SLOTS / 2);
        let mut others = [0; SLOTS];
        let mut rest = font.others;
        while let [(character, glyph), later @ ..] = rest {
            let mut slot = first_slot(*character as u32);
            while others[slot] != 0 {
                slot = (slot + 1) % SLOTS;
            }
            others[slot] = (*character as u32) << 8 | *glyph as u32;
            rest = later;
        }
        Self {
            font,
            letters,
            plain,
            others,
        }
    }

    pub fn height(&self) -> i32 {
        self.font.height.into()
    }

    /// Glyph 0 stands for a character that the font lacks.
    pub fn glyph(&self, character: char) -> u8 {
        if let Some(&glyph) = self.font.ascii.get(character as usize) {
            return glyph;
        }
        let mut slot = first_slot(character.into());
        while self.others[slot] != 0 && self.others[slot] >> 8 != u32::from(character) {
            slot = (slot + 1) % SLOTS;
        }
        self.others[slot] as u8
    }

    /// The glyph's width with the space after it.
    pub fn advance(&self, glyph: u8) -> i32 {
        self.letters[usize::from(glyph)].advance.into()
    }

    /// The first line of `glyphs` that fits `width`: its length, its width, and
    /// where the next line starts. A word wider than a line is broken.
    #[inline(never)]
    pub fn first_line(&self, glyphs: &[u8], width: i32) -> (usize, i32, usize) {
        let mut used = -1;
        for (index, &glyph) in glyphs.iter().enumerate() {
            if glyph == NEWLINE {
                return (index, used, index + 1);
            }
            let wider = used + self.advance(glyph);
            if wider > width && index > 0 {
                let word_end = self.last_space(&glyphs[..=index], wider);
                return word_end.map_or((index, used, index), |(end, used)| (end, used, end + 1));
            }
            used = wider;
        }
        (glyphs.len(), used, glyphs.len())
    }

    /// Where the last space is in `glyphs`, which are `width` wide, and the width before it.
    fn last_space(&self, glyphs: &[u8], mut width: i32) -> Option<(usize, i32)> {
        let space = self.glyph(' ');
        let index = glyphs.iter().rposition(|&glyph| {
            width -= self.advance(glyph);
            glyph == space
        })?;
        Some((index, width))
    }
}
