use super::*;
use crate::games::craters::my_levels::tests::largest;

/// In the editor, with the cursor in the middle and walls to paint.
fn editing(text: &str) -> Rig {
    with_level(&level(text), "Edit")
}

fn use_tool(rig: &mut Rig, name: &str) {
    tap(rig, "s");
    rig.choose(name);
}

#[test]
fn a_level_is_built_won_kept_and_shared() {
    let mut rig = shelf_of(&[]);
    rig.shot("shelf-empty");
    tap(&mut rig, "A");
    rig.shot("shelf-new");
    rig.choose("Blank level");
    rig.assert_shows("No start yet");
    rig.shot("editor-blank");
    assert_eq!(rig.screen(), "editor");
    rig.write_script("craters-editor");

    tap(&mut rig, "uulll (rrrrrrddddlllllluuu) S");
    rig.assert_shows("needs a start and a flag");
    tap(&mut rig, "A R rdA");
    rig.assert_shows("No flag yet");
    tap(&mut rig, "R rrrrA R lA RR lA L lA R ru (rl) dd (r)");
    rig.assert_shows("Not won yet");
    rig.shot("editor-built");
    let built = "........./.#######./.#..OO.#./.#@$O*F#./.#..OO.#./.#######./.........";
    assert_eq!(grid(&rig), built);

    tap(&mut rig, "S");
    assert_eq!(rig.screen(), "craters");
    rig.settle();
    tap(&mut rig, "rrrr");
    // A thumb that goes on tapping must not paint over the proof.
    (0..40).for_each(|_| tap(&mut rig, "A"));
    rig.assert_shows("Share Name Keep editing");
    rig.shot("editor-test-won");
    rig.choose("Share");
    assert_eq!(rig.screen(), "share");
    tap(&mut rig, "B");
    rig.choose("Keep editing");
    rig.assert_shows("Won in 4");
    use_tool(&mut rig, "Leave");
    tap(&mut rig, "A");
    rig.choose("Share");
    rig.wait(40);
    rig.shot("share-qr");
    rig.write_script("craters-share");

    rig.power_cycle();
    let level = first_level(&rig);
    assert_eq!(
        (level.name(), level.best, level.draft),
        ("Level 1", Some(4), false)
    );
    assert_eq!(grid(&rig), built);
}

#[test]
fn a_stroke_stops_at_the_edge_and_is_one_step_of_undo() {
    let mut rig = editing("draft: yes/.....");
    tap(&mut rig, "(rrrr) rA");
    assert_eq!(grid(&rig), "#.###");
    tap(&mut rig, "BB");
    assert_eq!(grid(&rig), ".....");
    use_tool(&mut rig, "Redo");
    assert_eq!(grid(&rig), "..###");
    rig.shot("editor-menu");
}

#[test]
fn a_change_clears_the_proof_and_undo_brings_it_back() {
    let mut rig = editing(STROLL);
    tap(&mut rig, "llA");
    assert_eq!(
        first_level(&rig),
        level(STROLL),
        "a wall on a wall is no change"
    );
    tap(&mut rig, "rA");
    assert_eq!(first_level(&rig).best, None);
    tap(&mut rig, "B");
    assert_eq!(first_level(&rig), level(STROLL));
}

#[test]
fn a_draft_survives_a_power_cut_a_moment_after_the_press() {
    let mut rig = editing("@.F");
    tap(&mut rig, "A");
    rig.power_cycle();
    assert_eq!(grid(&rig), "@#F");
}

#[test]
fn a_test_comes_back_to_the_same_spot_with_its_undo() {
    let mut rig = editing("@...F");
    tap(&mut rig, "ArS");
    rig.settle();
    tap(&mut rig, "S");
    assert_eq!(rig.screen(), "editor");
    tap(&mut rig, "A");
    assert_eq!(grid(&rig), "@.##F");
    tap(&mut rig, "BB");
    assert_eq!(grid(&rig), "@...F");
}

#[test]
fn a_tile_is_picked_up_with_its_fuse_or_erased() {
    let mut rig = editing("draft: yes/fuses: 42/~.B..");
    use_tool(&mut rig, "Pick up");
    tap(&mut rig, "rA rr");
    rig.press(Buttons::L | Buttons::R);
    tap(&mut rig, "rA l");
    use_tool(&mut rig, "Erase");
    assert_eq!(first_level(&rig), level("draft: yes/fuses: 42 42/.~BB."));
}

#[test]
fn one_ways_turn_and_follow_the_stroke() {
    let mut rig = editing("draft: yes/.../.>./...");
    use_tool(&mut rig, "Turn one-way");
    assert_eq!(grid(&rig), ".../.v./...");
    tap(&mut rig, "B A");
    assert_eq!(grid(&rig), ".../.<./...");
    tap(&mut rig, "r (ull)");
    assert_eq!(grid(&rig), "<<</.<^/...");
}

#[test]
fn a_fuse_is_set_within_its_range_or_left_as_it_was() {
    let mut rig = editing("fuses: 5/@BF");
    let fuse = |rig: &Rig| first_level(rig).board().bombs()[0].fuse;
    use_tool(&mut rig, "Set fuse");
    tap(&mut rig, "rruu");
    rig.shot("editor-fuse");
    tap(&mut rig, "A");
    assert_eq!(fuse(&rig), 27);
    tap(&mut rig, "A llll B");
    assert_eq!(fuse(&rig), 27);
    tap(&mut rig, "A rrrrrrrrr A");
    assert_eq!(fuse(&rig), 99);
}

#[test]
fn resizing_loses_nothing_until_it_is_confirmed_and_can_be_undone() {
    let mut rig = editing("@*F");
    use_tool(&mut rig, "Resize");
    tap(&mut rig, "lll rrr d");
    rig.shot("editor-resize");
    tap(&mut rig, "A");
    assert_eq!(grid(&rig), "@*F./....");
    use_tool(&mut rig, "Slide all");
    tap(&mut rig, "rd A");
    assert_eq!(grid(&rig), "..../.@*F");
    tap(&mut rig, "BB");
    assert_eq!(grid(&rig), "@*F");
    use_tool(&mut rig, "Resize");
    tap(&mut rig, &("rd".repeat(20) + "A"));
    assert_eq!(grid(&rig).len(), 15 * 9 + 8);
}

#[test]
fn the_largest_level_takes_no_more_bombs_and_every_panel_fits() {
    let mut rig = with_level(&largest(0), "Edit");
    rig.assert_shows("Won in 65535");
    rig.shot("editor-largest");
    for corner in ["", "uuuulllllll", "ul"] {
        tap(&mut rig, corner);
        tap(&mut rig, &"R".repeat(13));
        tap(&mut rig, "s");
        rig.shot("editor-largest-menu");
        tap(&mut rig, "s");
    }
    tap(&mut rig, "LA LLLA");
    rig.assert_shows("At most 16 bombs");
}

#[test]
fn a_name_is_typed_and_outlives_undo() {
    let mut rig = editing("name: Old/@.F");
    tap(&mut rig, "A");
    use_tool(&mut rig, "Name");
    tap(&mut rig, "BBB S");
    assert_eq!(rig.screen(), "name-level", "a name cannot be empty");
    rig.type_text("Nw");
    tap(&mut rig, "L");
    rig.type_text("e");
    rig.shot("naming");
    tap(&mut rig, "S B");
    assert_eq!((first_level(&rig).name(), &*grid(&rig)), ("New", "@.F"));
}

#[test]
fn the_first_key_replaces_a_name_that_is_only_a_number() {
    for (keys, name) in [("A", "A"), ("BA", "A"), ("RA", "Level 1a")] {
        let mut rig = with_level(&level("name: Level 1/@.F"), "Rename");
        rig.shot("name-selected");
        tap(&mut rig, keys);
        tap(&mut rig, "S");
        assert_eq!(first_level(&rig).name(), name);
    }
}

#[test]
fn a_rectangle_is_filled_in_any_direction_and_is_one_step_of_undo() {
    let mut rig = editing("draft: yes/...../...../.....");
    use_tool(&mut rig, "Rectangle");
    tap(&mut rig, "rrrrd lllu u");
    rig.assert_shows("Rectangle: 2×2");
    rig.shot("editor-rectangle");
    tap(&mut rig, "A");
    assert_eq!(grid(&rig), ".##../.##../.....");
    tap(&mut rig, "B");
    assert_eq!(grid(&rig), "...../...../.....");
    use_tool(&mut rig, "Rectangle");
    tap(&mut rig, "rdB A");
    assert_eq!(grid(&rig), "...../..#../.....");
}

#[test]
fn check_finds_a_shortcut_and_plays_it_back_without_proving_the_level() {
    let mut rig = editing("best: 9/@.$.O.F/.......");
    use_tool(&mut rig, "Check");
    rig.wait(30);
    rig.assert_shows("A shortcut!");
    rig.shot("check-shortcut");
    tap(&mut rig, "A");
    rig.wait(300);
    rig.assert_shows("Again");
    tap(&mut rig, "B");
    rig.assert_shows("Par: 6");
    tap(&mut rig, "B");
    assert_eq!((rig.screen(), first_level(&rig).best), ("editor", Some(9)));
}

#[test]
fn check_goes_on_past_its_first_win_to_par_and_marks_what_that_never_touches() {
    let mut rig = editing(
        "solution: rlrlrlrlrdldludllllluullrruurrrrrrdrdllllrrrrr/best: 46/#############/###.......###/##...OOO.$.##/#*..OO*OO@.F#/##...OOO.$.##/###.......###",
    );
    use_tool(&mut rig, "Check");
    rig.wait_for(crate::Event::Number("shortest", 46));
    rig.settle();
    rig.assert_shows("Shortest yet: 46");
    rig.shot("check-going-on");
    rig.wait_for(crate::Event::Number("par", 38));
    rig.settle();
    rig.assert_shows("A shortcut!");
    rig.assert_shows("Par: 38");
    rig.shot("check-par");
    rig.assert_shows("never touches 8 marked pieces");
}

#[test]
fn a_win_in_the_editor_is_kept_as_its_moves_which_a_change_clears_and_undo_brings_back() {
    let mut rig = editing("author: Ada/idea: Walk./draft: yes/@..F/....");
    tap(&mut rig, "S");
    rig.settle();
    tap(&mut rig, "drurr");
    rig.wait_for(crate::Event::Screen("result"));
    rig.choose("Keep editing");
    let won = first_level(&rig);
    assert_eq!(won.solution.to_string(), "drurr");
    tap(&mut rig, "dA");
    let changed = first_level(&rig);
    assert!(changed.solution.is_empty() && changed.author() == "Ada" && changed.idea() == "Walk.");
    tap(&mut rig, "B");
    assert_eq!(first_level(&rig), won);
}

#[test]
fn check_proves_a_loss_or_says_that_it_could_not_tell_and_can_be_cancelled() {
    let mut rig = editing("@.$.OO.F");
    use_tool(&mut rig, "Check");
    rig.wait(30);
    rig.assert_shows("It cannot be won");

    let mut rig =
        editing("............###/.M.M.M.M...@M.#/............#.#/.M.M.M.M....#F#/............###");
    use_tool(&mut rig, "Check");
    rig.wait(60);
    rig.assert_shows("Searching");
    rig.shot("check-searching");
    tap(&mut rig, "B");
    use_tool(&mut rig, "Check");
    rig.wait(2500);
    rig.assert_shows("Could not tell");
    rig.shot("check-unknown");
}
