//! Golden screenshots, which are also the pictures in the docs.
//! `./x pictures` renews them.

use quadrille_emulator::link::Party;
use quadrille_emulator::{Console, Screenshot, Script, full_save, in_repository, routes};

const SCALE: usize = 2;

/// Screens that no script ends on: a name, a script to start with, and the presses that follow.
const DETOURS: [(&str, Option<&str>, &str); 8] = [
    ("home", None, "120"),
    ("calendar", Some("day-win"), "300\n2 B\n60"),
    (
        "music-room",
        None,
        "40\n2 DOWN\n10\n2 LEFT\n10\n2 A\n30\n2 R\n100",
    ),
    ("settings", None, "40\n2 SELECT\n40"),
    ("settings-theme", None, "40\n2 SELECT\n40\n2 RIGHT\n40"),
    ("menu", None, "40\n2 A\n40"),
    ("pause", Some("craters-play"), "2 START\n40"),
    ("swap-result", Some("swap-win"), "240"),
];

fn play(mut console: Console, script: Option<&str>, presses: &str) -> Console {
    console.play(&script.map(Script::named).unwrap_or_default());
    console.play(&presses.parse().unwrap());
    console
}

/// Games well under way, for the README.
fn showpieces() -> [(&'static str, Console); 3] {
    let taps = |buttons: &str| {
        buttons
            .split(' ')
            .map(|button| format!("4 {button}\n28\n"))
            .collect::<String>()
    };
    let follow_hints = format!("2 A\n60\n{}{}", taps("SELECT A").repeat(70), taps("SELECT"));
    let mut in_a_temple = Console::with_save(&full_save());
    in_a_temple.go(routes::THE_ORACLE);
    in_a_temple.wait(200);
    let mut among_trophies = Console::with_save(&full_save());
    among_trophies.wait(400);
    among_trophies.go(routes::TROPHIES);
    [
        (
            "mines-play",
            play(Console::new(), Some("mines-expert"), &follow_hints),
        ),
        ("craters-temple", in_a_temple),
        ("trophies", among_trophies),
    ]
}

/// Whether the picture is as it was, or has been renewed.
fn matches(name: &str, console: &Console) -> bool {
    let picture = console.screenshot().enlarged(SCALE);
    let golden = in_repository(&format!("docs/pictures/{name}.png"));
    if Screenshot::open(&golden).is_ok_and(|golden| golden == picture) {
        return true;
    }
    let is_renewing = std::env::var_os("QUADRILLE_RENEW").is_some();
    let changed = in_repository(&format!("target/pictures/{name}.png"));
    picture
        .save(if is_renewing { golden } else { changed })
        .unwrap();
    is_renewing
}

#[test]
fn the_screens_look_as_they_did() {
    let scripts = Script::names();
    let endings = scripts
        .iter()
        .map(|name| (name.as_str(), Some(name.as_str()), ""));
    let changed: Vec<_> = endings
        .chain(DETOURS)
        .map(|(name, script, presses)| (name, play(Console::new(), script, presses)))
        .chain(showpieces())
        .filter(|(name, console)| !matches(name, console))
        .map(|(name, ..)| name)
        .collect();
    assert!(
        changed.is_empty(),
        "{changed:?} have changed: see target/pictures, and run `./x pictures` if they are right"
    );
}

#[test]
fn so_does_the_lobby() {
    let mut party = Party::of((0..3).map(|_| Console::new()).collect());
    party.all_play(&routes::LOBBY.script(&[0xff; 32 << 10]).0);
    party.all_play(&Script::spelled(".").0);
    party.play(1, "A..");
    assert!(matches("link-lobby", &party.consoles()[0]));
}
