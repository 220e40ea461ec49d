//! Reads the files that users name.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::iter;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use quadrille::craters::decode_text;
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

    /// Hands `reader` the characters from the start, as [`decode_text`] gives them.
    pub fn read<T>(
        &mut self,
        reader: impl FnOnce(&mut dyn Iterator<Item = char>) -> Result<T>,
    ) -> Result<T> {
        let mut status = self.source.rewind();
        let mut pieces = Pieces::default();
        let pieces = iter::from_fn(|| {
            let piece = pieces.next(&mut self.source);
            piece.map_err(|error| status = Err(error)).ok()?
        });
        let outcome = reader(&mut pieces.fuse().flatten());
        // A text that broke off explains whatever the reader made of it.
        status.with_context(|| format!("cannot read {}", self.name))?;
        outcome
    }
}

/// Cuts a text between characters, and decodes each piece by itself.
#[derive(Default)]
struct Pieces {
    /// The byte-order mark that says how every piece is to be read.
    mark: Option<&'static [u8]>,
    unread: Vec<u8>,
}

impl Pieces {
    fn next(&mut self, source: &mut impl Read) -> io::Result<Option<Vec<char>>> {
        let mut source = source.take(PIECE_BYTES as u64);
        let is_last = source.read_to_end(&mut self.unread)? < PIECE_BYTES;
        let mark = *self.mark.get_or_insert(match self.unread[..] {
            [0xFF, 0xFE, ..] => b"\xFF\xFE",
            [0xFE, 0xFF, ..] => b"\xFE\xFF",
            _ => "\u{FEFF}".as_bytes(),
        });
        // The start of a character that may go on in the next piece.
        let unfinished = match (mark, &self.unread[..]) {
            (_, []) => return Ok(None),
            _ if is_last => 0,
            (b"\xFF\xFE", [.., _, 0xD8..=0xDB]) | (b"\xFE\xFF", [.., 0xD8..=0xDB, _]) => 2,
            (b"\xFF\xFE" | b"\xFE\xFF", _) => 0,
            (_, [.., 0xC0..=0xFF]) => 1,
            (_, [.., 0xE0..=0xFF, _]) => 2,
            (_, [.., 0xF0..=0xFF, _, _]) => 3,
            _ => 0,
        };
        let whole = self.unread.drain(..self.unread.len() - unfinished);
        let mut piece: Vec<char> = decode_text(&[mark, whole.as_slice()].concat());
        piece.remove(0);
        Ok(Some(piece))
    }
}

#[cfg(test)]
mod tests {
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
                let whole: String = decode_text(&bytes);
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
