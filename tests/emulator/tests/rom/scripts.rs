//! Each key script ends where its name says.

use quadrille_emulator::{Console, Keys, Script};

fn played(name: &str) -> Console {
    println!("{name}");
    let mut console = Console::new();
    console.play(&Script::named(name));
    console
}

#[test]
fn no_script_has_a_fault_or_a_late_frame() {
    for name in Script::names() {
        let mut console = played(&name);
        console.wait(120);
        console.assert_healthy();
    }
}

#[test]
fn some_scripts_end_on_a_screen() {
    for (name, screen) in [
        ("craters-play", "craters"),
        ("craters-editor", "editor"),
        ("craters-share", "share"),
        ("snake-play", "snake"),
        ("swap-play", "swap"),
    ] {
        assert_eq!(played(name).screen(), screen);
    }
}

#[test]
fn some_end_just_after_an_outcome_has_been_saved() {
    for (name, outcome) in [
        ("mines-win", "won mines"),
        ("mines-loss", "lost mines"),
        ("craters-win", "won craters"),
        ("snake-loss", "lost snake"),
        ("snake-stage-win", "won snake"),
        ("snake-match", "won snake"),
        ("swap-win", "won swap"),
        ("medley-win", "won medley"),
        ("day-win", "won medley"),
    ] {
        let console = played(name);
        let last = |text| console.trace().iter().rposition(|line| line.text == text);
        assert!(last("saved") > Some(last(outcome).expect(outcome)));
    }
}

#[test]
fn some_end_on_an_unopened_board() {
    for name in ["mines-expert", "mines-dense"] {
        let mut console = played(name);
        assert_eq!(
            (console.screen(), console.frame_of("dealing")),
            ("mines", None)
        );
        console.press(Keys::A);
        console.wait(120);
        assert!(console.frame_of("dealt").is_some());
        console.assert_healthy();
    }
}
