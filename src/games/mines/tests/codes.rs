use quadrille_rules::mines::{Difficulty, Standing, Style};

use super::*;
use crate::games::mines::records::CustomBest;

/// Boards, each under its code as a comment.
const FIXTURE: &str = include_str!("../../../../tests/fixtures/expedition/codes.txt");

/// The one on the result.
fn code(rig: &mut Rig) -> String {
    let text = rig.text();
    let (_, rest) = text.split_once("Code ").unwrap();
    rest.split_whitespace().next().unwrap().into()
}

fn follow(code: &str) -> Rig {
    let mut rig = Rig::new();
    rig.settle();
    rig.app.open_link(&format!("#mines={code}")).unwrap();
    rig.wait(30);
    rig
}

#[test]
fn a_typed_code_gives_the_same_board_and_first_cell_with_the_time_to_beat() {
    let mut rig = start();
    rig.press(Buttons::UP | Buttons::LEFT);
    let layout = deal(&mut rig);
    rig.wait(600);
    win(&mut rig);
    rig.shot("mines-result-code");
    let (code, time) = (code(&mut rig), game(&rig).time.to_string());
    let time = &time[..time.len() - 1];

    let mut friend = menu();
    friend.press(Buttons::UP);
    friend.shot("mines-dial-code");
    friend.choose("A code");
    friend.type_text(&code.replace('-', ""));
    friend.assert_shows(&format!("The time to beat is {time}."));
    friend.shot("mines-code");
    friend.press(Buttons::START);
    friend.settle();
    friend.press(Buttons::DOWN);
    friend.shot("mines-friend");
    assert_eq!(deal(&mut friend), layout);

    friend.press(Buttons::START);
    friend.wait_until_saved();
    friend.power_cycle();
    friend.app.open_link(&format!("#mines={code}")).unwrap();
    friend.settle();
    assert_eq!(board(&friend).state(), State::Playing);
    win(&mut friend);
    friend.assert_shows(&format!("You beat your friend's {time}!"));
    assert_eq!(game(&friend).standing, Standing::Repeat);
}

#[test]
fn a_lost_custom_board_has_a_code_with_no_time() {
    let mut rig = menu();
    start_custom(&mut rig, 12, 7, 15);
    let layout = deal(&mut rig);
    lose(&mut rig);
    let mut friend = follow(&code(&mut rig));
    assert_eq!(deal(&mut friend), layout);
    win(&mut friend);
    friend.assert_shows("played again");
}

#[test]
fn a_hint_forfeits_the_time_to_beat() {
    let mut rig = follow(&FIXTURE.lines().next().unwrap()[2..]);
    rig.assert_shows("Beat");
    deal(&mut rig);
    rig.ask_for_hint();
    rig.press(Buttons::B);
    win(&mut rig);
    assert!(!rig.text().contains("friend"));
}

#[test]
fn the_board_of_a_best_replay_keeps_its_code() {
    let mut rig = start();
    let layout = deal(&mut rig);
    win(&mut rig);
    rig.choose("New game");
    deal(&mut rig);
    lose(&mut rig);
    for row in ["Quit", "Records", "Replays", "Best Beginner"] {
        rig.choose(row);
    }
    rig.wait(30);
    rig.press(Buttons::SELECT);
    rig.settle();
    deal(&mut rig);
    lose(&mut rig);
    assert_eq!(deal(&mut follow(&code(&mut rig))), layout);
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    for (code, cause) in [
        ("ABC", "has 14 characters, and this has 3"),
        ("ZZZZZ-ZZZZZ-ZZZZ", "has 18 characters, and this has 14"),
        ("00000-00000-0000", "a character is wrong"),
        ("00000-00000-000U", "the character 'U'"),
    ] {
        let refusal = Rig::new().app.open_link(&format!("#mines={code}"));
        assert!(refusal.as_ref().unwrap_err().contains(cause), "{refusal:?}");
    }
}

#[test]
fn released_codes_deal_the_boards_that_they_did() {
    for entry in FIXTURE.split("; ").skip(1) {
        let (code, board) = entry.split_once('\n').unwrap();
        assert_eq!(
            deal(&mut follow(code)).to_string(),
            board.trim_end().to_owned() + "\n"
        );
    }
}

#[test]
fn up_and_down_choose_the_size_on_the_first_screen() {
    let mut rig = menu();
    rig.assert_shows("Bronze is for under 1:00.");
    rig.shot("mines-dial-0");
    for (turn, size) in (1..).zip(&Difficulty::ALL[1..]) {
        rig.press(Buttons::DOWN);
        assert_eq!(rig.selected()[0], size.name());
        rig.shot(&format!("mines-dial-{turn}"));
    }
    rig.press(Buttons::UP);
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Mines");
    rig.press(Buttons::A);
    assert_eq!(board(&rig).size(), Difficulty::Expert.usual_size());
}

#[test]
fn a_medal_names_the_logic_that_it_was_won_on() {
    let mut rig = menu();
    rig.set("Logic", "Tricky");
    rig.choose("Beginner");
    deal(&mut rig);
    win(&mut rig);
    rig.assert_shows("medal, on Tricky!");
    rig.choose("Quit");
    rig.choose("Records");
    rig.assert_shows(" Tricky");
    rig.shot("mines-medals-tricky");
}

#[test]
fn the_custom_size_won_last_keeps_a_best_time() {
    let mut rig = menu();
    start_custom(&mut rig, 8, 8, 12);
    let mut best = None;
    for (pause, is_best) in [(300, true), (900, false), (0, true)] {
        deal(&mut rig);
        rig.wait(pause);
        win(&mut rig);
        assert_eq!(rig.text().contains("Your best on 8x8/12"), is_best);
        best = if is_best { Some(game(&rig).time) } else { best };
        rig.choose("New game");
        rig.settle();
    }
    let (size, save) = (board(&rig).size(), rig.save());
    assert_eq!(CustomBest::time(save, size, Style::Standard), best);
    assert_eq!(CustomBest::time(save, size, Style::Gentle), None);
    rig.press(Buttons::START);
    rig.choose("Quit");
    rig.assert_shows(&format!("Best {}", best.unwrap()));
    rig.choose("Records");
    rig.choose("Statistics");
    rig.assert_shows("8x8/12");
    rig.shot("mines-custom-best");
}
