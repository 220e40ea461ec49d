//! The one place where bytes become text.

use std::borrow::Cow;
use std::io::{self, BufRead};
use std::iter;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, less that mark.
/// It is borrowed exactly when the file is valid UTF-8.
///
/// Bytes that are neither become U+FFFD, which a reader refuses
/// with its line and column.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// What [`decode_text`] gives, a buffer at a time.
pub fn decode_pieces(mut source: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let (mut decoder, mut is_done) = (UTF_8.new_decoder(), false);
    iter::from_fn(move || {
        (!is_done).then(|| {
            let bytes = source.fill_buf()?;
            is_done = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len());
            let mut piece = String::with_capacity(room.ok_or(io::ErrorKind::OutOfMemory)?);
            let (_, read, _) = decoder.decode_to_string(bytes, &mut piece, is_done);
            source.consume(read);
            Ok(piece)
        })
    })
}

/// `text` in the encoding of `file`, and with its byte-order mark.
pub fn encode_like(file: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    let mut bytes = file[..mark_length].to_vec();
    // `encoding_rs` writes no UTF-16.
    if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend(text.bytes());
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "aé水😀\r\n";

    fn files() -> [Vec<u8>; 4] {
        let marked = format!("\u{FEFF}{TEXT}");
        [
            TEXT.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
        ]
    }

    #[test]
    fn a_text_is_written_back_as_it_came() {
        for file in files() {
            assert_eq!(decode_text(&file), TEXT);
            assert_eq!(encode_like(&file, TEXT), file);
        }
    }

    #[test]
    fn pieces_read_as_the_whole_wherever_it_is_cut() {
        let broken = b"a\xFF\xFE\xF0\x9F\x98a\x80\xE6\xB0".to_vec();
        for file in files().into_iter().chain([broken]) {
            for file in (0..=file.len()).map(|length| &file[..length]) {
                for size in 1..8 {
                    let pieces = decode_pieces(io::BufReader::with_capacity(size, file));
                    let text: String = pieces.map(Result::unwrap).collect();
                    assert_eq!(text, decode_text(file), "{file:x?} by {size}");
                }
            }
        }
    }
}
