//! Memory that is absent, broken or somebody else's.

use super::*;

fn assert_plays_on_without_saving(save: &mut Save, storage: &mut dyn Storage) {
    my_levels::put(save, 1, &draft(9));
    assert!(!save.is_writing() && !save.step(storage));
    assert_eq!(my_levels::level(save, 1), Some(draft(9)));
}

#[test]
fn absent_memory_is_noticed_at_power_on() {
    for (chip, bus) in [(Chip::Sram, 0x00), (Chip::Sram, 0xFF), (Chip::None, 0x12)] {
        let mut absent = Model::holding(chip, &[bus; STORAGE_SIZE]);
        absent.stuck = 0..STORAGE_SIZE;
        let mut save = boot(&mut absent);
        assert_eq!((save.status(), save.chip()), (Status::NoMemory, Chip::None));
        assert_eq!(save.count_invalid(), 0);
        assert_plays_on_without_saving(&mut save, &mut absent);
    }
}

#[test]
fn a_write_that_does_not_read_back_spares_what_was_saved() {
    for (chip, stuck, survivor) in [
        (Chip::Sram, 0x80..HALF, 3),
        (Chip::Sram, 0..0x80, 3),
        (Chip::Sram, HALF..2 * HALF, 4),
        (Chip::Flash64, 300..4096, 3),
    ] {
        let mut chip = saved(chip, |save| my_levels::put(save, 0, &draft(3)));
        chip.stuck = stuck;
        let mut save = boot(&mut chip);
        my_levels::put(&mut save, 0, &draft(4));
        assert!((0..60).all(|_| !save.step(&mut chip)));
        assert_eq!(save.status(), Status::WriteFailed);
        save.format();
        assert_plays_on_without_saving(&mut save, &mut chip);
        assert_eq!(my_levels::level(&boot(&mut chip), 0), Some(draft(survivor)));
    }
}

#[test]
fn other_data_is_untouched_until_the_player_agrees() {
    for chip in Model::CHIPS {
        let [mut one_byte, mut first_sector] = [chip; 2].map(Model::blank);
        one_byte.bytes[20_000] = 0;
        first_sector.bytes[..4096].copy_from_slice(&noise(4096));
        let mut newer = full(chip);
        newer.bytes[HALF..][..16].copy_from_slice(&newer_label(chip));
        let mut unlabelled = saved(chip, |save| my_levels::put(save, 0, &draft(3)));
        let second = if chip.is_flash() { 4090 } else { HALF };
        for label in [0, second] {
            unlabelled.bytes[label] ^= 1;
        }
        for (mut chip, status, labels_lost) in [
            (
                Model::holding(chip, &noise(2 * STORAGE_SIZE)),
                Status::Foreign,
                false,
            ),
            (
                Model::holding(chip, &[0x55; 2 * STORAGE_SIZE]),
                Status::Foreign,
                false,
            ),
            (one_byte, Status::Foreign, false),
            (first_sector, Status::Foreign, false),
            (unlabelled, Status::Foreign, true),
            (newer, Status::Newer, false),
        ] {
            let mut save = Save::new();
            assert_eq!(save.load(&mut chip).labels_lost, labels_lost);
            assert_eq!((save.status(), save.levels().count()), (status, 0));
            assert_plays_on_without_saving(&mut save, &mut chip);
            assert!(chip.is_untouched());

            save.format();
            save.flush(&mut chip);
            assert!(boot(&mut chip).levels().eq([draft(9)]));
        }
    }
}
