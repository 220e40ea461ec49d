//! The play screen, as the shell sees it. Each kind of game has its own file.

use super::Snake;
use super::journey::StageTry;
use super::linked::Linked;
use super::matches::MatchPlay;
use super::records::{MatchOptions, Unfinished};
use crate::cost::Cost;
use crate::shell::{
    Context, PlayScreen, PlayStatus, Played, RoundPosition, Timing, Work, draw_round_status,
};
use crate::ui::{Interface, Scene, Tune};

/// What the round in play is a part of.
pub(super) enum Session {
    Endless,
    Stage(StageTry),
    Match(MatchOptions, MatchPlay),
    /// Link play runs this one, and the shell never sees it.
    Linked(Linked),
    /// Nor this, a round of a medley, with so many pieces to eat.
    Quota(u16),
}

impl PlayScreen for Snake {
    fn enter(&mut self) {
        if let Some(round) = &mut self.round {
            round.count_down();
        }
    }

    fn update(&mut self, cx: &mut Context) -> Played {
        // A question that is still open is settled before the next score needs its place.
        if matches!(self.session, Session::Endless) && self.ask_which_board_goes(cx) {
            return Played::Going;
        }
        let Some(round) = &mut self.round else {
            return Played::Left;
        };
        let before = round.game.clock();
        let progress = round.update(cx);
        let has_moved = round.game.clock() != before;
        match self.session {
            Session::Quota(quota) => self.follow_quota(quota, progress, has_moved),
            Session::Endless => self.follow_endless(progress, cx),
            Session::Stage(_) => self.follow_stage(progress, cx),
            Session::Match(..) | Session::Linked(_) => self.follow_match(progress, cx),
        }
    }

    fn stage(&mut self, scene: &mut Scene) {
        let Some(round) = &mut self.round else {
            return;
        };
        round.stage(scene);
        match &self.session {
            Session::Endless => self.stage_medal(scene),
            Session::Stage(_) | Session::Quota(_) => {}
            Session::Match(_, contest) | Session::Linked(Linked { contest, .. }) => {
                contest.stage(round, scene)
            }
        }
    }

    fn draw(&self, ui: &mut Interface) {
        let Some(round) = &self.round else {
            return;
        };
        if !matches!(self.session, Session::Quota(_)) {
            ui.status_bar();
        }
        match &self.session {
            Session::Quota(quota) => draw_round_status(
                ui,
                "Snake",
                &format_args!("Eaten {} of {quota}", self.eaten()),
            ),
            Session::Endless => self.draw_endless(&round.game, ui),
            Session::Stage(current) => current.draw(&round.game, ui),
            Session::Match(_, contest) | Session::Linked(Linked { contest, .. }) => {
                contest.draw(round, ui)
            }
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let Some(game) = self.round.as_ref().map(|round| &round.game) else {
            return;
        };
        match &self.session {
            Session::Endless => {
                if let Some(unfinished) = Unfinished::of(game) {
                    cx.save.put(&unfinished);
                }
            }
            Session::Stage(current) => current.adjourned(game).put(game, &mut cx.save),
            Session::Match(options, contest) => contest.adjourned(*options).put(game, &mut cx.save),
            Session::Quota(_) => RoundPosition::put(&mut cx.save, &Unfinished::of(game)),
            Session::Linked(_) => {}
        }
    }

    fn status(&self) -> PlayStatus {
        let (tune, timing) = match &self.session {
            Session::Endless | Session::Quota(_) => (None, Timing::Untimed),
            Session::Stage(current) => (Some(current.tune), current.timing()),
            Session::Match(..) | Session::Linked(_) => (Some(Tune::Match), Timing::Untimed),
        };
        PlayStatus {
            tune,
            timing,
            ..PlayStatus::USUAL
        }
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        self.round.as_ref()?.cost(work)
    }
}
