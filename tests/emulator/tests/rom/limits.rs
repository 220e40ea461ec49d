//! The heaviest frames that are known. `./x bench heaviest` searches further.

use quadrille_emulator::{Stress, Trial, percent};

fn assert_light(stress: Stress, seeds: &[u64]) {
    for &seed in seeds {
        let trial = Trial(stress, seed);
        let mut console = trial.console();
        trial.play(&mut console, 200);
        console.assert_healthy();
        let worst = percent(console.load().percentile(100));
        assert!(worst <= 90.0, "{trial}: a frame of {worst:.1}%");
    }
}

/// Seed 0 is sixteen bombs with a fuse of 1 among crates.
#[test]
fn moves_undo_and_redo_on_the_heels_of_sixteen_blasts_take_at_most_90_percent() {
    assert_light(Stress::Blast, &[0, 2]);
    assert_light(Stress::Rewind, &[1]);
}

/// Seed 0 has Chinese names, and seed 1 accented ones and every kind of tile.
#[test]
fn so_does_scrolling_or_editing_a_shelf_of_busy_levels_with_long_names() {
    assert_light(Stress::Shelf, &[0, 1]);
    assert_light(Stress::Editor, &[1]);
}

#[test]
fn so_do_the_largest_and_densest_mines_boards() {
    assert_light(Stress::Flood, &[0]);
    assert_light(Stress::Dense, &[0]);
}
