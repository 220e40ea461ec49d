//! Craters' screens.
//!
//! | file | job |
//! |---|---|
//! | `menus`, `session`, `result`, `levels` | its part in the shell |
//! | `puzzle`, `campaign` | which level is played, and which are won |
//! | `play` | a level in play, with its hints and its coach |
//! | `board_view`, `actor`, `bars` | the board, its animation, and what surrounds it |
//! | `watch`, `world_card`, `finale`, `help` | its pages |
//! | `workshop` | the pages of My Levels, with the editor |
//! | `web_link` | a level that a link has opened |
//! | `thumbnail`, `portrait` | still pictures of levels |

mod actor;
mod bars;
pub(crate) mod board_view;
pub(crate) mod built_in;
mod campaign;
mod cost;
mod finale;
mod help;
mod levels;
mod look;
mod menus;
pub(crate) mod my_levels;
mod play;
mod pool;
pub(crate) mod portrait;
mod puzzle;
pub(crate) mod records;
mod result;
mod scenery;
mod session;
#[cfg(test)]
mod tests;
mod thumbnail;
mod watch;
mod web_link;
mod workshop;
mod world_card;

use core::task::{Poll, ready};

use crate::shell::{FinalePage, SolutionPage};
use campaign::Campaign;
use levels::Preview;
use menus::Item;
use play::Play;
use puzzle::Choice;
use watch::Watch;
use web_link::LevelFromLink;
use workshop::{
    CheckPage, CodeEntry, CodeText, Editor, NameEntry, QrPage, ShelfPage, WonLevels, Workshop,
};
use world_card::WorldCard;

use crate::save::Save;
use crate::shell::trophies::TrophyShelf;
use crate::shell::{CodeKind, Data, Game, Info, Picker, Races, SharedLevels, WinResult, pages};
use crate::ui::{Label, Tune, art, label};
use built_in::Library;
use records::{REGION, upgrade};

pages!(Craters {
    Picker "craters-levels" => picker: Picker,
    Watch "craters-solution" => watch: SolutionPage<Watch>,
    WorldCard "craters-world" => world_card: WorldCard,
    Finale "craters-ending" => finale: FinalePage,
    Shelf "my-levels" => shelf: ShelfPage,
    WonLevels "copy-level" => won_levels: WonLevels,
    CodeEntry "enter-code" => code_entry: CodeEntry,
    Editor "editor" => editor: Editor,
    Check "check-level" => check: CheckPage,
    Name "name-level" => name: NameEntry,
    Qr "share" => qr: QrPage,
    CodeText "share-text" => code_text: CodeText,
});

pub(crate) struct Craters {
    campaign: Campaign,
    /// The index of the level that the picker is on.
    picked: usize,
    preview: Preview,
    /// The level of the unfinished game in the save.
    unfinished: Option<Choice>,
    /// Whether the player is going through the tutorial's levels alone.
    is_touring: bool,
    /// Whether the solution was watched after the win, which makes another try a hinted one.
    has_watched: bool,
    /// Whether the game was marked as hinted in the save that it was resumed from.
    was_hinted: bool,
    play: Play,
    is_round: bool,
    win_result: WinResult,
    /// The place of the level to offer after a win on the shelf.
    next_on_shelf: Option<usize>,
    workshop: Workshop,
    from_link: Option<LevelFromLink>,
}

impl Craters {
    pub const fn new() -> Self {
        Self {
            campaign: Campaign::new(),
            picked: 0,
            preview: Preview::NONE,
            unfinished: None,
            is_touring: false,
            has_watched: false,
            was_hinted: false,
            play: Play::new(),
            is_round: false,
            win_result: WinResult::First,
            next_on_shelf: None,
            workshop: Workshop::new(),
            from_link: None,
        }
    }
}

impl Game for Craters {
    type Item = Item;
    type PageId = PageId;
    type Pages = Pages;

    const UPGRADE: fn(&mut Save, &'static [u8]) =
        |save, added| upgrade(save, &Library::with(added));
    const RACES: Races = play::RACES;
    const COSTS: &'static [&'static cost::Entry] = cost::TABLE;
    const INFO: &'static Info = &Info {
        name: "craters",
        title: "Craters",
        tune: Tune::Craters,
        mascot: art::MASCOT_CRATERS,
        emblem: art::PICTURE_CRATERS,
        backdrop: art::BACKDROP_CRATERS,
        region: REGION,
        more_data: &[Data {
            title: "My Levels",
            contents: "Every level that you have made or received.",
            region: my_levels::REGION,
        }],
        is_turn_based: true,
        hides_when_paused: false,
        can_undo_restart: true,
        controls: &[
            ("✚", "Walk and push"),
            ("`secondary`", "Undo"),
            ("`next`", "Redo"),
            ("`previous`", "Restart"),
            ("`hint`", "Hint"),
            ("`primary`", "Take the hint"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
        trophies: Some(TrophyShelf {
            list: crate::games::craters::records::TROPHIES,
            pictures: art::TROPHIES_CRATERS,
        }),
    };
    const SHARED_LEVELS: Option<&'static SharedLevels> = Some(workshop::SHARED_LEVELS);
    const CODES: &[&CodeKind] = &[&web_link::LEVEL];
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

    fn load(&mut self, save: &Save, added: &'static [u8], part: usize) -> Poll<()> {
        if part == 0 {
            self.campaign.library = Library::with(added);
        }
        ready!(self.campaign.load(save, part));
        self.unfinished = session::find_unfinished(&self.campaign, save);
        self.picked = self.campaign.latest();
        Poll::Ready(())
    }

    fn progress(&self, _: &Save) -> [Label; 2] {
        let (wins, stars) = (self.campaign.wins(), self.campaign.total_stars());
        let levels = self.campaign.library.level_count();
        if wins == 0 {
            return [label(format_args!("{levels} levels")), label("to dig into")];
        }
        [
            label(format_args!("⚑ {wins} of {levels}")),
            label(format_args!("★ {stars} of {}", levels * 3)),
        ]
    }
}
