//! A level in a link to the web page. It is played without a place on the shelf
//! or in the save, until the player keeps it.

use quadrille_rules::craters::code::LINK_KEY;
use quadrille_rules::craters::{Code, Level, Naming};

use super::my_levels::{self, Origin, Scores};
use super::puzzle::{Choice, Puzzle};
use super::{Craters, Item};
use crate::save::Save;
use crate::shell::{CodeKind, CodeOnScreen, Context, Go, Refusal};
use crate::ui::{Cue, Dialog, Rows, label};

pub(super) static LEVEL: CodeKind = CodeKind {
    key: LINK_KEY,
    noun: "level",
    form: "CODE",
    check: |text| read(text).map(drop),
};

fn read(text: &str) -> Result<Level, Refusal> {
    let code: Code = text.parse().map_err(label)?;
    code.decode().map_err(|error| match code.slip() {
        Some(slip) => label(format_args!("{error}; {slip}")),
        None => label(error),
    })
}

/// A link has room for the name and the notes, even where the screen shows a code without.
pub(super) fn shown_code(level: &Level) -> Option<CodeOnScreen> {
    let code = Code::encode_whole(level).or(Code::encode(level, Naming::Nameless));
    Some(CodeOnScreen::Shown(&LEVEL, label(code.ok()?)))
}

pub(super) struct LevelFromLink {
    level: Level,
    /// The player's fewest moves.
    own_best: Option<u16>,
    /// Its place on the shelf, once it has been kept.
    place: Option<usize>,
}

/// The place of `level` on the shelf. One with no name was given a name there.
fn place_of(level: &Level, save: &Save) -> Option<usize> {
    let is_same = |other: Level| {
        (other.board(), other.start(), other.best) == (level.board(), level.start(), level.best)
            && (level.is_untitled() || other.name() == level.name())
    };
    my_levels::used_places(save).find(|&place| my_levels::level(save, place).is_some_and(is_same))
}

impl Craters {
    #[inline(never)]
    pub(super) fn open_link(&mut self, code: &str, cx: &mut Context) -> Go<Self> {
        self.from_link = read(code).ok().map(|level| {
            let place = place_of(&level, &cx.save);
            let scores = place.map(|place| my_levels::scores(&cx.save, place, level.best));
            LevelFromLink {
                level,
                own_best: scores.and_then(|scores| scores.own),
                place,
            }
        });
        self.start_from_link()
    }

    #[inline(never)]
    pub(super) fn start_from_link(&mut self) -> Go<Self> {
        let level = self.from_link.as_ref().map(|it| &it.level);
        let Some((puzzle, start)) = level.and_then(Puzzle::from_link) else {
            return Go::Nowhere;
        };
        self.play.begin(puzzle, start, None, false);
        self.play.offers_to_keep = self.from_link.as_ref().is_some_and(|it| it.place.is_none());
        self.play
            .tell_of_dead_ends(self.campaign.options.tells_of_dead_ends);
        Go::Play
    }

    pub(super) fn code_of_link(&self) -> Option<CodeOnScreen> {
        let is_in_play = self.play.puzzle().choice == Choice::FromLink;
        shown_code(&self.from_link.as_ref().filter(|_| is_in_play)?.level)
    }

    pub(super) fn offer_to_keep(&self, rows: &mut Rows<Item>) {
        if self.play.offers_to_keep {
            rows.button(Item::Keep, "Keep level");
        }
    }

    #[inline(never)]
    pub(super) fn keep_from_link(&mut self, cx: &mut Context) {
        let Some(from_link) = &mut self.from_link else {
            return;
        };
        let level = &from_link.level;
        let scores = Scores {
            own: from_link.own_best,
            ..Scores::on_arrival(level)
        };
        let origin = Origin::RECEIVED.of(level);
        if self.workshop.add(level.clone(), scores, origin, cx) {
            from_link.place = place_of(level, &cx.save);
            self.play.offers_to_keep = false;
            cx.play(Cue::Unlock);
            cx.ask(Dialog::notice("Kept", "It is in Craters, under My Levels."));
        }
    }

    /// Counts a win, and returns the player's best before it.
    pub(super) fn count_win_from_link(&mut self, moves: u16, save: &mut Save) -> Option<u16> {
        let from_link = self.from_link.as_mut()?;
        if let Some(place) = from_link.place {
            my_levels::count_win(save, place, moves, self.play.history().attempt());
        }
        let best = from_link.own_best.map_or(moves, |best| best.min(moves));
        from_link.own_best.replace(best)
    }
}
