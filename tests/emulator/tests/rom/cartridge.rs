//! The cartridge as a whole: its header, its start-up, and rough handling.

use quadrille_emulator::{
    Boot, Console, EPISODES_A_ROUND, Keys, PRESSES, Rom, Script, episode, frames_to_answer,
    frames_to_start, full_save,
};

fn places_of(text: &str) -> Vec<usize> {
    let windows = Rom::built().bytes().windows(text.len()).enumerate();
    windows
        .filter(|(_, window)| *window == text.as_bytes())
        .map(|(place, _)| place)
        .collect()
}

fn sum(bytes: &[u8]) -> u32 {
    bytes.iter().copied().map(u32::from).sum()
}

#[test]
fn the_header_is_one_that_the_bios_accepts() {
    let rom = Rom::built().bytes();
    assert_eq!(rom[3], 0xEA, "it starts with a branch");
    assert_eq!(sum(&rom[0x04..0xA0]), 0x4B1B, "the logo is there");
    assert_eq!(&rom[0xA0..0xAC], b"QUADRILLE\0\0\0");
    assert_eq!(
        &rom[0xAC..0xB0],
        b"2QDR",
        "the 2 asks an EverDrive for SRAM"
    );
    assert_eq!(rom[0xB2], 0x96);
    assert_eq!((sum(&rom[0xA0..=0xBD]) + 0x19) % 256, 0, "the checksum");
}

#[test]
fn the_only_save_marker_is_for_sram() {
    let [place] = places_of("SRAM_V")[..] else {
        panic!("there is not exactly one marker")
    };
    assert_eq!(place % 4, 0);
    assert!(
        Rom::built().bytes()[place + 6..][..3]
            .iter()
            .all(u8::is_ascii_digit)
    );
    for other in ["SRAM_F_V", "EEPROM_V", "FLASH_V", "FLASH512_V", "FLASH1M_V"] {
        assert_eq!(places_of(other), [0; 0], "{other}");
    }
}

#[test]
fn the_rom_fits_in_four_mebibytes() {
    assert!(Rom::built().bytes().len() <= 4 << 20);
}

#[test]
fn the_rom_names_no_folder_of_this_machine() {
    for folder in [
        env!("CARGO_MANIFEST_DIR").trim_end_matches("tests/emulator"),
        "registry/src",
        "rustlib",
    ] {
        assert_eq!(places_of(folder), [0; 0], "{folder}");
    }
}

#[test]
fn home_takes_a_press_within_30_frames_even_with_a_full_save() {
    assert!(frames_to_start(Console::new).unwrap() <= 30);
    assert!(frames_to_start(|| Console::with_save(&full_save())).unwrap() <= 30);
}

#[test]
fn a_press_shows_within_two_frames() {
    for (place, script, keys) in PRESSES {
        let frames = frames_to_answer(script, keys);
        assert!(
            frames.is_some_and(|frames| frames <= 2),
            "{place}: {frames:?}"
        );
    }
}

#[test]
fn buttons_held_at_power_on_do_nothing() {
    let all = Keys::from_bits(u16::MAX);
    for keys in [Keys::A, Keys::SELECT, Keys::L | Keys::R | Keys::SELECT, all] {
        let mut console = Console::new();
        console.run(60, keys);
        console.wait(2);
        assert_eq!(console.screen(), "home", "{keys:?}");
        console.press(Keys::A);
        assert_eq!(console.screen(), "menu", "{keys:?}");
        console.assert_healthy();
    }
}

#[test]
fn a_cartridge_without_sram_still_plays() {
    let mut console = Console::boot(&Boot {
        sram: None,
        ..Boot::default()
    });
    console.wait(60);
    // Past the warning, home and the game's menu.
    for _ in 0..3 {
        console.press(Keys::A);
        console.wait(20);
    }
    assert_eq!(console.screen(), "mines");
    assert_eq!(console.frame_of("saved"), None);
    assert!(console.late_frames().is_empty());
}

#[test]
fn home_starts_on_the_game_last_played_after_a_power_cut() {
    let mut console = Console::new();
    console.play(&Script::named("swap-win"));
    console.power_cycle();
    console.wait(40);
    for _ in 0..2 {
        console.press(Keys::A);
        console.wait(20);
    }
    assert_eq!(console.screen(), "swap");
}

#[test]
fn random_input_causes_no_fault_and_no_late_frame() {
    for number in 0..EPISODES_A_ROUND {
        println!("episode {number}");
        let (mut console, script) = episode(number);
        console.play(&script);
        console.assert_healthy();
        assert!(
            console.stack_headroom() >= 4096,
            "{} bytes of stack left",
            console.stack_headroom()
        );
        let (free, unreached) = (console.heap_free(), console.heap_headroom());
        assert!(free >= 24 * 1024, "{free} bytes of heap are free");
        assert!(unreached >= 4096, "{unreached} bytes were never reached");
    }
}
