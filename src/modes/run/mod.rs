//! A run: rounds of the games, one after another, against one clock.
//!
//! The medley and the races are runs. Whoever owns one pauses it by not updating
//! it, and goes on staging it meanwhile.

#[cfg(test)]
mod bots;
#[cfg(test)]
mod day_tests;
mod length;
#[cfg(test)]
mod tests;
mod view;

#[cfg(test)]
pub(crate) use bots::{bot, bot_at};
use core::task::Poll;
use quadrille_rules::{Day, Time};

use crate::cost::{self, Cost};
use crate::games::{Games, INFOS, ON_CARTRIDGE};
use crate::shell::{Context, Course, GameEnd, Info, Played, RoundPosition, Rounds, TIERS, Work};
use crate::ui::{Action, Cue, Event};
pub use length::Length;

/// What a loss adds to the clock.
pub(crate) const PENALTY_SECONDS: u16 = 10;
const PENALTY: Time = Time::of_seconds(PENALTY_SECONDS);

/// A card stays this long, and on until its round is ready.
const CARD_FRAMES: u8 = 110;
/// The end of a round is left on show this long.
const END_FRAMES: u8 = 60;
/// Its jingle waits for the last move to land.
const JINGLE_FRAME: u8 = 10;
/// The clock waits this long for a board to appear, unless the player does not.
/// How long that really takes depends on the theme, and the clock must not.
const GRACE_FRAMES: u8 = 16;

const _: () = assert!(Length::Long.laps() <= TIERS);

#[derive(Clone, Copy, PartialEq)]
enum Plan {
    /// Each lap has a round of every game, a tier above the lap before.
    Medley(Length),
    Day(Day),
    Race {
        game: u8,
        course: u16,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The round's game has not been opened and set up yet.
    Unstarted,
    Card,
    Playing,
    Ended(GameEnd),
    Finished,
}

pub(crate) struct Run {
    plan: Plan,
    seed: u32,
    phase: Phase,
    /// The frames since the phase began. While playing, those of the grace that have passed.
    frames: u8,
    /// The round that is showing, from 0.
    round: u8,
    /// Whether it has been lost before.
    is_retry: bool,
    /// Whether it has yet to be moved to the position that the save has.
    needs_restoring: bool,
    losses: u8,
    clock: Time,
    progress: u8,
    /// The updates so far, by which a bot paces itself.
    #[cfg(test)]
    updates: u32,
}

impl Run {
    pub const fn medley(length: Length, seed: u32) -> Self {
        if let Length::Day = length {
            // Spread out, so that neighbouring dates have nothing in common.
            let day = Day::clamped(seed as i32);
            return Self::of(Plan::Day(day), (seed + 1).wrapping_mul(0x9E37_79B1));
        }
        // Or a long run would begin with the short one of the same seed.
        Self::of(Plan::Medley(length), seed ^ (length as u32) << 30)
    }

    /// One round, of the game at this place in the list.
    pub const fn race(game: usize, course: u16, seed: u32) -> Self {
        let game = game as u8;
        Self::of(Plan::Race { game, course }, seed)
    }

    const fn of(plan: Plan, seed: u32) -> Self {
        Self {
            plan,
            seed,
            phase: Phase::Unstarted,
            frames: 0,
            round: 0,
            is_retry: false,
            needs_restoring: false,
            losses: 0,
            clock: Time(0),
            progress: 0,
            #[cfg(test)]
            updates: 0,
        }
    }

    /// The same run, in the round after those that are won, at the position that the save has.
    pub fn taken_up(self, rounds_won: usize, clock: Time, losses: u8) -> Self {
        Self {
            round: rounds_won.min(self.rounds() - 1) as u8,
            needs_restoring: true,
            clock,
            losses,
            ..self
        }
    }

    /// The frames played, and the penalties.
    pub fn clock(&self) -> Time {
        self.clock
    }

    /// From 0 to 100, which only the last win reaches.
    pub fn progress(&self) -> u8 {
        self.progress
    }

    pub fn losses(&self) -> u8 {
        self.losses
    }

    pub fn rounds(&self) -> usize {
        match self.plan {
            Plan::Medley(length) => length.laps() * ON_CARTRIDGE,
            Plan::Day(_) => ON_CARTRIDGE,
            Plan::Race { .. } => 1,
        }
    }

    /// It goes up on the frame of a win, from which the clock stands still until the next round.
    pub fn rounds_won(&self) -> usize {
        let has_won = matches!(self.phase, Phase::Ended(GameEnd::Won) | Phase::Finished);
        usize::from(self.round) + usize::from(has_won)
    }

    /// Whether the card before a round is up. The screen is free below [`Self::CARD`].
    pub fn shows_card(&self) -> bool {
        self.phase == Phase::Card
    }

    /// The place of the round's game in the list, and its course.
    fn game_and_course(&self) -> (usize, Course) {
        let round = usize::from(self.round);
        match self.plan {
            Plan::Medley(_) => (
                round % ON_CARTRIDGE,
                Course::Medley((round / ON_CARTRIDGE) as u8),
            ),
            Plan::Day(day) => (round, Course::Day(day)),
            Plan::Race { game, course } => (game.into(), Course::Race(course)),
        }
    }

    fn info(&self) -> &'static Info {
        INFOS[self.game_and_course().0]
    }

    /// The screen's name in the trace.
    pub fn name(&self) -> &'static str {
        match self.phase {
            Phase::Unstarted | Phase::Card => "round-card",
            _ => self.info().name,
        }
    }

    /// Against a clock, no puzzle may be studied for free.
    pub fn is_secret_in_a_pause(&self) -> bool {
        self.info().is_turn_based
    }

    /// Play goes on after a pause.
    pub fn resume(&mut self, games: &mut Games) {
        if self.phase == Phase::Playing {
            self.frames = 0;
            games.game_mut().rounds_mut().enter();
        }
    }

    /// Saves where the round in play stands. One that has ended, or not begun, has no position.
    pub fn save_round(&self, games: &mut Games, cx: &mut Context) {
        match self.phase {
            Phase::Playing => cx.save_play(games.game_mut().rounds_mut()),
            // The save may have the position that this round goes on from.
            Phase::Unstarted | Phase::Card => {}
            Phase::Ended(_) | Phase::Finished => cx.save.remove::<RoundPosition>(),
        }
    }

    /// Plays a frame. It is ready once the run is finished.
    pub fn update(&mut self, games: &mut Games, cx: &mut Context) -> Poll<()> {
        #[cfg(test)]
        {
            self.updates += 1;
        }
        let round = games.game_mut().rounds_mut();
        match self.phase {
            Phase::Unstarted => self.begin_round(games, cx),
            Phase::Card => {
                self.frames = self.frames.saturating_add(1);
                let is_ready = round.prepare_round(cx).is_ready();
                if is_ready && self.needs_restoring {
                    let restoring = cx.run_once(cost::BEGIN_PLAY, |cx| round.restore_round(cx));
                    self.needs_restoring = restoring.is_pending();
                } else if is_ready && self.frames >= CARD_FRAMES {
                    cx.play(Cue::Go);
                    self.enter(Phase::Playing, cx);
                }
            }
            Phase::Playing => self.play(round, cx),
            Phase::Ended(end) => {
                _ = round.wind_down(cx);
                self.show_round_end(end, games, cx);
            }
            Phase::Finished => _ = round.wind_down(cx),
        }
        match self.phase {
            Phase::Finished => Poll::Ready(()),
            _ => Poll::Pending,
        }
    }

    pub fn cost(&self, games: &Games, work: Work) -> Option<Cost> {
        (self.phase != Phase::Unstarted).then(|| games.game().rounds().cost(work))?
    }

    fn enter(&mut self, phase: Phase, cx: &mut Context) {
        (self.phase, self.frames) = (phase, 0);
        cx.redraw();
    }

    fn begin_round(&mut self, games: &mut Games, cx: &mut Context) {
        let (index, course) = self.game_and_course();
        self.phase = Phase::Unstarted;
        if games.begin_round(index, course, self.seed, cx).is_ready() {
            self.enter(Phase::Card, cx);
            self.measure((0, 1));
        }
    }

    fn play(&mut self, round: &mut dyn Rounds, cx: &mut Context) {
        let name = self.info().name;
        cx.input.ignore(Action::Hint);
        let step = round.update(cx);
        let before = self.clock.seconds();
        if cx.needs_new_screen {
            self.frames = 0;
        } else if step == Played::Waiting || cx.input.any_repeats() {
            self.frames = GRACE_FRAMES;
        }
        if self.frames < GRACE_FRAMES {
            self.frames += 1;
        } else if step != Played::Waiting {
            self.clock.tick();
            // Measuring divides, which the console is slow at.
            if self.clock.0.is_multiple_of(16) {
                self.measure(round.round_progress());
            }
        }
        if self.clock.seconds() != before {
            cx.redraw();
        }
        let Played::Ended(end) = step else {
            return;
        };
        self.enter(Phase::Ended(end), cx);
        self.measure((0, 1));
        self.is_retry = end == GameEnd::Lost;
        if self.is_retry {
            self.losses = self.losses.saturating_add(1);
            self.clock = Time(self.clock.0 + PENALTY.0).min(Time::LONGEST);
        }
        cx.trace(match end {
            GameEnd::Won => Event::Won(name),
            GameEnd::Lost => Event::Lost(name),
        });
    }

    fn show_round_end(&mut self, end: GameEnd, games: &mut Games, cx: &mut Context) {
        self.frames += 1;
        match (self.frames, end) {
            (JINGLE_FRAME, GameEnd::Won) => cx.play(Cue::Unlock),
            (JINGLE_FRAME, GameEnd::Lost) => cx.play(Cue::Lose),
            (END_FRAMES, _) if self.rounds_won() == self.rounds() => {
                self.enter(Phase::Finished, cx);
            }
            (END_FRAMES, _) => {
                self.round = self.rounds_won() as u8;
                self.begin_round(games, cx);
            }
            _ => {}
        }
    }

    /// Works out the progress, from how much of a round is done beyond those that are won.
    fn measure(&mut self, (done, all): (u16, u16)) {
        let part = (100 * usize::from(done) / usize::from(all.max(1))).min(99);
        self.progress = ((100 * self.rounds_won() + part) / self.rounds()) as u8;
    }
}
