//! How a game of Craters begins, is kept and ends.

use super::coach::is_tutorial;
use super::puzzle::{Choice, Puzzle};
use super::standing::Entered;
use super::{Craters, Page};
use crate::levels::campaign::CAMPAIGN_LEVELS;
use crate::save::Save;
use crate::save::craters::{Unfinished, Win};
use crate::save::shelf;
use crate::screens::Context;
use crate::screens::shell::{Game, Go, ask_to_abandon};
use crate::ui::{Answer, Cue, Dialog, Event};

const CELEBRATION_FRAMES: u8 = 80;
/// A press cuts the celebration short, but not one that was meant for the last moves.
const LEAST_CELEBRATION_FRAMES: u8 = 20;

impl Craters {
    /// The level of the saved game, if that level is still as it was.
    pub(super) fn find_kept(save: &Save) -> Option<Choice> {
        let saved = save.get::<Unfinished>()?;
        let choice = Choice::of(saved.source)?;
        saved
            .began_at(&Puzzle::load(choice, save)?.1)
            .then_some(choice)
    }

    /// Whether playing `choice` would lose the unfinished game of another level.
    pub(super) fn would_abandon(&self, choice: Choice) -> bool {
        choice.source().is_some() && self.kept.is_some_and(|kept| kept != choice)
    }

    /// Plays `choice` from a page, asking first if that would lose a game.
    pub(super) fn offer(&mut self, choice: Choice, cx: &mut Context) -> Go<Page> {
        if !self.would_abandon(choice) {
            return self.start(choice, cx);
        }
        self.offered = Some(choice);
        cx.ask(ask_to_abandon());
        Go::Nowhere
    }

    /// Where the answer to [`offer`](Self::offer) leads, on the frame that it comes.
    pub(super) fn take_answer(&mut self, cx: &mut Context) -> Option<Go<Page>> {
        let choice = self.offered.take()?;
        Some(if cx.answer()? == Answer::Yes {
            self.start(choice, cx)
        } else {
            Go::Nowhere
        })
    }

    /// Plays `choice`, from where it was left if it is the unfinished game.
    pub(super) fn start(&mut self, choice: Choice, cx: &mut Context) -> Go<Page> {
        let Some((puzzle, start)) = Puzzle::load(choice, &cx.save) else {
            self.kept = self.kept.filter(|&kept| kept != choice);
            cx.ask(Dialog::notice(
                "Cannot play",
                "That level is gone, or lacks a start or a flag.",
            ));
            return Go::Nowhere;
        };
        let saved = self
            .kept
            .filter(|&kept| kept == choice)
            .and_then(|_| cx.save.get::<Unfinished>());
        let saved = saved.filter(|saved| saved.began_at(&start));
        if saved.is_none() && !puzzle.is_test() {
            self.forget_kept(&mut cx.save);
        }
        let mut is_coached = false;
        if let Choice::BuiltIn(index) = choice {
            is_coached = is_tutorial(index) && (self.is_touring || self.standing.stars(index) == 0);
            self.picker.cursor = index;
            self.standing.begin(index, &mut cx.save);
        }
        self.play.begin(puzzle, start, saved.as_ref(), is_coached);
        self.celebrated = 0;
        Go::Play
    }

    pub(super) fn keep_game(&mut self, save: &mut Save) {
        if self.play.puzzle.is_test() || self.play.replays_left > 0 {
            return;
        }
        match self.play.unfinished() {
            Some(unfinished) => {
                save.put(&unfinished);
                self.kept = Some(self.play.puzzle.choice);
            }
            None => self.forget_kept(save),
        }
    }

    fn forget_kept(&mut self, save: &mut Save) {
        save.remove::<Unfinished>();
        self.kept = None;
    }

    /// Saves the win that the rules have just decided.
    pub(super) fn win(&mut self, cx: &mut Context) {
        let win = Win {
            moves: self.play.history.moves(),
            hinted: self.play.is_hinted,
        };
        self.has_watched = false;
        cx.trace(Event::Won(Self::INFO.name));
        self.entered = match self.play.puzzle.choice {
            Choice::BuiltIn(index) => self.standing.enter_win(index, win, &mut cx.save),
            Choice::Shelf(place) | Choice::Test(place) => {
                shelf::count_win(&mut cx.save, place, win.moves);
                Entered::First
            }
        };
        self.keep_game(&mut cx.save);
    }

    /// Cheers once the player has reached the flag, and then moves on.
    pub(super) fn celebrate(&mut self, cx: &mut Context) -> Go<Page> {
        if !self.play.actor.is_still() {
            return Go::Nowhere;
        }
        if self.celebrated == 0 {
            cx.play(if self.entered == Entered::Record {
                Cue::Record
            } else {
                Cue::Win
            });
            cx.effects.confetti();
        }
        self.celebrated = self.celebrated.saturating_add(1);
        let frames = if cx.input.any_pressed() {
            LEAST_CELEBRATION_FRAMES
        } else {
            CELEBRATION_FRAMES
        };
        match self.play.puzzle.choice {
            _ if self.celebrated < frames => Go::Nowhere,
            Choice::Test(_) => Go::Leave,
            Choice::BuiltIn(index) if index + 1 == CAMPAIGN_LEVELS => Go::To(Page::Ending),
            _ => Go::Result,
        }
    }
}
