//! The screens of Mines.

pub(crate) mod built_in;
mod camera;
mod coach;
mod code;
mod cost;
pub(crate) mod expedition;
mod help;
mod history;
mod medals;
mod menus;
mod options;
mod play;
mod playback;
pub(crate) mod records;
mod replays;
mod result;
mod scenery;
mod school;
mod scoring;
mod sentence;
mod session;
mod statistics;
mod status;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
mod viewer;

use core::task::Poll;

use core::fmt;

use self::code::Code;
use self::expedition::Map;
use self::history::HistoryPage;
use self::menus::Item;
use self::options::Wanted;
use self::play::Play;
use self::replays::ReplayList;
use self::school::{LessonList, LessonPage};
use self::statistics::StatisticsPage;
use self::viewer::Viewer;
use crate::save::Save;
use crate::shell::trophies::TrophyShelf;
use crate::shell::{CodeKind, CodePage, FinalePage, Game, Info, MedalsPage, Picker, Races, pages};
use crate::ui::{Label, Tune, art};
use quadrille_rules::mines::{Difficulty, Size};
use records::{Options, REGION};

pages!(Mines {
    Records "mines-records" => records: MedalsPage,
    Statistics "mines-statistics" => statistics: StatisticsPage,
    History "mines-history" => history: HistoryPage,
    Replays "mines-replays" => replays: ReplayList,
    Viewer "mines-replay" => viewer: Viewer,
    School "mines-school" => school: LessonList,
    LessonPage "mines-lesson" => lesson: LessonPage,
    Map "mines-map" => map: Picker,
    Finale "mines-ending" => finale: FinalePage,
    Code "mines-code" => code: CodePage<Code, { code::LONG }>,
});

pub(crate) struct Mines {
    options: Options,
    play: Play,
    wanted: Wanted,
    map: Map,
    /// Whether the first screen's dial of sizes has been turned on to a friend's code.
    is_dial_on_code: bool,
    /// False from the moment that play takes the game back from the viewer.
    has_replay: bool,
    /// The lesson that was chosen on the school's list.
    lesson: usize,
}

impl Mines {
    pub const fn new() -> Self {
        Self {
            options: Options::DEFAULT,
            play: Play::new(),
            wanted: Wanted::of(Options::DEFAULT.custom),
            map: Map::NEW,
            is_dial_on_code: false,
            has_replay: false,
            lesson: 0,
        }
    }
}

impl Game for Mines {
    type Item = Item;
    type PageId = PageId;
    type Pages = Pages;

    const RACES: Races = play::RACES;
    const CODES: &[&CodeKind] = &[&code::BOARD];
    const COSTS: &'static [&'static cost::Entry] = cost::TABLE;
    const INFO: &'static Info = &Info {
        name: "mines",
        title: "Mines",
        tune: Tune::Mines,
        mascot: art::MASCOT_MINES,
        emblem: art::PICTURE_MINES,
        backdrop: art::BACKDROP_MINES,
        region: REGION,
        more_data: &[],
        is_turn_based: true,
        hides_when_paused: true,
        can_undo_restart: false,
        controls: &[
            ("✚", "Move"),
            ("`primary`", "Open, chord"),
            ("`secondary`", "Flag, flag chord"),
            ("`previous`", "Zoom"),
            ("`next`", "Hold: ✚ jumps"),
            ("`hint`", "Hint, or the odds"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
        trophies: Some(TrophyShelf {
            list: crate::games::mines::records::TROPHIES,
            pictures: art::TROPHIES_MINES,
        }),
    };
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

    fn load(&mut self, save: &Save, _: &[u8], _: usize) -> Poll<()> {
        self.options = save.get_or_default::<Options>();
        self.wanted = Wanted::of(self.options.custom);
        self.map.stars = save.get_or_default();
        self.play.load(save);
        Poll::Ready(())
    }

    fn progress(&self, save: &Save) -> [Label; 2] {
        statistics::totals(save, self.options.guess_free)
    }
}

/// Writes a standard size by its name, and any other as `20x12/40`.
struct BoardName(Size);

impl fmt::Display for BoardName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Difficulty::of(self.0) {
            Difficulty::Custom => self.0.fmt(f),
            standard => f.write_str(standard.name()),
        }
    }
}

/// Writes `1 mine` or `2 mines`.
struct MineCount(u16);

impl fmt::Display for MineCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} mine{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}
