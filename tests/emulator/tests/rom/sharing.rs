//! Levels on their way between the real ROM and the desktop tool.

use std::fs;

use clap::Parser;
use quadrille::save::STORAGE_SIZE;
use quadrille_cli::{level, save};
use quadrille_emulator::{Console, Script, in_repository, routes};
use tempfile::TempDir;

#[derive(Parser)]
enum Tool {
    #[command(subcommand)]
    Level(level::Command),
    #[command(subcommand)]
    Save(save::Command),
}

/// What `quadrille` prints for these arguments.
fn quadrille(arguments: &[&str]) -> String {
    let mut out = Vec::new();
    match Tool::parse_from([&["quadrille"], arguments].concat()) {
        Tool::Level(command) => command.run(&mut out).unwrap(),
        Tool::Save(command) => command.run(&mut out).unwrap(),
    };
    String::from_utf8(out).unwrap()
}

/// Runs `commands` with the path of a file that holds `sram`, and of one that holds `pack`.
fn with_files<T>(sram: &[u8], pack: &str, commands: impl FnOnce(&str, &str) -> T) -> T {
    let folder = TempDir::new().unwrap();
    let paths = ["game.sav", "pack.txt"].map(|name| folder.path().join(name));
    fs::write(&paths[0], sram).unwrap();
    fs::write(&paths[1], pack).unwrap();
    commands(paths[0].to_str().unwrap(), paths[1].to_str().unwrap())
}

fn export(console: &Console) -> String {
    with_files(console.sram(), "", |sav, _| {
        quadrille(&["save", "export", sav])
    })
}

fn tap(console: &mut Console, letters: &str) {
    console.play(&Script::spelled(letters));
}

/// On My Levels, with `pack` imported into a blank save.
fn console_with(pack: &str) -> Console {
    let sram = with_files(&[0xFF; STORAGE_SIZE], pack, |sav, pack| {
        quadrille(&["save", "import", sav, pack]);
        fs::read(sav).unwrap()
    });
    let mut console = Console::with_save(&sram);
    console.go(routes::MY_LEVELS);
    console
}

/// Reads the QR code on the screen, with a reader that shares nothing with ours.
fn scan(console: &Console) -> String {
    let picture = console.screenshot().enlarged(3);
    let (width, height) = (picture.width, picture.height());
    let mut image =
        rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| picture.pixel(x, y)[1]);
    image.detect_grids()[0].decode().unwrap().1
}

#[test]
fn a_level_built_and_won_by_buttons_is_scanned_after_a_power_cycle() {
    let mut console = Console::new();
    console.play(&Script::named("craters-share"));
    assert!(console.frame_of("won craters").is_some());
    console.assert_healthy();

    console.power_cycle();
    console.go(routes::SHARE_MY_LEVEL);
    let decoded = quadrille(&["level", "decode", &scan(&console)]);
    assert!(decoded.starts_with("name: Level 1\nbest: 4\n") && decoded.contains("#@$O*F#"));
    assert_eq!(decoded, export(&console));
}

#[test]
fn an_imported_level_is_played_and_its_win_is_exported() {
    let pack = "name: Short Fuse\nfuses: 1\n########\n#@.B$*F#\n########\n";
    let mut console = console_with(pack);
    tap(&mut console, "dAA rrrrr ");
    assert!(console.frame_of("won craters").is_some());
    assert_eq!(
        export(&console),
        pack.replace("1\n", "1\nbest: 5\nsolution: rrrrr\n")
    );
    console.assert_healthy();
}

/// A level of noise at the largest size, from the full save.
fn largest_level(name: &str) -> String {
    let sav = in_repository("tests/fixtures/v1/full.sav");
    let pack = quadrille(&["save", "export", sav.to_str().unwrap()]);
    let (_, body) = pack.split("\n\n").next().unwrap().split_once('\n').unwrap();
    format!("name: {name}\n{body}\n")
}

#[test]
fn the_longest_codes_scan_and_make_no_frame_late() {
    for name in ["W", &"W".repeat(24), &"水".repeat(24)] {
        let level = largest_level(name);
        let mut console = console_with(&level);
        tap(&mut console, "dA ddA ");
        assert_eq!(quadrille(&["level", "decode", &scan(&console)]), level);
        tap(&mut console, "A ");
        assert_eq!(console.screen(), "share-text");
        console.assert_healthy();
    }
}

#[test]
fn the_longest_code_is_typed_in_with_no_late_frame() {
    let level = largest_level(&"水".repeat(24));
    let code = with_files(&[], &level, |_, pack| quadrille(&["level", "encode", pack]));
    let mut console = console_with("name: First\n@F\n");
    tap(&mut console, "AddA ");
    console.play(&Script::typing(&code));
    tap(&mut console, "S ");
    assert!(export(&console).ends_with(&level));
    console.assert_healthy();
}

#[test]
fn editing_the_largest_level_makes_no_frame_late() {
    let level = largest_level(&"W".repeat(24));
    let mut console = console_with(&level);
    tap(&mut console, "dAdA RRRArAdA ");
    // Slide, then shrink and grow, each from the menu.
    tap(&mut console, "suuuArrddA suuuuAllluuurrrdddlA ");
    assert_ne!(export(&console), level);
    tap(&mut console, "BBBBB suuA S S S suA ");
    assert_eq!((console.screen(), export(&console)), ("my-levels", level));
    console.assert_healthy();
}
