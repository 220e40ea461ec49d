//! Saves on the real ROM: power cycles, power cuts, damage and odd memory.

use quadrille::App;
use quadrille::save::{Findings, STORAGE_SIZE, Save, Status};
use quadrille_emulator::{Boot, Console, Keys, Script, fixture, full_save};
use serde_json::Value;

/// Long enough for start-up, and for the home screen to fade in.
const START_UP: usize = 60;

/// What the desktop tool's reader makes of `sram`.
fn read(sram: &[u8]) -> (Findings, Value) {
    let mut memory: [u8; STORAGE_SIZE] = sram.try_into().unwrap();
    let mut save = Box::new(Save::new());
    let findings = save.load(&mut memory);
    assert_eq!((save.status(), save.count_invalid()), (Status::Working, 0));
    (findings, quadrille_cli::save::Summary::of(&save).json)
}

fn booted(sram: &[u8]) -> Console {
    let mut console = Console::with_save(sram);
    console.wait(START_UP);
    console
}

fn foreign_data() -> Vec<u8> {
    (0..STORAGE_SIZE).map(|at| (at * 7 / 3) as u8).collect()
}

/// A dialog takes a press only after a rest.
fn answer(console: &mut Console, presses: &[Keys]) {
    for &keys in presses {
        console.wait(START_UP);
        console.press(keys);
    }
}

/// From the home screen into the first game, which saves that it was played.
fn start_a_game(console: &mut Console) {
    for _ in 0..3 {
        console.press(Keys::A);
        console.wait(START_UP);
    }
    assert_eq!(console.screen(), "mines");
    assert_eq!(console.late_frames(), [0; 0]);
}

#[test]
fn each_outcome_is_there_after_a_power_cycle() {
    let blank = booted(&[0xFF; STORAGE_SIZE]);
    for script in ["mines-win", "craters-win", "snake-loss", "swap-win"] {
        let mut console = Console::new();
        console.play(&Script::named(script));
        let before = console.sram().to_vec();
        let game = script.split('-').next().unwrap();
        let (findings, contents) = read(&before);
        assert_eq!(findings, Findings::default(), "{script}");
        assert_ne!(contents[game], read(blank.sram()).1[game], "{script}");

        console.power_cycle();
        console.wait(START_UP);
        assert!(console.sram() == before, "{script}");
        assert!(console.screenshot().differences(&blank.screenshot()) > 0);
    }
}

#[test]
fn a_power_cut_on_any_frame_of_a_write_loses_no_record() {
    let mut torn = 0;
    for script in ["mines-win", "craters-win", "snake-loss"] {
        let mut console = Console::new();
        let mut cuts = Vec::new();
        for &keys in &Script::named(script).0 {
            console.step(keys);
            if cuts.last().is_none_or(|last| last != console.sram()) {
                cuts.push(console.sram().to_vec());
            }
        }
        for cut in cuts {
            let (findings, contents) = read(&cut);
            assert_eq!(findings.lost, 0);
            torn += usize::from(!findings.was_blank && booted(&cut).sram() != cut);
            assert_eq!(read(booted(&cut).sram()), (Findings::default(), contents));
        }
    }
    assert!(torn > 0, "no cut fell in the middle of an event");
}

#[test]
fn a_damaged_byte_or_bank_is_repaired_at_the_next_start() {
    const BANK: usize = STORAGE_SIZE / 2;
    let (_, contents) = read(&full_save());
    let (old, new) = (full_save(), fixture("v2/full.sav"));
    for (mut sram, damage) in [
        (old.clone(), 3..4),
        (old.clone(), 20..21),
        (old.clone(), 0..BANK),
        (old, BANK..2 * BANK),
        (new.clone(), 3..4),
        (new.clone(), 100..101),
        (new.clone(), BANK + 16_000..BANK + 16_001),
        (new, BANK..BANK + 4000),
    ] {
        sram[damage].iter_mut().for_each(|byte| *byte ^= 0x5A);
        assert!(read(&sram).0.repaired > 0);
        let console = booted(&sram);
        assert_eq!(
            read(console.sram()),
            (Findings::default(), contents.clone())
        );
        // Rebuilding half of an old save, and then migrating it, prolongs that one start.
        let start = console.frame_of("screen home").unwrap();
        assert!(console.faults().is_empty());
        assert!(console.late_frames().iter().all(|&frame| frame <= start));
    }
}

#[test]
fn a_save_of_version_1_is_migrated_within_the_start_up() {
    let usual_start = booted(&[0xFF; STORAGE_SIZE]).frame_of("screen home");
    for old in [full_save(), fixture("v1/played.sav")] {
        let console = booted(&old);
        assert_eq!(console.frame_of("screen home"), usual_start);
        assert!(console.sram().starts_with(b"QUADRILLE\0\x02"));
        assert_eq!(read(console.sram()), read(&old));
        console.assert_healthy();
    }
}

#[test]
fn a_power_cut_on_any_frame_of_a_migration_loses_nothing() {
    let mut console = Console::with_save(&full_save());
    for _ in 0..App::START_UP_FRAMES {
        console.wait(1);
        assert_eq!(read(booted(console.sram()).sram()), read(&full_save()));
    }
}

#[test]
fn blank_memory_is_set_up_without_a_question() {
    for blank in [0x00, 0xFF] {
        let mut console = booted(&[blank; STORAGE_SIZE]);
        assert_eq!(read(console.sram()).0, Findings::default());
        console.press(Keys::A);
        assert_eq!(console.screen(), "menu");
    }
}

#[test]
fn foreign_data_is_left_alone_while_the_player_plays_on() {
    let mut console = booted(&foreign_data());
    answer(&mut console, &[Keys::A, Keys::DOWN, Keys::A]);
    start_a_game(&mut console);
    console.press(Keys::A);
    console.wait(300);
    assert!(console.sram() == foreign_data());
    assert_eq!(console.frame_of("saved"), None);
}

#[test]
fn foreign_data_is_replaced_once_the_player_agrees() {
    let mut console = booted(&foreign_data());
    answer(&mut console, &[Keys::DOWN, Keys::A, Keys::DOWN, Keys::A]);
    console.wait(START_UP);
    assert!(console.frame_of("saved").is_some());
    assert_eq!(read(console.sram()).0, Findings::default());
    console.assert_healthy();
}

#[test]
fn with_no_memory_a_notice_comes_first_and_the_games_still_play() {
    let mut console = Console::boot(&Boot {
        sram: None,
        ..Boot::default()
    });
    console.wait(START_UP);
    console.press(Keys::A);
    assert_eq!(console.screen(), "home");
    start_a_game(&mut console);
    assert_eq!(console.frame_of("saved"), None);
}
