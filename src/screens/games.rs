//! The list of games.

use super::shell::{AnyGame, Game, Info, Shell};

/// One line for each game, `folder: Type;`, in the order of the home screen.
macro_rules! games {
    ($($(#[$only:meta])? $folder:ident: $game:ident;)*) => {
        pub(crate) struct Games {
            $($(#[$only])? pub $folder: Shell<super::$folder::$game>,)*
            count: usize,
        }

        const INFOS: &[&Info] = &[$($(#[$only])? super::$folder::$game::INFO),*];

        impl Games {
            pub(super) const fn new() -> Self {
                Self {
                    $($(#[$only])? $folder: Shell::new(super::$folder::$game::new()),)*
                    count: ON_CARTRIDGE,
                }
            }

            fn listed(&mut self) -> [&mut dyn AnyGame; MOST_GAMES] {
                [$($(#[$only])? &mut self.$folder),*]
            }

            /// The ways to every screen of the cartridge's games.
            #[cfg(test)]
            pub fn tours() -> impl Iterator<Item = &'static crate::testing::Stop> {
                let tours = [$(super::$folder::$game::TOUR),*];
                tours.into_iter().take(ON_CARTRIDGE).flatten()
            }
        }
    };
}

games! {
    mines: Mines;
    craters: Craters;
    snake: Snake;
    swap: Swap;
}

pub(super) const MOST_GAMES: usize = INFOS.len();
const ON_CARTRIDGE: usize = MOST_GAMES;

impl Games {
    pub fn infos(&self) -> &'static [&'static Info] {
        &INFOS[..self.count]
    }

    pub(super) fn all(&mut self) -> impl Iterator<Item = &mut dyn AnyGame> {
        let count = self.count;
        IntoIterator::into_iter(self.listed()).take(count)
    }

    /// The game at `index`, or the last if there are fewer.
    pub(super) fn get(&mut self, index: usize) -> &mut dyn AnyGame {
        let index = index.min(self.count - 1);
        let mut games = self.listed();
        games.swap(0, index);
        let [game, ..] = games;
        game
    }
}
