//! A file goes from one kind of chip to the other, and back.

use super::migration::{FULL, PLAYED};
use super::*;
use crate::save::Layout;

/// A flash chip whose first half has been given these contents.
pub(super) fn overwritten(chip: &Model, first_half: &[u8]) -> Model {
    flash(&[first_half, &chip.bytes[STORAGE_SIZE..]].concat())
}

#[track_caller]
pub(super) fn assert_is_named(chip: &Model, status: Status) {
    let (mut chip, mut save) = (chip.copy(), Save::new());
    save.load(&mut chip);
    my_levels::put(&mut save, 0, &draft(5));
    save.flush(&mut chip);
    assert_eq!(save.status(), status);
    assert!(chip.is_untouched());
}

/// Returns the chip once nothing is left to write.
#[track_caller]
pub(super) fn assert_opens_as(chip: &Model, expected: &[Vec<u8>]) -> Model {
    let (mut chip, mut save) = (chip.copy(), Save::new());
    recover(&mut save, &mut chip);
    assert!(contents(&save) == expected, "it is another save");
    if chip.chip().is_flash() {
        assert!(find_labels(&chip.bytes, Chip::Sram).is_empty());
        assert_is_named(&sram(&chip.bytes), Status::HalfOfFlashSave);
    } else {
        assert!(find_labels(&chip.bytes, Chip::Flash64).is_empty());
    }
    chip.copy()
}

fn small() -> Vec<u8> {
    saved(Chip::Sram, |save| my_levels::put(save, 7, &draft(7))).bytes
}

/// The chip after each `gap` events, until its log has been round twice.
fn life(start: &[u8], gap: u64) -> Vec<Model> {
    let (mut chip, mut stages) = (flash(start), Vec::new());
    let mut save = boot(&mut chip);
    for seed in 0.. {
        save.flush(&mut chip);
        if seed % gap == 0 {
            stages.push(chip.copy());
        }
        if chip.wear.iter().all(|&erases| erases >= 2) {
            break;
        }
        my_levels::put(&mut save, 0, &largest(seed % 7));
    }
    stages
}

fn lives(gap: u64) -> impl Iterator<Item = Model> {
    let starts = [vec![], small(), PLAYED.to_vec(), full(Chip::Sram).bytes];
    starts.into_iter().flat_map(move |start| life(&start, gap))
}

#[test]
fn a_flash_save_is_named_on_sram_at_every_stage() {
    for chip in lives(3) {
        assert_is_named(&sram(&chip.bytes), Status::HalfOfFlashSave);
        assert!(find_labels(&chip.bytes, Chip::Sram).is_empty());
        assert_eq!(Save::new().layout_of(&mut chip.copy()), Layout::Flash);
    }
}

#[test]
fn and_while_its_log_erases_a_sector() {
    let chip = assert_opens_as(&flash(&small()), &contents(&boot(&mut sram(&small()))));
    let session = |chip: &mut Model| {
        for seed in 0..300 {
            play(chip, |save| my_levels::put(save, 0, &largest(seed % 7)));
        }
    };
    chip.cut_every(997, session, |cut| {
        assert_is_named(&sram(&cut.bytes), Status::HalfOfFlashSave);
    });
}

#[test]
fn one_that_is_cut_to_the_size_of_sram_is_whole_or_named() {
    for chip in lives(5) {
        let half = flash(&chip.bytes[..STORAGE_SIZE]);
        if half.bytes != chip.bytes {
            assert_is_named(&half, Status::HalfOfFlashSave);
        }
    }
}

#[test]
fn a_backup_over_a_used_chip_opens_even_if_the_chip_began_with_it() {
    let backups = [small(), PLAYED.to_vec(), full(Chip::Sram).bytes];
    let expected = backups.each_ref().map(|it| contents(&boot(&mut sram(it))));
    for chip in lives(13) {
        for (backup, expected) in backups.iter().zip(&expected) {
            let mut chip = overwritten(&chip, backup);
            assert_ne!(Save::new().layout_of(&mut chip), Layout::Flash);
            let mut chip = assert_opens_as(&chip, expected);
            play(&mut chip, Save::erase_all);
            assert_opens_as(&overwritten(&chip, backup), expected);
        }
    }
}

#[test]
fn a_flash_save_that_is_erased_on_sram_never_comes_back() {
    for chip in lives(13) {
        let mut half = sram(&chip.bytes);
        let mut save = boot(&mut half);
        save.format();
        my_levels::put(&mut save, 3, &draft(3));
        save.flush(&mut half);
        assert!(find_labels(&half.bytes, Chip::Flash64).is_empty());
        assert_opens_as(&flash(&half.bytes), &contents(&save));
        assert_opens_as(&overwritten(&chip, &half.bytes), &contents(&save));
    }
}

fn cut_an_erase_on_sram(gap: u64, stride: usize) {
    let (empty, mut save) = (contents(&boot(&mut sram(&[]))), Save::new());
    for chip in lives(gap) {
        let old = contents(&boot(&mut chip.copy()));
        let session = |half: &mut Model| {
            let mut save = boot(half);
            save.format();
            save.flush(half);
        };
        sram(&chip.bytes).cut_every(stride, session, |cut| {
            save.load(&mut cut.copy());
            match save.status() {
                Status::Working => assert!(contents(&save) == empty),
                status => assert_eq!(status, Status::HalfOfFlashSave),
            }
            assert_eq!(save.load(&mut overwritten(&chip, &cut.bytes)).lost, 0);
            assert_eq!(save.status(), Status::Working);
            assert!([&old, &empty].contains(&&contents(&save)));
        });
    }
}

#[test]
fn a_cut_of_that_erase_leaves_it_whole_or_gone() {
    cut_an_erase_on_sram(97, 5);
}

/// A level is put at once, so that it joins the event that carries the save over.
fn cut_a_carry_over(start: &Model, stride: usize) {
    let change = |save: &mut Save| my_levels::put(save, 1, &draft(9));
    let mut save = boot(&mut sram(&start.bytes));
    let old = contents(&save);
    change(&mut save);
    let new = contents(&save);
    let session = |chip: &mut Model| {
        let mut save = boot(chip);
        change(&mut save);
        save.flush(chip);
    };
    start.cut_every(stride, session, |cut| {
        let (mut half, mut chip) = (sram(&cut.bytes), cut.copy());
        recover(&mut save, &mut chip);
        let found = contents(&save);
        assert!(found == old || found == new);
        assert!(find_labels(&chip.bytes, Chip::Sram).is_empty());
        assert_is_named(&sram(&chip.bytes), Status::HalfOfFlashSave);
        assert_opens_as(&overwritten(&chip, &start.bytes[..STORAGE_SIZE]), &old);

        let lost = save.load(&mut half).lost;
        if save.status() != Status::Working {
            assert_eq!(save.status(), Status::HalfOfFlashSave);
        } else if lost == 0 {
            assert!(contents(&save) == found, "SRAM opens an older save");
            // It is played on there, and goes back.
            my_levels::put(&mut save, 2, &draft(4));
            save.flush(&mut half);
            assert_opens_as(&overwritten(cut, &half.bytes), &contents(&save));
        }
    });
}

fn cut_carry_overs(stride: usize) {
    let used = [&[][..], PLAYED].map(|start| life(start, 150));
    let full = full(Chip::Sram).bytes;
    cut_a_carry_over(&flash(&small()), stride.min(3));
    for backup in [FULL, &full] {
        cut_a_carry_over(&flash(backup), stride * STRIDE);
    }
    for chip in used.iter().flatten() {
        cut_a_carry_over(&overwritten(chip, &small()), stride);
    }
}

#[test]
fn a_cut_of_a_carry_over_leaves_the_latest_save_for_either_chip() {
    cut_carry_overs(STRIDE);
}

#[test]
#[ignore = "slow: ./x soak runs it"]
fn soak_every_cut_of_a_move() {
    cut_carry_overs(1);
    cut_an_erase_on_sram(19, 1);
}

#[test]
fn a_carry_over_that_changes_keep_joining_never_erases_the_save() {
    let backup = full(Chip::Sram).bytes;
    let mut chip = flash(&backup);
    let mut save = boot(&mut chip);
    for seed in 0..100 {
        (0..24).for_each(|at| my_levels::put(&mut save, at, &largest(seed % 7)));
        (0..20).for_each(|_| _ = save.step(&mut chip));
        assert!(chip.bytes[..STORAGE_SIZE] == backup);
    }
    save.flush(&mut chip);
    assert_opens_as(&chip, &contents(&save));
}

#[test]
fn taking_a_flash_chip_over_leaves_no_label_of_either_kind() {
    let mut newer = small();
    for half in [0, HALF] {
        newer[half..][..16].copy_from_slice(&newer_label(Chip::Sram));
    }
    let start = overwritten(&super::flash::well_used(), &newer);
    let (empty, mut save) = (contents(&boot(&mut sram(&[]))), Save::new());
    let session = |chip: &mut Model| {
        let mut save = boot(chip);
        save.format();
        save.flush(chip);
    };
    start.cut_everywhere(session, |cut| {
        save.load(&mut cut.copy());
        if save.status() != Status::Newer {
            let chip = assert_opens_as(cut, &empty);
            assert!(find_labels(&chip.bytes, Chip::Flash64).last() < Some(&STORAGE_SIZE));
        }
    });
    assert_eq!(save.status(), Status::Working);
}
