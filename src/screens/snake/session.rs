//! How a game of Snake is played, saved and ended, as the shell sees it.

use quadrille_rules::snake::{Outcome, Setup};

use super::play::{Progress, Round};
use super::{PageId, Snake, table};
use crate::save::snake::{Entry, MAX_BOARDS, Placing, Unfinished};
use crate::screens::Context;
use crate::screens::shell::{Go, PlayScreen, Report, Verdict};
use crate::ui::{Answer, Dialog, Interface, Scene, label};

impl PlayScreen for Snake {
    fn enter(&mut self) {
        if let Some(round) = &mut self.round {
            round.count_down();
        }
    }

    fn update(&mut self, cx: &mut Context) -> Go<Self> {
        // A question that the power cut short is settled before the next score needs its place.
        if self.ask_which_board_goes(cx) {
            return Go::Nowhere;
        }
        let Some(round) = &mut self.round else {
            return Go::Leave;
        };
        let setup = round.game.setup();
        match round.update(cx) {
            Progress::SetOff if self.scores.position(setup).is_some_and(|index| index > 0) => {
                self.scores.touch(setup);
                self.save_scores(cx);
            }
            Progress::Going | Progress::SetOff => {}
            Progress::Ended(outcome) => {
                let entry = Entry {
                    score: round.game.score(),
                    length: round.game.player().length,
                    initials: self.options.initials,
                };
                self.record(setup, entry, cx);
                return Go::End(match outcome {
                    Outcome::Crashed => Verdict::Lost,
                    Outcome::FilledTheBoard => Verdict::Won,
                });
            }
        }
        Go::Nowhere
    }

    fn stage(&mut self, scene: &mut Scene) {
        if let Some(round) = &mut self.round {
            round.stage(scene);
        }
    }

    fn draw(&self, ui: &mut Interface) {
        if let Some(round) = &self.round {
            round.draw(ui, self.scores.best(round.game.setup()));
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if let Some(round) = self
            .round
            .as_ref()
            .filter(|round| round.game.outcome().is_none())
        {
            cx.save.put(&Unfinished::of(&round.game));
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        self.start(self.setup_in_play(), cx);
    }

    fn after_end(&mut self, _: &mut Context) -> Go<Self> {
        match self.placing {
            Placing::NONE => Go::Result,
            _ => Go::To(PageId::Initials),
        }
    }

    fn report(&self) -> Report {
        let Some(Round { game, .. }) = &self.round else {
            return Report::new("Game over", false);
        };
        let Placing { own, overall } = self.placing;
        let mut report = match game.outcome() {
            Some(Outcome::FilledTheBoard) => Report::new("You filled the board!", true),
            _ => Report::new("Game over", false),
        };
        report.figure("Score", game.score(), own == Some(0));
        report.figure("Length", game.player().length, false);
        if let Some(best) = self.scores.best(game.setup()) {
            report.figure("Best", best.score, false);
        }
        for (name, place) in [("This board", own), ("Overall", overall)] {
            if let Some(place) = place {
                report.figure(name, table::ORDINALS[place], place == 0);
            }
        }
        report.note = label(format_args!("{:#}", game.setup()));
        report
    }
}

impl Snake {
    /// Saves the score at once, so that the power may go before it is signed.
    fn record(&mut self, setup: Setup, entry: Entry, cx: &mut Context) {
        self.placing = self.scores.add(setup, entry);
        self.save_scores(cx);
        cx.save.remove::<Unfinished>();
        self.options.games = self.options.games.saturating_add(1);
        cx.save.put(&self.options);
    }

    /// If there is a board too many, asks which goes, and returns true until it is answered.
    pub(super) fn ask_which_board_goes(&mut self, cx: &mut Context) -> bool {
        let Some((newest, oldest)) = self.scores.contenders() else {
            return false;
        };
        let Some(answer) = cx.answer() else {
            let text = format_args!(
                "There is room for {MAX_BOARDS} boards. The least recently played is:\n{oldest:#}."
            );
            cx.announce(Dialog::question(
                "Scoreboards full",
                text,
                "Keep it, and drop the new one",
                "Replace it with the new one",
            ));
            return true;
        };
        if answer != Answer::Yes {
            self.placing.own = None;
        }
        self.scores.drop_board(if answer == Answer::Yes {
            oldest
        } else {
            newest
        });
        self.save_scores(cx);
        false
    }
}
