use super::*;
use crate::games::mines::records::{History, Statistics};
use crate::ui::Cue;
use quadrille_rules::mines::{Difficulty, Face, Style, Time};
use quadrille_rules::testing::mines::{begun, layout, size};

fn beginner_table(rig: &Rig) -> Statistics {
    rig.save()
        .get_at::<Statistics>((Difficulty::Beginner, Style::Standard))
        .unwrap_or_default()
}

#[test]
fn a_win_sets_records_and_is_kept() {
    let mut rig = start();
    rig.shot("mines-start");
    rig.wait(2);
    deal(&mut rig);
    assert!(rig.saw(Event::Note("dealing")) && rig.saw(Event::Note("dealt")));
    play_well(&mut rig, 6);
    rig.shot("mines-beginner");
    win(&mut rig);
    rig.assert_shows("NEW RECORD!");
    rig.write_script("mines-win");
    rig.shot("mines-win");
    assert!(rig.saw(Event::Won("mines")) && rig.cues.contains(&Cue::Record));
    let after_win = rig
        .events
        .iter()
        .skip_while(|&&it| it != Event::Won("mines"));
    assert_eq!(after_win.filter(|&&it| it == Event::Saved).count(), 1);
    let (time, three_bv) = (game(&rig).time, board(&rig).layout().three_bv());
    rig.assert_shows(&format!("Time ★ {time} 3BV {three_bv} "));

    rig.power_cycle();
    assert_eq!(beginner_table(&rig).times, [time]);
    assert_eq!(rig.save().get_or_default::<History>().count(), 1);
    rig.open_game("Mines");
    assert!(!rig.text().contains("Continue"));
}

#[test]
fn a_loss_is_analysed_and_can_be_undone_but_then_sets_no_record() {
    let mut rig = start();
    deal(&mut rig);
    play_well(&mut rig, 3);
    lose(&mut rig);
    rig.assert_shows("A safe cell could have been deduced.");
    rig.write_script("mines-loss");
    rig.shot("mines-loss");
    assert!(rig.saw(Event::Lost("mines")) && rig.cues.contains(&Cue::Explosion));

    rig.choose("Show safe cell");
    rig.wait(30);
    while rig.text().contains("Next") {
        rig.press(Buttons::SELECT);
    }
    rig.assert_shows("This cell is safe");
    rig.shot("mines-explain");
    rig.press(Buttons::B);
    rig.choose("Undo");
    assert_eq!(
        (rig.screen(), board(&rig).state()),
        ("mines", State::Playing)
    );
    win(&mut rig);
    rig.assert_shows("Assisted, so it sets no record.");
    let table = beginner_table(&rig);
    assert_eq!((table.games, table.wins, table.times.len()), (1, 0, 0));
}

#[test]
fn an_unfinished_game_comes_back_after_a_pause_or_a_rest() {
    for rests in [false, true] {
        let mut rig = start();
        deal(&mut rig);
        play_well(&mut rig, 4);
        if rests {
            rig.wait(150);
        } else {
            rig.press(Buttons::START);
            rig.shot("mines-pause");
        }
        let (before, at) = (game(&rig).clone(), cursor(&rig));
        rig.wait(60);
        assert_eq!(
            game(&rig).time == before.time,
            !rests,
            "pausing stops the clock"
        );
        rig.power_cycle();
        rig.open_game("Mines");
        rig.choose("Continue");
        assert_eq!(
            (board(&rig), &game(&rig).moves, cursor(&rig)),
            (&before.board, &before.moves, at)
        );
        assert!(game(&rig).time.0.abs_diff(before.time.0) < 8);
    }
}

#[test]
fn pausing_hides_the_board() {
    let paused = |rows: &str| {
        let mut rig = resume(&begun(layout(rows)));
        rig.press(Buttons::START);
        rig.wait(60);
        rig.pixels()
    };
    // Wide enough to show on each side of the pause menu.
    let (near, far) = ("x..*...........", "x.............*");
    let rows = |top: &str| format!("{top}/{}/*.*............", ["..............."; 7].join("/"));
    assert!(paused(&rows(near)) == paused(&rows(far)));
}

#[test]
fn a_new_game_asks_before_it_replaces_an_unfinished_one() {
    let mut rig = start();
    deal(&mut rig);
    rig.press(Buttons::START);
    rig.choose("Quit");
    rig.choose("Beginner");
    rig.assert_shows("unfinished game will be lost");
    rig.choose("Start a new game");
    assert!(!board(&rig).is_dealt() && rig.save().get::<Latest>().is_none());
}

#[test]
fn the_cursor_wraps_and_jumps() {
    let mut rig = resume(&begun(layout(
        "x.......*/........./........*/........./*.*....*.",
    )));
    rig.press(Buttons::LEFT | Buttons::UP);
    assert_eq!(cursor(&rig), Cell::new(8, 4));
    rig.press(Buttons::RIGHT | Buttons::DOWN);
    for (button, x, y) in [
        (Buttons::DOWN, 0, 4),
        (Buttons::RIGHT, 1, 4),
        (Buttons::RIGHT, 2, 4),
        (Buttons::RIGHT, 7, 4),
    ] {
        rig.press(Buttons::R | button);
        assert_eq!(cursor(&rig), Cell::new(x, y));
    }
}

#[test]
fn question_marks_are_an_option() {
    for (option, face) in [("Off", Face::Covered), ("On", Face::Question)] {
        let mut rig = menu();
        rig.set("? marks", option);
        rig.choose("Beginner");
        rig.press(Buttons::B);
        rig.press(Buttons::A);
        rig.press(Buttons::B);
        assert_eq!(board(&rig).face(cursor(&rig)), face);
        assert!(!rig.saw(Event::Note("dealing")));
    }
}

#[test]
fn the_clock_ticks_if_asked_and_chirps_before_the_best_time() {
    let mut rig = Rig::with_save(|save| {
        let table = Statistics {
            times: [Time(330)].into(),
            ..Statistics::default()
        };
        save.put_at((Difficulty::Beginner, Style::Standard), &table);
    });
    rig.open_game("Mines");
    rig.set("Clock tick", "On");
    rig.choose("Beginner");
    deal(&mut rig);
    let heard = |rig: &Rig, cue| rig.cues.iter().filter(|&&it| it == cue).count();
    rig.wait(130);
    assert_eq!((heard(&rig, Cue::Tick), heard(&rig, Cue::Chirp)), (2, 0));
    rig.shot("mines-pace");
    rig.wait(500);
    assert_eq!(heard(&rig, Cue::Chirp), 3);
}

#[test]
fn the_densest_expert_board_is_dealt() {
    let mut rig = menu();
    start_custom(&mut rig, 30, 16, 170);
    rig.settle();
    rig.write_script("mines-dense");
    assert_eq!(deal(&mut rig).size(), size("30x16/170"));
    play_well(&mut rig, 150);
    rig.shot("mines-dense");
}

#[test]
fn a_slow_deal_shows_progress_and_can_be_cancelled() {
    let mut rig = menu();
    start_custom(&mut rig, 32, 32, 362);
    let is_slow = |rig: &mut Rig| {
        rig.press(Buttons::A);
        rig.wait(28);
        if !board(rig).is_dealt() {
            return true;
        }
        rig.press(Buttons::START);
        rig.choose("Restart");
        rig.choose("Restart");
        rig.settle();
        false
    };
    assert!((0..400).any(|_| is_slow(&mut rig)));
    let shown = rig.app.canvas().interface.lines(None).join(" ");
    assert!(shown.contains("Dealing"), "{shown}");
    rig.press(Buttons::B);
    rig.wait(200);
    assert!(!board(&rig).is_dealt() && !rig.text().contains("Dealing"));
}

#[test]
fn one_press_can_flood_and_win_the_largest_board() {
    let mut rig = menu();
    start_custom(&mut rig, 32, 32, 1);
    rig.settle();
    deal(&mut rig);
    assert!(board(&rig).open_cells().count() > 1000);
    win(&mut rig);
    rig.assert_shows("Your best on 32x32/1");
    rig.write_script("mines-flood");
}

/// However the picture was reached, it must be what drawing afresh gives.
#[test]
fn ripples_and_scrolling_leave_no_stale_cell() {
    let mut rig = menu();
    start_custom(&mut rig, 32, 32, 90);
    deal(&mut rig);
    for zoom in ["mines-large", "mines-zoomed"] {
        play_well(&mut rig, 25);
        press_on(&mut rig, Cell::new(0, 31), Buttons::NONE);
        rig.wait(100);
        rig.shot(zoom);
        // The rows below the status bar, and above the cursor.
        let cells = |rig: &Rig| rig.pixels()[240 * 16..240 * 136].to_vec();
        let before = cells(&rig);
        rig.press(Buttons::L);
        rig.press(Buttons::L);
        rig.wait(40);
        assert!(before == cells(&rig), "{zoom}");
        rig.press(Buttons::L);
    }
}
