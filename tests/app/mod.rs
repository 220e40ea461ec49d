//! Tests of the whole cartridge on the host, and the rig that plays it.
//!
//! They are compiled into the library's own tests, as `crate::testing`, so that
//! they can look inside without making anything public.

mod flaky;
mod rig;
mod shell;
mod soak;
mod tour;

pub(crate) use rig::{Rig, button};

/// Settings for a property test that runs the same cases every time.
pub(crate) fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
