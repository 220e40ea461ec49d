//! Takes a picture out to a paint program as a PNG, and brings it back.
//!
//! The image is laid out as the text is: frames side by side, band under band.

mod colours;
mod image;

use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::Art;
use super::picture::TILE_SIDE;
use super::source::{self, Kind, Line};
use colours::Colours;

/// The strays that an error lists.
const MOST_LISTED: usize = 8;

/// The picture `name` as an indexed PNG, in the light theme's colours.
pub fn export(files: &[(String, Vec<u8>)], name: &str) -> Result<Vec<u8>> {
    let sheet = Sheet::find(files, name)?;
    let mut entries = Vec::new();
    for (y, row) in sheet.rows.iter().enumerate() {
        let keys = row.words.iter().flat_map(|word| word.chars());
        entries.extend(keys.filter_map(|key| sheet.colours.palette.entry(key)));
        // A band with fewer frames than the widest ends in clear pixels.
        entries.resize((y + 1) * sheet.width, 0);
    }
    image::encode(sheet.width, &entries, &sheet.colours.shown)
}

/// The art file that holds the picture `name`, with its rows redrawn from
/// `png` and every other byte as it was.
pub fn import(files: &[(String, Vec<u8>)], name: &str, png: &[u8]) -> Result<(String, Vec<u8>)> {
    let sheet = Sheet::find(files, name)?;
    let pixels = image::decode(png, sheet.width, sheet.rows.len())?;
    let file = files
        .iter()
        .position(|(path, _)| path == sheet.rows[0].file);
    let file = file.context("the picture is in no file")?;
    let old = &files[file].1;

    let (mut new, mut copied) = (Vec::new(), 0);
    let mut strays = Vec::new();
    for (y, (row, pixels)) in sheet
        .rows
        .iter()
        .zip(pixels.chunks(sheet.width))
        .enumerate()
    {
        let mut pixels = pixels.iter().copied().enumerate();
        for word in &row.words {
            let place = place_in(old, word);
            new.extend(&old[copied..place.start]);
            copied = place.end;
            for (was, (x, pixel)) in word.chars().zip(&mut pixels) {
                match sheet.colours.key(pixel, was) {
                    Ok(key) => new.extend(key.to_string().bytes()),
                    Err(cause) => strays.push(format!("x {x}, y {y}: {cause}")),
                }
            }
        }
        for (x, _) in pixels.filter(|&(_, pixel)| !colours::is_clear(pixel)) {
            strays.push(format!("x {x}, y {y}: there is no frame here to paint"));
        }
    }
    new.extend(&old[copied..]);
    if !strays.is_empty() {
        bail!("{}\n{}", list(&strays), sheet.colours);
    }

    // The new drawing could pass a limit that all the art shares.
    let mut files = files.to_vec();
    files[file].1 = new;
    super::translate(&files)?;
    Ok(files.swap_remove(file))
}

/// A picture's text.
struct Sheet<'a> {
    rows: Vec<Line<'a>>,
    /// Of the widest band, in pixels.
    width: usize,
    colours: Colours,
}

impl<'a> Sheet<'a> {
    fn find(files: &'a [(String, Vec<u8>)], name: &str) -> Result<Self> {
        let blocks = source::blocks(files)?;
        let art = Art::read(&blocks)?;
        let blocks = blocks
            .into_iter()
            .filter(|block| block.kind == Kind::Picture);
        let mut pictures = art.pictures.iter().zip(blocks);
        let Some((picture, block)) = pictures.find(|(picture, _)| picture.name == name) else {
            let names = art.pictures.iter().map(|picture| picture.name.as_str());
            let alike = Vec::from_iter(names.filter(|known| known.contains(&name.to_uppercase())));
            match alike[..] {
                [] => bail!("no picture is named {name}: see the `picture` lines in gfx/"),
                _ => bail!("no picture is named {name}: try {}", alike.join(", ")),
            }
        };
        let mut palettes = art.palettes.into_iter();
        let palette = palettes.find(|palette| palette.name == picture.palette);
        let frames = block.body.iter().map(|row| row.words.len()).max();
        Ok(Self {
            width: frames.unwrap_or(0) * picture.columns * TILE_SIDE,
            rows: block.body,
            colours: Colours::of(palette.context("the picture has no palette")?),
        })
    }
}

/// Where `word`, which was cut from `file`, lies in it.
fn place_in(file: &[u8], word: &str) -> Range<usize> {
    let start = word.as_ptr().addr() - file.as_ptr().addr();
    start..start + word.len()
}

fn list(strays: &[String]) -> String {
    let (listed, rest) = strays.split_at(strays.len().min(MOST_LISTED));
    match rest.len() {
        0 => listed.join("\n"),
        more => format!("{}\nand {more} more pixels", listed.join("\n")),
    }
}
