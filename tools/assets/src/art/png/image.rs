//! Writes one kind of PNG, and reads them all.

use std::io::Cursor;

use anyhow::{Context, Result, bail, ensure};
use png::{ColorType, Decoder, Encoder, Transformations};

pub type Rgb = [u8; 3];
pub type Rgba = [u8; 4];

/// An indexed image, whose entry 0 is transparent.
pub fn encode(width: usize, entries: &[u8], palette: &[Rgb]) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    let height = entries.len() / width;
    let mut encoder = Encoder::new(&mut png, width.try_into()?, height.try_into()?);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_trns(&[0]);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(entries)?;
    writer.finish()?;
    Ok(png)
}

/// The pixels, row by row, of an image that must be of this size.
pub fn decode(png: &[u8], width: usize, height: usize) -> Result<Vec<Rgba>> {
    const DAMAGED: &str = "this PNG is damaged";
    ensure!(png.starts_with(b"\x89PNG"), "this is not a PNG file");
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::ALPHA | Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().context(DAMAGED)?;

    let info = reader.info();
    ensure!(!info.is_animated(), "this PNG is animated: save a still");
    let (found_width, found_height) = (info.width as usize, info.height as usize);
    if (found_width, found_height) != (width, height) {
        let advice = if found_width * height == found_height * width {
            "save it at its own scale"
        } else {
            "to resize a picture or add a frame, edit its text and export it again"
        };
        bail!("the image is {found_width}x{found_height}, not {width}x{height}: {advice}");
    }

    let mut bytes = vec![0; reader.output_buffer_size().context(DAMAGED)?];
    let frame = reader.next_frame(&mut bytes).context(DAMAGED)?;
    let pixel = |parts: &[u8]| match *parts {
        [grey, alpha] => Ok([grey, grey, grey, alpha]),
        _ => parts.try_into().context(DAMAGED),
    };
    bytes
        .chunks(frame.color_type.samples())
        .map(pixel)
        .collect()
}
