//! The settings of every property test.

use proptest::test_runner::{Config, RngSeed, contextualize_config};

/// The same cases on every run, unless `PROPTEST_CASES` or `PROPTEST_RNG_SEED` says otherwise.
pub fn seeded(cases: u32) -> Config {
    contextualize_config(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}
