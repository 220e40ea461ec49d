//! Bytes change on their own.

use super::*;

fn assert_no_byte_matters(good: &Model, stride: usize) {
    let original = boot(&mut good.copy());
    let (mut save, mut repairs) = (Save::new(), 0);
    for address in (0..good.bytes.len()).step_by(stride) {
        let mut chip = good.copy();
        chip.bytes[address] ^= (address % 255) as u8 + 1;
        repairs += recover(&mut save, &mut chip).repaired;
        assert!(save.payloads() == original.payloads(), "byte {address}");
        // What is written next must not land on the damage.
        my_levels::put(&mut save, 0, &largest(99));
        save.flush(&mut chip);
        assert_eq!(save.status(), Status::Working, "byte {address}");
    }
    assert!(repairs > 0);
}

#[test]
fn no_byte_of_a_full_or_a_small_save_matters() {
    for chip in Model::CHIPS {
        assert_no_byte_matters(&full(chip), STRIDE);
        assert_no_byte_matters(
            &saved(chip, |save| my_levels::put(save, 0, &draft(3))),
            STRIDE,
        );
    }
}

#[test]
#[ignore = "slow: ./x soak runs it"]
fn soak_every_byte() {
    for chip in Model::CHIPS {
        assert_no_byte_matters(&full(chip), 1);
        assert_no_byte_matters(&saved(chip, |_| ()), 1);
    }
    assert_no_byte_matters(&super::flash::well_used(), 1);
}

#[test]
fn a_damaged_byte_in_the_middle_of_an_event_costs_at_most_that_event() {
    for chip in Model::CHIPS {
        let start = saved(chip, |save| {
            (0..2).for_each(|at| my_levels::put(save, at, &draft(3)))
        });
        let change = |save: &mut Save| (0..2).for_each(|at| my_levels::put(save, at, &draft(4)));
        let mut save = Save::new();
        let session = |chip: &mut Model| play(chip, change);
        start.cut_every(STRIDE, session, |cut| {
            let in_use = (0..cut.bytes.len()).filter(|&at| cut.bytes[at] != 0xFF);
            for address in in_use.step_by(7) {
                let mut chip = cut.copy();
                chip.bytes[address] ^= 0x21;
                save.load(&mut chip);
                let levels: Vec<_> = save.levels().collect();
                assert!(
                    [3, 4]
                        .iter()
                        .any(|&width| levels == [draft(width), draft(width)])
                );
            }
        });
    }
}

#[test]
fn either_half_of_sram_is_rebuilt_from_the_other() {
    let good = saved(Chip::Sram, |save| {
        fill(save);
        save.remove::<crate::games::mines::records::BestExpert>();
        save.remove::<crate::games::mines::records::BestIntermediate>();
        save.remove::<crate::games::mines::records::Latest>();
        save.remove::<crate::games::craters::records::Boards>();
        save.remove::<crate::games::snake::records::Scores>();
    });
    let (original, mut save) = (boot(&mut good.copy()), Save::new());
    for half in [0, HALF] {
        let mut chip = good.copy();
        chip.bytes[half..][..HALF].copy_from_slice(&noise(HALF));
        assert!(recover(&mut save, &mut chip).repaired > 0);
        assert!(save.payloads() == original.payloads());
    }
}

#[test]
fn in_the_fullest_save_without_stamps_settings_statistics_wins_and_levels_keep_a_twin() {
    let mut chip = saved(Chip::Sram, |save| {
        fill(save);
        save.remove::<crate::modes::medley::records::Stamps>();
    });
    for round in 0..3 {
        play(&mut chip, |save| my_levels::put(save, round, &largest(50)));
    }
    let original = boot(&mut chip.copy());
    let mut losses = 0;
    // The cell that says that the stamps are gone can go unmissed.
    for address in (0..STORAGE_SIZE)
        .step_by(64)
        .filter(|&it| chip.bytes[it] != 0x63)
    {
        let mut damaged = chip.copy();
        damaged.bytes[address..][..64].fill(0x5A);
        let mut save = Save::new();
        let lost = save.load(&mut damaged).lost;
        assert_eq!(lost == 0, save.payloads() == original.payloads());
        let may_lack_one =
            matches!(chip.bytes[address], 0x12..=0x16 | 0x19 | 0x1B | 0x1C | 0x21 | 0x23 | 0x40..);
        assert!(lost == 0 || may_lack_one, "{:#x}", chip.bytes[address]);
        losses += lost;
    }
    assert!(losses > 0);
}

#[test]
fn a_piece_beyond_repair_costs_its_record_alone_and_is_reported_once() {
    for (chip, wipe, part) in Model::CHIPS.into_iter().flat_map(|chip| {
        [(0x00, 0), (0xFF, 0), (0x5A, 1), (0xFF, 2)].map(|(wipe, part)| (chip, wipe, part))
    }) {
        // On flash, the level that this one replaced must not show through.
        let mut chip = saved(chip, |save| my_levels::put(save, 0, &largest(77)));
        play(&mut chip, fill);
        let mut expected = boot(&mut chip);
        expected.remove_at::<my_levels::Shelved>(0);
        let mut cells = find_cells(&chip.bytes, &FIRST_LEVEL);
        cells.retain(|&address| chip.bytes[address + 2] & 0x3F == part);
        let kept = usize::from(chip.chip().is_flash()) * (cells.len() - 1);
        for &address in &cells[kept..] {
            chip.bytes[address..][..64].fill(wipe);
        }
        let mut save = Save::new();
        assert_eq!(save.load(&mut chip).lost, 1);
        save.flush(&mut chip);
        assert_eq!(save.load(&mut chip), Findings::default());
        assert!(save.payloads() == expected.payloads());
    }
}

/// The level's width. It follows the tag, two lengths and four bytes of the level's own.
const WIDTH: usize = 3 + 2 + 4;

#[test]
fn a_copy_that_is_out_of_range_gives_way_to_its_twin() {
    for copy in 0..2 {
        let mut chip = saved(Chip::Sram, |save| my_levels::put(save, 0, &draft(3)));
        let address = find_cells(&chip.bytes, &FIRST_LEVEL)[copy];
        forge(&mut chip.bytes, address, |cell| cell[WIDTH] = 16);
        let mut save = Save::new();
        assert_eq!(recover(&mut save, &mut chip).repaired, 1);
        assert_eq!(my_levels::level(&save, 0), Some(draft(3)));
    }
}

#[test]
fn a_record_out_of_range_in_every_copy_is_missing() {
    for chip in Model::CHIPS {
        let mut chip = saved(chip, |save| my_levels::put(save, 0, &draft(3)));
        for address in find_cells(&chip.bytes, &FIRST_LEVEL) {
            forge(&mut chip.bytes, address, |cell| cell[WIDTH] = 16);
        }
        let save = boot(&mut chip);
        assert_eq!(
            (my_levels::level(&save, 0), save.count_invalid()),
            (None, 1)
        );
    }
}

#[test]
fn no_cell_with_a_good_check_code_can_panic_a_reader() {
    let (mut random, mut save) = (Random::new(5), Save::new());
    for good in Model::CHIPS.map(full) {
        let cells = find_cells(&good.bytes, &[]);
        for _ in 0..200 {
            let mut chip = good.copy();
            for &address in cells.iter().skip(random.below(9).into()).step_by(9) {
                let (at, byte) = (usize::from(random.below(60)), random.below(256) as u8);
                forge(&mut chip.bytes, address, |cell| cell[at] = byte);
            }
            save.load(&mut chip);
            save.flush(&mut chip);
            assert!(crate::records::trophies(&save).count() > 0 && save.levels().count() <= 24);
        }
    }
}
