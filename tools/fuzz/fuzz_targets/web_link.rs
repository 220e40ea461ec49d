//! No link harms the cartridge, and a date that is read is written back as the same day.
#![no_main]

use libfuzzer_sys::fuzz_target;
use quadrille::save::STORAGE_SIZE;
use quadrille::{App, Buttons, FastPaths};
use quadrille_rules::Day;

fuzz_target!(|input: (u8, &str)| {
    let (choice, text) = input;
    if let Ok(day) = text.parse::<Day>() {
        assert_eq!(day.to_string().parse(), Ok(day));
    }
    // A fuzzer would be slow to find these.
    let starts = ["", "#day=", "#day=20", "#medley=", "#mines=", "#level="];
    let link = starts[usize::from(choice) % starts.len()].to_owned() + text;
    let (mut app, mut memory) = (
        Box::new(App::new(FastPaths::PORTABLE)),
        [0xFF; STORAGE_SIZE],
    );
    app.power_on(&mut memory);
    match app.open_link(&link) {
        Ok(()) => (0..30).for_each(|_| _ = app.update(Buttons::NONE, &mut memory)),
        Err(cause) => assert!(!cause.is_empty()),
    }
});
