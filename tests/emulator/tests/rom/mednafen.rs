//! A second opinion, from an emulator that shares no code with mGBA.
//!
//! Mednafen can only be driven through its window, in real time, so this is
//! not part of `./x test`.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use quadrille::save::{STORAGE_SIZE, Save, Status};
use quadrille_emulator::{Console, in_repository};

// Mednafen's default keys, as xdotool names them.
const A: &str = "KP_Next";
const B: &str = "KP_Down";
const START: &str = "Return";
const SELECT: &str = "Tab";
const SCREENSHOT: &str = "F9";
const QUIT: &str = "Escape";

/// Ends Mednafen even if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn xdotool(arguments: &[&str]) {
    assert!(
        Command::new("xdotool")
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
}

/// Starts Mednafen, taps `keys`, quits, and returns the save that it left.
fn session(home: &Path, keys: &[&str]) -> [u8; STORAGE_SIZE] {
    let mut command = Command::new("mednafen");
    command
        .env("MEDNAFEN_HOME", home)
        .env_remove("WAYLAND_DISPLAY")
        .stdout(Stdio::null());
    command.args("-sound 0 -video.driver softfb -gba.xscale 1 -gba.yscale 1".split(' '));
    let mut mednafen = Running(
        command
            .arg(in_repository("target/quadrille.gba"))
            .spawn()
            .unwrap(),
    );
    sleep(Duration::from_secs(6));
    // With no window manager, keys go to the window under the pointer: both start in the centre.
    for key in keys.iter().chain(&[SCREENSHOT, QUIT]) {
        xdotool(&["keydown", key, "sleep", "0.2", "keyup", key, "sleep", "1.5"]);
    }
    sleep(Duration::from_secs(2));
    assert!(
        mednafen.0.try_wait().unwrap().is_some(),
        "Mednafen did not quit"
    );

    let files = fs::read_dir(home.join("sav"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let saves: Vec<_> = files
        .filter(|path| path.extension() == Some("sav".as_ref()))
        .collect();
    *fs::read(&saves[0]).unwrap().first_chunk().unwrap()
}

fn summary(mut memory: [u8; STORAGE_SIZE]) -> serde_json::Value {
    let mut save = Box::new(Save::new());
    assert_eq!(
        save.load(&mut memory),
        Default::default(),
        "it needs no repair"
    );
    assert_eq!(save.status(), Status::Working);
    quadrille_cli::save::Summary::of(&save).json
}

#[test]
#[ignore = "needs Mednafen and a display: run ./x mednafen"]
fn a_game_and_a_setting_survive_a_restart() {
    let home = in_repository("target/mednafen");
    fs::remove_dir_all(&home).ok();
    fs::create_dir_all(&home).unwrap();
    let mut fresh = Console::new();
    fresh.wait(60);
    let fresh = summary(fresh.sram().try_into().unwrap());

    // Each session steps to the next theme. The first also opens a Mines board and pauses.
    let first = summary(session(&home, &[SELECT, A, B, A, A, A, START]));
    let second = summary(session(&home, &[SELECT, A, B, A]));

    assert_ne!(first["mines"], fresh["mines"]);
    assert_eq!(second["mines"], first["mines"]);
    let themes = [&fresh, &first, &second].map(|save| &save["settings"]["theme"]);
    assert!(
        themes[0] != themes[1] && themes[1] != themes[2] && themes[2] != themes[0],
        "{themes:?}"
    );
}
