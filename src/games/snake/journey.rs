//! The journey: picking a stage, and a try at one from its first life to its result.

use crate::shell::Played;
use core::ops::Range;

use quadrille_rules::Time;
use quadrille_rules::snake::{Attempt, Game, Gate, Outcome, PLAYER};

use super::built_in::{GARDENS, STAGES, garden_of};
use super::cast::{self, Entrant};
use super::garden::Look;
use super::map::Map;
use super::play::{Progress, Round};
use super::records::{Adjourned, Journey, Rival};
use super::session::Session;
use super::{Item, Snake, card, gauges};
use crate::save::Save;
use crate::shell::{CUT_OFF_NOTE, Context, GameEnd, Go, Levels, MapLook, Report, Timing};
use crate::ui::{Colour, Interface, Label, Rect, Scene, Style, Tune, WIDTH, label};

/// How long a crash is left on show before the next life.
const CRASH_FRAMES: u8 = 60;
/// The gates' beat, in the status bar.
const BEAT: Rect = Rect::new(152, 5, 2 * Gate::BEAT as i32, 5);

pub(super) struct StageTry {
    /// The stage's place in the journey.
    pub index: usize,
    pub tune: Tune,
    attempt: Attempt,
    /// The seconds that the status bar shows.
    seconds: u32,
    /// The best time before this try, and whether there had been a win at all.
    old_best: Option<Time>,
    was_won: bool,
    /// Whether the power went while its clock ran.
    pub is_cut_off: bool,
    is_over: bool,
    /// Whether it won the last stage, or the last that was left.
    ends_journey: bool,
}

impl Snake {
    pub(super) fn start_stage(&mut self, index: usize, cx: &mut Context) -> Go<Self> {
        Adjourned::remove(&mut cx.save);
        self.take_up_stage(index, Attempt::new(&STAGES[index]))
    }

    pub(super) fn take_up_stage(&mut self, index: usize, attempt: Attempt) -> Go<Self> {
        self.picked = index;
        self.session = Session::Stage(StageTry {
            index,
            tune: Look::of_stage(attempt.stage).tune,
            attempt,
            seconds: 0,
            old_best: self.journey.best(attempt.stage),
            was_won: self.journey.is_won(attempt.stage),
            is_cut_off: false,
            is_over: false,
            ends_journey: false,
        });
        self.begin_life(attempt)
    }

    fn begin_life(&mut self, attempt: Attempt) -> Go<Self> {
        let mut palettes = [cast::palette_of(attempt.stage.rival); _];
        palettes[PLAYER] = Entrant::You(self.options.skin).palette();
        let look = Look::of_stage(attempt.stage);
        self.round = Some(Round::new(attempt.life(), look, palettes));
        Go::Play
    }

    pub(super) fn follow_stage(&mut self, progress: Progress, cx: &mut Context) -> Played {
        let (Session::Stage(current), Some(Round { game, .. })) = (&mut self.session, &self.round)
        else {
            return Played::Left;
        };
        let seconds = Time(game.clock()).seconds();
        if core::mem::replace(&mut current.seconds, seconds) != seconds {
            cx.redraw();
        }
        match progress {
            Progress::Ended(Outcome::Escaped) => {
                current.is_over = true;
                let time = (!current.is_cut_off).then_some(Time(game.clock()));
                self.journey
                    .record(current.attempt.stage, time, &mut cx.save);
                Adjourned::remove(&mut cx.save);
                let is_last_left = !current.was_won && self.journey.wins() == STAGES.len();
                current.ends_journey = is_last_left || current.index + 1 == STAGES.len();
                self.picked = self.journey.after(current.index).unwrap_or(current.index);
                Played::Ended(GameEnd::Won)
            }
            Progress::Ended(_) => {
                current.attempt.lose_life(game);
                if current.attempt.lives > 0 {
                    current.adjourned(game).put(game, &mut cx.save);
                    return Played::Going;
                }
                current.is_over = true;
                Adjourned::remove(&mut cx.save);
                Played::Ended(GameEnd::Lost)
            }
            Progress::Over(CRASH_FRAMES) => {
                let attempt = current.attempt;
                self.begin_life(attempt);
                Played::Afresh
            }
            _ => Played::Going,
        }
    }

    /// The stage that the result offers next, if this one has been won.
    pub(super) fn next_stage(&self) -> Option<usize> {
        let Session::Stage(current) = &self.session else {
            return None;
        };
        let is_won = self.round.as_ref()?.game.outcome() == Some(Outcome::Escaped);
        self.journey.after(current.index).filter(|_| is_won)
    }
}

impl StageTry {
    pub fn ends_journey(&self) -> bool {
        self.ends_journey
    }

    pub fn timing(&self) -> Timing {
        match (self.is_over, self.is_cut_off) {
            (true, _) => Timing::Untimed,
            (_, true) => Timing::CutOff,
            _ => Timing::Ranked,
        }
    }

    pub fn adjourned(&self, game: &Game) -> Adjourned {
        Adjourned::Stage {
            id: self.attempt.stage.id,
            lives: self.attempt.lives,
            tally: game
                .outcome()
                .map_or(game.tally(), |_| self.attempt.tally()),
        }
    }

    pub fn draw(&self, game: &Game, ui: &mut Interface) {
        let (stage, text) = (self.attempt.stage, Style::TEXT.colour(Colour::OnBar));
        let hearts = ["", "♥", "♥♥", "♥♥♥"][usize::from(self.attempt.lives.min(3))];
        let mut left = 6;
        if game.is_contest() {
            gauges::draw(game, ["You", Rival::Snip.name()].into_iter(), ui);
            left += 2 * gauges::WIDTH + 4;
        }
        let count = format_args!("{}/{}", game.score(PLAYER), stage.quota);
        ui.text(left, 2, Style::TITLE.colour(Colour::OnBar), count);
        ui.text(left + 49, 4, text, hearts);
        if game.exit().is_some() {
            ui.text(84, 4, text, "To the exit!");
        } else if !game.is_contest() {
            ui.text(84, 4, text, stage.name);
        }
        if stage.layout.has_beat() {
            ui.fill(BEAT.inset(-1, -1), Colour::Edge);
            let width = 2 * i32::from(game.ticks_to_beat());
            ui.fill(Rect { width, ..BEAT }, Colour::OnBar);
        }
        ui.text(
            WIDTH - 13,
            4,
            text.right(),
            Time(game.clock()).whole_seconds(),
        );
    }

    pub fn report(&self, game: &Game, journey: &Journey) -> Report {
        let (stage, time) = (self.attempt.stage, Time(game.clock()));
        if game.outcome() != Some(Outcome::Escaped) {
            let mut report = Report::new("Out of lives", false);
            let count = format_args!("{} of {}", game.score(PLAYER), stage.quota);
            report.figure("Done", count, false);
            report.figure("Time", time.whole_seconds(), false);
            report.note = label(stage.say);
            return report;
        }
        let mut report = Report::new("Stage clear!", true);
        if self.is_cut_off {
            report.stars = Some(1);
            report.figure("Time", time, false);
            report.note = label(CUT_OFF_NOTE);
            return report;
        }
        report.stars = Some(stage.stars(time));
        report.figure("Time", time, self.old_best.is_some_and(|best| time < best));
        if let Some(best) = self.old_best {
            report.fact("Best", best.min(time));
        }
        let [two, three] = stage.star_times();
        report.fact("★★★", three.whole_seconds());
        report.fact("★★", two.whole_seconds());
        if let Some(seconds) = journey.earlier_best(stage) {
            report.fact("Old version", Time::of_seconds(seconds).whole_seconds());
        }
        let garden = &GARDENS[garden_of(stage)];
        let is_clear = STAGES[garden.stages.clone()]
            .iter()
            .all(|stage| journey.stars(stage) > 0);
        report.note = match is_clear && !self.was_won {
            true => label(format_args!("{}: every stage is clear!", garden.name)),
            false => label(format_args!("{}, in {}.", stage.name, garden.name)),
        };
        report
    }
}

impl Levels for Snake {
    const PAGE: &'static str = "Garden";

    fn page_count(&self) -> usize {
        GARDENS.len()
    }

    fn page(&self, number: usize) -> (&'static str, Range<usize>) {
        (GARDENS[number].name, GARDENS[number].stages.clone())
    }

    fn page_of(&self, level: usize) -> usize {
        garden_of(&STAGES[level])
    }

    fn country(&self, page: usize) -> MapLook {
        Look::of_garden(page).country()
    }

    fn picked(&self) -> usize {
        self.picked
    }

    fn pick(&mut self, level: usize) {
        self.picked = level;
    }

    fn play_item(&self, level: usize) -> Item {
        Item::Card(level)
    }

    fn stars(&self, level: usize) -> u8 {
        self.journey.stars(&STAGES[level])
    }

    fn wins_to_open(&self, level: usize) -> usize {
        self.journey.wins_to_open(level)
    }

    fn details(&self, level: usize, _: &Save) -> (&'static str, Label, Label) {
        let stage = &STAGES[level];
        let [_, three] = stage.star_times().map(Time::whole_seconds);
        let earlier = self.journey.earlier_best(stage).map(Time::of_seconds);
        let time = match (self.journey.best(stage), earlier) {
            (Some(best), _) => label(format_args!("Best {best}")),
            (_, Some(best)) => label(format_args!("Old version: {}", best.whole_seconds())),
            _ => label(format_args!("★★★ under {three}")),
        };
        (stage.name, label(card::goal(stage)), time)
    }

    fn stage_preview(&mut self, (column, row): (i32, i32), _: bool, scene: &mut Scene) {
        let stage = &STAGES[self.picked];
        let inside = Rect::new(column * 8, row * 8, 15 * 8, 9 * 8);
        Map::new(stage.layout.grid, inside).stage_things(stage, scene);
    }

    fn draw_preview(&self, inside: Rect, ui: &mut Interface) {
        let stage = &STAGES[self.picked];
        Map::new(stage.layout.grid, inside).draw_stage(stage, ui);
    }
}
