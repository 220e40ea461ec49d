//! The desktop tool, as a user runs it, and the campaign by its solver.

mod campaign;
mod dead_ends;
mod expedition;
mod level;
mod mines;
mod packs;
mod saves_and_codes;
mod streams;
mod swap;
mod true_hints;
