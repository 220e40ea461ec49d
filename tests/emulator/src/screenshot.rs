//! Pictures, and their PNG files.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub(crate) const WIDTH: usize = 240;
pub(crate) const HEIGHT: usize = 160;

/// A picture: usually the console's screen.
#[derive(Clone, PartialEq, Eq)]
pub struct Screenshot {
    /// The pixels in a row.
    pub width: usize,
    /// Red, green and blue, in reading order.
    pub pixels: Vec<[u8; 3]>,
}

impl Screenshot {
    /// A picture whose pixel at each `x` and `y` is what `colour` says.
    pub fn from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let pixels = (0..width * height)
            .map(|i| colour(i % width, i / width))
            .collect();
        Self { width, pixels }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The colour at `x`, `y`.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// How many pixels differ from those of a picture of the same size.
    pub fn differences(&self, other: &Self) -> usize {
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        self.pixels
            .iter()
            .zip(&other.pixels)
            .filter(|(ours, theirs)| ours != theirs)
            .count()
    }

    /// The picture with each pixel `scale` times as wide and as high.
    pub fn enlarged(&self, scale: usize) -> Self {
        Self::from_fn(self.width * scale, self.height() * scale, |x, y| {
            self.pixel(x / scale, y / scale)
        })
    }

    /// Writes a PNG file, and the folders that it needs.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        let mut encoder = png::Encoder::new(
            BufWriter::new(file),
            self.width as u32,
            self.height() as u32,
        );
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// Reads a PNG file that [`Self::save`] wrote.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info()?;
        let format = (png::ColorType::Rgb, png::BitDepth::Eight);
        ensure!(
            reader.output_color_type() == format,
            "{} is not 8-bit RGB",
            path.display()
        );
        let (width, height) = reader.info().size();
        let mut pixels = vec![[0; 3]; (width * height) as usize];
        reader.next_frame(pixels.as_flattened_mut())?;
        Ok(Self {
            width: width as usize,
            pixels,
        })
    }
}
