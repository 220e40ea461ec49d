//! A match in play: its rounds, the score between them, and its result.

use crate::shell::Played;
use heapless::Vec;
use quadrille_rules::Time;
use quadrille_rules::snake::{MAX_SNAKES, Match, Outcome, PLAYER};

use super::cast::{self, Entrant};
use super::garden::Look;
use super::play::{Progress, Round};
use super::records::{Adjourned, MatchOptions};
use super::session::Session;
use super::{Snake, gauges};
use crate::shell::{Context, GameEnd, Go, Report};
use crate::ui::{
    Colour, Cue, Event, HEIGHT, Interface, Rect, Scene, Style, TOP_BAR, WIDTH, art, label,
};

/// The frames after a round's end at which the score appears, and the next round begins.
const SCORE_FRAME: u8 = 45;
const NEXT_ROUND_FRAME: u8 = 180;

/// The walls are counted down for this many seconds.
const WALLS_WARNING: u32 = 9;

const SCORE: Rect = Rect::new(8, 38, 224, 96);
const COLUMN_WIDTH: i32 = 53;

/// A match, against the computer or over the cable.
pub(super) struct MatchPlay {
    rules: Match,
    /// By seat.
    entrants: Vec<Entrant, MAX_SNAKES>,
    /// That of this console's player.
    seat: usize,
    seed: u64,
    /// The seconds until the walls close in, as they are shown.
    seconds: u32,
}

/// What a frame of a round meant for the match.
pub(super) enum Followed {
    Nothing,
    NewRound,
    WonBy(usize),
}

impl Snake {
    pub(super) fn start_match(&mut self, options: MatchOptions, cx: &mut Context) -> Go<Self> {
        Adjourned::remove(&mut cx.save);
        self.take_up_match(options, options.new_match(), cx)
    }

    pub(super) fn take_up_match(
        &mut self,
        options: MatchOptions,
        rules: Match,
        cx: &mut Context,
    ) -> Go<Self> {
        let you = Entrant::You(self.options.skin);
        let entrants = [you]
            .into_iter()
            .chain(options.rivals().map(Entrant::Rival));
        let mut contest = MatchPlay::new(rules, entrants.collect(), PLAYER, cx.seed());
        contest.begin_round(&mut self.round);
        self.session = Session::Match(options, contest);
        Go::Play
    }

    pub(super) fn follow_match(&mut self, progress: Progress, cx: &mut Context) -> Played {
        let Session::Match(options, contest) = &mut self.session else {
            return Played::Left;
        };
        match contest.follow(&mut self.round, progress, cx) {
            Followed::Nothing => {
                if let (Progress::Ended(_), Some(Round { game, .. })) = (progress, &self.round) {
                    contest.adjourned(*options).put(game, &mut cx.save);
                }
                Played::Going
            }
            Followed::NewRound => Played::Afresh,
            Followed::WonBy(seat) => {
                self.matches.record(*options, seat == PLAYER);
                cx.save.put(&self.matches);
                Adjourned::remove(&mut cx.save);
                Played::Ended(if seat == PLAYER {
                    GameEnd::Won
                } else {
                    GameEnd::Lost
                })
            }
        }
    }
}

fn winner(outcome: Option<Outcome>) -> Option<usize> {
    match outcome {
        Some(Outcome::Survived(seat)) => Some(seat),
        _ => None,
    }
}

fn is_showing_score(round: &Round) -> bool {
    round.frames_since_end() >= Some(SCORE_FRAME)
}

impl MatchPlay {
    pub fn new(rules: Match, entrants: Vec<Entrant, MAX_SNAKES>, seat: usize, seed: u64) -> Self {
        Self {
            rules,
            entrants,
            seat,
            seed,
            seconds: 0,
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.rules.winner()
    }

    /// Each seat's entrant, and the rounds that it has won.
    pub fn scores(&self) -> impl Iterator<Item = (Entrant, u8)> {
        let wins = self.rules.wins().iter().copied();
        self.entrants.iter().copied().zip(wins)
    }

    /// Takes in a frame of the round in `slot`, and puts the next there when it is due.
    pub fn follow(
        &mut self,
        slot: &mut Option<Round>,
        progress: Progress,
        cx: &mut Context,
    ) -> Followed {
        let Some(Round { game, .. }) = slot else {
            return Followed::Nothing;
        };
        match progress {
            Progress::Going | Progress::SetOff => {
                // People have the first seats.
                let first = game.snakes().next().map(|(seat, _)| self.entrants[seat]);
                if let Some(Entrant::Rival(_)) = first {
                    game.hurry();
                }
                let seconds = Time(game.frames_to_walls())
                    .seconds()
                    .min(WALLS_WARNING + 1);
                if core::mem::replace(&mut self.seconds, seconds) != seconds {
                    cx.redraw();
                }
            }
            Progress::Ended(outcome) => {
                self.rules.record(outcome);
                cx.trace(Event::Number(
                    "round",
                    winner(Some(outcome)).map_or(0, |seat| seat as u64 + 1),
                ));
                return self.winner().map_or(Followed::Nothing, Followed::WonBy);
            }
            Progress::Over(SCORE_FRAME) => {
                let is_won = winner(game.outcome()) == Some(self.seat);
                cx.play(if is_won { Cue::Unlock } else { Cue::Hint });
                cx.redraw();
            }
            Progress::Over(NEXT_ROUND_FRAME) => {
                self.begin_round(slot);
                return Followed::NewRound;
            }
            Progress::Over(_) => {}
        }
        Followed::Nothing
    }

    pub fn begin_round(&mut self, slot: &mut Option<Round>) {
        let mut palettes = [art::SNAKE_RIVAL_COLOURS; _];
        for (palette, entrant) in palettes.iter_mut().zip(&self.entrants) {
            *palette = entrant.palette();
        }
        let look = Look::of_garden(self.rules.arena.garden.into());
        let seed = self.seed.wrapping_add(self.rules.rounds().into());
        let round = slot.insert(Round::new(self.rules.round(seed), look, palettes));
        round.take_seat(self.seat);
        for (seat, entrant) in self.entrants.iter().enumerate() {
            if let Entrant::Rival(rival) = entrant {
                round.crew.add(seat, rival.style());
            }
        }
        self.seconds = Time(round.game.frames_to_walls()).seconds();
    }

    pub fn adjourned(&self, options: MatchOptions) -> Adjourned {
        Adjourned::of_match(options, &self.rules)
    }

    /// The middle of a seat's column of the score.
    fn column(&self, seat: usize) -> i32 {
        WIDTH / 2 + (2 * seat as i32 + 1 - self.entrants.len() as i32) * COLUMN_WIDTH / 2
    }

    pub fn stage(&self, round: &Round, scene: &mut Scene) {
        if !is_showing_score(round) {
            return;
        }
        let winner = winner(round.game.outcome());
        for (seat, (entrant, wins)) in self.scores().enumerate() {
            let (x, has_won) = (self.column(seat), winner == Some(seat));
            let hop = i32::from(has_won) * (scene.frames() / 8 % 2) as i32 * 2;
            scene.front_sprite(entrant.face(!has_won), x - 16, SCORE.y + 25 - hop);
            for star in 0..Match::ROUNDS_TO_WIN {
                let picture = art::STAR.frame((star < wins).into());
                scene.front_sprite(picture, x - 23 + 15 * i32::from(star), SCORE.y + 72);
            }
        }
    }

    pub fn draw(&self, round: &Round, ui: &mut Interface) {
        let names = self.entrants.iter().map(|entrant| entrant.short_name());
        gauges::draw(&round.game, names, ui);
        for (seat, &wins) in self.rules.wins().iter().enumerate() {
            // A tab under the bar has a square for each round won.
            let tab = Rect::new(
                gauges::track(seat).x,
                TOP_BAR.height - 1,
                6 * i32::from(wins) + 2,
                7,
            );
            for win in 0..i32::from(wins) {
                if win == 0 {
                    ui.fill(tab, Colour::Bar);
                }
                ui.fill(
                    Rect::new(tab.x + 2 + 6 * win, tab.y + 1, 4, 4),
                    Colour::OnBar,
                );
            }
        }
        if !is_showing_score(round) {
            if self.seconds <= WALLS_WARNING {
                let words = format_args!("Walls ◷ {}", self.seconds);
                ui.plaque(WIDTH / 2, HEIGHT - 13, Colour::Bar, Colour::OnBar, words);
            }
            return;
        }
        ui.window(SCORE);
        let title = Style::TITLE.colour(Colour::Accent).centred();
        let mut say = |words: core::fmt::Arguments| ui.text(WIDTH / 2, SCORE.y + 7, title, words);
        match winner(round.game.outcome()) {
            Some(seat) if seat == self.seat => say(format_args!("Your round!")),
            Some(seat) => say(format_args!("{}'s round", self.entrants[seat].name())),
            None => say(format_args!("A draw")),
        };
        for (seat, entrant) in self.entrants.iter().enumerate() {
            ui.text(
                self.column(seat),
                SCORE.y + 60,
                Style::TEXT.centred(),
                entrant.name(),
            );
        }
    }

    pub fn report(&self) -> Report {
        let winner = self.rules.winner().unwrap_or(PLAYER);
        let is_won = winner == PLAYER;
        let mut report = Report::new(
            if is_won {
                "You win the match!"
            } else {
                "Match lost"
            },
            is_won,
        );
        for (entrant, wins) in self.scores() {
            report.figure(entrant.name(), wins, false);
        }
        // The winner has the last word, or else the best of the beaten.
        let speaker = if is_won {
            self.entrants.len() - 1
        } else {
            winner
        };
        if let Entrant::Rival(rival) = self.entrants[speaker] {
            let words = cast::last_word(rival, !is_won);
            report.note = label(format_args!("{}: \"{words}\"", rival.name()));
        }
        report
    }
}
