//! The trophy room, and the search of the save for what goes into it.

#[cfg(test)]
mod proof_tests;
mod room;
mod search;
mod shelves;
#[cfg(test)]
mod tests;
mod together;

use room::{Leave, Room};
pub(crate) use search::TrophySearch;
pub use search::trophies;
pub(crate) use shelves::shelves;
#[cfg(test)]
pub(crate) use shelves::trophies_in;

use super::music::MusicRoom;
use super::{Mode, ModeInfo};
use crate::cost::{self, Cost};
use crate::games::Games;
use crate::save::Save;
use crate::shell::{Context, Exit, Work};
use crate::ui::{Cue, Interface, Scene, Tune, art};

/// The trophy room, from which the music room opens.
pub(crate) struct Trophies {
    room: Room,
    music: Option<MusicRoom>,
}

impl Trophies {
    pub const INFO: &ModeInfo = &ModeInfo {
        title: "Trophies",
        icon: art::ICON_TROPHIES,
        about: "What you have won, and the music room.",
        needs_cable: false,
        codes: &[],
    };
    #[cfg(test)]
    pub const TOUR: &[crate::testing::Stop] = tests::TOUR;

    pub const fn new() -> Self {
        Self {
            room: Room::new(),
            music: None,
        }
    }
}

impl Mode for Trophies {
    fn name(&self) -> &'static str {
        self.music.as_ref().map_or("trophies", |_| MusicRoom::NAME)
    }

    fn tune(&self) -> Option<Tune> {
        self.music.as_ref().map(MusicRoom::tune)
    }

    fn enter(&mut self, games: &mut Games, cx: &mut Context) {
        self.room.enter(games.infos(), cx);
    }

    fn leave(&mut self, _: &mut Context) {
        *self = Self::new();
    }

    fn update(&mut self, games: &mut Games, cx: &mut Context) -> Option<Exit> {
        self.music = match &mut self.music {
            Some(music) => {
                music.update(cx).then(|| cx.play(Cue::Back))?;
                None
            }
            None => match self.room.update(cx)? {
                Leave::Back => return Some(Exit::Home),
                Leave::ToMusic => Some(MusicRoom::new(games.infos(), cx)),
            },
        };
        cx.input.swallow();
        cx.refresh();
        None
    }

    fn stage(&mut self, _: &mut Games, scene: &mut Scene) {
        match &mut self.music {
            Some(music) => music.stage(scene),
            None => self.room.stage(scene),
        }
    }

    fn draw(&self, _: &Games, ui: &mut Interface, _: &Save) {
        match &self.music {
            Some(music) => music.draw(ui),
            None => self.room.draw(ui),
        }
    }

    fn cost(&self, _: &Games, work: Work) -> Option<Cost> {
        let sparkles = self.music.is_none() && self.room.has_new();
        (sparkles && matches!(work, Work::Stage)).then_some(cost::STAGE_NEW_TROPHIES)
    }
}
