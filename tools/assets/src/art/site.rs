//! The art that the web page is dressed in, as files for `web/tools/art.ts`.

use std::fmt::Write;

use anyhow::{Context, Result};

use super::source::{self, Block, Kind};
use super::{Art, Font, png};

/// The names and contents of the files: a PNG for each of the `pictures`,
/// a JSON file for each font, and the interface's colours in the light theme as CSS.
pub fn files(sources: &[(String, Vec<u8>)], pictures: &[&str]) -> Result<Vec<(String, Vec<u8>)>> {
    let blocks = source::blocks(sources)?;
    let is_interface = |block: &&Block| block.kind == Kind::Palette && block.name == "UI";
    let interface = blocks.iter().find(is_interface);
    let colours = css(interface.context("no palette is named UI")?)?;
    let mut files = vec![("colours.css".to_owned(), colours.into())];
    for font in &Art::read(&blocks)?.fonts {
        files.push((format!("{}.json", font.name), json(font).into()));
    }
    for name in pictures {
        files.push((format!("{name}.png"), png::export(sources, name)?));
    }
    Ok(files)
}

fn css(palette: &Block) -> Result<String> {
    let mut roles = String::new();
    for line in &palette.body {
        if let [_, role, light, ..] = line.words[..] {
            writeln!(roles, "  --{role}: {light};")?;
        }
    }
    Ok(format!(":root {{\n{roles}}}\n"))
}

/// The rows of each character, as `#` and `.`, by its code point.
fn json(font: &Font) -> String {
    let glyphs = font.characters.iter().map(|(&character, &index)| {
        let glyph = &font.glyphs[index];
        let pixel = |x: usize, y| match glyph.words[x / 8 * font.height + y] >> (x % 8 * 4) & 1 {
            0 => '.',
            _ => '#',
        };
        let row = |y| String::from_iter((0..glyph.width).map(|x| pixel(x, y)));
        let rows = Vec::from_iter((0..font.height).map(row));
        format!("\"{}\": {rows:?}", u32::from(character))
    });
    format!("{{{}}}\n", Vec::from_iter(glyphs).join(",\n"))
}
