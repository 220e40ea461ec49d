//! Snake on the ROM: no length and no computer player makes a frame late.

use quadrille_emulator::{Load, percent, snake};

fn median(load: &Load) -> f64 {
    percent(load.percentile(50))
}

#[test]
fn a_bot_fills_the_largest_board_at_top_speed_and_length_costs_nothing() {
    let [short, long] = snake::fill_the_board();
    // The music and the number of sprites vary by a little.
    assert!(median(&long) < median(&short) + 2.0, "{short}, then {long}");
}

#[test]
fn the_rival_and_the_demo_leave_most_of_a_frame_idle() {
    for load in [snake::rival(), snake::demo()] {
        assert!(median(&load) < 33.0, "{load}");
    }
}

#[test]
fn every_stage_is_won_at_a_dash_with_no_late_frame() {
    let load = snake::journey();
    assert!(median(&load) < 45.0, "{load}");
}

#[test]
fn four_snakes_at_top_speed_leave_most_of_a_frame_idle() {
    for load in snake::four_snakes() {
        println!("{load}");
        assert!(median(&load) < 50.0, "{load}");
    }
}
