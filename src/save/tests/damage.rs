//! Bytes change on their own.

use super::*;
use crate::save::seal::SEAL_SIZE;
use crate::save::shelf;
use crate::save::{Findings, Status};

/// Damages each byte in turn. A byte that means anything must be put right.
fn assert_no_byte_matters(good: Memory) {
    let original = boot(&mut good.clone());
    let expected = records(&original);
    let mut is_used = [false; BANK_SIZE];
    is_used[..seal::LABEL_SIZE].fill(true);
    for (_, place) in catalogue::slots() {
        is_used[place.start..][..seal::record_size(&good[place])].fill(true);
    }
    let (mut save, mut memory) = (Save::new(), good);
    for address in 0..STORAGE_SIZE {
        memory[address] ^= (address % 255) as u8 + 1;
        let findings = save.load(&mut memory);
        assert_eq!(save.status(), Status::Working);
        assert!(records(&save) == expected, "byte {address}");
        let is_used = is_used[address % BANK_SIZE];
        assert_eq!((findings.repaired, findings.lost), (is_used.into(), 0));
        assert_eq!(memory[address] == good[address], is_used, "byte {address}");
        memory[address] = good[address];
        assert!(memory == good);
    }
}

#[test]
fn no_byte_of_a_full_save_matters() {
    assert_no_byte_matters(full());
}

#[test]
fn no_byte_of_an_empty_save_matters() {
    assert_no_byte_matters(saved(|_| ()));
}

#[test]
fn a_whole_bank_is_rebuilt_from_the_other() {
    let original = boot(&mut full());
    for bank in [0, BANK_SIZE] {
        let mut memory = full();
        memory.write(bank, &noise()[..BANK_SIZE]);
        let mut save = boot(&mut memory);
        assert!(records(&save) == records(&original));
        assert_eq!(save.load(&mut memory), Findings::default());
    }
}

#[test]
fn damage_to_both_copies_costs_that_record_alone_and_is_reported() {
    for wipe in [0x00, 0xFF, 0x5A] {
        let mut memory = full();
        let mut expected = boot(&mut memory);
        shelf::remove(&mut expected, 0);
        for bank in [0, BANK_SIZE] {
            memory[bank..][first_level_slot()].fill(wipe);
        }
        let mut save = Save::new();
        assert_eq!(save.load(&mut memory).lost, 1);
        assert!(records(&save) == records(&expected));
    }
}

#[test]
fn a_record_in_the_wrong_slot_is_not_believed() {
    let mut memory = saved(|save| shelf::put(save, 0, &draft(3)));
    memory.copy_within(first_level_slot(), first_level_slot().end);
    assert_eq!(shelf::level(&boot(&mut memory), 1), None);
}

/// The level's width, which follows the blob's length and four bytes of its own.
const WIDTH: usize = SEAL_SIZE + 1 + 4;

#[test]
fn a_newer_copy_that_is_out_of_range_gives_way_to_the_older() {
    for bank in 0..2 {
        let mut memory = saved(|save| shelf::put(save, 0, &draft(3)));
        forge(&mut memory, bank, |slot| {
            seal::advance_sequence(slot);
            slot[WIDTH] = 16;
        });
        assert_eq!(shelf::level(&boot(&mut memory), 0), Some(draft(3)));
        assert!(memory[..BANK_SIZE] == memory[BANK_SIZE..]);
    }
}

#[test]
fn a_record_out_of_range_in_both_copies_is_missing() {
    let mut memory = saved(|save| shelf::put(save, 0, &draft(3)));
    (0..2).for_each(|bank| forge(&mut memory, bank, |slot| slot[WIDTH] = 16));
    let save = boot(&mut memory);
    assert_eq!((shelf::level(&save, 0), save.count_invalid()), (None, 1));
}

#[test]
fn the_newer_copy_wins_in_either_bank_even_as_its_number_wraps() {
    for (bank, sequence) in [(0, 1), (1, 1), (0, u16::MAX), (1, u16::MAX)] {
        let mut memory = saved(|save| shelf::put(save, 0, &draft(3)));
        for either in 0..2 {
            forge(&mut memory, either, |slot| {
                slot[seal::CRC_SIZE..][..2].copy_from_slice(&sequence.to_le_bytes());
            });
        }
        let mut written = memory;
        let mut save = boot(&mut written);
        shelf::put(&mut save, 0, &draft(4));
        save.flush(&mut written);
        memory.write(bank * BANK_SIZE, &written[..BANK_SIZE]);
        assert_eq!(shelf::level(&boot(&mut memory), 0), Some(draft(4)));
    }
}

#[test]
fn no_payload_with_a_good_checksum_can_panic_a_reader() {
    let mut random = quadrille_rules::random::Random::new(5);
    let mut save = Save::new();
    let good = full();
    for _ in 0..200 {
        let mut memory = good;
        for (_, place) in catalogue::slots() {
            let slot = &mut memory[place.clone()];
            let at = SEAL_SIZE + usize::from(random.below(seal::payload(slot).len() as u16));
            slot[at] = random.below(256) as u8;
            seal::close(place.start, slot);
        }
        memory.copy_within(..BANK_SIZE, BANK_SIZE);
        assert_eq!(save.load(&mut memory), Findings::default());
        let summary = crate::save::Summary::of(&save);
        assert!(summary.to_string().contains("My Levels"));
        serde_json::to_string(&summary).unwrap();
    }
}
