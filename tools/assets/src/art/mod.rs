//! Compiles `gfx/*.art` into the constants of `ui::art`. `docs/art.md` describes the format.

mod emit;
mod font;
mod palette;
mod picture;
pub mod png;
pub mod site;
mod source;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use font::Font;
use palette::Palette;
use picture::Picture;
use source::{Block, Kind};

/// Everything that the art files define.
pub struct Art {
    palettes: Vec<Palette>,
    pictures: Vec<Picture>,
    fonts: Vec<Font>,
}

/// The Rust source of every art file in `folder`.
pub fn tables(folder: &Path) -> Result<String> {
    translate(&read_folder(folder)?)
}

/// Turns art files, each a name and its contents, into Rust.
pub fn translate(files: &[(String, Vec<u8>)]) -> Result<String> {
    emit::rust(&Art::read(&source::blocks(files)?)?)
}

impl Art {
    fn read(blocks: &[Block]) -> Result<Self> {
        let of_kind = |kind| blocks.iter().filter(move |block| block.kind == kind);
        // Palettes come first, so that a picture may use one from any file.
        let palettes: Vec<_> = of_kind(Kind::Palette)
            .map(Palette::read)
            .collect::<Result<_>>()?;
        let pictures = of_kind(Kind::Picture)
            .map(|block| Picture::read(block, &palettes))
            .collect::<Result<_>>()?;
        let fonts = of_kind(Kind::Font).map(Font::read).collect::<Result<_>>()?;
        Ok(Self {
            palettes,
            pictures,
            fonts,
        })
    }
}

/// The path and the contents of every art file in `folder`.
pub fn read_folder(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "art") {
            let name = path.display().to_string();
            let bytes = fs::read(&path).with_context(|| format!("cannot read {name}"))?;
            files.push((name, bytes));
        }
    }
    // The order of a listing varies between machines, and the ROM must not.
    files.sort();
    Ok(files)
}
