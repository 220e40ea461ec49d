//! The journey: picking a stage, and a try at one from its first life to its result.

use crate::shell::Played;
use core::ops::Range;

use quadrille_rules::snake::{Attempt, Game, Gate, Outcome, PLAYER, Stage};

use super::built_in::{GARDENS, STAGES, garden_of};
use super::cast::{self, Entrant};
use super::garden::Look;
use super::map::Map;
use super::play::{Progress, Round};
use super::records::{Adjourned, Journey, Minutes};
use super::session::Session;
use super::{Item, Snake};
use crate::save::Save;
use crate::shell::{CUT_OFF_NOTE, Context, GameEnd, Go, Levels, MapLook, Report, Timing};
use crate::ui::{Colour, Interface, Label, Rect, Style, Tune, WIDTH, label};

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
    seconds: u16,
    /// The best time before this try, and whether there had been a win at all.
    old_best: Option<u16>,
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
        self.take_up_stage(index, Attempt::new(&STAGES[index]), cx)
    }

    pub(super) fn take_up_stage(
        &mut self,
        index: usize,
        attempt: Attempt,
        cx: &mut Context,
    ) -> Go<Self> {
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
        self.begin_life(attempt, cx)
    }

    fn begin_life(&mut self, attempt: Attempt, cx: &mut Context) -> Go<Self> {
        let mut palettes = [cast::palette_of(attempt.stage.rival); _];
        palettes[PLAYER] = Entrant::You(self.options.skin).palette();
        let look = Look::of_stage(attempt.stage);
        self.round = Some(Round::new(attempt.life(cx.seed()), look, palettes));
        Go::Play
    }

    pub(super) fn follow_stage(&mut self, progress: Progress, cx: &mut Context) -> Played {
        let (Session::Stage(current), Some(Round { game, .. })) = (&mut self.session, &self.round)
        else {
            return Played::Left;
        };
        let seconds = Stage::seconds(game.clock());
        if core::mem::replace(&mut current.seconds, seconds) != seconds {
            cx.redraw();
        }
        match progress {
            Progress::Ended(Outcome::Escaped) => {
                current.is_over = true;
                let time = (!current.is_cut_off).then_some(seconds);
                self.journey.record(current.attempt.stage, time);
                cx.save.put(&self.journey);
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
                self.begin_life(attempt, cx);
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
            eaten: game.score(PLAYER),
            frames: game.clock(),
        }
    }

    pub fn draw(&self, game: &Game, ui: &mut Interface) {
        let (stage, text) = (self.attempt.stage, Style::TEXT.colour(Colour::OnBar));
        let eaten = format_args!("{}/{}", game.score(PLAYER), stage.quota);
        ui.text(6, 2, Style::TITLE.colour(Colour::OnBar), eaten);
        let hearts = ["", "♥", "♥♥", "♥♥♥"][usize::from(self.attempt.lives.min(3))];
        ui.text(55, 4, text, hearts);
        let is_open = game.exit().is_some();
        ui.text(
            84,
            4,
            text,
            if is_open { "To the exit!" } else { stage.name },
        );
        if !stage.layout.gates.is_empty() {
            ui.fill(BEAT.inset(-1, -1), Colour::Edge);
            let width = 2 * i32::from(game.ticks_to_beat());
            ui.fill(Rect { width, ..BEAT }, Colour::OnBar);
        }
        let seconds = Stage::seconds(game.clock());
        ui.text(WIDTH - 13, 4, text.right(), Minutes(seconds));
    }

    pub fn report(&self, game: &Game, journey: &Journey) -> Report {
        let (stage, seconds) = (self.attempt.stage, Stage::seconds(game.clock()));
        if game.outcome() != Some(Outcome::Escaped) {
            let mut report = Report::new("Out of lives", false);
            report.figure(
                "Eaten",
                format_args!("{} of {}", game.score(PLAYER), stage.quota),
                false,
            );
            report.figure("Time", Minutes(seconds), false);
            report.note = label(stage.name);
            return report;
        }
        let mut report = Report::new("Stage clear!", true);
        if self.is_cut_off {
            report.stars = Some(1);
            report.figure("Time", Minutes(seconds), false);
            report.note = label(CUT_OFF_NOTE);
            return report;
        }
        report.stars = Some(stage.stars(seconds));
        report.figure(
            "Time",
            Minutes(seconds),
            self.old_best.is_some_and(|best| seconds < best),
        );
        if let Some(best) = self.old_best {
            report.fact("Best", Minutes(best.min(seconds)));
        }
        let [two, three] = stage.star_times();
        report.fact("★★★", Minutes(three));
        report.fact("★★", Minutes(two));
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
        Item::Stage(level)
    }

    fn stars(&self, level: usize) -> u8 {
        self.journey.stars(&STAGES[level])
    }

    fn wins_to_open(&self, level: usize) -> usize {
        self.journey.wins_to_open(level)
    }

    fn details(&self, level: usize, _: &Save) -> (&'static str, Label, Label) {
        let stage = &STAGES[level];
        let best = match self.journey.best(stage) {
            Some(best) => label(format_args!("Best {}", Minutes(best))),
            None if self.journey.is_won(stage) => label("No time yet"),
            None => label(format_args!("Eat {}", stage.quota)),
        };
        let [_, three] = stage.star_times();
        (
            stage.name,
            best,
            label(format_args!("★★★ in {}", Minutes(three))),
        )
    }

    fn draw_preview(&self, inside: Rect, ui: &mut Interface) {
        let stage = &STAGES[self.picked];
        Map::draw_layout(&stage.layout, inside, ui).mark(stage.exit, Colour::Gold, ui);
    }
}
