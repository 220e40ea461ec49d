//! Reads the files that users name.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use quadrille_rules::text::decode_pieces;
use tempfile::SpooledTempFile;

/// How much of a [`LongText`] is in memory at a time.
const PIECE_BYTES: usize = 64 << 10;

/// The name that messages give `path`.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

/// What a bare grid in `path` is called.
pub fn stem(path: &Path) -> String {
    let name = name(path);
    let stem = Path::new(&name).file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// Reads `path`, or standard input for `-`, and refuses it past `limit_mib`.
pub fn bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    copy(path, limit_mib, &mut bytes)?;
    Ok(bytes)
}

fn copy(path: &Path, limit_mib: u64, to: &mut impl Write) -> Result<()> {
    let mut copy = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        io::copy(&mut source.take((limit_mib << 20) + 1), to)
    };
    let size = copy().with_context(|| format!("cannot read {}", name(path)))?;
    check_size(path, size, limit_mib)
}

fn check_size(path: &Path, size: u64, limit_mib: u64) -> Result<()> {
    ensure!(
        size <= limit_mib << 20,
        "{} is larger than {limit_mib} MiB",
        name(path)
    );
    Ok(())
}

trait Source: Read + Seek {}
impl<T: Read + Seek> Source for T {}

/// A text that may be too long to hold, and can be read more than once.
pub struct LongText {
    name: String,
    source: Box<dyn Source>,
}

impl LongText {
    /// Opens `path`, or standard input for `-`, and refuses it past `limit_mib`.
    pub fn open(path: &Path, limit_mib: u64) -> Result<Self> {
        let name = name(path);
        let source: Box<dyn Source> = if path != Path::new("-") && path.is_file() {
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            check_size(path, file.metadata()?.len(), limit_mib)?;
            Box::new(file)
        } else {
            // A pipe can be read only once.
            let mut spool = SpooledTempFile::new(1 << 20);
            copy(path, limit_mib, &mut spool)?;
            Box::new(spool)
        };
        Ok(Self { name, source })
    }

    /// The first bytes, for telling a binary file from a text.
    pub fn head(&mut self, bytes: u64) -> Result<Vec<u8>> {
        let mut head = Vec::new();
        let read = self.source.rewind();
        let read = read.and_then(|()| self.source.by_ref().take(bytes).read_to_end(&mut head));
        read.with_context(|| format!("cannot read {}", self.name))?;
        Ok(head)
    }

    /// Hands `reader` the characters from the start.
    pub fn read<T>(
        &mut self,
        reader: impl FnOnce(&mut dyn Iterator<Item = char>) -> Result<T>,
    ) -> Result<T> {
        let mut status = self.source.rewind();
        let source = BufReader::with_capacity(PIECE_BYTES, &mut self.source);
        let pieces = decode_pieces(source)
            .map_while(|piece| piece.map_err(|error| status = Err(error)).ok());
        let letters = |piece: String| Vec::from_iter(piece.chars());
        let outcome = reader(&mut pieces.fuse().flat_map(letters));
        // A text that broke off explains whatever the reader made of it.
        status.with_context(|| format!("cannot read {}", self.name))?;
        outcome
    }
}

#[cfg(test)]
mod tests {
    use quadrille_rules::text::decode_text;

    use super::*;

    #[test]
    fn a_long_text_reads_as_a_whole_one_wherever_it_is_cut() {
        for padding in PIECE_BYTES - 20..=PIECE_BYTES {
            let text = format!("\u{FEFF}{}é水😀é", "a".repeat(padding));
            let short = format!("\u{FEFF}{}é😀水", "a".repeat(padding / 2));
            let mut broken = vec![b'a'; padding];
            broken.extend(b"\xFF\xFE\xF0\x9F\x98a\x80\xE6\xB0");
            for bytes in [
                text.into_bytes(),
                broken,
                short.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                short.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ] {
                let whole = decode_text(&bytes).into_owned();
                let mut text = LongText {
                    name: String::new(),
                    source: Box::new(io::Cursor::new(bytes)),
                };
                for _ in 0..2 {
                    let read = text.read(|letters| Ok(letters.collect::<String>()));
                    assert!(read.unwrap() == whole, "after {padding} bytes");
                }
            }
        }
    }
}
