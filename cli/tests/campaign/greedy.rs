//! A player who always takes a shortest way to a coin, and at last to the flag.

use hashbrown::HashSet;

use super::graph::{Graph, Id, START};

#[derive(Clone, Copy, Debug)]
pub enum Walker {
    Pushing,
    NeverPushing,
}

impl Walker {
    /// Whether it wins under any way of breaking ties between coins and routes.
    pub fn can_win(self, graph: &Graph) -> bool {
        let (mut seen, mut stack) = (HashSet::new(), vec![START]);
        while let Some(id) = stack.pop() {
            let state = &graph.states[id];
            if state.is_won {
                return true;
            }
            if state.can_win && seen.insert(id) {
                stack.extend(self.nearest_goals(graph, id));
            }
        }
        false
    }

    /// All the states with one more coin, or won, that are fewest moves away.
    fn nearest_goals(self, graph: &Graph, from: Id) -> Vec<Id> {
        let states = &graph.states;
        let is_goal = |&id: &Id| states[id].is_won || states[id].coins < states[from].coins;
        let (mut seen, mut ring) = (HashSet::new(), vec![from]);
        while !ring.is_empty() && !ring.iter().any(is_goal) {
            let moves = ring.iter().flat_map(|&id| &states[id].moves);
            let allowed = moves.filter(|step| !step.pushes || matches!(self, Self::Pushing));
            let next = allowed.map(|step| step.to);
            ring = next.filter(|&id| seen.insert(id)).collect();
        }
        ring.retain(is_goal);
        ring
    }
}
