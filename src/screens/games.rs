//! The list of games.

use super::shell::{AnyGame, Shell};

/// One line for each game, `folder: Type;`, in the order of the home screen.
macro_rules! games {
    ($($folder:ident: $game:ident;)*) => {
        pub(crate) struct Games {
            $(pub $folder: Shell<super::$folder::$game>,)*
        }

        impl Games {
            pub(super) const COUNT: usize = [$(stringify!($folder)),*].len();

            pub(super) const fn new() -> Self {
                Self { $($folder: Shell::new(super::$folder::$game::new()),)* }
            }

            pub(super) fn all(&mut self) -> [&mut dyn AnyGame; Self::COUNT] {
                [$(&mut self.$folder),*]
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

impl Games {
    pub(super) fn get(&mut self, index: usize) -> &mut dyn AnyGame {
        let mut all = self.all();
        all.swap(0, index.min(Self::COUNT - 1));
        let [game, ..] = all;
        game
    }
}
