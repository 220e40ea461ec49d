//! Writes the art as Rust, in the types of `src/ui/picture.rs`.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Result, ensure};

use super::Art;
use super::font::Font;
use super::palette::Palette;
use super::picture::{Picture, Tile};

/// A board cell names its tile in twelve bits.
const MAX_TILES: usize = 4095;
const MAX_TILE_IDS: usize = u16::MAX as usize;
const MAX_PALETTES: usize = u8::MAX as usize;

pub fn rust(art: &Art) -> Result<String> {
    let mut code = String::new();
    palettes(&mut code, &art.palettes)?;
    pictures(&mut code, &art.pictures)?;
    for each in &art.fonts {
        font(&mut code, each)?;
    }
    Ok(code)
}

fn palettes(code: &mut String, palettes: &[Palette]) -> Result<()> {
    let count = palettes.len();
    ensure!(
        count <= MAX_PALETTES,
        "gfx: {count} palettes, of {MAX_PALETTES} at most"
    );
    for (index, Palette { name, .. }) in palettes.iter().enumerate() {
        writeln!(code, "pub(crate) const {name}: Palette = Palette({index});")?;
    }
    let colours: Vec<_> = palettes.iter().map(|palette| palette.colours).collect();
    table(code, "PALETTE_COLOURS", "[[u16; 16]; 4]", &colours)
}

fn pictures(code: &mut String, pictures: &[Picture]) -> Result<()> {
    // Tile 0 is blank, and a tile that is drawn twice is stored once.
    let mut tiles = vec![Tile::default()];
    let mut known = HashMap::from([(Tile::default(), 0)]);
    let mut ids = Vec::new();
    for picture in pictures {
        let Picture {
            name,
            palette,
            columns,
            rows,
            frames,
            ..
        } = picture;
        let first = ids.len();
        writeln!(
            code,
            "pub(crate) const {name}: Picture = Picture {{ first: {first}, \
             columns: {columns}, rows: {rows}, frames: {frames}, palette: {palette} }};"
        )?;
        for &tile in &picture.tiles {
            ids.push(*known.entry(tile).or_insert_with(|| {
                tiles.push(tile);
                tiles.len() - 1
            }));
        }
    }
    let (different, all) = (tiles.len(), ids.len());
    ensure!(
        different <= MAX_TILES,
        "gfx: {different} different tiles, of {MAX_TILES} at most"
    );
    ensure!(
        all <= MAX_TILE_IDS,
        "gfx: {all} tiles, of {MAX_TILE_IDS} at most"
    );
    table(code, "TILES", "[u32; 8]", &tiles)?;
    table(code, "TILE_IDS", "u16", &ids)
}

fn font(code: &mut String, font: &Font) -> Result<()> {
    let mut glyphs = String::new();
    let mut rows = Vec::<u32>::new();
    for glyph in &font.glyphs {
        let (first, width) = (rows.len(), glyph.width);
        write!(glyphs, "Glyph {{ first: {first}, width: {width} }}, ")?;
        rows.extend(&glyph.words);
    }
    let ascii: Vec<_> = ('\0'..='\x7f')
        .map(|character| font.characters.get(&character).unwrap_or(&0))
        .collect();
    let others: Vec<_> = font.characters.range('\u{80}'..).collect();
    let Font { name, height, .. } = font;
    writeln!(
        code,
        "pub(crate) static {name}: Font = Font {{ height: {height}, glyphs: &[{glyphs}], \
         ascii: {ascii:?}, others: &{others:?}, rows: &{rows:?} }};"
    )?;
    Ok(())
}

fn table(code: &mut String, name: &str, of: &str, items: &[impl std::fmt::Debug]) -> Result<()> {
    let count = items.len();
    writeln!(
        code,
        "pub(crate) static {name}: [{of}; {count}] = {items:?};"
    )?;
    Ok(())
}
