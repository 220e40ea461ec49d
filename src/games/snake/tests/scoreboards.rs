//! The endless game's scores, and which scoreboard gives way.

use super::*;

#[test]
fn a_score_survives_the_power_going_before_it_is_signed() {
    let mut rig = start(Setup::DEFAULT);
    rig.press(Buttons::START);
    rig.press(Buttons::B);
    let score = score_and_crash(&mut rig, 13);
    rig.wait_for(Event::Screen("snake-initials"));
    rig.settle();
    rig.press(Buttons::UP);
    rig.power_cycle();
    assert_eq!(saved_board(&rig, Setup::DEFAULT), [format!("AAA {score}")]);
    assert!(rig.save().get::<Unfinished>().is_none());
}

/// On the question that follows a score on a forty-first combination.
fn overflow_the_scoreboards() -> (Rig, Setup) {
    let mut rig = open(|save| {
        fill(save);
        save.remove::<Unfinished>();
        save.remove::<Options>();
    });
    let oldest = rig
        .save()
        .get_or_default::<Scores>()
        .setup(MAX_BOARDS - 1)
        .unwrap();
    rig.choose("Endless");
    score_and_crash(&mut rig, 13);
    rig.wait_for(Event::Screen("snake-initials"));
    rig.settle();
    rig.press(Buttons::START);
    rig.assert_shows(&oldest.to_string());
    (rig, oldest)
}

#[test]
fn a_scoreboard_gives_way_only_if_the_player_says_so() {
    for (answer, gives_way) in [("Keep it", false), ("Replace it", true)] {
        let (mut rig, oldest) = overflow_the_scoreboards();
        rig.shot("snake-full");
        rig.choose(answer);
        assert_eq!(rig.screen(), "result");
        assert_eq!(saved_board(&rig, oldest).is_empty(), gives_way);
        assert_eq!(saved_board(&rig, Setup::DEFAULT).is_empty(), !gives_way);
    }
}

#[test]
fn a_question_cut_short_by_the_power_loses_nothing_and_is_asked_again() {
    let (mut rig, oldest) = overflow_the_scoreboards();
    rig.power_cycle();
    assert_eq!(
        rig.save().get_or_default::<Scores>().board_count(),
        MAX_BOARDS + 1
    );
    rig.open_game("Snake");
    rig.choose("Endless");
    rig.assert_shows(&oldest.to_string());
    rig.choose("Replace it");
    wait_for_go(&mut rig);
    assert_eq!(saved_board(&rig, Setup::DEFAULT).len(), 1);
}

#[test]
fn starting_a_game_makes_its_board_the_most_recently_played() {
    let mut rig = open(|save| {
        fill(save);
        save.remove::<Unfinished>();
        let setup = save
            .get_or_default::<Scores>()
            .setup(MAX_BOARDS - 1)
            .unwrap();
        save.put(&Options {
            setup,
            ..Options::DEFAULT
        });
    });
    rig.choose("Endless");
    wait_for_go(&mut rig);
    assert_eq!(
        rig.save().get_or_default::<Scores>().setup(0),
        Some(setup_of(&rig))
    );
}

#[test]
fn a_score_too_small_to_sign_is_kept_without_a_fuss_and_shows_what_to_aim_at() {
    let mut rig = start(Setup::DEFAULT);
    rig.assert_shows("Bronze at 120");
    let score = score_and_crash(&mut rig, 4);
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("Bronze at 120");
    rig.shot("snake-small-score");
    assert!(!rig.saw(Event::Screen("snake-initials")) && !rig.cues.contains(&Cue::Record));
    assert_eq!(saved_board(&rig, Setup::DEFAULT), [format!("AAA {score}")]);
}
