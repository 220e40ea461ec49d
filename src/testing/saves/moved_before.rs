//! Files that version 1.1.0 moved between chips, and left with labels of both.

use super::moving::{assert_is_named, assert_opens_as, overwritten};
use super::*;

/// `PLAYED` on a flash chip, after a puzzle of Swap.
const CARRIED: &[u8] = include_bytes!("../../../tests/fixtures/v2/carried-flash.sav");
const PLAYED: &[u8] = include_bytes!("../../../tests/fixtures/v2/played.sav");
/// `FULL` on a flash chip. A game of Mines ended while it was carried over, and
/// the log has since come round into two sectors of the first half.
const CARRIED_ROUND: &[u8] = include_bytes!("../../../tests/fixtures/v2/carried-round-flash.sav");
const FULL: &[u8] = include_bytes!("../../../tests/fixtures/v2/full.sav");
/// The first half of a flash save, erased on SRAM and then played.
const ONCE_FLASH: &[u8] = include_bytes!("../../../tests/fixtures/v2/once-flash.sav");

/// What the log alone holds.
fn log_of(chip: &Model) -> Vec<Vec<u8>> {
    let mut chip = chip.copy();
    for label in find_labels(&chip.bytes, Chip::Sram) {
        chip.bytes[label] = 0;
    }
    contents(&boot(&mut chip))
}

/// `CARRIED_ROUND` as it was when this sector had ten cells.
fn carried_up_to(sector: usize) -> Model {
    let mut chip = overwritten(&flash(CARRIED_ROUND), FULL);
    let start = sector * 4096;
    chip.bytes[start + 28 + 10 * 4..start + 264].fill(0xFF);
    chip.bytes[start + 264 + 10 * 64..start + 4068].fill(0xFF);
    chip.bytes[start + 4096..].fill(0xFF);
    chip
}

fn carried_chips() -> [Model; 4] {
    let [early, late] = [12, 15].map(carried_up_to);
    [flash(CARRIED), early, late, flash(CARRIED_ROUND)]
}

#[test]
fn the_log_behind_a_carried_save_opens_and_the_same_backup_then_replaces_it() {
    for (chip, backup) in carried_chips().iter().zip([PLAYED, FULL, FULL, FULL]) {
        let (latest, older) = (log_of(chip), contents(&boot(&mut sram(backup))));
        assert!(latest != older);
        chip.cut_everywhere(
            |chip| play(chip, |_| ()),
            |cut| {
                let chip = assert_opens_as(cut, &latest);
                assert_opens_as(&overwritten(&chip, backup), &older);
            },
        );
    }
}

#[test]
fn a_carry_over_that_never_ended_is_done_again() {
    let older = contents(&boot(&mut sram(FULL)));
    for sector in 8..=11 {
        assert_opens_as(&carried_up_to(sector), &older);
    }
}

#[test]
fn a_log_that_has_come_round_is_named_on_sram() {
    assert_is_named(&sram(CARRIED_ROUND), Status::HalfOfFlashSave);
}

#[test]
fn two_saves_that_have_both_been_played_are_named_and_the_chips_own_can_be_kept() {
    let mut played_on = sram(CARRIED);
    play(&mut played_on, |save| my_levels::put(save, 5, &draft(5)));
    let mut patched_up = flash(CARRIED_ROUND);
    patched_up.bytes[..16].copy_from_slice(&FULL[..16]);
    for chip in [
        overwritten(&flash(CARRIED), &played_on.bytes),
        overwritten(&flash(CARRIED), FULL),
        overwritten(&carried_up_to(13), PLAYED),
        // The second half alone does not tell whether the log went on.
        overwritten(&flash(CARRIED_ROUND), FULL),
        patched_up,
    ] {
        assert_is_named(&chip, Status::TwoSaves);
        let (latest, mut save) = (log_of(&chip), Save::new());
        let session = |chip: &mut Model| {
            let mut save = boot(chip);
            save.format();
            save.flush(chip);
        };
        chip.cut_every(STRIDE * STRIDE, session, |cut| {
            save.load(cut);
            assert!(save.status() == Status::TwoSaves || contents(&save) == latest);
        });
        let mut kept = chip.copy();
        session(&mut kept);
        assert!(find_labels(&kept.bytes, Chip::Sram).is_empty());
    }
}

#[test]
fn another_backup_replaces_a_log_that_had_come_round() {
    let chip = overwritten(&flash(CARRIED_ROUND), PLAYED);
    assert_opens_as(&chip, &contents(&boot(&mut sram(PLAYED))));
}

#[test]
fn a_save_with_the_headers_of_an_erased_log_opens_on_either_chip() {
    let mut clean = ONCE_FLASH.to_vec();
    for label in find_labels(ONCE_FLASH, Chip::Flash64) {
        clean[label] = 0;
    }
    let expected = contents(&boot(&mut sram(&clean)));
    assert!(clean != ONCE_FLASH && expected.iter().any(|record| !record.is_empty()));
    let padded = overwritten(&super::flash::well_used(), ONCE_FLASH);
    for chip in [sram(ONCE_FLASH), flash(ONCE_FLASH), padded] {
        chip.cut_every(
            3,
            |chip| play(chip, |_| ()),
            |cut| drop(assert_opens_as(cut, &expected)),
        );
    }
}
