//! Levels as the cartridge holds them, and the packs that are added to a built ROM.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::hint::WinTable;
use super::identity::Identity;
use super::{Direction, Level, Moves, Position, Solution};
use crate::stars::stars;

/// The most levels that may be added to a ROM. A save has room for a win of each.
pub const MAX_ADDED_LEVELS: usize = 216;

/// A level in the cartridge.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PackLevel<'a> {
    /// Its `id`, or else one that no other level of its cartridge was given.
    pub id: u16,
    /// What saves know it by, if it has no `id` of its own.
    #[serde(skip)]
    pub board: Option<Identity>,
    /// The fewest moves known to win it.
    pub par: Option<u16>,
    /// The number of its [`World`].
    pub world: usize,
    pub name: &'a str,
    /// Who made it, or nothing. It follows the rest of an added level, where older ROMs do not look.
    #[serde(skip)]
    pub author: &'a str,
    /// What it is about, in a line, or nothing.
    pub idea: &'a str,
    /// The letters of turns that win it, or none.
    pub solution: &'a str,
    pub snapshot: &'a [u8],
    /// None if the level is too large to have one.
    #[serde(borrow)]
    pub table: Option<WinTable<'a>>,
    /// The fewest crates that bombs destroy in any win, or 0 if that is not known.
    pub least_blasted: u8,
}

/// A page of levels: one of the campaign's worlds, or part of another pack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World<'a> {
    pub name: &'a str,
    /// The numbers of its levels: at most nine.
    pub levels: Range<usize>,
    /// The name of the file that it came from, without its ending.
    pub pack: &'a str,
}

impl PackLevel<'_> {
    pub fn start(&self) -> Position {
        Position::from_snapshot(self.snapshot).unwrap_or(Position::EMPTY)
    }

    /// A draft of it for the editor.
    pub fn level(&self) -> Level {
        let mut level = Level::from(self.start());
        // The reader has accepted the name already.
        level.set_name(self.name).ok();
        level
    }

    /// Its win, unless it has none or a very long one.
    pub fn moves(&self) -> Solution {
        let moves = Moves::new(self.solution).ok();
        (moves.and_then(|moves| Solution::of(moves.iter()))).unwrap_or(Solution::NONE)
    }

    pub fn stars(&self, moves: u16) -> u8 {
        stars(self.par, moves)
    }
}

/// Move `index` of a [`PackLevel::solution`].
pub fn solution_move(solution: &str, index: usize) -> Option<Direction> {
    Moves::new(solution.get(index..=index)?).ok()?.iter().next()
}

/// Worlds and levels, each numbered from 0, that can be read one at a time.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct AddedPacks<'a> {
    /// Where in `bodies` each begins, as little-endian words.
    worlds: &'a [u8],
    levels: &'a [u8],
    /// Each level's id, and its par or 0, as little-endian half words.
    ids_and_pars: &'a [u8],
    /// Each in postcard's encoding. A level's author fills any room before the next.
    bodies: &'a [u8],
    /// Each level's [`Identity`]. They follow all the rest.
    #[serde(skip)]
    identities: &'a [u8],
}

impl<'a> AddedPacks<'a> {
    pub const NONE: Self = Self {
        worlds: &[],
        levels: &[],
        ids_and_pars: &[],
        bodies: &[],
        identities: &[],
    };

    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (packs, identities) = postcard::take_from_bytes(bytes).ok()?;
        Some(Self {
            identities,
            ..packs
        })
    }

    /// Either all the levels have identities, or, for version 1, none.
    #[cfg(any(test, feature = "std"))]
    pub fn write(worlds: &[World], levels: &[PackLevel]) -> Vec<u8> {
        fn append(items: impl Iterator<Item = Vec<u8>>, bodies: &mut Vec<u8>) -> Vec<u8> {
            let mut starts = Vec::new();
            for item in items {
                starts.extend((bodies.len() as u32).to_le_bytes());
                bodies.extend(item);
            }
            starts
        }
        fn encode(value: &impl Serialize) -> Vec<u8> {
            postcard::to_extend(value, Vec::new()).expect("plain data can always be encoded")
        }
        let numbers = levels
            .iter()
            .flat_map(|level| [level.id, level.par.unwrap_or(0)]);
        let identities = levels.iter().filter_map(|level| level.board);
        let ids_and_pars: Vec<_> = numbers.flat_map(u16::to_le_bytes).collect();
        let mut bodies = Vec::new();
        let worlds = append(worlds.iter().map(encode), &mut bodies);
        let with_author = |level: &PackLevel| [encode(level), level.author.into()].concat();
        let levels = append(levels.iter().map(with_author), &mut bodies);
        let mut bytes = encode(&AddedPacks {
            worlds: &worlds,
            levels: &levels,
            ids_and_pars: &ids_and_pars,
            bodies: &bodies,
            identities: &[],
        });
        bytes.extend(identities.flat_map(Identity::to_bytes));
        bytes
    }

    pub fn world_count(&self) -> usize {
        self.worlds.len() / 4
    }

    pub fn level_count(&self) -> usize {
        self.levels.len() / 4
    }

    pub fn world(&self, index: usize) -> Option<World<'a>> {
        Some(self.body(self.worlds, index)?.0)
    }

    pub fn level(&self, index: usize) -> Option<PackLevel<'a>> {
        let (level, author) = self.body(self.levels, index)?;
        Some(PackLevel {
            board: self.identity(index),
            author: str::from_utf8(author).ok()?,
            ..level
        })
    }

    pub fn identity(&self, index: usize) -> Option<Identity> {
        Some(Identity::from_bytes(
            *self.identities.as_chunks().0.get(index)?,
        ))
    }

    /// A level's id and par, which is many times quicker than all of it.
    pub fn id_and_par(&self, index: usize) -> Option<(u16, Option<u16>)> {
        let [a, b, c, d] = *self.ids_and_pars.as_chunks().0.get(index)?;
        Some((
            u16::from_le_bytes([a, b]),
            Some(u16::from_le_bytes([c, d])).filter(|&par| par > 0),
        ))
    }

    /// Body `index`, and the bytes between it and the next of its kind.
    fn body<T: Deserialize<'a>>(&self, starts: &[u8], index: usize) -> Option<(T, &'a [u8])> {
        let start =
            |index: usize| Some(u32::from_le_bytes(*starts.as_chunks().0.get(index)?) as usize);
        let end = start(index + 1).unwrap_or(self.bodies.len());
        postcard::take_from_bytes(self.bodies.get(start(index)?..end)?).ok()
    }
}
