//! Two and four ROMs on mGBA's link driver.

use quadrille::save::{STORAGE_SIZE, Save};
use quadrille_emulator::link::Party;
use quadrille_emulator::{Console, FRAME_CYCLES, Keys, Script, full_save};

const SERIAL_CONTROL: u32 = 0x0400_0128;
const SERIAL_ERROR: u16 = 1 << 6;
const PORT_MODE: u32 = 0x0400_0134;
const PORT_OFF: u16 = 0x8000;

fn assert_healthy(party: &Party) {
    party.consoles().iter().for_each(Console::assert_healthy);
}

fn blank(count: usize) -> Vec<Console> {
    (0..count).map(|_| Console::new()).collect()
}

#[test]
fn the_script_starts_a_match_on_two_three_or_four_consoles() {
    for count in 2..=4 {
        let party = Party::in_a_match(count);
        assert_eq!(party.agreed("linked"), [format!("linked {count}")]);
        assert!(party.consoles().iter().all(|it| it.screen() == "snake"));
    }
}

#[test]
fn a_match_is_played_to_the_end_through_damage_and_a_cut() {
    for count in [2, 4] {
        let mut party = Party::in_a_match(count);
        party.frames_a_fault = 10;
        party.wait(130);
        party.is_cut = true;
        party.wait(200);
        assert!(party.consoles().iter().all(|it| it.screen() == "link-held"));
        party.is_cut = false;
        party.steer_until("result");
        party.wait(120);
        assert!(party.agreed("round").len() >= 3);
        let winners = party
            .consoles()
            .iter()
            .filter_map(|it| it.frame_of("won snake"));
        assert_eq!(winners.count(), 1);
        assert_eq!(party.agreed("unlinked").len(), 0);

        party.is_cut = true;
        party.wait(660);
        assert_eq!(party.agreed("unlinked").len(), 1);
        assert_healthy(&party);
    }
}

#[test]
fn a_race_is_run_to_the_end() {
    for count in [2, 4] {
        // A race on Swap's first board, which is won by the moves that the cursor offers.
        let mut party = Party::starting(blank(count), "rrr");
        party.steer_until("swap");
        party.wait(30);
        party.play(count - 1, "AAAA");
        party.wait(260);
        assert!(party.consoles().iter().all(|it| it.screen() == "result"));
        let winners = party
            .consoles()
            .iter()
            .map(|it| it.frame_of("won race").is_some());
        assert!(winners.eq((0..count).map(|place| place == count - 1)));
        assert_healthy(&party);
    }
}

fn screens(party: &Party) -> Vec<&str> {
    party.consoles().iter().map(Console::screen).collect()
}

#[test]
fn three_consoles_leave_the_lobby_in_any_order_and_meet_again() {
    for order in [[1, 0], [0, 1], [2, 0], [0, 2], [1, 2], [2, 1]] {
        let mut party = Party::in_the_lobby(blank(3));
        party.wait(40);
        for place in order {
            party.play(place, "B");
            party.wait(60);
            assert_eq!(screens(&party)[place], "home");
        }
        order.into_iter().for_each(|place| party.play(place, "A"));
        party.wait(60);
        party.all_play(&Script::spelled("A.").0);
        party.wait(30);
        assert_eq!(party.agreed("linked"), ["linked 3"], "{order:?}");
        assert_healthy(&party);
    }
}

#[test]
fn going_home_from_a_game_tells_the_others() {
    let mut party = Party::in_a_match(3);
    let home = Keys::A | Keys::B | Keys::START | Keys::SELECT;
    for keys in [Keys::START, Keys::SELECT, home] {
        party.step(|place| if place == 1 { keys } else { Keys::NONE });
        party.wait(30);
    }
    assert_eq!(screens(&party), ["link", "home", "link"]);
    assert_eq!(party.agreed("unlinked").len(), 1);
    assert_healthy(&party);
}

/// While one port is off, mGBA runs windows at top speed, and its driver can stall.
#[test]
fn a_console_outside_link_play_keeps_its_port_on_and_holds_nobody_up() {
    let is_on = |it: &mut Console| it.register(PORT_MODE) & PORT_OFF == 0;
    let mut alone = Console::new();
    alone.wait(40);
    assert!(is_on(&mut alone));

    let mut party = Party::in_the_lobby(blank(3));
    party.wait(40);
    party.play(2, "B");
    party.wait(60);
    assert!(party.visit(2, is_on));
    (0..2).for_each(|place| party.play(place, "A"));
    party.wait(30);
    assert_eq!(screens(&party), ["snake", "snake", "home"]);
    assert_healthy(&party);
}

#[test]
fn a_port_that_falls_silent_is_reset_before_the_game_is_held() {
    let mut party = Party::in_a_match(2);
    for place in [1, 0] {
        party.visit(place, |it| it.set_register(PORT_MODE, PORT_OFF));
        party.wait(40);
    }
    assert_eq!(party.agreed("screen link-held").len(), 0);
    assert_healthy(&party);
}

#[test]
fn a_port_is_reset_after_its_error_bit() {
    let mut party = Party::in_a_match(2);
    let has_failed = |it: &mut Console| it.register(SERIAL_CONTROL) & SERIAL_ERROR != 0;
    for place in [1, 0] {
        // mGBA never sets the bit, but keeps one that is written while the port is off.
        party.visit(place, |it| {
            let control = it.register(SERIAL_CONTROL) & !0x80;
            it.set_register(PORT_MODE, PORT_OFF);
            it.set_register(SERIAL_CONTROL, control | SERIAL_ERROR);
            it.set_register(PORT_MODE, 0);
            assert!(has_failed(it));
        });
        party.wait(3);
        assert!(!party.visit(place, has_failed));
        party.wait(30);
    }
    assert_eq!(party.agreed("screen link-held").len(), 0);
    assert_healthy(&party);
}

fn levels(sram: &[u8]) -> Vec<quadrille::craters::Level> {
    let mut memory: [u8; STORAGE_SIZE] = sram.try_into().unwrap();
    let mut save = Box::new(Save::new());
    save.load(&mut memory);
    save.levels().collect()
}

#[test]
fn a_level_is_sent_and_saved() {
    for count in [2, 4] {
        let mut consoles = blank(count);
        consoles[1] = Console::with_save(&full_save());
        let mut party = Party::starting(consoles, "l");
        party.frames_a_fault = 10;
        party.play(1, "..A    ");
        party.all_play(&Script::spelled("dA  ").0);
        let sent = levels(&full_save()).remove(0);
        for place in (0..count).filter(|&place| place != 1) {
            assert_eq!(
                levels(party.consoles()[place].sram()),
                std::slice::from_ref(&sent)
            );
        }
        assert_healthy(&party);
    }
}

#[test]
fn the_link_takes_at_most_six_percent_of_a_frame() {
    let mut party = Party::in_a_match(4);
    party.wait(60);
    party.each(Console::start_profiling);
    party.wait(100);
    let worst = party.link_load().percentile(100);
    assert!(
        (FRAME_CYCLES / 40..=FRAME_CYCLES * 6 / 100).contains(&worst),
        "{worst} cycles"
    );
    let entry = quadrille::App::costs().find(|entry| entry.name == "LINK");
    assert!(worst as i32 <= entry.unwrap().cycles);
}
