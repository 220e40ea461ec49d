//! What is written, and when.

use super::*;
use crate::save::Region;
use crate::save::shelf;
use crate::save::shelf::SHELF_SIZE;

fn frames_to_write(save: &mut Save, memory: &mut Memory) -> usize {
    (1..).find(|_| save.step(memory)).unwrap()
}

#[test]
fn a_full_save_comes_back_whole() {
    let mut expected = Save::new();
    fill(&mut expected);
    let save = boot(&mut full());
    assert!(records(&save) == records(&expected));
    assert_eq!(save.count_invalid(), 0);
}

#[test]
fn power_on_and_unchanged_values_write_nothing() {
    let mut log = Logged::new(saved(|save| shelf::put(save, 0, &draft(3))));
    let mut save = boot(&mut log);
    shelf::put(&mut save, 0, &draft(3));
    shelf::remove(&mut save, 1);
    save.erase(Region::Snake);
    assert!(!save.is_writing() && !save.step(&mut log));
    assert!(log.writes.is_empty());
}

#[test]
fn saved_is_reported_once_when_both_copies_are_current() {
    let mut memory = [0; STORAGE_SIZE];
    let mut save = boot(&mut memory);
    assert!(!save.is_writing());
    fill(&mut save);
    assert!(frames_to_write(&mut save, &mut memory) > 1);
    assert!(memory[..BANK_SIZE] == memory[BANK_SIZE..]);
    assert!(!save.is_writing() && !save.step(&mut memory));
}

#[test]
fn erasing_a_region_leaves_the_others() {
    let original = boot(&mut full());
    for region in Region::ALL {
        let save = boot(&mut saved(|save| {
            fill(save);
            save.erase(region);
        }));
        let pairs = records(&save).into_iter().zip(records(&original));
        for ((kind, _), (now, before)) in catalogue::slots().zip(pairs) {
            let is_erased = kind.slots.region == region;
            assert_eq!(now, if is_erased { &[] } else { before });
        }
    }
}

#[test]
fn a_slot_that_does_not_exist_holds_nothing() {
    let mut save = Save::new();
    shelf::put(&mut save, SHELF_SIZE, &draft(3));
    assert_eq!(shelf::level(&save, SHELF_SIZE), None);
    assert!(records(&save).iter().all(|record| record.is_empty()));
}

/// The most that one event changes is a record game of Mines: the last game,
/// the best replay, the history, and some small records.
#[test]
fn the_four_largest_records_are_written_within_a_second() {
    let mut memory = full();
    let mut save = boot(&mut memory);
    let mut places: Vec<_> = catalogue::slots().map(|(_, place)| place).collect();
    places.sort_by_key(|place| place.len());
    for place in places.iter().rev().take(4) {
        save.writer.enqueue(place.start);
    }
    assert!(frames_to_write(&mut save, &mut memory) < 60);
}
