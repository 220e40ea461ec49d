//! What only a flash chip does: go round, and take its time.

use super::power_cuts::cut_events;
use super::*;

/// A full save whose log has gone round the chip.
pub(super) fn well_used() -> Model {
    let mut chip = full(Chip::Flash64);
    for seed in 0..300 {
        play(&mut chip, |save| {
            my_levels::put(save, 0, &largest(seed % 7))
        });
    }
    assert!(chip.wear.iter().all(|&erases| erases > 0));
    chip.copy()
}

fn cut_while_the_log_goes_round(stride: usize) {
    let mut chip = well_used();
    // Up to an event after which whole sectors of records have to move.
    let (start, seed) = (1..)
        .find_map(|round| {
            let (before, seed) = (chip.copy(), 10 + round % 2);
            chip = chip.copy();
            play(&mut chip, |save| my_levels::put(save, 0, &largest(seed)));
            (chip.wear.iter().sum::<usize>() > 1).then_some((before, seed))
        })
        .unwrap();
    cut_events(
        &start,
        stride,
        0,
        &[&|save| my_levels::put(save, 0, &largest(seed))],
    );
    let shelve = |seed| {
        move |save: &mut Save| (0..24).for_each(|at| my_levels::put(save, at, &largest(seed)))
    };
    cut_events(
        &start,
        3 * stride,
        40,
        &[&shelve(30), &shelve(31), &shelve(32)],
    );
}

#[test]
fn a_cut_while_the_log_goes_round_loses_nothing() {
    cut_while_the_log_goes_round(2 * STRIDE + 1);
}

#[test]
#[ignore = "slow: ./x soak runs it"]
fn soak_every_cut_while_the_log_goes_round() {
    cut_while_the_log_goes_round(1);
}

#[test]
fn the_slowest_chip_is_never_waited_for() {
    let mut chip = Model::blank(Chip::Flash128);
    (chip.erase_time, chip.byte_time) = (120, 1);
    play(&mut chip, fill);
    assert!(boot(&mut chip).payloads() == boot(&mut full(Chip::Sram)).payloads());
}

#[test]
fn a_chip_that_never_ends_an_erase_has_failed() {
    let mut chip = Model::blank(Chip::Flash64);
    chip.erase_time = usize::MAX;
    let mut save = boot(&mut chip);
    fill(&mut save);
    save.flush(&mut chip);
    assert_eq!(save.status(), Status::WriteFailed);
    assert!(chip.wear[1] >= 3);
}

#[test]
fn a_sector_that_is_wiped_out_is_reported() {
    for wipe in [0x00, 0xFF] {
        let (mut chip, mut save) = (full(Chip::Flash64), Save::new());
        chip.bytes[4096..8192].fill(wipe);
        assert!(save.load(&mut chip).lost > 0);
        save.flush(&mut chip);
        assert_eq!(save.load(&mut chip), Findings::default());
    }
}

/// Events of every size, slices between them and cuts, on one chip for a long time.
#[test]
fn a_life_of_random_events_and_cuts_keeps_each_event_whole() {
    let levels: Vec<_> = (0..8).map(largest).chain([draft(3), draft(9)]).collect();
    let snapshot = |save: &Save| save.payloads().concat();
    for kind in Model::CHIPS {
        let (mut random, mut chip, mut save) = (Random::new(3), full(kind), Save::new());
        save.load(&mut chip);
        let mut states = vec![snapshot(&save)];
        for _ in 0..3000 {
            for _ in 0..[1, 1, 3, 24][usize::from(random.below(4))] {
                let place = random.below(24).into();
                match levels.get(usize::from(random.below(11))) {
                    Some(level) => my_levels::put(&mut save, place, level),
                    None => my_levels::remove(&mut save, place),
                }
            }
            states.push(snapshot(&save));
            for _ in 0..=random.below(30) {
                if save.step(&mut chip) {
                    states.drain(..states.len() - 1);
                }
            }
            assert_eq!(save.status(), Status::Working);
            if random.below(10) == 0 {
                chip = chip.copy();
                assert_eq!(save.load(&mut chip).lost, 0);
                assert!(states.contains(&snapshot(&save)));
                states = vec![snapshot(&save)];
            }
        }
    }
}
