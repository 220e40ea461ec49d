//! A stage of the journey: what is in it, what opens its exit, and its stars.

use super::{Cell, Layout, Style};
use crate::Time;

/// What opens the exit. Each is counted up to the stage's quota.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Eating pieces as they are served.
    Eat,
    /// Eating all the fruit that is laid out.
    Clear,
    /// Being this long.
    Grow,
    /// Lying on every plate at once.
    Cover,
    /// Ringing every butterfly.
    Ring,
    Key,
    /// Knocking the rival out, under the rules of a match.
    Duel,
}

/// How the food that a stage serves behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fruit {
    Plain,
    /// It comes in numbered bunches, and only the lowest number is ripe.
    Ordered,
    /// It flees from the player, a cell on every other tick.
    Runaway,
}

impl Fruit {
    /// The pieces in a bunch of ordered fruit.
    pub const BUNCH: usize = 4;
}

/// What lies on a stage from the start, until the player takes it. Rivals pass over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Fruit,
    /// It makes a snake shorter.
    Toadstool,
    Key,
    /// It is taken when the player's body alone cuts it off from the edge of the grid.
    Butterfly,
}

#[derive(Debug)]
pub struct Stage {
    /// The number that saves know it by.
    pub id: u8,
    pub name: &'static str,
    /// A line of advice.
    pub say: &'static str,
    pub layout: Layout,
    /// It is a wall until the quota is reached.
    pub exit: Cell,
    pub goal: Goal,
    pub quota: u8,
    /// The frames of a tick.
    pub pace: u8,
    /// The length to which the player's snake grows by itself, and what a fruit adds.
    pub length: u8,
    pub growth: i8,
    /// Where food is served, in order, round and round.
    pub food_order: &'static [Cell],
    pub fruit: Fruit,
    /// At most [`Self::MAX_THINGS`].
    pub things: &'static [(Cell, Thing)],
    /// They count toward [`Goal::Cover`], and hold gates open.
    pub plates: &'static [Cell],
    pub rival: Option<Style>,
    /// That of the best route that a search has found, from which the star times follow.
    pub time: Time,
}

impl Stage {
    /// Saves have room for the ids from 1 to this.
    pub const MAX_ID: u8 = 36;
    /// Each has a bit in a word, once it is taken.
    pub const MAX_THINGS: usize = u32::BITS as usize;
    /// The length with which each of its snakes is laid on the field.
    pub const LENGTH: u8 = 4;
    /// The steps that the player can take before the first turn.
    pub const RUN_UP: u8 = 6;

    /// The times to beat for two stars, and for three: 2.5 and 1.4 times the best route's.
    pub fn star_times(&self) -> [Time; 2] {
        // The search foresees a duellist's every move, which no person does.
        let best = self.time.0 * if self.goal == Goal::Duel { 2 } else { 1 };
        [25, 14].map(|tenths| Time::of_seconds(Time(best * tenths / 10).seconds() as u16 + 1))
    }

    /// The stars for a win in this time.
    pub fn stars(&self, time: Time) -> u8 {
        1 + self.star_times().iter().filter(|&&it| time < it).count() as u8
    }

    pub fn has(&self, thing: Thing) -> bool {
        self.things.iter().any(|&(_, other)| other == thing)
    }
}
