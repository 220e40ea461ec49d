//! How a game of Craters is begun, saved and ended, as the shell sees it.

use core::task::Poll;

use super::built_in::{CAMPAIGN_LEVELS, COUNTED_LEVELS};
use super::campaign::Campaign;
use super::play::is_tutorial;
use super::puzzle::{Choice, Puzzle};
use super::records::{EXTRA_WON, LAST_LEVEL_WON, Unfinished, Win};
use super::{Craters, cost, my_levels};
use crate::cost::Cost;
use crate::save::Save;
use crate::shell::{
    BoardMotion, Context, GameEnd, Go, PlayScreen, PlayStatus, Played, WinResult, Work,
};
use crate::ui::{Action, Cue, Dialog, Event, Interface, Scene};

/// The level of the saved game, if that level is still as it was.
pub(super) fn find_unfinished(campaign: &Campaign, save: &Save) -> Option<Choice> {
    let saved = save.get::<Unfinished>()?;
    let choice = Choice::of(saved.source, campaign)?;
    saved
        .began_at(&Puzzle::load(choice, campaign, save)?.1)
        .then_some(choice)
}

impl Craters {
    /// Plays `choice`, from where it was left if it is the unfinished game.
    pub(super) fn start(&mut self, choice: Choice, cx: &mut Context) -> Go<Self> {
        let Some((puzzle, start)) = Puzzle::load(choice, &self.campaign, &cx.save) else {
            self.unfinished.take_if(|level| *level == choice);
            cx.ask(Dialog::notice(
                "Cannot play",
                "That level is gone, or lacks a start or a flag.",
            ));
            return Go::Nowhere;
        };
        let saved = self
            .unfinished
            .filter(|&level| level == choice)
            .and_then(|_| cx.save.get::<Unfinished>());
        let saved = saved.filter(|saved| saved.began_at(&start));
        self.was_hinted = saved.as_ref().is_some_and(|saved| saved.hinted);
        if saved.is_none() && !puzzle.is_test() {
            self.drop_unfinished(&mut cx.save);
        }
        let mut is_coached = false;
        if let Choice::BuiltIn(index) = choice {
            is_coached = is_tutorial(index) && (self.is_touring || self.campaign.stars(index) == 0);
            self.picked = index;
            cx.trace(Event::Number(
                "level",
                self.campaign.id(index, &cx.save).into(),
            ));
            self.campaign.begin(index, &mut cx.save);
        }
        self.play.begin(puzzle, start, saved.as_ref(), is_coached);
        self.play
            .tell_of_dead_ends(self.campaign.options.tells_of_dead_ends);
        Go::Play
    }

    fn drop_unfinished(&mut self, save: &mut Save) {
        save.remove::<Unfinished>();
        self.unfinished = None;
    }

    fn has_won_on_the_shelf(&self) -> bool {
        self.play.is_won()
            && matches!(
                self.play.puzzle().choice,
                Choice::Shelf(_) | Choice::Test(_)
            )
    }

    /// Saves the win that the rules have just decided.
    fn win(&mut self, cx: &mut Context) {
        let win = Win {
            moves: self.play.history().moves(),
            hinted: self.play.is_hinted(),
        };
        self.has_watched = false;
        match self.play.puzzle().choice {
            _ if win.hinted => {}
            Choice::BuiltIn(index) if index + 1 == CAMPAIGN_LEVELS => cx.award(LAST_LEVEL_WON),
            Choice::BuiltIn(CAMPAIGN_LEVELS..COUNTED_LEVELS) => cx.award(EXTRA_WON),
            _ => {}
        }
        let against = |best| match best {
            None => WinResult::First,
            Some(best) if win.moves < best => WinResult::Record,
            Some(best) => WinResult::Behind(best),
        };
        self.win_result = match self.play.puzzle().choice {
            Choice::BuiltIn(index) => self.campaign.count_win(index, win, &mut cx.save),
            Choice::Pool(_) => return,
            Choice::Shelf(place) | Choice::Test(place) => {
                self.next_on_shelf = my_levels::next_proven(&cx.save, place);
                let way = self.play.history().attempt();
                against(my_levels::count_win(&mut cx.save, place, win.moves, way))
            }
            Choice::FromLink => {
                self.next_on_shelf = None;
                against(self.count_win_from_link(win.moves, &mut cx.save))
            }
        };
        self.save(cx);
    }
}

impl PlayScreen for Craters {
    fn update(&mut self, cx: &mut Context) -> Played {
        if self.play.puzzle().is_test() && cx.input.pressed(Action::Pause) {
            cx.play(Cue::Back);
            return Played::Left;
        }
        self.play.update(cx);
        if !self.play.is_won() {
            return Played::Going;
        }
        if !self.is_round {
            self.win(cx);
        }
        Played::Ended(GameEnd::Won)
    }

    fn stage(&mut self, scene: &mut Scene) {
        self.play.stage(scene);
    }

    fn draw(&self, ui: &mut Interface) {
        match self.is_round {
            true => self.draw_round(ui),
            false => self.play.draw(ui),
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if self.is_round {
            return self.save_round(cx);
        } else if self.play.puzzle().source.is_none() {
            return;
        }
        // The moves that a resumed game has yet to play again are in the save already.
        if self.play.is_resuming() {
            if self.play.is_hinted() != self.was_hinted
                && let Some(mut saved) = cx.save.get::<Unfinished>()
            {
                saved.hinted = self.play.is_hinted();
                cx.save.put(&saved);
            }
        } else if let Some(unfinished) = self.play.unfinished() {
            cx.save.put(&unfinished);
            self.unfinished = Some(self.play.puzzle().choice);
        } else {
            self.drop_unfinished(&mut cx.save);
        }
    }

    fn status(&self) -> PlayStatus {
        let puzzle = self.play.puzzle();
        PlayStatus {
            // The player's own levels keep the workshop's.
            tune: matches!(puzzle.choice, Choice::BuiltIn(_)).then_some(puzzle.look.tune),
            can_pause: !puzzle.is_test(),
            is_assisted: self.play.is_hinted(),
            way_out: if puzzle.is_test() {
                "Keep editing"
            } else {
                "Quit"
            },
            ..PlayStatus::USUAL
        }
    }

    fn wind_down(&mut self, cx: &mut Context) -> Poll<BoardMotion> {
        self.play.animate(cx);
        Poll::Ready(BoardMotion::Still)
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        match work {
            Work::Update(cx) if cx.needs_redraw && self.has_won_on_the_shelf() => {
                Some(cost::KEEP_SOLUTION)
            }
            Work::Update(_) => self.play.update_cost(),
            Work::Save if self.play.is_resuming() => Some(cost::READ_CRATERS_GAME),
            Work::Save => Some(cost::PACK_CRATERS_GAME),
            Work::Stage => Some(cost::STAGE_CRATERS),
            Work::Draw => None,
        }
    }
}
