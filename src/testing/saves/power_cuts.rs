//! The power goes after every byte of each kind of write.

use super::*;
use crate::games::{mines, snake};
use crate::save::settings;

/// Makes each of `events` with `gap` slices after it. Every cut must find the
/// records as some event left them, and no earlier than an earlier cut did.
/// Returns which events were seen, the start being 0.
pub(super) fn cut_events(
    start: &Model,
    stride: usize,
    gap: usize,
    events: &[&dyn Fn(&mut Save)],
) -> Vec<usize> {
    let states: Vec<Save> = (0..=events.len())
        .map(|count| {
            let mut save = boot(&mut start.copy());
            events[..count].iter().for_each(|event| event(&mut save));
            save
        })
        .collect();
    let session = |chip: &mut Model| {
        let mut save = boot(chip);
        for event in events {
            event(&mut save);
            (0..gap).for_each(|_| _ = save.step(chip));
        }
        save.flush(chip);
    };
    let (mut save, mut seen) = (Save::new(), vec![0]);
    start.cut_every(stride, session, |chip| {
        recover(&mut save, chip);
        let is_now = |state: &Save| state.payloads() == save.payloads();
        seen.push(states.iter().position(is_now).expect("half an event"));
    });
    seen.dedup();
    assert!(seen.is_sorted() && seen.last() == Some(&events.len()));
    seen
}

fn shelve(save: &mut Save, places: core::ops::Range<usize>, seed: u64) {
    places.for_each(|place| my_levels::put(save, place, &largest(seed + place as u64)));
}

#[test]
fn while_records_grow_shrink_and_go_in_one_event() {
    for chip in Model::CHIPS {
        let start = saved(chip, |save| {
            my_levels::put(save, 0, &draft(3));
            shelve(save, 1..4, 0);
        });
        let event = |save: &mut Save| {
            my_levels::put(save, 0, &largest(7));
            my_levels::put(save, 1, &draft(3));
            my_levels::put(save, 2, &largest(8));
            my_levels::remove(save, 3);
        };
        cut_events(&start, 1, 0, &[&event]);
    }
}

fn cut_the_largest_events(stride: usize) {
    for chip in Model::CHIPS {
        cut_events(&saved(chip, |_| ()), stride, 0, &[&fill]);
        // The most that play changes at once, in a save that is otherwise full.
        let start = saved(chip, |save| {
            fill(save);
            save.remove::<mines::records::Latest>();
            save.remove::<mines::records::BestExpert>();
            save.remove::<mines::records::History>();
        });
        cut_events(&start, stride, 0, &[&fill]);
        cut_events(&full(chip), stride, 0, &[&Save::erase_all]);
    }
}

#[test]
fn while_the_largest_events_are_written() {
    cut_the_largest_events(3 * STRIDE);
}

#[test]
#[ignore = "slow: ./x soak runs it"]
fn soak_the_largest_events() {
    cut_the_largest_events(1);
}

#[test]
fn while_regions_are_erased_in_one_frame() {
    let event = |save: &mut Save| {
        for region in [settings::REGION, snake::records::REGION] {
            save.erase(region);
        }
    };
    for chip in Model::CHIPS {
        cut_events(&full(chip), 5, 0, &[&event]);
    }
}

#[test]
fn an_event_stays_whole_when_its_records_change_again() {
    for (chip, gap) in Model::CHIPS
        .into_iter()
        .flat_map(|chip| [1, 2, 5].map(|gap| (chip, gap)))
    {
        let start = saved(chip, |save| shelve(save, 0..3, 0));
        let events: [&dyn Fn(&mut Save); 4] = [
            &|save| shelve(save, 0..3, 10),
            &|save| {
                [0, 2]
                    .into_iter()
                    .for_each(|at| my_levels::put(save, at, &draft(3)))
            },
            &|save| shelve(save, 2..4, 20),
            &|save| {
                [0, 3]
                    .into_iter()
                    .for_each(|at| my_levels::remove(save, at))
            },
        ];
        cut_events(&start, 3, gap, &events);
    }
}

#[test]
fn an_event_is_not_held_up_by_later_changes_to_other_records() {
    for chip in Model::CHIPS {
        let events: [&dyn Fn(&mut Save); 2] = [&|save| shelve(save, 1..4, 0), &|save| {
            my_levels::put(save, 0, &draft(3))
        }];
        assert_eq!(cut_events(&saved(chip, |_| ()), 1, 1, &events), [0, 1, 2]);
    }
}

#[test]
fn while_blank_memory_is_set_up() {
    let mut save = Save::new();
    // Only an emulator's flash is blank with zeros, and it never stops half-way through an erase.
    let mut zeros = Model::holding(Chip::Flash64, &[0; 2 * STORAGE_SIZE]);
    assert!(recover(&mut save, &mut zeros).was_blank);
    for (chip, blank) in [
        (Chip::Sram, 0x00),
        (Chip::Sram, 0xFF),
        (Chip::Flash64, 0xFF),
    ] {
        let start = Model::holding(chip, &[blank; 2 * STORAGE_SIZE]);
        start.cut_everywhere(
            |chip| play(chip, |_| ()),
            |chip| {
                recover(&mut save, chip);
                assert!(save.payloads().iter().all(|payload| payload.is_empty()));
            },
        );
    }
}

#[test]
fn while_damage_is_repaired() {
    let mut save = Save::new();
    let good = |chip| saved(chip, |save| my_levels::put(save, 0, &largest(0)));
    let [mut first_half, mut second_half] = [Chip::Sram; 2].map(good);
    first_half.bytes[..HALF].fill(0xA5);
    second_half.bytes[HALF..].fill(0xA5);
    let mut flash = good(Chip::Flash64);
    let address = find_cells(&flash.bytes, &FIRST_LEVEL)[0];
    flash.bytes[address + 9] ^= 0x40;
    for start in [first_half, second_half, flash] {
        start.cut_everywhere(
            |chip| play(chip, |_| ()),
            |chip| {
                recover(&mut save, chip);
                assert_eq!(my_levels::level(&save, 0), Some(largest(0)));
            },
        );
    }
}

#[test]
fn while_other_data_is_formatted() {
    for chip in Model::CHIPS {
        let mut newer = full(chip);
        let labels = if chip.is_flash() { 4096 } else { HALF };
        for address in (0..newer.bytes.len()).step_by(labels) {
            newer.bytes[address..][..16].copy_from_slice(&newer_label(chip));
        }
        if chip.is_flash() {
            for end in (4096..=newer.bytes.len()).step_by(4096) {
                newer.bytes[end - 28..][..16].copy_from_slice(&newer_label(chip));
            }
        }
        for start in [Model::holding(chip, &noise(2 * STORAGE_SIZE)), newer] {
            let session = |chip: &mut Model| {
                let mut save = boot(chip);
                save.format();
                save.step(chip);
                my_levels::put(&mut save, 5, &draft(3));
                save.flush(chip);
            };
            let mut save = Save::new();
            start.cut_everywhere(session, |chip| {
                assert_eq!(save.load(chip).lost, 0);
                // Either the player is asked again, or nothing old shows through.
                let kept = save.payloads().iter().filter(|r| !r.is_empty()).count();
                assert_eq!(
                    kept,
                    usize::from(my_levels::level(&save, 5) == Some(draft(3)))
                );
                assert!(![Status::NoMemory, Status::WriteFailed].contains(&save.status()));
            });
            assert_eq!(my_levels::level(&save, 5), Some(draft(3)));
        }
    }
}
