//! The list of games. Each folder has all of one game but its rules and its assets.

pub(crate) mod craters;
#[cfg(test)]
pub(crate) mod lamps;
pub(crate) mod mines;
pub(crate) mod snake;
pub(crate) mod swap;

mod open;

pub(crate) use open::Games;

use crate::shell::{AnyGame, Description, Game, Info, Shell};

/// One line for each game, `folder: Type;`, in the order of the home screen.
macro_rules! games {
    ($($(#[$only:meta])? $folder:ident: $game:ident;)*) => {
        /// The one game that is in memory.
        #[expect(clippy::large_enum_variant, reason = "they take turns in the same memory")]
        pub(crate) enum Session {
            $($(#[$only])? $game(Shell<$folder::$game>),)*
        }

        pub(crate) const INFOS: &[&Info] = &[$($(#[$only])? $folder::$game::INFO),*];
        pub(crate) const COSTS: &[&[&crate::cost::Entry]] = &[$($(#[$only])? $folder::$game::COSTS),*];
        pub(crate) const KINDS: &[&[crate::save::Kind]] = &[$($(#[$only])? $folder::records::KINDS),*];
        pub(crate) static DESCRIPTIONS: &[Description] = &[$($(#[$only])? Description::of::<$folder::$game>()),*];

        /// Each copies a new session from ROM over the old. The constant is the whole enum,
        /// or the compiler would build that on the stack, which is too small.
        static MAKERS: &[fn(&mut Session)] = &[$(
            $(#[$only])?
            |session| *session = const { Session::$game(Shell::new($folder::$game::new())) }
        ),*];

        impl Session {
            fn game(&self) -> &dyn AnyGame {
                match self { $($(#[$only])? Self::$game(shell) => shell,)* }
            }

            fn game_mut(&mut self) -> &mut dyn AnyGame {
                match self { $($(#[$only])? Self::$game(shell) => shell,)* }
            }
        }

        #[cfg(test)]
        impl Games {
            $(pub fn $folder(&self) -> &Shell<$folder::$game> {
                let Session::$game(shell) = &self.session else { panic!("another game is open") };
                shell
            })*

            /// Puts the fullest and longest valid data of every game.
            pub fn fill(save: &mut crate::save::Save) {
                $($folder::records::fill(save);)*
            }

            /// The ways to every screen of every game.
            pub fn tours() -> impl Iterator<Item = &'static crate::testing::Stop> {
                [$($folder::$game::TOUR),*].into_iter().flatten()
            }
        }
    };
}

// The order of released games must not change: saves know games and their records by it.
games! {
    mines: Mines;
    craters: Craters;
    snake: Snake;
    swap: Swap;
    #[cfg(test)]
    lamps: Lamps;
}

pub(crate) const MOST_GAMES: usize = INFOS.len();
/// The example comes last, and is left out until a test plugs it in.
pub(crate) const ON_CARTRIDGE: usize = MOST_GAMES - cfg!(test) as usize;

/// It holds the place until power-on opens a game.
const FIRST_SESSION: Session = Session::Mines(Shell::new(mines::Mines::new()));
