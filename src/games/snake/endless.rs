//! The endless game: its status bar, its medals, and the recording of its score.

use crate::shell::Played;
use quadrille_rules::Medal;
use quadrille_rules::snake::{Game, Outcome, PLAYER, Setup};

use super::cast::Entrant;
use super::garden::Look;
use super::play::{Progress, Round};
use super::records::{Adjourned, Entry, MAX_BOARDS, Placing, Skin, Unfinished};
use super::session::Session;
use super::{Snake, table};
use crate::shell::{Context, GameEnd, Go, Report};
use crate::ui::{Answer, Colour, Cue, Dialog, Interface, Picture, Scene, Style, WIDTH, art, label};

pub(super) const fn medal_picture(medal: Medal) -> Picture {
    let palette = match medal {
        Medal::Bronze => art::SNAKE_BRONZE_COLOURS,
        Medal::Silver => art::SNAKE_SILVER_COLOURS,
        Medal::Gold => art::SNAKE_GOLD_COLOURS,
        Medal::Diamond => art::SNAKE_DIAMOND_COLOURS,
    };
    art::SNAKE_MEDAL.frame(medal as usize).in_palette(palette)
}

pub(super) fn round(game: Game, skin: Skin) -> Round {
    let look = Look::of_endless(game.setup().unwrap_or(Setup::DEFAULT));
    let mut palettes = [art::SNAKE_RIVAL_COLOURS; _];
    palettes[PLAYER] = Entrant::You(skin).palette();
    Round::new(game, look, palettes)
}

impl Snake {
    /// The options of the game in play, which may not be those now selected.
    pub(super) fn setup_in_play(&self) -> Setup {
        let setup = self.round.as_ref().and_then(|round| round.game.setup());
        setup.unwrap_or(self.options.setup)
    }

    pub(super) fn score(&self) -> u16 {
        self.round
            .as_ref()
            .map_or(0, |round| round.game.score(PLAYER))
    }

    #[inline(never)]
    pub(super) fn start(&mut self, setup: Setup, cx: &mut Context) -> Go<Self> {
        cx.save.remove::<Unfinished>();
        Adjourned::remove(&mut cx.save);
        self.play(Game::new(setup, cx.seed()))
    }

    // Not inlined, so that the round is not on the stack while its game is being made.
    #[inline(never)]
    pub(super) fn play(&mut self, game: Game) -> Go<Self> {
        self.medal = Medal::earned_by(game.score(PLAYER));
        self.round = Some(round(game, self.options.skin));
        self.session = Session::Endless;
        self.placing = Placing::NONE;
        Go::Play
    }

    pub(super) fn follow_endless(&mut self, progress: Progress, cx: &mut Context) -> Played {
        let medal = Medal::earned_by(self.score());
        if core::mem::replace(&mut self.medal, medal) != medal {
            cx.play(Cue::Unlock);
        }
        match progress {
            Progress::SetOff => {
                let setup = self.setup_in_play();
                if self.scores.position(setup).is_some_and(|index| index > 0) {
                    self.scores.touch(setup);
                    cx.save.put(&self.scores);
                }
            }
            Progress::Ended(outcome) => {
                self.record(cx);
                let is_won = outcome == Outcome::FilledTheBoard;
                return Played::Ended(if is_won { GameEnd::Won } else { GameEnd::Lost });
            }
            Progress::Going | Progress::Over(_) => {}
        }
        Played::Going
    }

    /// Saves the score at once, so that the power may go before it is signed.
    fn record(&mut self, cx: &mut Context) {
        let entry = Entry {
            score: self.score(),
            length: self
                .round
                .as_ref()
                .map_or(0, |round| round.game.player().length),
            initials: self.options.initials,
        };
        self.placing = self.scores.add(self.setup_in_play(), entry);
        cx.save.put(&self.scores);
        cx.save.remove::<Unfinished>();
        self.options.games = self.options.games.saturating_add(1);
        cx.save.put(&self.options);
    }

    pub(super) fn is_worth_signing(&self) -> bool {
        self.placing != Placing::NONE && self.setup_in_play().is_worth_signing(self.score())
    }

    /// The medal that the score has earned so far, in the status bar.
    pub(super) fn stage_medal(&self, scene: &mut Scene) {
        if let Some(medal) = self.medal {
            scene.front_sprite(medal_picture(medal), 44, 0);
        }
    }

    pub(super) fn draw_endless(&self, game: &Game, ui: &mut Interface) {
        let (text, score) = (Style::TEXT.colour(Colour::OnBar), game.score(PLAYER));
        ui.text(6, 2, Style::TITLE.colour(Colour::OnBar), score);
        match game.food().bonus.filter(|_| game.outcome().is_none()) {
            Some(bonus) => ui.text(64, 4, text, format_args!("Bonus ◷ {}", bonus.ticks_left)),
            None => ui.text(64, 4, text, format_args!("Length {}", game.player().length)),
        };
        let best = self.scores.best(self.setup_in_play());
        let best = best.map_or(0, |entry| entry.score);
        let mut aim = |aim: core::fmt::Arguments| ui.text(WIDTH - 13, 4, text.right(), aim);
        // Whichever is nearer is the thing to aim at.
        match Medal::after(score).filter(|medal| score > best || medal.score() < best || best == 0)
        {
            Some(medal) => aim(format_args!("{} at {}", medal.name(), medal.score())),
            None if score > best => aim(format_args!("★ Best {score}")),
            None => aim(format_args!("Best {best}")),
        };
    }

    pub(super) fn endless_report(&self, game: &Game) -> Report {
        let (setup, score) = (self.setup_in_play(), game.score(PLAYER));
        let Placing { own, overall } = self.placing;
        let (is_signed, medal) = (self.is_worth_signing(), Medal::earned_by(score));
        let mut report = match game.outcome() {
            Some(Outcome::FilledTheBoard) => Report::new("Board filled!", true),
            _ if is_signed && own == Some(0) => Report::new("New record!", true),
            _ if is_signed => Report::new("High score!", true),
            _ if medal.is_some() => Report::new("A medal!", true),
            _ => Report::new("Game over", false),
        };
        report.medal = medal;
        report.figure("Score", score, is_signed && own == Some(0));
        report.figure("Length", game.player().length, false);
        match medal {
            Some(medal) => report.fact("Medal", medal.name()),
            None => report.fact("Bronze at", Medal::Bronze.score()),
        }
        if let Some(best) = self
            .scores
            .best(setup)
            .filter(|_| !is_signed || own.is_none())
        {
            report.fact("Best", best.score);
        }
        for (name, place) in [("This board", own), ("Overall", overall)] {
            if let Some(place) = place.filter(|_| is_signed) {
                report.figure(name, table::ORDINALS[place], place == 0);
            }
        }
        report.note = label(format_args!("{setup:#}"));
        report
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
        cx.save.put(&self.scores);
        false
    }
}
