//! Mines' medals, for the shell's page of them.

use super::records::Statistics;
use super::{Item, Mines, PageId};
use crate::save::Save;
use crate::shell::{MedalShelf, Medals, MedalsWon};
use crate::ui::{Rows, label};
use quadrille_rules::Medal;
use quadrille_rules::mines::{Difficulty, Style};

impl Medals for Mines {
    const SHELVES: &[MedalShelf; 3] = &[
        MedalShelf {
            name: "Beginner",
            medals: &MedalShelf::timed(["1:00", "0:35", "0:20"]),
        },
        MedalShelf {
            name: "Intermediate",
            medals: &MedalShelf::timed(["4:00", "2:15", "1:20"]),
        },
        MedalShelf {
            name: "Expert",
            medals: &MedalShelf::timed(["10:00", "6:00", "3:40"]),
        },
    ];

    /// The best time on any kind of board counts, and the kind is named.
    fn standing(&self, shelf: usize, save: &Save) -> MedalsWon {
        let difficulty = Difficulty::ALL[shelf];
        let best_of = |style| Some((Statistics::best_time(save, difficulty, style)?, style));
        let bests = Style::ALL.into_iter().filter_map(best_of);
        let (best, style) = bests.min_by_key(|it| it.0).unzip();
        let mut standing = MedalsWon::of_time(Medal::earned(difficulty, best), best);
        if let Some((best, style)) = best.zip(style) {
            standing.best = label(format_args!("{} {}", best.whole_seconds(), style.name()));
        }
        standing
    }

    fn tables(&self, rows: &mut Rows<Item>) {
        rows.button(Item::Open(PageId::Statistics), "Statistics");
        rows.button(Item::Open(PageId::History), "History");
        rows.button(Item::Open(PageId::Replays), "Replays");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shelves_state_the_rules_limits() {
        for (shelf, difficulty) in Mines::SHELVES.iter().zip(Difficulty::ALL) {
            assert_eq!(shelf.name, difficulty.name());
            let medals = Medal::FOR_TIME;
            for (&(_, aim), medal) in shelf.medals.iter().zip(medals) {
                let limit = medal.limit(difficulty).unwrap();
                assert_eq!(aim, limit.whole_seconds().to_string());
            }
        }
    }
}
