//! What is written, and when.

use super::*;
use crate::games::craters::my_levels::SHELF_SIZE;
use crate::games::{craters, mines, snake, swap};
use crate::save::settings;

fn slices_to_write(save: &mut Save, chip: &mut Model) -> usize {
    (1..10_000).find(|_| save.step(chip)).unwrap()
}

#[test]
fn a_full_save_comes_back_whole() {
    let mut expected = Save::new();
    fill(&mut expected);
    for mut chip in Model::CHIPS.map(full) {
        let save = boot(&mut chip);
        assert!(save.payloads() == expected.payloads());
        assert_eq!((save.count_invalid(), save.chip()), (0, chip.chip()));
    }
}

#[test]
fn power_on_and_unchanged_values_write_nothing() {
    for chip in Model::CHIPS {
        let mut chip = saved(chip, |save| my_levels::put(save, 0, &draft(3)));
        let mut save = boot(&mut chip);
        my_levels::put(&mut save, 0, &draft(3));
        my_levels::remove(&mut save, 1);
        save.erase(snake::records::REGION);
        assert!(!save.is_writing() && !save.step(&mut chip));
        assert!(chip.is_untouched());
    }
}

#[test]
fn saved_is_reported_once_when_nothing_is_left_to_write() {
    for mut chip in Model::CHIPS.map(Model::blank) {
        let mut save = boot(&mut chip);
        assert!(!save.is_writing());
        fill(&mut save);
        assert!(slices_to_write(&mut save, &mut chip) > 1);
        assert!(!save.is_writing() && !save.step(&mut chip));
        let mut chip = chip.copy();
        assert!(!boot(&mut chip).is_writing() && chip.is_untouched());
    }
}

#[test]
fn the_regions_share_out_every_record() {
    let count = |save: &Save| save.payloads().iter().filter(|r| !r.is_empty()).count();
    let mut chip = full(Chip::Sram);
    for (region, records) in [
        (settings::REGION, 2),
        (mines::records::REGION, 47),
        (craters::records::REGION, 4),
        (my_levels::REGION, SHELF_SIZE + 2),
        (snake::records::REGION, 7),
        (swap::records::REGION, 5),
        (crate::modes::medley::records::REGION, 7),
        (crate::shell::trophies::REGION, 1),
        (crate::games::lamps::records::REGION, 2),
    ] {
        let before = count(&boot(&mut chip));
        play(&mut chip, |save| save.erase(region));
        assert_eq!(before - count(&boot(&mut chip)), records);
    }
    assert_eq!(count(&boot(&mut chip)), 0);
}

#[test]
fn a_slot_that_does_not_exist_holds_nothing() {
    let mut save = Save::new();
    my_levels::put(&mut save, SHELF_SIZE, &draft(3));
    assert_eq!(my_levels::level(&save, SHELF_SIZE), None);
    assert!(save.payloads().iter().all(|record| record.is_empty()));
}

/// The most that one event changes is a record game of Mines: the last game,
/// the best replay and the history.
#[test]
fn the_largest_event_is_written_in_about_two_seconds() {
    for chip in Model::CHIPS {
        let mut chip = saved(chip, |save| {
            fill(save);
            save.remove::<mines::records::Latest>();
            save.remove::<mines::records::BestExpert>();
            save.remove::<mines::records::History>();
        });
        let mut save = boot(&mut chip);
        fill(&mut save);
        let slices = slices_to_write(&mut save, &mut chip);
        assert!(slices < 125, "{slices}");
    }
}
