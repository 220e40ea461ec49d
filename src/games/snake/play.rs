//! One game, from its countdown to its end: an endless one, a life, or a round of a match.

use heapless::Vec;

use super::field_view::FieldView;
use super::garden::Look;
use super::props::GATE_WARNING;
use super::tileset::Tileset;
use super::{cost, gauges};
use crate::cost::Cost;
use crate::shell::{Context, Work};
use crate::ui::{Action, Cue, HEIGHT, Palette, Scene, WIDTH, art};
use quadrille_rules::Direction;
use quadrille_rules::snake::{
    Change, Crew, Game, Goal, MAX_SNAKES, MOST_PACKED_CELLS, Meal, Outcome, Step, Tick,
};

const BEAT_FRAMES: u8 = 32;
/// Three beats, after a moment for the screen to fade in.
pub(super) const COUNTDOWN_FRAMES: u8 = 3 * BEAT_FRAMES + 16;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// With this many frames left.
    Countdown(u8),
    Playing,
    /// For this many frames so far.
    Over(u8),
}

/// What a frame of play led to.
#[derive(Clone, Copy)]
pub(super) enum Progress {
    Going,
    /// The countdown ran out.
    SetOff,
    /// The rules ended the game.
    Ended(Outcome),
    /// They did so this many frames ago.
    Over(u8),
}

pub(super) struct Round {
    pub game: Game,
    pub crew: Crew,
    view: FieldView,
    phase: Phase,
    palettes: [Palette; MAX_SNAKES],
    /// What the status bar shows of the snakes, and of the player's score.
    shown: (gauges::Readings, u16),
}

impl Round {
    pub fn new(game: Game, look: &'static Look, palettes: [Palette; MAX_SNAKES]) -> Self {
        Self {
            view: FieldView::new(&game, look, palettes),
            crew: Crew::of(&game),
            palettes,
            shown: (gauges::readings(&game), 0),
            game,
            phase: Phase::Countdown(COUNTDOWN_FRAMES),
        }
    }

    pub fn take_seat(&mut self, seat: usize) {
        self.view.seat = seat;
    }

    pub fn count_down(&mut self) {
        if self.game.outcome().is_none() {
            self.phase = Phase::Countdown(COUNTDOWN_FRAMES);
        }
    }

    pub fn skip_countdown(&mut self) {
        self.phase = Phase::Playing;
    }

    pub fn frames_since_end(&self) -> Option<u8> {
        match self.phase {
            Phase::Over(frames) => Some(frames),
            _ => None,
        }
    }

    pub fn update(&mut self, cx: &mut Context) -> Progress {
        for way in self.turns_pressed(cx) {
            self.turn(self.view.seat, way, cx);
        }
        self.dash(self.view.seat, cx.input.held(Action::Primary), cx);
        self.run(cx)
    }

    /// Plays a frame, once its turns have been made.
    pub fn run(&mut self, cx: &mut Context) -> Progress {
        match self.phase {
            Phase::Countdown(0) => {
                cx.play(Cue::Go);
                self.phase = Phase::Playing;
                Progress::SetOff
            }
            Phase::Countdown(left) => {
                if left.is_multiple_of(BEAT_FRAMES) {
                    cx.play(Cue::Count);
                }
                self.phase = Phase::Countdown(left - 1);
                Progress::Going
            }
            Phase::Playing => self.play(cx),
            Phase::Over(frames) => {
                self.phase = Phase::Over(frames.saturating_add(1));
                Progress::Over(frames.saturating_add(1))
            }
        }
    }

    /// Of two directions pressed at once, the one that is a turn goes first, so
    /// that a diagonal backward is a U-turn.
    pub fn turns_pressed(&self, cx: &Context) -> Vec<Direction, 4> {
        if !cx.input.any_touched() {
            return Vec::new();
        }
        let going = self.game.last_way(self.view.seat);
        let ways = [1, 3, 2, 0].map(|quarters| going.turned(quarters));
        let ways = ways.into_iter();
        ways.filter(|&way| cx.input.touched(way)).collect()
    }

    pub fn turn(&mut self, seat: usize, way: Direction, cx: &mut Context) {
        if self.game.turn(seat, way) && seat == self.view.seat {
            cx.play(Cue::Turn);
        }
    }

    pub fn dash(&mut self, seat: usize, is_held: bool, cx: &mut Context) {
        let is_seen = seat == self.view.seat && self.phase == Phase::Playing;
        if is_held && is_seen && !self.game.is_dashing(seat) && self.game.snake(seat).is_some() {
            cx.play(Cue::Dash);
        }
        self.game.dash(seat, is_held);
    }

    fn play(&mut self, cx: &mut Context) -> Progress {
        let had_bonus = self.game.food().bonus.is_some();
        let tick = self.advance(cx);
        self.view.glide(&self.game);
        let Some(tick) = tick else {
            return Progress::Going;
        };
        let (game, seat) = (&self.game, self.view.seat);
        let has_beat = !tick.is_dash && game.stage().is_some_and(|it| it.layout.has_beat());
        let mut shown = (self.shown.0, game.score(seat));
        if game.is_contest() {
            shown.0 = gauges::readings(game);
        }
        let is_news = core::mem::replace(&mut self.shown, shown) != shown;
        if is_news || had_bonus || has_beat || tick.change.is_some() {
            cx.redraw();
        }
        let is_about_to_swing = has_beat && game.ticks_to_beat() <= GATE_WARNING;
        if let Some(cue) = cue_for(&tick, seat).or(is_about_to_swing.then_some(Cue::Tick)) {
            cx.play(cue);
        }
        if tick.steps[seat].is_fatal() {
            cx.effects.shake(12);
        }
        let Some(outcome) = game.outcome() else {
            return Progress::Going;
        };
        cx.redraw();
        self.phase = Phase::Over(0);
        Progress::Ended(outcome)
    }

    fn advance(&mut self, cx: &mut Context) -> Option<Tick> {
        if self.crew.has_work(&self.game) {
            // A rival that sat out a frame would miss its turn, and drawing must not decide a game.
            cx.put_jobs_first();
            _ = cx
                .budget
                .run(&mut self.crew, &mut self.game, cost::SNAKE_PILOT);
        }
        let tick = self.game.advance()?;
        self.view.follow(&tick, &self.game, &mut cx.effects);
        Some(tick)
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        self.view.stage(scene, &self.game);
        if self.game.is_contest() {
            gauges::stage(&self.game, &self.palettes, scene);
        }
        if let Phase::Countdown(left) = self.phase {
            self.stage_countdown(scene, left);
        }
    }

    pub fn cost(&self, work: Work) -> Option<Cost> {
        let (snakes, stage) = (self.game.seats() as i32, self.game.stage());
        match work {
            Work::Update(_) => {
                let tending = stage.map_or(0, |stage| match stage.goal {
                    Goal::Ring => cost::GOAL_CYCLES + cost::RING_CYCLES,
                    _ => cost::GOAL_CYCLES,
                });
                let has_ticked = self.game.has_just_moved() || self.game.is_held();
                has_ticked.then(|| (snakes * cost::MOVE_SNAKE).plus(tending))
            }
            Work::Stage => {
                let cells = self.view.stale_cells() * cost::STAGE_SNAKE_CELL;
                let props = stage.map_or(0, |it| {
                    it.things.len() + it.plates.len() + it.layout.gates.len()
                });
                let props = props as i32 * cost::PROP_CYCLES;
                Some((snakes * cost::STAGE_SNAKE).plus(cells.cycles + props))
            }
            Work::Save => {
                let packed = Some(self.game.snake_cells()).filter(|&it| it <= MOST_PACKED_CELLS);
                Some(
                    cost::SAVE_SNAKES
                        .plus(i32::from(packed.unwrap_or(0)) * cost::PACKED_CELL_CYCLES),
                )
            }
            Work::Draw => None,
        }
    }

    /// A hand points out the player's head, and the number keeps clear of both.
    fn stage_countdown(&self, scene: &mut Scene, left: u8) {
        let head = self.game.last_seen(self.view.seat).head;
        let (x, y) = Tileset::of(self.game.field().grid).middle(head);
        let is_low = y > HEIGHT / 2;
        let bob = i32::from(left / 8 % 2);
        let (way, gap) = if is_low {
            (Direction::Down, -26 - bob)
        } else {
            (Direction::Up, 10 + bob)
        };
        if self.game.snake(self.view.seat).is_some() {
            scene.front_sprite(art::POINTER.frame(way as usize), x - 8, y + gap);
        }

        let beat = usize::from(left / BEAT_FRAMES);
        if beat < art::SNAKE_COUNTDOWN.frames() {
            let drop = (i32::from(left % BEAT_FRAMES) - 27).max(0) * 2;
            let top = if is_low { 30 } else { HEIGHT - 50 };
            scene.front_sprite(art::SNAKE_COUNTDOWN.frame(beat), WIDTH / 2 - 16, top - drop);
        }
    }
}

/// The sound of the most important thing that happened.
fn cue_for(tick: &Tick, seat: usize) -> Option<Cue> {
    let own = tick.steps[seat];
    Some(match (tick.change, tick.meal(seat)) {
        _ if own.is_fatal() => Cue::Crash,
        (Some(Change::ExitOpened), _) => Cue::Unlock,
        (Some(Change::BonusAppeared | Change::Ringed(_)), _) | (_, Some(Meal::Bonus)) => Cue::Bonus,
        (_, Some(Meal::Food)) => Cue::Eat,
        (_, Some(Meal::Unripe | Meal::Toadstool)) => Cue::Refuse,
        _ if tick.steps.iter().any(|step| step.is_fatal()) => Cue::Crash,
        (Some(Change::GatesSwung), _) => Cue::Door,
        (Some(Change::WallsLoomed), _) => Cue::Chirp,
        (Some(Change::WallsClosed), _) => Cue::Crumble,
        _ if matches!(own, Step::Moved(step) if step.shed.is_some()) => Cue::Unflag,
        _ if matches!(own, Step::Moved(step) if step.through_portal) => Cue::Portal,
        _ => return None,
    })
}
