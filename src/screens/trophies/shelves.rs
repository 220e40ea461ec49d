//! Which trophies stand together, and what each looks like.

use crate::save::trophies::{Trophy, together};
use crate::screens::shell::Info;
use crate::ui::{Picture, art};

/// A list of trophies, with a 16x16 frame for each.
#[derive(Clone, Copy)]
pub(crate) struct TrophyShelf {
    pub list: &'static [Trophy],
    pub pictures: Picture,
}

impl TrophyShelf {
    pub fn iter(self) -> impl Iterator<Item = (&'static Trophy, Picture)> {
        let list = self.list.iter().enumerate();
        list.map(move |(index, trophy)| (trophy, self.pictures.frame(index)))
    }
}

const TOGETHER: TrophyShelf = TrophyShelf {
    list: together::TROPHIES,
    pictures: art::TROPHIES_TOGETHER,
};

/// Each shelf's label and trophies: the games' and then the rest.
pub(super) fn shelves(games: &[&Info]) -> impl Iterator<Item = (&'static str, TrophyShelf)> {
    let games = games.iter();
    let games = games.filter_map(|game| Some((game.title, game.trophies?)));
    games.chain([("Link and medley", TOGETHER)])
}
