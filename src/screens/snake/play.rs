//! One game, from its countdown to its crash.

use super::arena::Arena;
use super::tileset::Tileset;
use crate::cost;
use crate::save::snake::{Entry, Skin};
use crate::screens::Context;
use crate::ui::{Colour, Cue, HEIGHT, Interface, Scene, Style, WIDTH, art};
use quadrille_rules::Direction;
use quadrille_rules::snake::{Game, Meal, Outcome, Step, Tick};

const BEAT_FRAMES: u8 = 32;
/// Three beats, after a moment for the screen to fade in.
pub(super) const COUNTDOWN_FRAMES: u8 = 3 * BEAT_FRAMES + 16;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// With this many frames left.
    Countdown(u8),
    Playing,
}

/// What a frame of play led to.
pub(super) enum Progress {
    Going,
    /// The countdown ran out.
    SetOff,
    /// The rules ended the game.
    Ended(Outcome),
}

pub(super) struct Round {
    pub game: Game,
    arena: Arena,
    phase: Phase,
}

impl Round {
    pub fn new(game: Game, skin: Skin) -> Self {
        Self {
            arena: Arena::new(&game, skin),
            game,
            phase: Phase::Playing,
        }
    }

    pub fn count_down(&mut self) {
        if self.game.outcome().is_none() {
            self.phase = Phase::Countdown(COUNTDOWN_FRAMES);
        }
    }

    pub fn update(&mut self, cx: &mut Context) -> Progress {
        self.steer(cx);
        match self.phase {
            Phase::Countdown(0) => {
                cx.play(Cue::Go);
                self.phase = Phase::Playing;
                return Progress::SetOff;
            }
            Phase::Countdown(left) => {
                if left.is_multiple_of(BEAT_FRAMES) {
                    cx.play(Cue::Count);
                }
                self.phase = Phase::Countdown(left - 1);
            }
            Phase::Playing => return self.play(cx),
        }
        Progress::Going
    }

    /// Of two directions pressed at once, the one that is a turn goes first, so
    /// that a diagonal backward is a U-turn.
    fn steer(&mut self, cx: &mut Context) {
        let going = self.game.last_way();
        for way in [1, 3, 2, 0].map(|quarters| going.turned(quarters)) {
            if cx.input.touched(way) && self.game.turn(way) {
                cx.play(Cue::Turn);
            }
        }
    }

    fn play(&mut self, cx: &mut Context) -> Progress {
        let had_bonus = self.game.food().bonus.is_some();
        let Some(tick) = self.advance(cx) else {
            return Progress::Going;
        };
        let has_eaten = matches!(tick.player, Step::Moved(step) if step.meal.is_some());
        if has_eaten || had_bonus || tick.bonus_appeared {
            cx.redraw();
        }
        if let Some(cue) = cue_for(tick) {
            cx.play(cue);
        }
        if self.game.outcome() == Some(Outcome::Crashed) {
            cx.effects.shake(12);
        }
        self.game.outcome().map_or(Progress::Going, Progress::Ended)
    }

    /// Lets a frame of the game pass, in silence.
    pub fn advance(&mut self, cx: &mut Context) -> Option<Tick> {
        if self.game.is_rival_thinking() {
            cx.budget.spend(cost::SNAKE_PILOT);
        }
        let tick = self.game.advance()?;
        self.arena.follow(tick, &self.game, &mut cx.effects);
        Some(tick)
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        self.arena.stage(scene, &self.game);
        if let Phase::Countdown(left) = self.phase {
            self.stage_countdown(scene, left);
        }
    }

    /// A hand points out the player's head, and the number keeps clear of both.
    fn stage_countdown(&self, scene: &mut Scene, left: u8) {
        let (x, y) = Tileset::of(self.game.setup().grid).middle(self.game.player().head);
        let is_low = y > HEIGHT / 2;
        let bob = i32::from(left / 8 % 2);
        let (way, gap) = if is_low {
            (Direction::Down, -26 - bob)
        } else {
            (Direction::Up, 10 + bob)
        };
        scene.front_sprite(art::POINTER.frame(way as usize), x - 8, y + gap);

        let beat = usize::from(left / BEAT_FRAMES);
        if beat < art::SNAKE_COUNTDOWN.frames() {
            let drop = (i32::from(left % BEAT_FRAMES) - 27).max(0) * 2;
            let top = if is_low { 30 } else { HEIGHT - 50 };
            scene.front_sprite(art::SNAKE_COUNTDOWN.frame(beat), WIDTH / 2 - 16, top - drop);
        }
    }

    pub fn draw(&self, ui: &mut Interface, best: Option<Entry>) {
        let game = &self.game;
        let text = Style::TEXT.colour(Colour::OnBar);
        ui.status_bar();
        ui.text(6, 2, Style::TITLE.colour(Colour::OnBar), game.score());
        ui.text(52, 4, text, format_args!("Length {}", game.player().length));
        if let Some(bonus) = game.food().bonus.filter(|_| game.outcome().is_none()) {
            ui.text(113, 4, text, format_args!("Bonus ◷ {}", bonus.ticks_left));
        }
        let best = best.map_or(0, |entry| entry.score);
        let star = if game.score() > best { "★ " } else { "" };
        ui.text(
            WIDTH - 13,
            4,
            text.right(),
            format_args!("{star}Best {}", best.max(game.score())),
        );
    }
}

/// The sound of the most important thing that happened.
fn cue_for(tick: Tick) -> Option<Cue> {
    let Step::Moved(step) = tick.player else {
        return Some(Cue::Crash);
    };
    match step.meal {
        _ if tick.bonus_appeared => Some(Cue::Bonus),
        Some(Meal::Bonus) => Some(Cue::Bonus),
        Some(Meal::Food) => Some(Cue::Eat),
        None if matches!(tick.rival, Step::Crashed(_)) => Some(Cue::Crash),
        None => step.through_portal.then_some(Cue::Portal),
    }
}
