//! RetroArch's compressed files: a header, then chunks of zlib data, each behind its length.

use std::io::{Read, Write};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

const NAME: &[u8] = b"#RZIPv";
/// The version that uses zlib.
const VERSION: &[u8] = b"\x01#";
const CHUNK_SIZE: u32 = 128 * 1024;

pub fn is_compressed(file: &[u8]) -> bool {
    file.starts_with(NAME)
}

fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    rest.read_exact(&mut bytes)
        .ok()
        .context("it is cut short")?;
    Ok(bytes)
}

/// The contents, if they are no more than `limit` bytes.
pub fn decompress(mut file: &[u8], limit: u64) -> Result<Vec<u8>> {
    let start: [u8; 8] = take(&mut file)?;
    ensure!(start.ends_with(VERSION), "it is of a later kind than zlib");
    let _chunk_size: [u8; 4] = take(&mut file)?;
    let size = u64::from_le_bytes(take(&mut file)?);
    ensure!(size <= limit, "it holds far more than a save");
    let mut contents = Vec::new();
    while (contents.len() as u64) < size {
        let length = u32::from_le_bytes(take(&mut file)?) as usize;
        let chunk = file.split_off(..length).context("it is cut short")?;
        // One byte more than is wanted, so that the chunk's checksum is reached.
        let mut chunk = ZlibDecoder::new(chunk).take(size + 1 - contents.len() as u64);
        chunk
            .read_to_end(&mut contents)
            .ok()
            .context("it is damaged")?;
    }
    ensure!(contents.len() as u64 == size, "it is damaged");
    Ok(contents)
}

pub fn compress(contents: &[u8]) -> Result<Vec<u8>> {
    let size = contents.len() as u64;
    let mut file = [
        NAME,
        VERSION,
        &CHUNK_SIZE.to_le_bytes(),
        &size.to_le_bytes(),
    ]
    .concat();
    for chunk in contents.chunks(CHUNK_SIZE as usize) {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(chunk)?;
        let chunk = encoder.finish()?;
        file.extend((chunk.len() as u32).to_le_bytes());
        file.extend(chunk);
    }
    Ok(file)
}
