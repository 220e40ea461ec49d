//! Mines' trophies. Only a game that can set a record leaves a time, and so proves one.

use quadrille_rules::Medal;
use quadrille_rules::mines::{Difficulty, Style};

use super::{Form, PassedLessons, REGION, Stars, Statistics};
use crate::games::mines::built_in::LESSONS;
use crate::games::mines::expedition::{STOPS, Stop};
use crate::shell::trophies::{Proof, Trophy};

const STANDARD: [Difficulty; 3] = [
    Difficulty::Beginner,
    Difficulty::Intermediate,
    Difficulty::Expert,
];

pub(crate) const TROPHIES: &[Trophy] = &[
    Trophy {
        number: 0,
        name: "Graduate",
        how: "Pass every lesson of the school.",
        proof: Proof::new(REGION, 1, |save, _| {
            let passed_lessons = save.get_or_default::<PassedLessons>();
            LESSONS
                .iter()
                .all(|it| passed_lessons.grade(it.id).is_some())
        }),
    },
    Trophy {
        number: 1,
        name: "Bare Hands",
        how: "Set a best time, never using a flag.",
        proof: Proof::new(REGION, STANDARD.len(), |save, part| {
            let has_win = |&style| !Form::of(save, (STANDARD[part], style)).flagless.is_empty();
            Style::ALL.iter().any(has_win)
        }),
    },
    Trophy {
        number: 2,
        name: "Knot Untied",
        how: "Set a best time on a Tricky board.",
        proof: Proof::new(REGION, 1, |save, _| {
            let has_win =
                |&difficulty| Statistics::best_time(save, difficulty, Style::Tricky).is_some();
            STANDARD.iter().any(has_win)
        }),
    },
    Trophy {
        number: 3,
        name: "Ninety-Nine",
        how: "Set a best time on Expert.",
        proof: Proof::new(REGION, 1, |save, _| {
            let has_win = |&style| Statistics::best_time(save, Difficulty::Expert, style).is_some();
            Style::ALL.iter().any(has_win)
        }),
    },
    Trophy {
        number: 4,
        name: "Quicksilver",
        how: "Earn a gold medal in Mines.",
        proof: Proof::new(REGION, STANDARD.len(), |save, part| {
            let medal = |style| {
                Medal::earned(
                    STANDARD[part],
                    Statistics::best_time(save, STANDARD[part], style),
                )
            };
            Style::ALL.iter().any(|&it| medal(it) == Some(Medal::Gold))
        }),
    },
    Trophy {
        number: 5,
        name: "Pathfinder",
        how: "Win the expedition's last stop.",
        proof: Proof::new(REGION, 1, |save, _| {
            let [.., last] = STOPS;
            save.get_or_default::<Stars>().of(last.id()) > 0
        }),
    },
    Trophy {
        number: 6,
        name: "Pure Logic",
        how: "Earn ★★★ on every Mines puzzle.",
        proof: Proof::new(REGION, 1, |save, _| {
            let stars = save.get_or_default::<Stars>();
            let mut puzzles = STOPS.iter().filter(|it| matches!(it, Stop::Puzzle(_)));
            puzzles.all(|it| stars.of(it.id()) == 3)
        }),
    },
];
