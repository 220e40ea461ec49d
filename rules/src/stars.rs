//! The stars that a win earns, in any puzzle that has a par.

/// One for a win, two within a quarter of par (two moves at least), and three at par.
pub fn stars(par: Option<u16>, moves: u16) -> u8 {
    match par {
        Some(par) if moves <= par => 3,
        Some(par) if moves <= two_star_moves(par) => 2,
        _ => 1,
    }
}

/// The most moves that earn two stars.
pub fn two_star_moves(par: u16) -> u16 {
    par.saturating_add((par / 4).max(2))
}
