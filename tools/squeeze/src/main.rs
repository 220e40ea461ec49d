//! Takes the zeros out of the app's image, which the linker has put at the end
//! of the ROM. `./x rom` runs this, and `gba/src/memory.rs` describes the format.
//!
//! The compiler cannot do it, since a `const fn` may not look at padding or addresses.

use std::error::Error;
use std::{env, fs};

type Word = [u8; 4];

const ZERO: Word = [0; 4];
const MARKER: Word = *b"APP.";
/// Fewer zeros than this are quicker to copy than to start a run for.
const FEWEST_ZEROS: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("usage: quadrille-squeeze ROM")?;
    let rom = fs::read(&path).map_err(|error| format!("cannot read {path}: {error}"))?;
    let rom = squeeze(&rom).ok_or(format!("{path} does not end with the app's whole image"))?;
    Ok(fs::write(path, rom)?)
}

fn squeeze(rom: &[u8]) -> Option<Vec<u8>> {
    let ([words @ .., count, MARKER], []) = rom.as_chunks() else {
        return None;
    };
    let start = words
        .len()
        .checked_sub(u32::from_le_bytes(*count) as usize)?;
    let (before, image) = words.split_at(start);
    let before = before.strip_suffix(&[ZERO, *count])?;
    Some([before, &runs(image)].concat().into_flattened())
}

fn runs(mut image: &[Word]) -> Vec<Word> {
    let mut runs = Vec::new();
    while !image.is_empty() {
        let zeros = image.iter().take_while(|&&word| word == ZERO).count();
        let rest = &image[zeros..];
        let mut windows = rest.windows(FEWEST_ZEROS);
        let gap = windows.position(|window| window == [ZERO; FEWEST_ZEROS]);
        let words;
        (words, image) = rest.split_at(gap.unwrap_or(rest.len()));
        runs.extend([zeros, words.len()].map(|count| (count as u32).to_le_bytes()));
        runs.extend(words);
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(words: &[u32]) -> Vec<u8> {
        words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    fn linked(image: &[u32]) -> Vec<u8> {
        let count = image.len() as u32;
        let end = [count, u32::from_le_bytes(MARKER)];
        bytes(&[&[77, 0, count], image, &end].concat())
    }

    #[test]
    fn long_stretches_of_zeros_go_and_short_ones_stay() {
        let image = [&[1, 0, 2][..], &[0; 20], &[3], &[0; 9]].concat();
        let runs = bytes(&[77, 0, 3, 1, 0, 2, 20, 1, 3, 9, 0]);
        assert_eq!(squeeze(&linked(&image)), Some(runs));
    }

    #[test]
    fn a_rom_without_a_whole_image_is_refused() {
        let rom = linked(&[5; 10]);
        assert_eq!(squeeze(&squeeze(&rom).unwrap()), None);
        assert_eq!(squeeze(&rom[16..]), None);
        assert_eq!(squeeze(&rom[1..]), None);
        assert_eq!(squeeze(&[]), None);
    }
}
