//! Snake's screens, and its place in the shell.

pub(crate) mod built_in;
mod card;
mod cast;
mod cost;
mod demo;
mod endless;
mod field_view;
mod figure;
mod finale;
mod footings;
mod garden;
mod gauges;
mod help;
mod initials;
mod journey;
mod line_up;
mod linked;
mod map;
mod matches;
mod medals;
mod menus;
mod options;
mod play;
mod props;
pub(crate) mod records;
mod round;
mod scenery;
mod scoreboards;
mod session;
mod table;
#[cfg(test)]
mod tests;
mod tileset;

use core::task::Poll;

use crate::shell::FinalePage;
use card::Card;
use initials::InitialsPage;
use line_up::LineUp;
use menus::Item;
use play::Round;
use quadrille_rules::Medal;
use quadrille_rules::snake::Setup;
use scoreboards::ScoreboardsPage;
use session::Session;

use crate::save::Save;
use crate::shell::trophies::TrophyShelf;
use crate::shell::{Game, Info, MedalsPage, Picker, pages};
use crate::ui::{Label, Tune, art, label};
use built_in::STAGES;
use records::{Journey, Matches, Options, Overall, Placing, REGION, Scores};

pages!(Snake {
    Journey "snake-journey" => journey: Picker,
    Card "snake-card" => card: Card,
    Finale "snake-ending" => finale: FinalePage,
    LineUp "snake-line-up" => line_up: LineUp,
    Records "snake-records" => records: MedalsPage,
    Scoreboards "snake-scoreboards" => scoreboards: ScoreboardsPage,
    Initials "snake-initials" => initials: InitialsPage,
});

pub(crate) struct Snake {
    options: Options,
    /// Kept here because the record is slow to read.
    scores: Scores,
    journey: Journey,
    matches: Matches,
    round: Option<Round>,
    session: Session,
    /// The place in the journey of the stage that the picker is on.
    picked: usize,
    /// What the endless game in play has earned so far.
    medal: Option<Medal>,
    /// Where the last endless game's score stands.
    placing: Placing,
    /// The combination whose board the scoreboards open at, if not the overall one.
    first_board: Option<Setup>,
}

impl Snake {
    pub const fn new() -> Self {
        Self {
            options: Options::DEFAULT,
            scores: Scores::new(),
            journey: Journey::new(),
            matches: Matches::DEFAULT,
            round: None,
            session: Session::Endless,
            picked: 0,
            medal: None,
            placing: Placing::NONE,
            first_board: None,
        }
    }

    fn best_score(&self) -> u16 {
        let best = self.scores.overall().first();
        best.map_or(0, |Overall(entry, _)| entry.score)
    }
}

impl Game for Snake {
    type Item = Item;
    type PageId = PageId;
    type Pages = Pages;

    const MATCH_OPTIONS: Option<&'static [crate::shell::MatchOption; 3]> = Some(&linked::OPTIONS);
    const COSTS: &'static [&'static cost::Entry] = cost::TABLE;
    const INFO: &'static Info = &Info {
        name: "snake",
        title: "Snake",
        tune: Tune::Snake,
        mascot: art::MASCOT_SNAKE,
        emblem: art::PICTURE_SNAKE,
        backdrop: art::BACKDROP_SNAKE,
        region: REGION,
        more_data: &[],
        is_turn_based: false,
        hides_when_paused: false,
        can_undo_restart: false,
        controls: &[
            ("✚", "Turn"),
            ("✚ ✚", "Two taps: U-turn"),
            ("`primary`", "Hold to dash"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
        trophies: Some(TrophyShelf {
            list: crate::games::snake::records::TROPHIES,
            pictures: art::TROPHIES_SNAKE,
        }),
    };
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

    fn load(&mut self, save: &Save, _: &[u8], _: usize) -> Poll<()> {
        self.options = save.get_or_default::<Options>();
        // They are large, and `get_or_default` would have them on the stack twice.
        if let Some(scores) = save.get::<Scores>() {
            self.scores = scores;
        }
        self.journey = Journey::read(save);
        self.matches = save.get_or_default::<Matches>();
        self.picked = self.journey.suggestion();
        Poll::Ready(())
    }

    fn progress(&self, _: &Save) -> [Label; 2] {
        let stars = format_args!("★ {} of {}", self.journey.total_stars(), STAGES.len() * 3);
        let best = match self.best_score() {
            0 if self.journey.wins() == 0 => return [label("Five gardens"), label("to explore")],
            0 => label("No score yet"),
            best => label(format_args!("Best {best}")),
        };
        [label(stars), best]
    }
}
