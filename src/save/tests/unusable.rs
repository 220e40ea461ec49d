//! Memory that is absent, broken or somebody else's.

use super::*;
use crate::save::Status;
use crate::save::shelf;

/// Memory that takes no writes in one range.
struct Stuck(Memory, core::ops::Range<usize>);

impl Storage for Stuck {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        self.0.read(address, bytes);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        for (address, &byte) in (address..).zip(bytes) {
            if !self.1.contains(&address) {
                self.0[address] = byte;
            }
        }
    }
}

fn assert_plays_on_without_saving(save: &mut Save, storage: &mut dyn Storage) {
    shelf::put(save, 1, &draft(9));
    assert!(!save.is_writing() && !save.step(storage));
    assert_eq!(shelf::level(save, 1), Some(draft(9)));
}

#[test]
fn absent_memory_is_noticed_at_power_on() {
    for bus in [0x00, 0xFF] {
        let mut absent = Stuck([bus; STORAGE_SIZE], 0..STORAGE_SIZE);
        let mut save = boot(&mut absent);
        assert_eq!(save.status(), Status::NoMemory);
        assert_eq!(save.count_invalid(), 0);
        assert_plays_on_without_saving(&mut save, &mut absent);
    }
}

#[test]
fn a_write_that_does_not_read_back_spares_the_other_copy() {
    for (bank, survivor) in [(0, draft(3)), (BANK_SIZE, draft(4))] {
        let seal = bank + first_level_slot().start;
        let mut memory = Stuck(saved(|s| shelf::put(s, 0, &draft(3))), seal..seal + 4);
        let mut save = boot(&mut memory);
        shelf::put(&mut save, 0, &draft(4));
        assert!((0..60).all(|_| !save.step(&mut memory)));
        assert_eq!(save.status(), Status::WriteFailed);
        save.format();
        assert_plays_on_without_saving(&mut save, &mut memory);
        assert_eq!(shelf::level(&boot(&mut memory), 0), Some(survivor));
    }
}

#[test]
fn other_data_is_untouched_until_the_player_agrees() {
    let mut one_byte = [0xFF; STORAGE_SIZE];
    one_byte[20_000] = 0;
    let mut newer = full();
    newer.write(BANK_SIZE, &seal::label(seal::VERSION + 1));
    let mut unlabelled = full();
    unlabelled[0] ^= 1;
    unlabelled[BANK_SIZE] ^= 1;
    for (memory, status, labels_lost) in [
        (noise(), Status::Foreign, false),
        ([0x55; STORAGE_SIZE], Status::Foreign, false),
        (one_byte, Status::Foreign, false),
        (unlabelled, Status::Foreign, true),
        (newer, Status::Newer, false),
    ] {
        let mut log = Logged::new(memory);
        let mut save = Save::new();
        assert_eq!(save.load(&mut log).labels_lost, labels_lost);
        assert_eq!((save.status(), save.levels().count()), (status, 0));
        assert_plays_on_without_saving(&mut save, &mut log);
        assert!(log.writes.is_empty());

        save.format();
        save.flush(&mut log);
        assert!(boot(&mut log).levels().eq([draft(9)]));
    }
}
