//! The power goes after every byte of each kind of write.

use super::*;
use crate::save::shelf;
use crate::save::shelf::tests::largest;
use crate::save::{Region, Status};

/// Calls `check` on the memory as it is after each byte that `session` writes.
fn cut_everywhere(
    start: Memory,
    session: impl FnOnce(&mut Logged),
    mut check: impl FnMut(&mut Memory),
) {
    let mut log = Logged::new(start);
    session(&mut log);
    assert!(!log.writes.is_empty());
    let mut memory = start;
    for (address, byte) in log.writes {
        // Writing what is there already makes no new case.
        if core::mem::replace(&mut memory[address], byte) != byte {
            check(&mut memory.clone());
        }
    }
}

fn assert_each_record_is_old_or_new(start: Memory, change: impl Fn(&mut Save)) {
    let old = boot(&mut start.clone());
    let mut new = boot(&mut start.clone());
    change(&mut new);
    let (old, new) = (records(&old), records(&new));
    assert_ne!(old, new);
    let mut save = Save::new();
    let session = |log: &mut Logged| {
        let mut save = boot(log);
        change(&mut save);
        save.flush(log);
    };
    cut_everywhere(start, session, |memory| {
        assert_eq!(save.load(memory).lost, 0);
        assert_eq!(save.status(), Status::Working);
        for (index, record) in records(&save).into_iter().enumerate() {
            assert!(record == old[index] || record == new[index], "slot {index}");
        }
    });
}

#[test]
fn while_every_kind_of_record_is_first_written() {
    assert_each_record_is_old_or_new(saved(|_| ()), fill);
}

#[test]
fn while_a_record_grows_shrinks_or_is_removed() {
    let start = saved(|save| {
        shelf::put(save, 0, &draft(3));
        (1..4).for_each(|place| shelf::put(save, place, &largest(0)));
    });
    assert_each_record_is_old_or_new(start, |save| {
        shelf::put(save, 0, &largest(1));
        shelf::put(save, 1, &draft(3));
        shelf::put(save, 2, &largest(2));
        shelf::remove(save, 3);
    });
}

#[test]
fn while_everything_is_erased() {
    assert_each_record_is_old_or_new(full(), |save| {
        Region::ALL.into_iter().for_each(|r| save.erase(r));
        assert!(records(save).iter().all(|record| record.is_empty()));
    });
}

#[test]
fn while_a_record_changes_again_in_mid_write() {
    let versions: Vec<Level> = (0..6).map(largest).collect();
    let session = |log: &mut Logged| {
        let mut save = boot(log);
        for version in &versions[1..] {
            shelf::put(&mut save, 0, version);
            assert!(!save.step(log), "the write should span frames");
        }
        save.flush(log);
    };
    let mut reached = 0;
    cut_everywhere(
        saved(|s| shelf::put(s, 0, &versions[0])),
        session,
        |memory| {
            let level = shelf::level(&boot(memory), 0).unwrap();
            let version = versions.iter().position(|v| *v == level).unwrap();
            assert!(version >= reached);
            reached = version;
        },
    );
    assert_eq!(reached, 5);
}

#[test]
fn records_arrive_in_the_order_of_their_latest_change() {
    let session = |log: &mut Logged| {
        let mut save = boot(log);
        for (place, width) in [(1, 3), (2, 3), (0, 3), (1, 4)] {
            shelf::put(&mut save, place, &draft(width));
        }
        save.flush(log);
    };
    let mut states = Vec::new();
    cut_everywhere(saved(|_| ()), session, |memory| {
        let save = boot(memory);
        states.push(
            [0, 1, 2].map(|place| shelf::level(&save, place).map_or(0, |l| l.board().width())),
        );
    });
    states.dedup();
    assert_eq!(states, [[0, 0, 0], [0, 0, 3], [3, 0, 3], [3, 4, 3]]);
}

#[test]
fn while_blank_memory_is_set_up() {
    for blank in [0x00, 0xFF] {
        let mut finished = [blank; STORAGE_SIZE];
        let mut save = boot(&mut finished);
        let session = |log: &mut Logged| drop(boot(log));
        cut_everywhere([blank; STORAGE_SIZE], session, |memory| {
            assert_eq!(save.load(memory).lost, 0);
            assert_eq!(save.status(), Status::Working);
            assert!(*memory == finished);
        });
    }
}

#[test]
fn while_a_damaged_bank_is_repaired() {
    for bank in [0, BANK_SIZE] {
        let mut start = saved(|save| shelf::put(save, 0, &largest(0)));
        start[bank..][..seal::LABEL_SIZE].fill(0xA5);
        start[bank..][first_level_slot()].fill(0xA5);
        let session = |log: &mut Logged| drop(boot(log));
        cut_everywhere(start, session, |memory| {
            assert_eq!(shelf::level(&boot(memory), 0), Some(largest(0)));
        });
    }
}

#[test]
fn while_other_data_is_formatted() {
    let mut newer = full();
    for bank in [0, BANK_SIZE] {
        newer.write(bank, &seal::label(seal::VERSION + 1));
    }
    for start in [noise(), newer] {
        let session = |log: &mut Logged| {
            let mut save = boot(log);
            save.format();
            save.step(log);
            shelf::put(&mut save, 5, &draft(3));
            save.flush(log);
        };
        let mut save = Save::new();
        cut_everywhere(start, session, |memory| {
            assert_eq!(save.load(memory).lost, 0);
            // Either the player is asked again, or nothing old shows through.
            let kept = records(&save).iter().filter(|r| !r.is_empty()).count();
            match save.status() {
                Status::Working => assert_eq!((kept, shelf::level(&save, 5)), (1, Some(draft(3)))),
                status => assert!(matches!(status, Status::Foreign | Status::Newer)),
            }
        });
        assert_eq!(save.status(), Status::Working);
    }
}
