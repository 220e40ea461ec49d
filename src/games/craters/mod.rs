//! Craters.
