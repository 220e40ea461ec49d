//! Which colour stands for each key of a palette, and which key for a pixel.
//!
//! Editors reorder an image's palette or drop it, so only colours count.

use std::fmt::{self, Display};

use super::image::{Rgb, Rgba};
use crate::art::palette::{Palette, on_console};

/// What a clear pixel turns into in an editor that drops transparency.
const CLEAR: Rgb = [0xff, 0x00, 0xff];

pub struct Colours {
    pub palette: Palette,
    /// The colour of each entry in the image. No two are the same.
    pub shown: Vec<Rgb>,
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let light = &palette.colours[0][1..palette.keys.len()];
        let mut shown = vec![CLEAR];
        for (entry, &colour) in (1..).zip(light) {
            let [red, green, blue] = [0, 5, 10].map(|shift| ((colour >> shift) as u8) << 3);
            // Keys that share a colour are told apart by the bits that the console drops.
            let is_shared = light.iter().filter(|&&other| other == colour).count() > 1;
            let mark: u8 = if is_shared { entry } else { 0 };
            shown.push([red, green + mark / 8, blue + mark % 8]);
        }
        Self { palette, shown }
    }

    /// The key for a pixel that `was` drawn with another, or the same.
    pub fn key(&self, pixel: Rgba, was: char) -> Result<char, String> {
        let [colour @ .., alpha] = pixel;
        if is_clear(pixel) {
            return Ok(self.palette.keys[0]);
        }
        if alpha < u8::MAX {
            return Err(format!("{} is partly transparent", hex(colour)));
        }
        if let Some((key, _)) = self.opaque().find(|&(_, shown)| shown == colour) {
            return Ok(key);
        }
        let alike = self
            .opaque()
            .filter(|&(_, shown)| on_console(shown) == on_console(colour));
        let colour = hex(colour);
        match Vec::from_iter(alike.map(|(key, _)| key))[..] {
            [] => Err(format!("{colour} is not in the palette")),
            [key] => Ok(key),
            ref keys if keys.contains(&was) => Ok(was),
            [one, other, ..] => Err(format!(
                "{colour} could be `{one}` or `{other}`, which differ in other themes"
            )),
        }
    }

    fn opaque(&self) -> impl Iterator<Item = (char, Rgb)> {
        let keys = self.palette.keys.iter().copied();
        keys.zip(self.shown.iter().copied()).skip(1)
    }
}

impl Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} has", self.palette.name)?;
        for (key, colour) in self.opaque() {
            write!(f, " `{key}` {},", hex(colour))?;
        }
        write!(f, " and transparent")
    }
}

pub fn is_clear([colour @ .., alpha]: Rgba) -> bool {
    alpha == 0 || colour == CLEAR
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
