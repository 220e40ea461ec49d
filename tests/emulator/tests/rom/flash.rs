//! Saves on the real ROM, with libmgba made to provide each flash chip.

use quadrille::App;
use quadrille::save::{Chip, FLASH_SIZE, Findings, STORAGE_SIZE, Save, Status, Storage};
use quadrille_emulator::{Console, Keys, Monkey, Script, fixture};
use serde_json::Value;

const SIZES: [usize; 2] = [FLASH_SIZE, 2 * FLASH_SIZE];
/// Long enough for start-up, and for the home screen to fade in.
const START_UP: usize = 60;
const TWO_SECONDS: u32 = 120;

struct File(Vec<u8>);

impl Storage for File {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0[address..][..bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.0[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn chip(&self) -> Chip {
        [Chip::Sram, Chip::Flash64][usize::from(self.0.len() >= FLASH_SIZE)]
    }
}

/// The records in a file, which must need no repair.
#[track_caller]
fn read(file: &[u8]) -> Value {
    let mut save = Box::new(Save::new());
    assert_eq!(save.load(&mut File(file.to_vec())), Findings::default());
    assert_eq!((save.status(), save.count_invalid()), (Status::Working, 0));
    quadrille_cli::save::Summary::of(&save).json
}

fn flash(contents: &[u8], size: usize) -> Console {
    let mut contents = contents.to_vec();
    contents.resize(size, 0xFF);
    Console::with_flash(&contents)
}

/// What was traced and when, but for saving.
fn story(console: &Console) -> Vec<String> {
    let lines = console.trace().iter().filter(|line| line.text != "saved");
    lines.map(ToString::to_string).collect()
}

#[test]
fn each_outcome_is_kept_as_it_is_on_sram() {
    for script in ["mines-win", "craters-win", "snake-loss", "swap-win"] {
        let consoles = [Console::new(), flash(&[], SIZES[0]), flash(&[], SIZES[1])];
        let [on_sram, on_flash @ ..] = consoles.map(|mut console| {
            console.play(&Script::named(script));
            console.wait(START_UP);
            console.assert_healthy();
            let told = story(&console);
            console.power_cycle();
            console.wait(START_UP);
            (told, read(console.sram()), console.screenshot())
        });
        for (told, records, home) in on_flash {
            assert_eq!((&told, &records), (&on_sram.0, &on_sram.1), "{script}");
            assert_eq!(home.differences(&on_sram.2), 0);
        }
    }
}

#[test]
fn erases_of_two_seconds_make_no_frame_late_and_hold_up_no_press() {
    // It is carried over to the flash chip's own layout, which takes five erases.
    let old = fixture("v2/full.sav");
    let mut script = Script(vec![Keys::NONE; START_UP]);
    // Into a game's menu and out again, for as long as that takes.
    for keys in [Keys::A, Keys::NONE, Keys::B, Keys::NONE].repeat(15) {
        script.0.extend([keys; 10]);
    }
    let mut on_sram = Console::with_save(&old);
    on_sram.play(&script);
    for size in SIZES {
        let mut console = flash(&old, size);
        console.slow_erases(TWO_SECONDS);
        console.play(&script);
        assert_eq!(story(&console), story(&on_sram));
        assert!(story(&console).len() > 30 && console.frame_of("saved").is_none());
        console.play(&Script(Monkey::new(3).take(600).collect()));
        console.assert_healthy();

        let mut idle = flash(&old, size);
        idle.slow_erases(TWO_SECONDS);
        let frames = idle.run_until("saved", 5000).unwrap();
        assert!(frames > 5 * TWO_SECONDS as usize);
        assert_eq!(read(idle.sram()), read(&old));
        assert!(idle.sram()[FLASH_SIZE..].iter().all(|&byte| byte == 0xFF));
    }
}

#[test]
fn a_full_or_a_long_played_save_loads_within_the_start_up() {
    let mut usual = Console::new();
    usual.wait(START_UP);
    for contents in [
        vec![],
        fixture("v2/full-flash.sav"),
        fixture("v2/played-flash.sav"),
    ] {
        let mut console = flash(&contents, FLASH_SIZE);
        console.wait(START_UP);
        assert_eq!(story(&console), story(&usual));
        assert!(contents.is_empty() || console.sram() == contents);
    }
}

#[test]
fn a_save_that_has_been_on_both_chips_is_the_latest_or_is_left_alone() {
    let backup = fixture("v2/played.sav");
    let mut usual = Console::new();
    usual.wait(START_UP);
    for size in SIZES {
        let mut console = flash(&backup, size);
        console.play(&Script::named("swap-win"));
        console.wait(5 * START_UP);
        let mut file = console.sram().to_vec();
        assert_ne!(read(&file), read(&backup));

        let mut on_sram = Console::with_save(&file[..STORAGE_SIZE]);
        on_sram.wait(START_UP);
        on_sram.press(Keys::A);
        on_sram.wait(START_UP);
        assert!(on_sram.screen() == "home" && on_sram.sram() == &file[..STORAGE_SIZE]);

        file[..STORAGE_SIZE].copy_from_slice(&backup);
        let mut restored = flash(&file, size);
        restored.run_until("saved", 600).unwrap();
        assert_eq!(read(restored.sram()), read(&backup));
        assert_eq!(story(&restored), story(&usual));
        restored.assert_healthy();
    }
}

#[test]
fn the_largest_saves_with_labels_of_both_chips_make_no_frame_late() {
    let round = fixture("v2/carried-round-flash.sav");
    let over = |name, end| [&fixture(name), &round[STORAGE_SIZE..end]].concat();
    for contents in [
        over("v2/full.sav", FLASH_SIZE - 4096),
        over("v2/limits.sav", FLASH_SIZE),
        over("v1/full.sav", FLASH_SIZE),
        round.clone(),
    ] {
        let mut console = flash(&contents, FLASH_SIZE);
        console.wait(5 * START_UP);
        // Comparing two saves makes start-up longer, while the screen is still blank.
        let home = console.frame_of("screen home").unwrap();
        assert!(home <= 34, "{home}");
        assert!(console.late_frames().into_iter().all(|frame| frame <= home));
        assert!(console.faults().is_empty());
    }
}

#[test]
fn a_full_save_for_sram_is_read_on_flash_within_the_start_up() {
    let mut usual = Console::new();
    usual.wait(START_UP);
    for name in ["v1/full.sav", "v2/limits.sav", "v2/carried-flash.sav"] {
        let mut console = flash(&fixture(name), FLASH_SIZE);
        console.wait(START_UP);
        assert_eq!(story(&console), story(&usual), "{name}");
    }
}

#[test]
fn no_slice_of_erasing_or_tidying_takes_longer_than_its_entry() {
    let used = fixture("v2/carried-round-flash.sav");
    let over_used = [&fixture("v2/played.sav"), &used[STORAGE_SIZE..]].concat();
    let entry = App::costs().find(|entry| entry.name == "SAVE_TO_FLASH");
    let allowed = 1..=entry.unwrap().cycles as u64;
    for contents in [fixture("v2/full.sav"), over_used, used] {
        let mut console = flash(&contents, FLASH_SIZE);
        console.start_profiling();
        console.run_until("saved", 1000).unwrap();
        let frames = console.profiles().iter();
        let dearest = frames.map(|frame| frame.cycles_in("Save>::step")).max();
        assert!(allowed.contains(&dearest.unwrap()), "{dearest:?}");
    }
}

/// The core's loop and its closure would run from the ROM, which shares the chip's wires.
#[test]
fn polling_is_all_inlined_into_the_function_in_iwram() {
    let mut console = flash(&fixture("v2/played.sav"), FLASH_SIZE);
    console.start_profiling();
    console.wait(START_UP);
    let profile = console.profile();
    let in_iwram = profile.cycles_of("quadrille_gba::save_chip::bus::poll");
    assert!(in_iwram > 0 && profile.cycles_in("::poll") == in_iwram);
}

#[test]
fn foreign_data_is_left_alone_until_the_player_agrees() {
    for size in SIZES {
        let foreign: Vec<u8> = (0..size).map(|at| (at * 7 / 3) as u8).collect();
        let mut console = flash(&foreign, size);
        console.wait(5 * START_UP);
        assert!(console.sram() == foreign);

        for keys in [Keys::DOWN, Keys::A, Keys::DOWN, Keys::A] {
            console.wait(START_UP);
            console.press(keys);
        }
        assert!(console.run_until("saved", 60).is_some());
        read(console.sram());
        console.assert_healthy();
    }
}
