//! A save that is damaged or forged can be shown and played, and is repaired for good.
#![no_main]

use std::ops::Range;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use libfuzzer_sys::fuzz_target;
use quadrille::save::{Chip, STORAGE_SIZE, Save, Status, Storage};
use quadrille::{App, Buttons, FastPaths};
use quadrille_cli::save::Summary;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

const OLD: &[u8] = include_bytes!("../../../tests/fixtures/v1/full.sav");
const SRAM: &[u8] = include_bytes!("../../../tests/fixtures/v2/limits.sav");
const FLASH: &[u8] = include_bytes!("../../../tests/fixtures/v2/full-flash.sav");
/// It has a save of each kind.
const BOTH: &[u8] = include_bytes!("../../../tests/fixtures/v2/carried-flash.sav");
const HALF: usize = STORAGE_SIZE / 2;
const MAX_PRESSES: usize = 24;
const FRAMES_A_PRESS: usize = 4;

#[derive(Clone)]
struct File(Vec<u8>);

impl Storage for File {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0[address..][..bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.0[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn chip(&self) -> Chip {
        [Chip::Sram, Chip::Flash64][usize::from(self.0.len() > STORAGE_SIZE)]
    }
}

/// Gives a block the check code that docs/saves.md defines, where it has its place.
type Seal = fn(&mut [u8], Range<usize>);

/// A cell, a root or a header.
fn seal(file: &mut [u8], block: Range<usize>) {
    let (body, crc) = file[block].split_last_chunk_mut().unwrap();
    *crc = CRC.checksum(body).to_le_bytes();
}

/// A slot of version 1, in both halves.
fn seal_slot(file: &mut [u8], slot: Range<usize>) {
    let mut digest = CRC.digest();
    digest.update(&(slot.start as u16).to_le_bytes());
    digest.update(&file[slot.start + 4..slot.end]);
    file[slot.start..][..4].copy_from_slice(&digest.finalize().to_le_bytes());
    file.copy_within(slot.clone(), HALF + slot.start);
}

type Fixture = (&'static [u8], Seal, Vec<Range<usize>>);
type Smear = (u16, u16, u8);

/// Each fixture, and its blocks: wherever a check code fits.
static FIXTURES: LazyLock<[Fixture; 4]> = LazyLock::new(|| {
    let blocks = |file: &[u8]| -> Vec<_> {
        let all = (0..file.len()).flat_map(|at| [28, 64, 70].map(|size| at..at + size));
        let is_sealed = |bytes| CRC.checksum(bytes) == !CRC_32_ISO_HDLC.residue;
        all.filter(|block| file.get(block.clone()).is_some_and(is_sealed))
            .collect()
    };
    let slot = |at: usize| at..at + 8 + usize::from(u16::from_le_bytes([OLD[at + 6], OLD[at + 7]]));
    let is_sealed = |slot: &Range<usize>| {
        let mut file = OLD.to_vec();
        seal_slot(&mut file, slot.clone());
        file == OLD
    };
    let slots = (0..HALF).map(slot).filter(|slot| slot.end <= HALF);
    [
        (OLD, seal_slot, slots.filter(is_sealed).collect()),
        (SRAM, seal, blocks(SRAM)),
        (FLASH, seal, blocks(FLASH)),
        (BOTH, seal, blocks(BOTH)),
    ]
});

fuzz_target!(|input: (u8, bool, Vec<Smear>, Vec<u8>)| {
    let (fixture, is_forged, edits, presses) = input;
    let (file, seal, blocks) = &FIXTURES[usize::from(fixture) % FIXTURES.len()];
    let mut file = file.to_vec();
    for (block, place, byte) in edits {
        if is_forged {
            // With a good check code, only the reader's own checks stand in the way.
            let block = blocks[usize::from(block) % blocks.len()].clone();
            file[block.start + usize::from(place) % block.len()] = byte;
            seal(&mut file, block);
        } else {
            let place = usize::from(place) % file.len();
            file[place] = byte;
        }
    }
    show(File(file.clone()));
    play(File(file), &presses);
});

fn show(mut file: File) {
    let mut save = Box::new(Save::new());
    save.load(&mut file);
    save.flush(&mut file);
    let text = Summary::of(&save).text;
    if save.status() == Status::Working {
        assert_eq!(save.load(&mut file), Default::default());
        assert_eq!(Summary::of(&save).text, text);
    }
}

fn play(mut file: File, presses: &[u8]) {
    let mut app = Box::new(App::new(FastPaths::PORTABLE));
    app.power_on(&mut file);
    for press in presses.iter().take(MAX_PRESSES) {
        for _ in 1..FRAMES_A_PRESS {
            app.update(Buttons::NONE, &mut file);
        }
        app.update(Buttons::from_bits(1 << (press % 10)), &mut file);
    }
}
