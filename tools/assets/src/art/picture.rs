//! Reads a `picture` block.

use anyhow::Result;

use super::palette::Palette;
use super::source::{Block, Line, side_by_side};

pub const TILE_SIDE: usize = 8;
/// The side of a hardware background.
const MAX_SIDE: usize = 256;
const MAX_FRAMES: usize = u8::MAX as usize;

/// Eight rows of eight palette entries, the leftmost in the low four bits.
pub type Tile = [u32; TILE_SIDE];
/// Rows of palette entries.
type Frame = Vec<Vec<u8>>;

pub struct Picture {
    pub name: String,
    pub palette: String,
    pub columns: usize,
    pub rows: usize,
    pub frames: usize,
    /// Row by row, frame after frame.
    pub tiles: Vec<Tile>,
}

impl Picture {
    pub fn read(block: &Block, palettes: &[Palette]) -> Result<Self> {
        let heading = &block.heading;
        let (size, palette, turns) = match heading.words[2..] {
            [size, palette] => (size, palette, false),
            [size, palette, "turns"] => (size, palette, true),
            _ => return Err(heading.error("expected `picture NAME WxH PALETTE [turns]`")),
        };
        let (width, height) = read_size(size).ok_or_else(|| {
            heading.error(format!(
                "`{size}` is not a size like 16x8, in multiples of 8 up to {MAX_SIDE}"
            ))
        })?;
        if turns && width != height {
            return Err(heading.error("only a square picture turns"));
        }
        let palette = (palettes.iter().find(|known| known.name == palette))
            .ok_or_else(|| heading.error(format!("no palette is named {palette}")))?;

        let mut frames = Vec::new();
        for band in block.body.chunks(height) {
            frames.extend(read_band(band, width, palette)?);
            if band.len() != height {
                let found = block.body.len();
                return Err(heading.error(format!("{found} rows do not make frames of {height}")));
            }
        }
        if turns {
            frames = with_turns(frames);
        }
        if !(1..=MAX_FRAMES).contains(&frames.len()) {
            return Err(heading.error(format!("a picture has 1 to {MAX_FRAMES} frames")));
        }
        Ok(Self {
            name: block.name.to_owned(),
            palette: palette.name.clone(),
            columns: width / TILE_SIDE,
            rows: height / TILE_SIDE,
            frames: frames.len(),
            tiles: frames.iter().flat_map(tiles).collect(),
        })
    }
}

fn read_size(size: &str) -> Option<(usize, usize)> {
    let side = |text: &str| {
        let side: usize = text.parse().ok()?;
        ((1..=MAX_SIDE).contains(&side) && side.is_multiple_of(TILE_SIDE)).then_some(side)
    };
    let (width, height) = size.split_once('x')?;
    Some((side(width)?, side(height)?))
}

fn read_band(band: &[Line], width: usize, palette: &Palette) -> Result<Vec<Frame>> {
    let read_row = |(row, line): (&str, &Line)| {
        let found = row.chars().count();
        if found != width {
            return Err(line.error(format!("`{row}` is {found} pixels wide, not {width}")));
        }
        let unknown = |key| line.error(format!("{} has no key `{key}`", palette.name));
        row.chars()
            .map(|key| palette.entry(key).ok_or_else(|| unknown(key)))
            .collect()
    };
    side_by_side(band, band[0].words.len())?
        .into_iter()
        .map(|rows| rows.into_iter().zip(band).map(read_row).collect())
        .collect()
}

/// The frames as drawn, then all of them after each of three quarter turns clockwise.
fn with_turns(mut frames: Vec<Frame>) -> Vec<Frame> {
    for index in 0..3 * frames.len() {
        let frame = &frames[index];
        let column_upwards = |x| frame.iter().rev().map(|row: &Vec<u8>| row[x]).collect();
        let turned = (0..frame.len()).map(column_upwards).collect();
        frames.push(turned);
    }
    frames
}

fn tiles(frame: &Frame) -> impl Iterator<Item = Tile> {
    frame.chunks(TILE_SIDE).flat_map(|rows| {
        (0..rows[0].len())
            .step_by(TILE_SIDE)
            .map(|left| std::array::from_fn(|y| pack(&rows[y][left..left + TILE_SIDE])))
    })
}

/// Up to eight pixels in a word, the leftmost in the low four bits.
pub fn pack(pixels: &[u8]) -> u32 {
    (pixels.iter().rev()).fold(0, |word, &pixel| word << 4 | u32::from(pixel))
}
