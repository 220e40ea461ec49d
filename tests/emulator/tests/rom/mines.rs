//! Mines on the ROM.

use quadrille::mines::{Layout, Style};
use quadrille_emulator::{Console, Keys, Monkey, Script, fixture, mines, routes};

fn deal(console: &mut Console, size: &str) -> (u64, Layout) {
    mines::deal(console, size, Style::Standard)
}

/// Sweeps the cursor over the board, flagging each mine of `layout` and opening
/// each safe cell. That wins only if the ROM has dealt the very same board.
fn clear(console: &mut Console, layout: &Layout) {
    let (size, mut cursor) = (layout.size(), layout.first());
    for _ in size.cells() {
        if console.frame_of("won mines").is_some() {
            return;
        }
        console.run(
            1,
            if layout.is_mine(cursor) {
                Keys::B
            } else {
                Keys::A
            },
        );
        cursor.x = (cursor.x + 1) % size.width();
        if cursor.x == 0 {
            cursor.y = (cursor.y + 1) % size.height();
        }
        console.run(
            1,
            if cursor.x == 0 {
                Keys::RIGHT | Keys::DOWN
            } else {
                Keys::RIGHT
            },
        );
    }
    assert!(console.frame_of("won mines").is_some(), "{layout}");
}

fn after(script: &str) -> Console {
    let mut console = Console::new();
    console.play(&Script::named(script));
    console
}

#[test]
fn pinned_seeds_deal_their_pinned_boards() {
    let mut boards = Vec::new();
    for delay in [10, 20, 30] {
        // The seed comes from when each button was pressed.
        let mut console = Console::new();
        console.run_until("screen home", 60).unwrap();
        for _ in 0..2 {
            console.wait(delay);
            console.press(Keys::A);
        }
        console.wait(delay);
        let (seed, layout) = deal(&mut console, "9x9/10");
        clear(&mut console, &layout);
        boards.push(format!("; seed {seed}\n{layout}"));
    }
    assert_eq!(boards.join("\n"), include_str!("mines-boards.txt"));
}

#[test]
fn large_boards_are_the_desktops_and_can_be_won_and_replayed_at_full_speed() {
    for (script, size) in [("mines-expert", "30x16/99"), ("mines-dense", "30x16/170")] {
        let mut console = after(script);
        let (_, layout) = deal(&mut console, size);
        clear(&mut console, &layout);
        console.run_until("screen result", 300).unwrap();
        // A result takes a choice only once its show is over.
        console.wait(180);
        for keys in [
            Keys::DOWN,
            Keys::DOWN,
            Keys::A,
            Keys::UP,
            Keys::UP,
            Keys::UP,
        ] {
            console.press(keys);
        }
        assert_eq!(console.screen(), "mines-replay");
        console.wait(500);
        console.run(200, Keys::LEFT);
        console.assert_healthy();
    }
}

/// A call that escapes inlining runs several times slower, with no other sign.
#[test]
fn a_slice_of_the_dealer_takes_at_most_100_000_cycles() {
    for (script, size) in [("mines-expert", "30x16/99"), ("mines-dense", "30x16/170")] {
        let mut console = after(script);
        console.start_profiling();
        deal(&mut console, size);
        let slices = console
            .profiles()
            .iter()
            .map(|it| it.cycles_in("deal_mines"));
        let dearest = slices.max().unwrap();
        assert!((1..=100_000).contains(&dearest), "{size}: {dearest}");
    }
}

#[test]
fn hints_on_the_densest_board_make_no_frame_late() {
    let mut console = after("mines-dense");
    deal(&mut console, "30x16/170");
    for _ in 0..100 {
        console.run(4, Keys::SELECT);
        console.wait(24);
        console.press(Keys::A);
    }
    assert_eq!(
        (console.screen(), console.frame_of("lost mines")),
        ("mines", None)
    );
    console.assert_healthy();
}

#[test]
fn random_play_on_the_largest_board_is_never_late() {
    let mut console = after("mines-flood");
    console.press(Keys::A);
    for keys in Monkey::new(1).take(4000) {
        console.step(keys);
    }
    console.assert_healthy();
}

#[test]
fn a_game_left_at_rest_survives_the_power_switch() {
    let mut console = after("mines-expert");
    let (_, layout) = deal(&mut console, "30x16/99");
    console.wait(60);
    console.run_until("saved", 200).unwrap();
    console.power_cycle();
    console.wait(40);
    for screen in ["menu", "mines"] {
        console.press(Keys::A);
        assert_eq!(console.screen(), screen);
    }
    clear(&mut console, &layout);
    console.assert_healthy();
}

#[test]
fn the_odds_come_quickly_and_make_no_frame_late() {
    let mut console = after("mines-stuck");
    let mut frames = Vec::new();
    for _ in 0..15 {
        frames.push(mines::time_the_odds(&mut console).unwrap());
        mines::get_stuck(&mut console);
    }
    frames.sort_unstable();
    assert!(frames[7] <= 15 && frames[14] <= 120, "{frames:?}");
    console.assert_healthy();
}

#[test]
fn jumps_and_a_held_a_clear_expert_in_few_presses() {
    let mut console = after("mines-expert");
    let (_, layout) = deal(&mut console, "30x16/99");
    let presses = mines::clear_by_sight(&mut console, &layout);
    console.wait(2);
    assert!(console.frame_of("won mines").is_some());
    assert!(presses < 3 * usize::from(layout.three_bv()), "{presses}");
    console.assert_healthy();
}

#[test]
fn the_last_puzzle_falls_to_hints_and_leads_to_the_ending_with_no_late_frame() {
    let mut console = mines::at_the_last_stop();
    console.go(routes::MINES_MAP);
    console.walk("A.", "mines");
    for _ in 0..100 {
        if console.frame_of("won mines").is_none() {
            console.play(&Script::spelled("s.A"));
        }
    }
    console.run_until("screen mines-ending", 600).unwrap();
    console.wait(1_500);
    console.walk("A ", "result");
    console.assert_healthy();
}

#[test]
fn random_presses_at_the_expeditions_late_stops_make_no_frame_late() {
    for (seed, way) in (0..).zip(["", "r", "rr", "u", "ur", "L", "Lr", "LL"]) {
        let mut console = mines::at_the_last_stop();
        console.go(routes::MINES_MAP);
        let answer = if way.is_empty() { "" } else { "dA." };
        console.walk(&format!("{way}.A.{answer}"), "mines");
        // Without Start, so that they stay on the board.
        let presses = Monkey::new(seed).take(2_000);
        let presses = presses.map(|keys| Keys::from_bits(keys.bits() & !Keys::START.bits()));
        console.play(&Script(presses.collect()));
        console.assert_healthy();
    }
}

#[test]
fn a_typed_code_deals_its_stored_board() {
    let stored = String::from_utf8(fixture("expedition/codes.txt")).unwrap();
    let (code, _) = stored["; ".len()..].split_once('\n').unwrap();
    let mut console = Console::new();
    console.go(routes::MINES_CODE);
    console.play(&Script::typing(&code.replace('-', "")));
    console.walk("S.A.", "mines");
    clear(
        &mut console,
        &quadrille_rules::mines::read(&stored)
            .next()
            .unwrap()
            .unwrap(),
    );
    console.assert_healthy();
}
