use super::Party;
use crate::preferences::Theme;
use crate::save::settings::Settings;
use crate::testing::Rig;
use crate::ui::Cue;
use crate::{Buttons, Event};

/// A console on which everything that can be set differently is.
pub(super) fn odd_one(seat: usize) -> Rig {
    let mut settings = Settings {
        theme: Theme::ALL[seat],
        repeat_delay: Settings::DEFAULT.repeat_delay + seat as u8,
        shakes_and_flashes: seat.is_multiple_of(2),
        ..Settings::DEFAULT
    };
    if seat == 1 {
        settings.mapping.assign(0, Buttons::L);
    }
    Rig::with_save(|save| save.put(&settings))
}

#[test]
fn all_name_the_same_winners_on_a_bad_cable_whatever_their_settings() {
    for (seed, consoles, fill) in [
        (1, 2, "None"),
        (2, 3, "Fill to 4"),
        (3, 4, "None"),
        (4, 2, "Fill to 4"),
    ] {
        let mut party = Party::of((0..consoles).map(odd_one).collect(), seed);
        party.wire.frames_a_fault = 10;
        party.set(2, "Frantic");
        party.set(3, fill);
        party.start();
        party.wait(130);
        party.shot(1, &format!("match-{seed}"));
        party.steer_to_the_result();
        let Some(&Event::Number("round", winner)) = party.rounds().last() else {
            panic!("no round was played");
        };
        for seat in 0..consoles {
            let title = match winner as usize {
                winner if winner == seat + 1 => "YOU WIN".into(),
                winner if winner > consoles => "COMPUTER WINS".into(),
                winner => format!("PLAYER {winner} WINS"),
            };
            party.assert_shows(seat, &title);
            party.assert_shows(seat, "3 rounds");
            assert!(!party.rigs[seat].saw(Event::Unlinked));
        }
        party.shot(0, &format!("result-{seed}"));
    }
}

#[test]
fn a_turn_is_made_two_frames_after_its_press() {
    let mut party = Party::new(2, 5);
    party.start();
    party.wait(125);
    let frames = (0..10).position(|_| {
        party.frame(|seat, _| [Buttons::UP | Buttons::LEFT, Buttons::NONE][seat]);
        party.rigs[0].cues.contains(&Cue::Turn)
    });
    assert_eq!(frames, Some(2));
}

#[test]
fn a_rematch_takes_a_press_from_each_and_the_tally_goes_on() {
    let mut party = Party::new(2, 6);
    let mut wins = [0, 0];
    party.start();
    for _ in 0..2 {
        party.steer_to_the_result();
        let Some(&Event::Number("round", winner)) = party.rounds().last() else {
            panic!("no round was played");
        };
        wins[winner as usize - 1] += 1;
        party.assert_shows(0, &format!("You ★{}   2P ★{}", wins[0], wins[1]));
        party.assert_shows(1, &format!("1P ★{}   You ★{}", wins[0], wins[1]));
        party.press(1, Buttons::A);
        party.wait(60);
        party.assert_shows(0, "Player 2 wants a rematch");
        party.shot(1, "rematch");
        party.press(0, Buttons::A);
        party.wait_for_screen("snake");
    }
}

#[test]
fn one_pause_stops_all_until_its_owner_resumes_or_anyone_leaves() {
    let mut party = Party::new(3, 7);
    party.start();
    party.wait(120);
    party.press(2, Buttons::START);
    party.press(0, Buttons::START);
    party.wait(600);
    party.assert_shows(0, "Player 3 has paused");
    party.assert_shows(2, "Everyone waits for you");
    party.shot(0, "paused");
    assert_eq!(party.rounds(), []);
    party.press(2, Buttons::A);
    party.wait_for_screen("snake");

    party.press(2, Buttons::START);
    party.press(1, Buttons::SELECT);
    party.press(1, Buttons::DOWN);
    party.press(1, Buttons::A);
    party.wait_for_screen("link");
    party.assert_shows(0, "Player 2 has left");
    assert!(party.rigs.iter().all(|rig| rig.saw(Event::Unlinked)));
    party.text(2);
    party.press_where(|seat| seat != 1, Buttons::A);
    party.start();
}

#[test]
fn every_console_sees_a_dash_begin_and_end() {
    let mut party = Party::new(2, 8);
    party.start();
    party.wait(100);
    let dashers = |party: &Party| {
        let seen = |rig: &Rig| [0, 1].map(|seat| rig.app.games().snake().game.is_dashing(seat));
        Vec::from_iter(party.rigs.iter().map(seen))
    };
    party.play_until(
        |rig| rig.app.games().snake().game.is_dashing(1),
        |seat, _| [Buttons::NONE, Buttons::A][seat],
    );
    assert_eq!(dashers(&party), [[false, true]; 2]);
    party.wait(10);
    assert_eq!(dashers(&party), [[false; 2]; 2]);
}

#[test]
fn games_that_differ_end_with_a_message_and_no_winner() {
    let mut party = Party::new(3, 8);
    party.start();
    party.wait(125);
    // As if this console had misread a turn.
    let crate::games::Session::Snake(snake) = &mut party.rigs[1].app.games_mut().session else {
        panic!("Snake is not open")
    };
    snake.game.misread_turn();
    party.wait_for_screen("link");
    for seat in 0..3 {
        party.assert_shows(seat, "OUT OF STEP");
        assert!(party.rigs[seat].saw(Event::Unlinked));
    }
    assert_eq!(party.rounds(), []);
}
