//! The core's table of costs, against what the ROM takes.

use quadrille::App;
use quadrille::cost::Part;
use quadrille_emulator::{Console, Script, audit};

/// The cycles from the start of VBlank until the screen is drawn again, less those of interrupts.
const VBLANK: i32 = 83_776 - 2_500;

/// The audit plays on SRAM, so this entry has a test of its own.
const ON_FLASH: &str = "SAVE_TO_FLASH";

/// Every entry must be seen to bound some work, and none may be outgrown.
#[test]
fn no_part_of_any_frame_takes_longer_than_it_was_charged_for() {
    let mut accounts = audit();

    for (visit, account) in &accounts {
        let tears = account.part == Part::Commit && account.measured > VBLANK;
        assert!(!tears, "it outlasts VBlank: {visit}, {account}");
    }
    let unmeasured: Vec<_> = App::costs()
        .filter(|&entry| !accounts.iter().any(|(_, account)| account.measures(entry)))
        .map(|entry| entry.name)
        .filter(|&name| name != ON_FLASH)
        .collect();

    accounts.retain(|(_, account)| account.measured > account.charged());
    accounts.sort_by_key(|(_, account)| account.charged() - account.measured);
    let mut kinds = std::collections::HashSet::new();
    for (visit, account) in &accounts {
        let entries = account.charges.iter().map(|(entry, _)| entry.name);
        if kinds.insert((&account.screen, Vec::from_iter(entries))) {
            println!("{visit}, {account}");
        }
    }
    assert!(
        accounts.is_empty(),
        "{} parts of frames outgrew their entries; `./x bench costs` shows how full each is",
        accounts.len()
    );
    assert!(unmeasured.is_empty(), "never measured: {unmeasured:?}");
}

#[test]
fn no_slice_of_saving_to_flash_takes_longer_than_its_entry() {
    let mut console = Console::with_flash(&[0xFF; 64 << 10]);
    console.start_profiling();
    console.play(&Script::named("swap-win"));
    console.wait(100);
    let frames = console.profiles().iter();
    let slices = frames.map(|frame| frame.cycles_of("<quadrille::cost::Budget>::slice"));
    let dearest = slices.max().unwrap() as i32;
    let entry = App::costs().find(|entry| entry.name == ON_FLASH).unwrap();
    assert!((1..=entry.cycles).contains(&dearest), "{dearest}");
}
