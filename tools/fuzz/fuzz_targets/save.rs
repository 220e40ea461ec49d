//! A save that is damaged or forged can be shown and played, and is repaired for good.
#![no_main]

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use libfuzzer_sys::fuzz_target;
use quadrille::save::{STORAGE_SIZE, Save, Status, Summary};
use quadrille::{App, Buttons, FastPaths};

const FULL: &[u8; STORAGE_SIZE] = include_bytes!("../../../tests/fixtures/v1/full.sav");
const BANK_SIZE: usize = STORAGE_SIZE / 2;
const MAX_PRESSES: usize = 24;
const FRAMES_A_PRESS: usize = 4;

/// Where the fixture's records start: wherever a checksum fits.
static SLOTS: LazyLock<Vec<usize>> = LazyLock::new(|| {
    let is_sealed =
        |&at: &usize| checksum(FULL, at).is_some_and(|sum| FULL[at..].starts_with(&sum));
    (0..BANK_SIZE).filter(is_sealed).collect()
});

/// The checksum that the record at `offset` should have, as docs/saves.md defines it.
fn checksum(memory: &[u8], offset: usize) -> Option<[u8; 4]> {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let slot = &memory[offset..BANK_SIZE];
    let length = u16::from_le_bytes(*slot.get(6..)?.first_chunk()?);
    let mut digest = CRC.digest();
    digest.update(&(offset as u16).to_le_bytes());
    digest.update(slot.get(4..8 + usize::from(length))?);
    Some(digest.finalize().to_le_bytes())
}

fuzz_target!(|input: (bool, Vec<(u8, u16, u8)>, Vec<u8>)| {
    let (is_forged, edits, presses) = input;
    let mut memory = *FULL;
    for (slot, place, byte) in edits {
        let slot = usize::from(slot) % SLOTS.len();
        let (start, end) = (
            SLOTS[slot],
            SLOTS.get(slot + 1).copied().unwrap_or(BANK_SIZE),
        );
        if is_forged {
            // With a good checksum on both copies, only the record's own checks stand in the way.
            memory[start + usize::from(place) % (end - start)] = byte;
            if let Some(sum) = checksum(&memory, start) {
                memory[start..][..sum.len()].copy_from_slice(&sum);
            }
            memory.copy_within(start..end, BANK_SIZE + start);
        } else {
            memory[usize::from(place) % STORAGE_SIZE] = byte;
        }
    }
    show(memory);
    play(memory, &presses);
});

fn show(mut memory: [u8; STORAGE_SIZE]) {
    let mut save = Box::new(Save::new());
    save.load(&mut memory);
    let summary = Summary::of(&save);
    serde_json::to_string(&summary).unwrap();
    let text = summary.to_string();
    if save.status() == Status::Working {
        assert_eq!(save.load(&mut memory), Default::default());
        assert_eq!(Summary::of(&save).to_string(), text);
    }
}

fn play(mut memory: [u8; STORAGE_SIZE], presses: &[u8]) {
    let mut app = Box::new(App::new(FastPaths::PORTABLE));
    app.power_on(&mut memory);
    for press in presses.iter().take(MAX_PRESSES) {
        for _ in 1..FRAMES_A_PRESS {
            app.update(Buttons::NONE, &mut memory);
        }
        app.update(Buttons::from_bits(1 << (press % 10)), &mut memory);
    }
}
