//! QR codes, made a little each frame.
//!
//! Encoding crates do the whole job in one call, which takes the GBA many
//! frames. This does only what the cartridge needs: alphanumeric text after
//! any bytes, such as an address, versions 1 to 9 and 11, the lowest error correction (a
//! screen gets no scratches) and one mask (compressed data has no patterns for a
//! mask to break up). The tests hold it, module for module, to `qrcodegen`.

mod codewords;
mod grid;
mod page;

use core::task::Poll;

use quadrille_rules::Job;

use codewords::Codewords;
use grid::{Grid, MAX_SIZE, ROW_BYTES};

pub(crate) use page::{PANEL, WAITING, WAITING_Y, draw_page};

/// The longest text, and the longest prefix, that are sure to fit together.
pub(crate) const MAX_TEXT: usize = 335;
pub(crate) const MAX_PREFIX: usize = 87;

const CODEWORDS_PER_STEP: usize = 24;
const STRIPS_PER_STEP: usize = 2;

enum Stage {
    /// Working out the error correction, from this data codeword on.
    Correcting(usize),
    Marking,
    /// Laying the codewords into the grid, from this strip on.
    Placing(usize),
    Done,
}

/// A QR code, finished or in the making.
pub(crate) struct Qr {
    stage: Stage,
    codewords: Codewords,
    grid: Grid,
}

impl Qr {
    /// Starts on the smallest code that holds `prefix` and then `text`. `None` if they
    /// are too long, or `text` has anything but digits, capitals and dashes.
    pub fn start(prefix: &str, text: &str) -> Option<Self> {
        let codewords = Codewords::pack(prefix.as_bytes(), text.as_bytes())?;
        Some(Self {
            stage: Stage::Correcting(0),
            grid: Grid::new(codewords.version()),
            codewords,
        })
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// The modules along each side.
    pub fn size(&self) -> usize {
        self.grid.size()
    }

    /// The dark modules, as `Interface::bits` takes them.
    pub fn bits(&self) -> heapless::Vec<u8, { MAX_SIZE * ROW_BYTES }> {
        let mut bits = heapless::Vec::new();
        for row in self.grid.rows() {
            bits.extend_from_slice(&row[..self.size().div_ceil(8)]).ok();
        }
        bits
    }
}

impl Job for Qr {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, (): ()) -> Poll<()> {
        self.stage = match self.stage {
            Stage::Correcting(from) if from < self.codewords.data_count() => {
                let to = self.codewords.data_count().min(from + CODEWORDS_PER_STEP);
                (from..to).for_each(|index| self.codewords.correct(index));
                Stage::Correcting(to)
            }
            Stage::Correcting(_) => {
                self.codewords.interleave();
                Stage::Marking
            }
            Stage::Marking => {
                self.grid.draw_marks();
                Stage::Placing(0)
            }
            Stage::Placing(from) if from < self.grid.strips() => {
                let to = self.grid.strips().min(from + STRIPS_PER_STEP);
                (from..to).for_each(|strip| self.grid.place(strip, self.codewords.bytes()));
                Stage::Placing(to)
            }
            Stage::Placing(_) | Stage::Done => Stage::Done,
        };
        if self.is_done() {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    }
}

#[cfg(test)]
mod tests {
    use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

    use super::*;
    use quadrille_rules::random::Random;

    fn theirs(prefix: &str, text: &str) -> QrCode {
        let prefix = (!prefix.is_empty()).then(|| QrSegment::make_bytes(prefix.as_bytes()));
        let segments = Vec::from_iter(
            prefix
                .into_iter()
                .chain([QrSegment::make_alphanumeric(text)]),
        );
        let within = |least, most| {
            let (least, most, mask) = (Version::new(least), Version::new(most), Some(Mask::new(0)));
            QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, least, most, mask, false)
        };
        within(1, 9).or_else(|_| within(11, 11)).unwrap()
    }

    #[test]
    fn every_length_matches_qrcodegen() {
        let letters = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
        let mut random = Random::new(1);
        for prefix in ["", "https://example.org/#level=", &"w".repeat(MAX_PREFIX)] {
            let mut text = String::from("-");
            while text.len() <= MAX_TEXT {
                let mut ours = Qr::start(prefix, &text).unwrap();
                ours.run_to_end(());
                let theirs = theirs(prefix, &text);
                assert_eq!(ours.size() as i32, theirs.size(), "{prefix}{text}");
                for (y, row) in ours.bits().chunks(ours.size().div_ceil(8)).enumerate() {
                    for x in 0..ours.size() {
                        assert_eq!(
                            row[x / 8] >> (x % 8) & 1 != 0,
                            theirs.get_module(x as i32, y as i32),
                            "{x},{y} of {prefix}{text}"
                        );
                    }
                }
                text.push(letters[usize::from(random.below(37))].into());
            }
        }
    }

    #[test]
    fn text_that_does_not_fit_is_refused() {
        assert!(Qr::start(&"w".repeat(MAX_PREFIX), &"A".repeat(MAX_TEXT + 10)).is_none());
        assert!(Qr::start("", "lower").is_none());
    }
}
