//! The planning bot: a beam search for a quick route through a stage.
//!
//! It tries every move of the most promising lives, and keeps those with the least left
//! to do. That is a guess which ignores the body, so it also keeps them varied.

use std::collections::{HashMap, HashSet};
use std::f32::consts::TAU;
use std::iter;

use quadrille_rules::Time;
use quadrille_rules::snake::{
    Attempt, Cell, Field, Flood, Game, Gate, Goal, Opens, PLAYER, Stage, Thing,
};

use super::drawing::cells;
use super::route::{Life, Route};

/// It gives up on a route of more moves.
const LONGEST: usize = 700;
/// Of the places for lives with the same progress, those with the same head get one in this many.
const TWINS_SHARE: usize = 30;
/// The steps that a piece yet to be served, or a knockout, is taken to be worth.
const MEAL: u32 = 40;
const KNOCKOUT: u32 = 200;
/// What a butterfly is worth, and each side of it that the body has yet to pass.
const BUTTERFLY: u32 = 12;
const OPEN_SIDE: u32 = 3;
const SHUT_IN: u32 = 30;

/// The quickest win that a beam of `width` lives finds.
pub fn search(attempt: Attempt, dashes: bool, width: usize) -> Option<(Route, Time)> {
    let guide = Guide::new(attempt.stage);
    // The guess knows nothing of the length that a key calls for, so every diet gets a share.
    let cousins_share = if attempt.stage.goal == Goal::Key {
        20
    } else {
        5
    };
    let mut beam = vec![(Life::new(attempt, dashes), Route::default())];
    for _ in 0..LONGEST {
        let mut next = Vec::new();
        for (parent, (life, route)) in beam.iter().enumerate() {
            for way in [0, 1, 3].map(|quarters| life.game.player().heading.turned(quarters)) {
                let mut life = Box::new(life.branch());
                life.step(way);
                if let Some(time) = life.winning_time() {
                    return Some((Route([&route.0[..], &[way]].concat()), time));
                }
                if life.game.outcome().is_none() {
                    next.push((guide.steps_left(&life.game), parent, way, life));
                }
            }
        }
        next.sort_by_key(|&(steps_left, ..)| steps_left);
        let (mut seen, mut twins, mut cousins) = (HashSet::new(), HashMap::new(), HashMap::new());
        let varied = next.into_iter().filter(|(_, _, way, life)| {
            let (snake, tally) = (life.game.player(), life.game.tally());
            let progress = (tally.score, tally.served, tally.taken);
            let likeness = (snake.head, *way as u8, progress);
            let twins = twins.entry(likeness).or_insert(0);
            let cousins = cousins.entry(progress).or_insert(0);
            let is_kept = *twins <= width / cousins_share / TWINS_SHARE
                && *cousins <= width / cousins_share
                && seen.insert((likeness, snake.cells));
            *twins += usize::from(is_kept);
            *cousins += usize::from(is_kept);
            is_kept
        });
        let extend = |(_, parent, way, life): (_, usize, _, Box<Life>)| {
            (*life, Route([&beam[parent].1.0[..], &[way]].concat()))
        };
        beam = varied.take(width).map(extend).collect();
    }
    None
}

/// Guesses how much of a stage is left.
struct Guide {
    stage: &'static Stage,
    /// The steps between any two cells, with every gate and the exit open.
    steps: Vec<Vec<u8>>,
}

fn index(Cell { x, y }: Cell) -> usize {
    usize::from(y) * 32 + usize::from(x)
}

impl Guide {
    fn new(stage: &'static Stage) -> Self {
        let mut field = Field::of(&stage.layout, Some(stage.exit));
        field.open.insert(stage.exit);
        let size = index(Cell::new(0, field.grid.rows()));
        let mut steps = vec![Vec::new(); size];
        for from in cells(field.open) {
            let (mut row, mut free) = (vec![u8::MAX; size], field.open);
            let (mut before, mut flood) = (free, Flood::from([from], &mut free));
            for step in 0..u8::MAX {
                cells(before.without(&free)).for_each(|cell| row[index(cell)] = step);
                before = free;
                if !flood.spread(&mut free, &field) {
                    break;
                }
            }
            steps[index(from)] = row;
        }
        Self { stage, steps }
    }

    fn between(&self, from: Cell, to: Cell) -> u32 {
        self.steps[index(from)][index(to)].into()
    }

    /// The steps through all of `stops`, taking the nearest each time, and on to the exit.
    fn tour(&self, mut from: Cell, mut stops: Vec<Cell>) -> u32 {
        let mut steps = 0;
        while let Some(next) = (0..stops.len()).min_by_key(|&it| self.between(from, stops[it])) {
            let to = stops.swap_remove(next);
            (steps, from) = (steps + self.between(from, to), to);
        }
        steps + self.between(from, self.stage.exit)
    }

    fn steps_left(&self, game: &Game) -> u32 {
        let (stage, snake) = (self.stage, game.player());
        if game.exit().is_some() {
            return self.by_a_plate(game, stage.exit);
        }
        let all = |wanted| Vec::from_iter(game.things().filter(|it| it.2 == wanted).map(|it| it.1));
        let short = u32::from(u16::from(stage.quota) - game.score(PLAYER));
        let food = game.food().cells().take(1).chain(all(Thing::Fruit));
        let to_food = food.map(|piece| self.between(snake.head, piece)).min();
        // A goal that needs the body is nearer for every fruit, up to the length that is sure to do.
        let meals_to = |length: u32| {
            let meals = length.saturating_sub(game.grown_length(PLAYER).into());
            match (meals.div_ceil(stage.growth as u32), to_food) {
                (meals @ 1.., Some(steps)) => meals * MEAL + steps,
                (meals, _) => meals * MEAL,
            }
        };
        let exit_is_shut = MEAL * 4;
        exit_is_shut
            + u32::from(!matches!(stage.goal, Goal::Cover | Goal::Key) && is_shut_in(game, stage))
                * SHUT_IN
            + match stage.goal {
                Goal::Eat => short * MEAL + to_food.unwrap_or(0),
                Goal::Grow => meals_to(stage.quota.into()),
                Goal::Clear => self.tour(snake.head, all(Thing::Fruit)) + short * 3,
                Goal::Key => {
                    let keys = all(Thing::Key).into_iter();
                    let way_out = |key| self.by_a_plate(game, key) + self.between(key, stage.exit);
                    // The gates are taken to be held from the plate that is nearest to the start.
                    let start = stage.layout.starts[0].head;
                    let plate = stage
                        .plates
                        .iter()
                        .min_by_key(|&&it| self.between(start, it));
                    let gates = Vec::from_iter(stage.layout.gates.iter().map(|it| it.cell));
                    meals_to(plate.map_or(0, |&it| self.to_nearest(it, &gates)))
                        + keys.map(way_out).min().unwrap_or(0)
                }
                Goal::Cover => {
                    let plates = stage.plates.iter().copied();
                    let bare = plates.clone().filter(|&it| !snake.cells.contains(it));
                    let span = self.tour(stage.exit, plates.collect());
                    let shortest = span - 2 * self.to_nearest(stage.exit, stage.plates);
                    match meals_to(shortest.min(self.longest())) {
                        0 => self.tour(snake.head, bare.collect()) + short * 3,
                        steps => steps + span + MEAL * 4,
                    }
                }
                Goal::Ring => {
                    let butterflies = all(Thing::Butterfly);
                    let sides = butterflies.iter().map(|&it| open_sides(it, game));
                    let fruit = all(Thing::Fruit).len() as u32;
                    sides.min().unwrap_or(0) * OPEN_SIDE
                        + (short + fruit / 2) * (BUTTERFLY + 8 * OPEN_SIDE)
                        + self.tour(snake.head, butterflies)
                }
                Goal::Duel => {
                    let lengths = game.snakes().map(|(_, it)| u32::from(it.length).min(20));
                    let rival = lengths.skip(1).sum::<u32>();
                    short * KNOCKOUT + rival * 3 + meals_to(20) / 10
                }
            }
    }

    /// The steps to `goal`, by way of a plate if a shut gate that it opens is in between.
    fn by_a_plate(&self, game: &Game, goal: Cell) -> u32 {
        let head = game.player().head;
        let is_barred = |to| {
            self.stage.layout.gates.iter().any(|&Gate { cell, opens }| {
                let is_shut = opens == Opens::ByPlate && !game.field().open.contains(cell);
                let steps = self.between(head, cell) + self.between(cell, to);
                is_shut && cell != head && steps == self.between(head, to)
            })
        };
        let plates = self
            .stage
            .plates
            .iter()
            .filter(|&&it| is_barred(goal) && !is_barred(it));
        let steps = plates.map(|&plate| self.between(head, plate) + self.between(plate, goal));
        steps.min().unwrap_or(self.between(head, goal))
    }

    fn to_nearest(&self, from: Cell, cells: &[Cell]) -> u32 {
        let steps = cells.iter().map(|&cell| self.between(from, cell));
        steps.min().unwrap_or(0)
    }

    /// The length that all the stage's fruit gives.
    fn longest(&self) -> u32 {
        let fruit = self.stage.things.iter().filter(|it| it.1 == Thing::Fruit);
        match self.stage.food_order {
            [] => u32::from(self.stage.length) + fruit.count() as u32 * self.stage.growth as u32,
            _ => u32::MAX,
        }
    }
}

/// The eighths of a turn round `centre` that the player's latest cells have yet to make.
fn open_sides(centre: Cell, game: &Game) -> u32 {
    let snake = game.player();
    let next = |&cell: &Cell| Some(game.field().step(cell, game.onward(cell)));
    let body = iter::successors(Some(snake.tail), next).take(snake.length.into());
    let offset = |at: u8, from: u8| f32::from(at) - f32::from(from);
    let bearing = |cell: Cell| offset(cell.y, centre.y).atan2(offset(cell.x, centre.x)) / TAU;
    let bearings: Vec<_> = body.map(bearing).collect();
    let (mut turns, mut most) = (0.0, 0.0_f32);
    for pair in bearings.windows(2).rev() {
        let turn = pair[1] - pair[0];
        turns += turn - turn.round();
        most = most.max(f32::abs(turns));
    }
    (8.0 - 8.0 * most).max(0.0) as u32
}

/// Whether the player's head is cut off from both its tail and the exit.
fn is_shut_in(game: &Game, stage: &Stage) -> bool {
    let snake = game.player();
    let gates = stage.layout.gates.iter().map(|gate| gate.cell).collect();
    let mut free = (game.field().open | &gates).without(&snake.cells);
    let ways_out = [snake.tail, stage.exit];
    ways_out.into_iter().for_each(|cell| free.insert(cell));
    let mut flood = Flood::from([snake.head], &mut free);
    while ways_out.iter().all(|&cell| free.contains(cell)) {
        if !flood.spread(&mut free, game.field()) {
            return true;
        }
    }
    false
}
