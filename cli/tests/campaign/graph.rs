//! Every state of a level and every move between them, by the game's own rules.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};
use quadrille::craters::{Cell, Direction, Position, Tile};

/// The index of a state.
pub type Id = usize;
pub const START: Id = 0;

/// Keeps the proofs quick. The solver itself copes with far more.
const MAX_STATES: usize = 2_000_000;

#[derive(Clone, Copy)]
pub struct Move {
    pub direction: Direction,
    pub to: Id,
    pub pushes: bool,
    /// It changes a tile or wins, where any other move only walks.
    pub is_deed: bool,
}

pub struct State {
    pub player: Cell,
    pub coins: u8,
    pub is_won: bool,
    pub can_win: bool,
    pub moves: Vec<Move>,
}

pub struct Graph {
    pub states: Vec<State>,
}

impl Graph {
    pub fn explore(start: Position) -> Self {
        let mut ids: HashMap<Position, Id> = HashMap::from([(start.clone(), START)]);
        let mut queue = VecDeque::from([start]);
        let mut states = Vec::new();
        while let Some(position) = queue.pop_front() {
            assert!(ids.len() <= MAX_STATES, "the level has too many states");
            let moves = Direction::ALL.into_iter().filter_map(|direction| {
                let mut next = position.clone();
                let turn = next.step(direction).ok()?;
                let walks = matches!(turn.entered, Tile::Floor | Tile::OneWay(_) | Tile::Cracked);
                let unused = ids.len();
                let to = *ids.entry(next).or_insert_with_key(|next| {
                    queue.push_back(next.clone());
                    unused
                });
                Some(Move {
                    direction,
                    to,
                    pushes: turn.entered.is_pushable(),
                    is_deed: !walks || turn.crumbled || !turn.blasts.is_empty(),
                })
            });
            states.push(State {
                moves: moves.collect(),
                player: position.player,
                coins: position.board.coins(),
                is_won: position.is_won(),
                can_win: false,
            });
        }
        mark_winnable(&mut states);
        Self { states }
    }

    /// The different states that follow from walking anywhere and doing one deed.
    pub fn deeds(&self, from: Id) -> HashSet<Id> {
        let (mut deeds, mut walked, mut stack) = (HashSet::new(), HashSet::new(), vec![from]);
        while let Some(id) = stack.pop() {
            for step in &self.states[id].moves {
                if step.is_deed {
                    deeds.insert(step.to);
                } else if walked.insert(step.to) {
                    stack.push(step.to);
                }
            }
        }
        deeds
    }
}

/// Works backwards from the won states.
fn mark_winnable(states: &mut [State]) {
    let mut sources = vec![Vec::new(); states.len()];
    for (id, state) in states.iter().enumerate() {
        for step in &state.moves {
            sources[step.to].push(id);
        }
    }
    let mut stack: Vec<Id> = (0..states.len()).filter(|&id| states[id].is_won).collect();
    while let Some(id) = stack.pop() {
        states[id].can_win = true;
        stack.append(&mut sources[id]);
    }
}
