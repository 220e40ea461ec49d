//! Finds every region of a level that can be won. It needs a desktop's memory.

use std::collections::{HashMap, HashSet, TryReserveError, VecDeque};
use std::fmt;

use super::WinTable;
use super::region::{Key, Region};
use super::table::{Row, key_of};
use super::walk::Walk;
use crate::craters::Position;
use crate::craters::dead_end::crates_blasted;

/// These take about 250 MB to explore.
const MOST_REGIONS: usize = 500_000;
/// A table takes five bytes a row.
const MOST_ROWS: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tabulated {
    salt: u8,
    rows: Vec<u8>,
    /// The fewest crates that bombs destroy in any win.
    pub least_blasted: u8,
}

impl Tabulated {
    pub fn table(&self) -> WinTable<'_> {
        WinTable {
            salt: self.salt,
            rows: &self.rows,
        }
    }
}

/// Which limit a level passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLarge {
    Reachable,
    Winnable,
    Long,
    /// The system's, and so no fact about the level.
    Memory,
}

impl From<TryReserveError> for TooLarge {
    fn from(_: TryReserveError) -> Self {
        Self::Memory
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reachable => write!(f, "it has over {MOST_REGIONS} arrangements"),
            Self::Winnable => write!(f, "over {MOST_ROWS} of its arrangements can be won"),
            Self::Long => write!(f, "a win can be over {} changes away", u8::MAX),
            Self::Memory => write!(f, "the system has no more memory to give"),
        }
    }
}

/// The regions that can be reached, each as its board with the player on its anchor.
struct Graph {
    regions: Vec<Position>,
    /// For each, the regions with an exit to it.
    sources: Vec<Vec<u32>>,
}

fn explore(start: &Position) -> Result<Graph, TooLarge> {
    let anchored = |mut position: Position| {
        position.player = Region::of(&position).anchor();
        position
    };
    let mut graph = Graph {
        regions: vec![anchored(start.clone())],
        sources: vec![Vec::new()],
    };
    let mut numbers = HashMap::from([(graph.regions[0].clone(), 0)]);
    let mut source = 0;
    while let Some(position) = graph.regions.get(source).cloned() {
        let mut walk = Walk::in_region(&position);
        while let Some(exit) = walk.next_exit() {
            let mut next = position.clone();
            if exit.take(&mut next).is_some() {
                numbers.try_reserve(1)?;
                graph.regions.try_reserve(1)?;
                graph.sources.try_reserve(1)?;
                let target = *numbers.entry(anchored(next)).or_insert_with_key(|next| {
                    graph.regions.push(next.clone());
                    graph.sources.push(Vec::new());
                    graph.regions.len() - 1
                });
                graph.sources[target].try_reserve(1)?;
                graph.sources[target].push(source as u32);
            }
        }
        if graph.regions.len() > MOST_REGIONS {
            return Err(TooLarge::Reachable);
        }
        source += 1;
    }
    Ok(graph)
}

/// How many exits each region is from a win, found backward from the wins.
fn distances(graph: &Graph) -> Result<Vec<Option<u8>>, TooLarge> {
    let mut distances: Vec<_> = graph
        .regions
        .iter()
        .map(|region| region.is_won().then_some(0_u8))
        .collect();
    let mut queue: VecDeque<_> = (0..distances.len())
        .filter_map(|index| Some((index, distances[index]?)))
        .collect();
    while let Some((index, distance)) = queue.pop_front() {
        for source in graph.sources[index].iter().map(|&source| source as usize) {
            if distances[source].is_none() {
                let further = distance.checked_add(1).ok_or(TooLarge::Long)?;
                distances[source] = Some(further);
                queue.push_back((source, further));
            }
        }
    }
    Ok(distances)
}

/// The table of the level that begins at `start`. It is empty if there is no win.
pub fn tabulate(start: &Position) -> Result<Tabulated, TooLarge> {
    let graph = explore(start)?;
    let distances = distances(&graph)?;
    let (won, open): (Vec<_>, Vec<_>) = graph
        .regions
        .iter()
        .zip(distances)
        .partition(|(region, _)| region.is_won());
    if open
        .iter()
        .filter(|(_, distance)| distance.is_some())
        .count()
        > MOST_ROWS
    {
        return Err(TooLarge::Winnable);
    }
    let least_blasted = won
        .iter()
        .map(|(end, _)| crates_blasted(&start.board, &end.board))
        .min()
        .unwrap_or(0);
    let with_salt = |salt| {
        let key = |region: &Position| Key::of_anchored(&region.board, region.player, salt);
        let mut rows: Vec<_> = open
            .iter()
            .filter_map(|&(region, distance)| Some(row(key(region), distance?)))
            .collect();
        rows.sort_by_key(key_of);
        let keys: HashSet<_> = rows.iter().map(key_of).collect();
        let is_exact = keys.len() == rows.len()
            && open.iter().all(|(region, distance)| {
                distance.is_some() || !keys.contains(&{ key(region).high })
            });
        is_exact.then(|| Tabulated {
            salt,
            rows: rows.into_flattened(),
            least_blasted,
        })
    };
    (0..=u8::MAX).find_map(with_salt).ok_or(TooLarge::Winnable)
}

fn row(key: Key, distance: u8) -> Row {
    let [a, b, c, d] = key.high.to_le_bytes();
    [a, b, c, d, distance]
}
