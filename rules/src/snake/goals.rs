//! A stage in play: what counts toward its goal, its gates and its exit.

use super::endless::RIVAL;
use super::{
    Cell, Change, Flood, Fruit, Game, Gate, Goal, Kind, Meal, Opens, Outcome, PLAYER, Stage, Step,
    Thing, Tick,
};

impl Game {
    pub fn stage(&self) -> Option<&'static Stage> {
        match self.kind {
            Kind::Stage(stage) => Some(stage),
            _ => None,
        }
    }

    /// The exit, once it has opened.
    pub fn exit(&self) -> Option<Cell> {
        let exit = self.stage()?.exit;
        self.field.open.contains(exit).then_some(exit)
    }

    /// A stage's things that have not been taken, each with its bit.
    pub fn things(&self) -> impl Iterator<Item = (u32, Cell, Thing)> + use<> {
        let (things, taken) = (self.stage().map_or(&[][..], |it| it.things), self.taken);
        let numbered = things.iter().enumerate();
        let all = numbered.map(|(index, &(cell, thing))| (1 << index, cell, thing));
        all.filter(move |(bit, ..)| taken & bit == 0)
    }

    /// What a seat's head would eat on `cell`.
    pub fn meal_for(&self, seat: usize, cell: Cell) -> Option<Meal> {
        if let Some(meal) = self.food.meal_at(cell) {
            let is_early = self.fruit() == Fruit::Ordered && self.food.pieces[0] != cell;
            return Some(if is_early { Meal::Unripe } else { meal });
        }
        match self.things().find(|it| seat == PLAYER && it.1 == cell)?.2 {
            Thing::Fruit => Some(Meal::Food),
            Thing::Toadstool => Some(Meal::Toadstool),
            Thing::Key => Some(Meal::Key),
            Thing::Butterfly => None,
        }
    }

    /// The ticks that will be made before the gates swing, from [`Gate::BEAT`] down to 1.
    pub fn ticks_to_beat(&self) -> u8 {
        Gate::BEAT - (self.ticks % u32::from(Gate::BEAT)) as u8
    }

    pub(super) fn tend_stage(&mut self, stage: &'static Stage, tick: &mut Tick) {
        let head = self.player().head;
        if head == stage.exit {
            self.outcome = Some(Outcome::Escaped);
            return;
        }
        if self.set_gates(stage) {
            tick.change = Some(Change::GatesSwung);
        }
        if tick.meal(PLAYER).is_some()
            && let Some((bit, ..)) = self.things().find(|it| it.1 == head)
        {
            self.taken |= bit;
        }
        if self.exit().is_none() {
            let gain = match stage.goal {
                Goal::Eat | Goal::Clear => (tick.meal(PLAYER) == Some(Meal::Food)).into(),
                Goal::Key => (tick.meal(PLAYER) == Some(Meal::Key)).into(),
                Goal::Duel => tick.steps[RIVAL].is_fatal().into(),
                Goal::Ring => self.take_ringed(tick),
                Goal::Grow | Goal::Cover => 0,
            };
            self.seats[PLAYER].score += gain;
            self.count_toward_goal(stage);
        }
        self.tend_served_food(stage, tick);
        if self.exit().is_none() && self.serve_or_open_exit(stage) {
            tick.change = Some(Change::ExitOpened);
        }
        self.bring_rival_back(stage, tick);
    }

    /// Counts afresh the goals that can slip away again.
    pub(super) fn count_toward_goal(&mut self, stage: &Stage) {
        let count = match stage.goal {
            Goal::Grow => self.player().length,
            Goal::Cover => self.plates_covered(stage),
            _ => return,
        };
        let (score, quota) = (&mut self.seats[PLAYER].score, stage.quota.into());
        if *score < quota {
            *score = count.min(quota);
        }
    }

    fn plates_covered(&self, stage: &Stage) -> u16 {
        let (plates, body) = (stage.plates.iter(), &self.player().cells);
        plates.filter(|&&plate| body.contains(plate)).count() as u16
    }

    /// Takes the butterflies that a flood from the edge cannot reach past the player, and counts them.
    #[inline(never)]
    fn take_ringed(&mut self, tick: &mut Tick) -> u16 {
        let grid = self.field.grid;
        let mut unreached = grid.inside(1).without(&self.player().cells);
        let mut flood = Flood::from_rim(grid);
        loop {
            let mut butterflies = self.things().filter(|it| it.2 == Thing::Butterfly);
            if !butterflies.any(|it| unreached.contains(it.1)) {
                return 0;
            }
            // Looking at the butterflies costs as much as a step does.
            if !(0..3).all(|_| flood.spread(&mut unreached, &self.field)) {
                break;
            }
        }
        let things = self.things();
        let ringed = things.filter(|it| it.2 == Thing::Butterfly && unreached.contains(it.1));
        let bits = ringed.fold(0, |bits, it| bits | it.0);
        self.taken |= bits;
        if bits != 0 {
            tick.change = Some(Change::Ringed(bits));
        }
        bits.count_ones() as u16
    }

    /// Says whether any gate has moved.
    pub(super) fn set_gates(&mut self, stage: &Stage) -> bool {
        if stage.layout.gates.is_empty() {
            return false;
        }
        let is_first_beat = (self.ticks / u32::from(Gate::BEAT)).is_multiple_of(2);
        let is_pressed = self.plates_covered(stage) > 0;
        let (open, mut has_moved) = (&mut self.field.open, false);
        for gate in stage.layout.gates {
            let is_open = match gate.opens {
                Opens::OnFirstBeat => is_first_beat,
                Opens::OnSecondBeat => !is_first_beat,
                Opens::ByPlate => is_pressed,
            };
            has_moved |= open.contains(gate.cell) != is_open;
            match is_open {
                true => open.insert(gate.cell),
                false => open.remove(gate.cell),
            }
        }
        has_moved
    }

    /// Sets out the food that is due, or opens the exit and says so.
    pub(super) fn serve_or_open_exit(&mut self, stage: &Stage) -> bool {
        let is_done = self.score(PLAYER) >= stage.quota.into();
        if is_done {
            self.food.pieces.clear();
            self.field.open.insert(stage.exit);
        } else {
            self.serve(stage);
        }
        is_done
    }

    /// A duellist comes back as long as the player, and stays away once it has lost.
    fn bring_rival_back(&mut self, stage: &Stage, tick: &mut Tick) {
        let is_duel = stage.goal == Goal::Duel;
        let is_due = self.is_rival_due() && (!is_duel || self.is_contest());
        if is_due && self.bring_rival(stage.layout.starts, Stage::LENGTH) {
            tick.steps[RIVAL] = Step::Arrived;
            if is_duel {
                let lead = self.player().length.saturating_sub(Stage::LENGTH.into());
                self.seats[RIVAL].growth = lead.try_into().unwrap_or(i8::MAX);
            }
        }
    }
}
