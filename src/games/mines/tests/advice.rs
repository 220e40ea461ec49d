use super::*;
use crate::games::mines::sentence::Sentence;
use quadrille_rules::mines::{Action, Face, Goal, Hint, Pattern, Reason, Risk, Standing};
use quadrille_rules::testing::mines::{begun, layout, search, stuck};

const COIN_TOSS: &str = "x..../...../..*../...*./....*";

fn ask(rig: &mut Rig) {
    rig.ask_for_hint();
    rig.wait(2);
    rig.wait_until(|rig| mines(rig).play.coach.finding().is_some());
}

fn hint(rig: &Rig) -> Hint {
    mines(rig).play.coach.hint().unwrap().clone()
}

#[test]
fn when_logic_runs_out_select_shows_the_odds() {
    let mut rig = menu();
    rig.set("Board", "Expert");
    rig.set("Guess-free", "Off");
    rig.choose("Expert");
    let end = loop {
        let end = stuck(deal(&mut rig));
        match end.filter(|end| (150..330).contains(&end.open_cells().count())) {
            Some(end) => break end,
            None => restart(&mut rig),
        }
    };
    let next = |rig: &Rig| {
        let left = end
            .open_cells()
            .iter()
            .filter(|&it| !board(rig).open_cells().contains(it));
        left.min_by_key(|it| it.distance(cursor(rig)))
    };
    while let Some(cell) = next(&rig) {
        press_on(&mut rig, cell, Buttons::A);
    }
    rig.wait(30);
    rig.write_script("mines-stuck");
    rig.ask_for_hint();
    rig.wait_for(Event::Note("odds"));
    let odds = mines(&rig).play.coach.odds().unwrap();
    let (safest, best) = (odds.safest(), odds.risk(odds.safest()));
    let beside = Cell::new((safest.x + 1) % 30, safest.y);
    let there = odds.risk(beside);
    assert!(cursor(&rig) == safest && best > Risk::SAFE);
    rig.assert_shows(&format!("Mine: {best}  ★ {best}"));
    rig.shot("mines-odds");
    rig.press(Buttons::RIGHT);
    match board(&rig).open_cells().contains(beside) {
        true => rig.assert_shows("Mine: -"),
        false => rig.assert_shows(&format!("Mine: {there}")),
    }
    rig.press(Buttons::L);
    rig.shot("mines-odds-zoomed");
    rig.press(Buttons::LEFT);
    rig.press(Buttons::A);
    assert!(board(&rig).open_cells().contains(safest) || board(&rig).is_over());
    assert_eq!(
        rig.events
            .iter()
            .filter(|&&it| it == Event::Note("odds"))
            .count(),
        1
    );
}

#[test]
fn closing_the_odds_leaves_no_shading() {
    let mut rig = resume(&begun(layout(COIN_TOSS)));
    let cells = |rig: &mut Rig| {
        press_on(rig, Cell::new(0, 0), Buttons::NONE);
        rig.wait(40);
        rig.pixels()[240 * 64..240 * 140].to_vec()
    };
    let before = cells(&mut rig);
    ask(&mut rig);
    assert!(cells(&mut rig) != before);
    rig.press(Buttons::B);
    assert!(cells(&mut rig) == before);
}

#[test]
fn a_lost_guess_is_told_its_odds_and_the_replay_shows_them() {
    let mut rig = resume(&begun(layout(COIN_TOSS)));
    press_on(&mut rig, Cell::new(3, 3), Buttons::A);
    await_result(&mut rig);
    let odds = mines(&rig).play.coach.odds().unwrap();
    let (taken, best) = (odds.risk(Cell::new(3, 3)), odds.risk(odds.safest()));
    rig.assert_shows(&format!(" {taken} "));
    rig.shot("mines-lost-guess");
    rig.choose("Show the odds");
    rig.wait_until(|rig| rig.saw(Event::Note("odds")));
    rig.assert_shows(&format!("★ {best}"));
    rig.press(Buttons::B);
    rig.choose("Watch replay");
    rig.wait(10);
    rig.frame(Buttons::R);
    rig.wait_for(Event::Note("odds"));
    rig.assert_shows(&format!("★ {best}"));
    rig.shot("mines-replay-odds");
    (0..2).for_each(|_| rig.press(Buttons::B));
    rig.assert_shows(&format!(" {taken} "));
}

#[test]
fn select_walks_a_chain_from_its_start() {
    let mut rig = resume(&begun(layout("x..../...../...../...*./.....")));
    ask(&mut rig);
    rig.assert_shows("This is a mine: the 1 touches no other covered cell.");
    let mine = hint(&rig).cell;
    ask(&mut rig);
    rig.assert_shows("This cell is safe: the 1 beside it already has its mine.");
    assert_eq!(hint(&rig).premises, [(mine, true)]);
    rig.shot("mines-chain");
}

#[test]
fn hints_alone_clear_expert_and_mark_the_game_as_assisted() {
    let mut rig = menu();
    rig.set("Board", "Expert");
    rig.choose("Expert");
    rig.settle();
    rig.write_script("mines-expert");
    deal(&mut rig);
    for turn in 0.. {
        ask(&mut rig);
        if turn == 60 || matches!(hint(&rig).reason, Reason::Pair { .. }) {
            rig.wait(30);
            rig.shot(if turn == 60 {
                "mines-hint"
            } else {
                "mines-hint-pair"
            });
        }
        rig.press(Buttons::A);
        if board(&rig).is_over() {
            break;
        }
    }
    assert_eq!(
        (board(&rig).state(), game(&rig).standing),
        (State::Won, Standing::Hinted)
    );
}

#[test]
fn a_hint_points_out_a_wrong_flag_and_survives_the_power_switch() {
    let mut game = begun(layout("x....../......./......./*..*..*/......."));
    game.act(Action::Flag, Cell::new(4, 3));
    let mut rig = resume(&game);
    // Zooming on the very next frame must not get in the way of the mark.
    rig.ask_for_hint();
    rig.press(Buttons::L);
    rig.wait_until_saved();
    rig.wait(10);
    rig.assert_shows("A 1-1. This flag is wrong");
    rig.press(Buttons::A);
    assert_eq!(board(&rig).face(Cell::new(4, 3)), Face::Covered);
    rig.power_cycle();
    rig.open_game("Mines");
    rig.choose("Continue");
    rig.assert_shows("Assisted");
}

#[test]
fn the_mine_count_is_given_as_a_reason() {
    let mut rig = resume(&begun(layout("x..../...../...../...**/...*.")));
    ask(&mut rig);
    while rig.text().contains("Next") {
        ask(&mut rig);
    }
    rig.assert_shows("by the total mine count");
}

#[test]
fn every_reason_is_short_enough_for_the_panel() {
    // Three lines hold about 150 characters; wrapping wastes some.
    const LONGEST: usize = 132;
    let pair = Reason::Pair {
        needy: 4,
        sated: 4,
        shared: 2,
        pattern: Some(Pattern::ReducedOneTwo),
    };
    let found = search(
        &begun(layout("x..../...../...../...*./.....")).board,
        Goal::SafeCell,
    );
    for reason in [
        Reason::Single(8),
        pair,
        Reason::Total { left: 8 },
        Reason::Cases,
        Reason::MineCount { left: 1015 },
    ] {
        for is_mine in [false, true] {
            let hint = &Hint {
                reason,
                is_mine,
                ..found.clone().unwrap()
            };
            let text = Sentence {
                hint,
                is_wrong_flag: true,
            }
            .to_string();
            assert!(text.len() <= LONGEST, "{text}");
        }
    }
}

#[test]
fn start_leads_from_the_explanation_of_a_loss_back_to_its_result() {
    let mut rig = start();
    deal(&mut rig);
    lose(&mut rig);
    rig.wait(120);
    rig.choose("Show safe cell");
    rig.assert_shows("Close");
    rig.press(Buttons::START);
    assert_eq!(rig.screen(), "result");
}
