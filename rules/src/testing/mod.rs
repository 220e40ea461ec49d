//! Boards, levels and bots for tests, in this crate and the others.

pub mod craters;
pub mod mines;
pub mod snake;
pub mod swap;

/// Settings for a property test that runs the same cases every time.
pub fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
