//! The reason for a hint, in words.

use core::fmt::{self, Display};

use super::MineCount;
use quadrille_rules::mines::{Hint, Pattern, Reason};

pub(super) struct Sentence<'a> {
    pub hint: &'a Hint,
    pub is_wrong_flag: bool,
}

impl Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hint = self.hint;
        if let Reason::Pair {
            pattern: Some(pattern),
            ..
        } = hint.reason
        {
            f.write_str(name(pattern))?;
        }
        f.write_str(match (hint.is_mine, self.is_wrong_flag) {
            (true, _) if hint.more_mines.is_empty() => "This is a mine: ",
            (true, _) => "These are mines: ",
            (_, true) => "This flag is wrong: ",
            _ => "This cell is safe: ",
        })?;
        let has_rings = hint.premises.iter().any(|&(_, is_mine)| !is_mine);
        match hint.reason {
            Reason::Single(number) if hint.is_mine && has_rings => {
                write!(
                    f,
                    "the {number} has no other cells left, as those with rings are safe."
                )
            }
            Reason::Single(1) if hint.is_mine => {
                f.write_str("the 1 touches no other covered cell.")
            }
            Reason::Single(number) if hint.is_mine => {
                write!(
                    f,
                    "the {number} touches only {number} covered cells, so all of them are."
                )
            }
            Reason::Single(0) => f.write_str("the blank cell beside it touches no mine."),
            Reason::Single(1) => f.write_str("the 1 beside it already has its mine."),
            Reason::Single(number) => {
                write!(f, "the {number} beside it already has its {number} mines.")
            }
            Reason::Pair {
                needy,
                sated,
                shared,
                ..
            } => {
                let one = if needy == sated { "one" } else { "the" };
                let other = if needy == sated { "the other" } else { "the" };
                let mines = MineCount(shared.into());
                if hint.is_mine {
                    write!(f, "{one} {sated} allows only {mines} in the shaded cells, ")?;
                    write!(f, "so {other} {needy} needs all its others.")
                } else {
                    write!(f, "{one} {needy} must put {mines} in the shaded cells, ")?;
                    write!(f, "and {other} {sated} needs no more.")
                }
            }
            Reason::Total { left: 0 } | Reason::MineCount { left: 0 } => {
                f.write_str("by the total mine count, the numbers have found every mine already.")
            }
            Reason::Total { left: 1 } => f.write_str(
                "only 1 mine is left to find, and the outlined number needs it in the shaded cells.",
            ),
            Reason::Total { left } => {
                let needs = match hint.numbers.len() {
                    1 => "number needs",
                    _ => "numbers need",
                };
                write!(f, "{left} mines are left to find, and the outlined {needs} ")?;
                f.write_str("them all in the shaded cells.")
            }
            Reason::Cases if hint.is_mine => {
                f.write_str("leave it out, and the numbers around cannot all be satisfied.")
            }
            Reason::Cases => {
                f.write_str("try a mine here, and the numbers around cannot all be satisfied.")
            }
            Reason::MineCount { .. } if hint.is_mine => {
                f.write_str("without it, there is no room for all the mines of the total count.")
            }
            Reason::MineCount { .. } => {
                f.write_str("with a mine here, the numbers cannot be met by the total mine count.")
            }
        }
    }
}

fn name(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::OneOne => "A 1-1. ",
        Pattern::OneTwo => "A 1-2. ",
        Pattern::OneTwoOne => "Part of a 1-2-1. ",
        Pattern::OneTwoTwoOne => "Part of a 1-2-2-1. ",
        Pattern::ReducedOneOne => "It reduces to a 1-1. ",
        Pattern::ReducedOneTwo => "It reduces to a 1-2. ",
    }
}
