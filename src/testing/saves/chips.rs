//! The commands that real chips take, and the ways in which they fail.

use super::*;
use crate::save::SaveChip;
use crate::save::testing::{Faults, Wired};

const MACRONIX: [u8; 2] = [0xC2, 0x1C];

/// Fills the save through the bus, and returns how that ended.
fn fill_through(wired: &mut Wired) -> Status {
    let mut chip = SaveChip::open(&mut *wired);
    let mut save = boot(&mut chip);
    fill(&mut save);
    save.flush(&mut chip);
    if save.status() == Status::Working {
        let mut again = Save::new();
        assert_eq!(again.load(&mut SaveChip::open(wired)), Findings::default());
        assert!(again.payloads() == save.payloads());
    }
    save.status()
}

#[test]
fn each_known_chip_is_told_apart_unharmed_and_keeps_a_save() {
    for (chip, id) in [
        (Chip::Sram, [0; 2]),
        (Chip::Flash64, [0xBF, 0xD4]),
        (Chip::Flash64, MACRONIX),
        (Chip::Flash64, [0x32, 0x1B]),
        (Chip::Flash128, [0x62, 0x13]),
        (Chip::Flash128, [0xC2, 0x09]),
    ] {
        let before = saved(chip, |save| my_levels::put(save, 0, &draft(3)));
        let mut wired = Wired::new(before.copy(), id);
        let save = boot(&mut SaveChip::open(&mut wired));
        assert_eq!(
            (save.chip(), my_levels::level(&save, 0)),
            (chip, Some(draft(3)))
        );
        assert!(wired.model.bytes == before.bytes);
        assert_eq!(fill_through(&mut wired), Status::Working);
    }
}

#[test]
fn any_other_chip_counts_as_none() {
    for id in [[0x1F, 0x3D], [0xBF, 0x5B], [0xFF, 0xFF]] {
        let mut wired = Wired::new(Model::blank(Chip::Flash64), id);
        assert_eq!(fill_through(&mut wired), Status::NoMemory);
        assert!(wired.model.is_untouched());
    }
}

fn with_faults(set: impl FnOnce(&mut Faults)) -> Status {
    let start = saved(Chip::Flash64, |save| my_levels::put(save, 0, &draft(3)));
    let mut wired = Wired::new(start, MACRONIX);
    set(&mut wired.faults);
    let status = fill_through(&mut wired);
    if status != Status::Working {
        // What was saved before is still there, and a healthy chip goes on from it.
        wired.faults = Faults::default();
        let save = boot(&mut SaveChip::open(&mut wired));
        assert!(save.levels().eq([draft(3)]));
        assert_eq!(fill_through(&mut wired), Status::Working);
    }
    status
}

#[test]
fn a_failed_write_or_erase_is_tried_again() {
    assert_eq!(with_faults(|it| it.lost_bytes = 3), Status::Working);
    assert_eq!(with_faults(|it| it.weak_erases = 79), Status::Working);
}

#[test]
fn a_timeout_is_followed_by_a_reset_and_another_try() {
    assert_eq!(with_faults(|it| it.hung_bytes = 3), Status::Working);
    assert_eq!(with_faults(|it| it.hung_erases = 3), Status::Working);
}

#[test]
fn a_chip_that_always_fails_is_given_up_and_left_readable() {
    let faults: [fn(&mut Faults); 4] = [
        |it| it.lost_bytes = usize::MAX,
        |it| it.hung_bytes = usize::MAX,
        |it| it.weak_erases = usize::MAX,
        |it| it.hung_erases = usize::MAX,
    ];
    assert_eq!(faults.map(with_faults), [Status::WriteFailed; 4]);
}

#[test]
fn one_matching_read_does_not_end_a_write_or_an_erase() {
    for count in [1, 2] {
        assert_eq!(with_faults(|it| it.false_matches = count), Status::Working);
    }
}
