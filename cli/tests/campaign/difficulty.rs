//! The measure of difficulty.
//!
//! score = log2(states) + 3 × handlings + risk / 2
//!
//! | term | is | stands for |
//! |---|---|---|
//! | states | the number of positions that play can reach | how much room there is to get lost in |
//! | handlings | the fewest times that any winning game, however long, starts to push a different thing | how far the jobs are tangled: three crates that can be dealt with one by one count 3, and more if one must be parked and fetched again |
//! | risk | the sum, over the choices in the stored solution, of log2(deeds in reach ÷ those that leave the level winnable) | how many of the available moves are traps |
//!
//! A deed is a move that changes a tile or wins. Carrying straight on from a deed is not a new choice.
//! Par is not a term: a long corridor adds next to nothing. The weights are a judgement, and were not
//! fitted to players.
//!
//! The measure sees how much there is to push, and not how hard a thing is to think of. So a level with one
//! surprise, such as Waiting Room, stands later than its score alone would put it.

use std::collections::VecDeque;

use hashbrown::HashSet;
use quadrille::craters::Direction;

use super::graph::{Graph, START};

pub struct Difficulty {
    /// The states that play can reach.
    pub states: usize,
    /// The fewest times that any win takes up a different thing to push.
    pub handlings: u32,
    /// How unlikely blind choices along the solution are to keep a win possible, in bits.
    pub risk: f64,
}

impl Difficulty {
    pub fn of(graph: &Graph, solution: &[Direction]) -> Self {
        Self {
            states: graph.states.iter().filter(|state| !state.is_won).count(),
            handlings: handlings(graph),
            risk: risk(graph, solution),
        }
    }

    pub fn score(&self) -> f64 {
        (self.states as f64).log2() + 3.0 * f64::from(self.handlings) + self.risk / 2.0
    }
}

/// A breadth-first search in which only a change of pushed thing costs, so
/// free moves go to the front of the queue.
fn handlings(graph: &Graph) -> u32 {
    let mut queue = VecDeque::from([(START, None, 0)]);
    let mut seen = HashSet::new();
    loop {
        let (id, last_pushed, count) = queue.pop_front().expect("the level can be won");
        let state = &graph.states[id];
        if state.is_won {
            return count;
        }
        if !state.can_win || !seen.insert((id, last_pushed)) {
            continue;
        }
        for step in &state.moves {
            let entered = state.player.step(step.direction);
            let beyond = Some(entered.step(step.direction));
            if !step.pushes {
                queue.push_front((step.to, last_pushed, count));
            } else if last_pushed == Some(entered) {
                queue.push_front((step.to, beyond, count));
            } else {
                queue.push_back((step.to, beyond, count + 1));
            }
        }
    }
}

fn risk(graph: &Graph, solution: &[Direction]) -> f64 {
    let (mut id, mut after_deed, mut bits) = (START, START, 0.0);
    let mut running = None;
    for &direction in solution {
        let mut moves = graph.states[id].moves.iter();
        let step = moves.find(|step| step.direction == direction);
        let step = step.expect("no move of a solution is blocked");
        if step.is_deed {
            // Carrying straight on from a deed is not a new choice.
            if running != Some(direction) {
                let deeds = graph.deeds(after_deed);
                let safe = deeds.iter().filter(|&&to| graph.states[to].can_win);
                bits += (deeds.len() as f64 / safe.count() as f64).log2();
            }
            after_deed = step.to;
        }
        running = step.is_deed.then_some(direction);
        id = step.to;
    }
    bits
}
