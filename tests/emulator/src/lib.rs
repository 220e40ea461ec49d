//! The emulator harness.
