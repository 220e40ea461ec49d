//! `0xAA` is never written to SRAM at `0x5555`. The model panics if it is.

use super::migration::{FULL, assert_no_cut_loses_anything};
use super::*;

const PORT: usize = 0x5555;
const CELL: core::ops::Range<usize> = 0x5540..0x5580;
/// `FULL`, as version 1.1.0 had just migrated it: with one copy of each cell.
const MIGRATED: &[u8] = include_bytes!("../../../tests/fixtures/v2/migrated.sav");

#[test]
fn no_cell_and_no_twin_is_put_there() {
    let mut played = full(Chip::Sram);
    for seed in 0..5 {
        play(&mut played, Save::erase_all);
        play(&mut played, |save| {
            fill(save);
            my_levels::put(save, 0, &largest(seed));
        });
    }
    let (mut from, mut created) = (full(Chip::Flash64), sram(&[]));
    boot(&mut from).move_to(&mut from, &mut created);
    assert!(contents(&boot(&mut created)) == contents(&boot(&mut from)));
    let mut migrated = sram(FULL);
    play(&mut migrated, |_| ());
    assert_eq!(migrated.bytes[CELL], FULL[CELL]);
    for chip in [played, created] {
        assert_eq!(chip.bytes[CELL], [0xFF; 64]);
    }
}

#[test]
fn a_cell_that_is_there_is_read_and_mended_elsewhere() {
    let mut good = MIGRATED.to_vec();
    forge(&mut good, CELL.start, |cell| cell[PORT - CELL.start] = 0xAA);
    let expected = contents(&boot(&mut sram(&good)));
    assert!(expected != contents(&boot(&mut sram(MIGRATED))));
    for address in CELL {
        let (mut chip, mut save) = (sram(&good), Save::new());
        chip.bytes[address] ^= 0x18;
        assert_eq!(recover(&mut save, &mut chip).repaired, 1);
        assert!(contents(&save) == expected);
    }
}

#[test]
fn nor_is_its_place_used_again() {
    let mut chip = sram(MIGRATED);
    assert!(contents(&boot(&mut chip)) == contents(&boot(&mut sram(FULL))));
    let mut save = boot(&mut chip);
    for change in [Save::erase_all, fill] {
        change(&mut save);
        save.flush(&mut chip);
    }
    assert_eq!(chip.bytes[CELL], MIGRATED[CELL]);
}

#[test]
fn a_migration_that_the_last_release_left_half_done_is_finished() {
    let row = (HALF + 0x80..2 * HALF).chain(0x80..HALF);
    let row: Vec<_> = row.filter(|&at| MIGRATED[at] != FULL[at]).collect();
    let order = row.iter().copied().chain(0x3A..0x80);
    let order: Vec<_> = order.chain(HALF + 0x3A..HALF + 0x80).collect();
    let past_the_port = row.iter().position(|&at| at >= PORT).unwrap() + 1;
    let ends = [past_the_port, row.len() - 99, row.len() + 30, order.len()];
    for end in ends.into_iter().chain([99, past_the_port + 99]) {
        let mut chip = sram(FULL);
        for address in (HALF..HALF + 16).chain(order[..end].iter().copied()) {
            chip.bytes[address] = MIGRATED[address];
        }
        assert!(contents(&boot(&mut chip.copy())) == contents(&boot(&mut sram(FULL))));
        assert_no_cut_loses_anything(&chip, 5 * STRIDE);
    }
}

#[test]
fn a_slot_of_version_1_is_not_repaired_there() {
    // A record whose second copy has that byte in that place.
    const SLOT: usize = 0x12B2;
    let mut good = FULL.to_vec();
    good[PORT - HALF] = 0xAA;
    let end = SLOT + 8 + usize::from(u16::from_le_bytes([good[SLOT + 6], good[SLOT + 7]]));
    let sealed = [&(SLOT as u16).to_le_bytes(), &good[SLOT + 4..end]].concat();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&sealed);
    good[SLOT..][..4].copy_from_slice(&crc.to_le_bytes());
    good.copy_within(SLOT..end, HALF + SLOT);
    let expected = contents(&boot(&mut sram(&good)));

    let mut damaged = sram(&good);
    damaged.bytes[PORT] = 0;
    let mut save = Save::new();
    assert_eq!(recover(&mut save, &mut damaged.copy()).repaired, 1);
    assert!(contents(&save) == expected);
}
