//! The Craters levels in the cartridge: those that the build makes from
//! `levels/`, and those that were added to the ROM afterwards.

use crate::shell::{OPEN_AT_FIRST, wins_to_reach};
use crate::ui::{Label, label};
use quadrille_rules::craters::hint::WinTable;
use quadrille_rules::craters::identity::Identity;
use quadrille_rules::craters::pack::{AddedPacks, MAX_ADDED_LEVELS, PackLevel, World};

/// The wins from the opening of one world's first levels to that of the next's.
const WINS_A_WORLD: usize = 3;

// LEVELS and WORLDS. The first CAMPAIGN_LEVELS are the campaign, and the first
// COUNTED_LEVELS, which take in the extras, are in every cartridge.
include!(concat!(env!("OUT_DIR"), "/levels.rs"));

static WIN_TABLES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/win_tables.bin"));

const fn table(salt: u8, start: usize, length: usize) -> WinTable<'static> {
    WinTable {
        salt,
        rows: WIN_TABLES.split_at(start).1.split_at(length).0,
    }
}

/// The index in [`LEVELS`] of the level with that id.
pub(crate) fn index_of(id: u16) -> Option<usize> {
    LEVELS.iter().position(|level| level.id == id)
}

/// The wins that open the campaign's level `index`. A world's first levels come before their turn.
pub(crate) fn wins_to_open(index: usize) -> usize {
    let world = LEVELS[index].world;
    match index - WORLDS[world].levels.start {
        ..OPEN_AT_FIRST => world * WINS_A_WORLD,
        _ => wins_to_reach(index),
    }
}

/// The most levels that a [`Library`] holds. Added packs with more are left out.
pub(crate) const MAX_LEVELS: usize = LEVELS.len() + MAX_ADDED_LEVELS;

/// The part of a [`PackLevel`] that is quick to look up.
#[derive(Clone, Copy)]
pub struct Listing {
    pub id: u16,
    pub board: Option<Identity>,
    pub par: Option<u16>,
}

impl Listing {
    pub fn of(&PackLevel { id, board, par, .. }: &PackLevel) -> Self {
        Self { id, board, par }
    }
}

/// All the levels and worlds, numbered from 0, the built-in ones first. In
/// place of an added one that cannot be read, it gives the first of all.
#[derive(Clone, Copy)]
pub(crate) struct Library(AddedPacks<'static>);

impl Library {
    pub const BUILT_IN: Self = Self(AddedPacks::NONE);

    pub fn with(added: &'static [u8]) -> Self {
        let packs = AddedPacks::read(added).filter(|it| it.level_count() <= MAX_ADDED_LEVELS);
        packs.map_or(Self::BUILT_IN, Self)
    }

    pub fn level_count(&self) -> usize {
        LEVELS.len() + self.0.level_count()
    }

    pub fn world_count(&self) -> usize {
        WORLDS.len() + self.0.world_count()
    }

    pub fn level(&self, index: usize) -> PackLevel<'static> {
        let Some(added) = index.checked_sub(LEVELS.len()) else {
            return LEVELS[index];
        };
        self.0.level(added).map_or(LEVELS[0], |level| PackLevel {
            world: WORLDS.len() + level.world,
            ..level
        })
    }

    #[inline]
    pub fn listing(&self, index: usize) -> Listing {
        let Some(added) = index.checked_sub(LEVELS.len()) else {
            return Listing::of(&LEVELS[index]);
        };
        let (id, par) = self.0.id_and_par(added).unwrap_or_default();
        let board = self.0.identity(added);
        Listing { id, board, par }
    }

    /// A level's short name: `3-4` is the fourth level of the third world.
    pub fn number(&self, index: usize) -> Label {
        let world = self.level(index).world;
        let place = index.saturating_sub(self.world(world).levels.start);
        label(format_args!("{}-{}", world + 1, place + 1))
    }

    pub fn listings(&self) -> impl Iterator<Item = Listing> {
        (0..self.level_count()).map(|index| self.listing(index))
    }

    /// The index and checksum of each level that is known by its board. It is
    /// several times quicker than the listings.
    pub fn checksums(&self) -> impl Iterator<Item = (usize, u32)> {
        let built_in = (LEVELS.iter().enumerate())
            .filter_map(|(index, level)| Some((index, level.board?.checksum)));
        let added = (0..self.0.level_count())
            .filter_map(|index| Some((LEVELS.len() + index, self.0.identity(index)?.checksum)));
        built_in.chain(added)
    }

    pub fn world(&self, number: usize) -> World<'static> {
        let Some(added) = number.checked_sub(WORLDS.len()) else {
            return WORLDS[number].clone();
        };
        let Some(World { name, levels, pack }) = self.0.world(added) else {
            return WORLDS[0].clone();
        };
        World {
            name,
            levels: LEVELS.len() + levels.start..LEVELS.len() + levels.end,
            pack,
        }
    }
}
