//! A level in play: what each button does.

mod aid;

pub(super) use aid::Aid;

use super::actor::Actor;
use super::coach::{Advice, Coach};
use super::hud;
use super::lookout::Lookout;
use super::pad::Pad;
use super::puzzle::{Choice, Puzzle};
use crate::cost;
use crate::save::craters::Unfinished;
use crate::screens::Context;
use crate::ui::{Action, Cue};
use quadrille_rules::Direction;
use quadrille_rules::craters::hint::Guide;
use quadrille_rules::craters::history::{Action as Deed, Done, History};
use quadrille_rules::craters::{Blocked, Position, Tile};

/// The actions of a saved game that are played again in one frame.
const REPLAYS_A_FRAME: usize = 14;
const REMARK_FRAMES: u8 = 150;

/// Something said in passing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Remark {
    Name,
    Text(&'static str),
}

pub(super) struct Play {
    pub puzzle: Puzzle,
    pub history: History,
    pub is_hinted: bool,
    pub actor: Actor,
    pub aid: Aid,
    pub remark: Option<(Remark, u8)>,
    pub lookout: Lookout,
    /// What the coach says, while there is one.
    pub advice: Option<Advice>,
    /// Whether a move could be made to each side.
    pub open_sides: [bool; 4],
    pub has_keys: bool,
    /// The actions of a saved game that are still to be played again.
    pub replays_left: usize,
    /// Whether some were played on this frame, and not held up by a menu.
    pub is_replaying: bool,
    coach: Option<Coach>,
    guide: Guide,
    pad: Pad,
    age: u8,
}

impl Play {
    pub const fn new() -> Self {
        Self {
            puzzle: Puzzle::NONE,
            history: History::new(),
            is_hinted: false,
            actor: Actor::new(),
            aid: Aid::None,
            remark: None,
            lookout: Lookout::new(),
            advice: None,
            open_sides: [false; 4],
            has_keys: false,
            replays_left: 0,
            is_replaying: false,
            coach: None,
            guide: Guide::new(),
            pad: Pad::new(),
            age: 0,
        }
    }

    /// Sets up `puzzle`, and takes up `saved` if that is a game of it.
    pub fn begin(
        &mut self,
        puzzle: Puzzle,
        start: Position,
        saved: Option<&Unfinished>,
        is_coached: bool,
    ) {
        self.guide.begin(start.clone(), puzzle.solution);
        self.has_keys = [Tile::Key, Tile::Door]
            .iter()
            .any(|&tile| start.board.find(tile).is_some());
        self.is_hinted = saved.is_some_and(|saved| saved.hinted);
        self.replays_left = match saved {
            Some(saved) => saved.restore(start, &mut self.history),
            None => {
                self.history.begin(start);
                0
            }
        };
        self.actor.view.look = puzzle.look;
        self.actor.reset();
        (self.puzzle, self.lookout, self.age) = (puzzle, Lookout::new(), 0);
        self.set_coached(is_coached);
        if self.puzzle.is_test() {
            self.say("Testing. `pause` goes back to the editor.");
        } else if !is_coached {
            self.remark = Some((Remark::Name, REMARK_FRAMES));
        }
    }

    pub fn is_coached(&self) -> bool {
        self.coach.is_some()
    }

    /// Brings in the coach or sends it away, which moves the board.
    pub fn set_coached(&mut self, is_coached: bool) {
        self.coach = match self.puzzle.choice {
            Choice::BuiltIn(index) if is_coached => Some(Coach::new(index, self.history.start())),
            _ => None,
        };
        let board = &self.history.start().board;
        self.actor
            .view
            .centre(board, hud::board_area(board, is_coached));
        self.changed();
    }

    pub fn is_won(&self) -> bool {
        self.history.position().is_won()
    }

    /// What to keep, unless there is nothing to come back to.
    pub fn unfinished(&self) -> Option<Unfinished> {
        let source = self.puzzle.choice.source()?;
        let is_under_way = self.history.done() > 0 && !self.is_won();
        is_under_way.then(|| Unfinished::of(&self.history, source, self.is_hinted))
    }

    /// Answers this frame's input, or else gets on with a job.
    pub fn update(&mut self, cx: &mut Context) {
        self.age = self.age.saturating_add(1);
        self.actor.update(cx);
        if let Some((_, frames)) = &mut self.remark {
            *frames -= 1;
            if *frames == 0 {
                self.remark = None;
                cx.redraw();
            }
        }
        if self.replays_left > 0 {
            self.replay(cx);
        } else if !self.is_won() && !self.respond(cx) {
            match &self.aid {
                Aid::Thinking => self.think(cx),
                Aid::Route(route, true) if self.actor.is_still() => self.step(route[0], cx),
                _ => self.lookout.work(&self.history, cx),
            }
        }
    }

    /// Returns whether the input did anything.
    fn respond(&mut self, cx: &mut Context) -> bool {
        if cx.input.idle_frames() > 0 {
            self.pad.stop();
            return false;
        }
        if cx.input.pressed(Action::Previous) {
            let restarted = self.restart();
            cx.play(if restarted { Cue::Restart } else { Cue::Refuse });
        } else if cx.input.pressed(Action::Hint) {
            self.ask_for_hint(cx);
        } else if cx.input.pressed(Action::Primary) {
            self.accept(cx);
        } else if let Some(direction) = self.pad.direction(&cx.input, self.actor.is_still()) {
            if let Aid::Route(_, is_leading) = &mut self.aid {
                *is_leading = false;
            }
            self.step(direction, cx);
        } else if cx.input.held(Action::Secondary) {
            return self.undo(cx);
        } else if cx.input.held(Action::Next) {
            return self.redo(cx);
        } else {
            return false;
        }
        true
    }

    fn step(&mut self, direction: Direction, cx: &mut Context) {
        let before = self.history.position().clone();
        let aid = core::mem::replace(&mut self.aid, Aid::None);
        match self.history.step(direction) {
            Ok(done) => {
                self.show(before, done, cx);
                if let Aid::Route(mut route, is_leading) = aid
                    && route.remove(0) == direction
                    && !route.is_empty()
                {
                    self.aid = Aid::Route(route, is_leading);
                }
            }
            Err(blocked) => {
                self.actor.bump(direction, cx);
                self.pad.stop();
                match explain(blocked, self.is_coached()) {
                    Some(text) => self.say(text),
                    None => self.aid = aid,
                }
            }
        }
        cx.redraw();
    }

    /// Follows up an action that the history has just done from `before`.
    fn show(&mut self, before: Position, done: Done, cx: &mut Context) {
        self.observe(&done);
        match done {
            Done::Moved(direction, turn) => {
                let was_on_floor = before.board.tile(before.player) == Tile::Floor;
                // A walk from floor to floor can be walked back, so it closes no way.
                if !(was_on_floor && turn.entered == Tile::Floor && turn.is_walk()) {
                    self.lookout.look_again();
                }
                self.actor.stride(before, direction, turn, cx);
            }
            Done::Restarted => self.actor.reset(),
        }
        self.changed();
    }

    fn observe(&mut self, done: &Done) {
        match (done, &mut self.coach) {
            (Done::Moved(_, turn), Some(coach)) => coach.observe(turn, self.history.moves()),
            (Done::Moved(..), None) => {}
            (Done::Restarted, _) => self.jumped(),
        }
    }

    /// The game has gone to another attempt, or far back in this one.
    fn jumped(&mut self) {
        self.lookout = Lookout::new();
        self.actor.reset();
        self.went_back();
    }

    fn went_back(&mut self) {
        if let Some(coach) = &mut self.coach {
            coach.go_back_to(self.history.moves());
        }
        self.changed();
    }

    /// Brings all that is shown in line with the position.
    fn changed(&mut self) {
        let position = self.history.position();
        self.open_sides = Direction::ALL.map(|side| position.look(side).is_ok());
        self.advice = self.coach.as_ref().and_then(|coach| coach.advice(position));
        (self.aid, self.remark) = (Aid::None, None);
    }

    fn say(&mut self, text: &'static str) {
        self.remark = Some((Remark::Text(text), REMARK_FRAMES));
    }

    /// Returns whether there was anything to restart.
    pub fn restart(&mut self) -> bool {
        let restarted = self.history.restart();
        if restarted {
            self.jumped();
            self.say("Restarted. `secondary` takes that back.");
        }
        restarted
    }

    fn undo(&mut self, cx: &mut Context) -> bool {
        let is_press = cx.input.pressed(Action::Secondary);
        // A hold stops at the start of an attempt. Only a press undoes a restart.
        let most = if is_press {
            1
        } else {
            self.history.moves().into()
        };
        let count = self.pad.count(&cx.input, Action::Secondary).min(most);
        match self.history.undo(count) {
            Some(Deed::Move(direction)) => {
                self.actor.step_back(direction);
                self.lookout.went_back(&self.history);
                self.went_back();
            }
            Some(Deed::Restart) => self.jumped(),
            None if is_press => {
                cx.play(Cue::Refuse);
                return true;
            }
            None => return false,
        }
        if cx.input.repeats(Action::Secondary) {
            cx.play(Cue::Undo);
        }
        cx.budget.spend(cost::CRATERS_UNDO);
        cx.redraw();
        true
    }

    fn redo(&mut self, cx: &mut Context) -> bool {
        let count = self.pad.count(&cx.input, Action::Next);
        let (done_before, is_press) = (self.history.done(), cx.input.pressed(Action::Next));
        for _ in 0..count {
            let before = self.history.position().clone();
            if let Some(done) = self.history.redo() {
                self.show(before, done, cx);
                cx.redraw();
            }
        }
        let has_redone = self.history.done() > done_before;
        if is_press {
            cx.play(if has_redone { Cue::Redo } else { Cue::Refuse });
        }
        has_redone
    }

    fn replay(&mut self, cx: &mut Context) {
        let count = self.replays_left.min(REPLAYS_A_FRAME);
        self.replays_left -= count;
        self.is_replaying = true;
        for _ in 0..count {
            match (self.history.redo(), &mut self.coach) {
                (Some(Done::Moved(_, turn)), Some(coach)) => {
                    coach.observe(&turn, self.history.moves())
                }
                (Some(Done::Restarted), Some(coach)) => coach.go_back_to(0),
                _ => {}
            }
        }
        cx.budget.spend(cost::CRATERS_RESUME);
        if self.replays_left == 0 {
            self.changed();
            cx.redraw();
        }
    }
}

/// What to say about a blocked move. Only a beginner is told the obvious.
fn explain(blocked: Blocked, is_beginner: bool) -> Option<&'static str> {
    Some(match blocked {
        Blocked::By(Tile::Flag) => "Collect every coin first.",
        Blocked::By(Tile::Door) => "The door needs a key.",
        Blocked::Stuck {
            thing: Tile::Metal | Tile::Bomb,
            behind: Tile::Crater,
        } => "Only a wooden crate fills a crater.",
        Blocked::Stuck { behind, .. } if behind != Tile::Wall && !behind.is_pushable() => {
            "Things slide onto bare floor only."
        }
        _ if !is_beginner => return None,
        Blocked::By(Tile::Crater) => "You cannot cross a crater until a crate fills it.",
        Blocked::By(Tile::OneWay(_)) => "That arrow points against you.",
        Blocked::Stuck { .. } => "It will not budge: something is behind it.",
        _ => return None,
    })
}
