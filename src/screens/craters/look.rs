//! How each world looks.

use quadrille_rules::craters::Tile;

use crate::ui::{Palette, Picture, art};

/// The ground and walls of a world.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Look {
    pub(super) floor: Picture,
    pub(super) wall: Picture,
    pub(super) outside: Picture,
    /// The colours of its thumbnails.
    pub miniature: Palette,
}

impl Look {
    /// The look of the campaign's world `index`. Later ones go round again.
    pub const fn of_world(index: usize) -> Self {
        const LOOKS: [(Picture, Picture, Picture, Palette); 8] = [
            (
                art::FLOOR_1,
                art::WALL_1,
                art::OUTSIDE_1,
                art::MINI_COLOURS_1,
            ),
            (
                art::FLOOR_2,
                art::WALL_2,
                art::OUTSIDE_2,
                art::MINI_COLOURS_2,
            ),
            (
                art::FLOOR_3,
                art::WALL_3,
                art::OUTSIDE_3,
                art::MINI_COLOURS_3,
            ),
            (
                art::FLOOR_4,
                art::WALL_4,
                art::OUTSIDE_4,
                art::MINI_COLOURS_4,
            ),
            (
                art::FLOOR_5,
                art::WALL_5,
                art::OUTSIDE_5,
                art::MINI_COLOURS_5,
            ),
            (
                art::FLOOR_6,
                art::WALL_6,
                art::OUTSIDE_6,
                art::MINI_COLOURS_6,
            ),
            (
                art::FLOOR_7,
                art::WALL_7,
                art::OUTSIDE_7,
                art::MINI_COLOURS_7,
            ),
            (
                art::FLOOR_8,
                art::WALL_8,
                art::OUTSIDE_8,
                art::MINI_COLOURS_8,
            ),
        ];
        let (floor, wall, outside, miniature) = LOOKS[index % LOOKS.len()];
        Self {
            floor,
            wall,
            outside,
            miniature,
        }
    }

    /// The 32x32 picture of its ground.
    pub const fn floor(self) -> Picture {
        self.floor
    }

    /// A wall with its face showing.
    pub const fn wall(self) -> Picture {
        self.wall.frame(0)
    }

    /// How `tile` looks at rest. Floor has no picture: it is the backdrop.
    pub const fn picture(self, tile: Tile) -> Option<Picture> {
        Some(match tile {
            Tile::Floor => return None,
            Tile::Wall => self.wall(),
            Tile::Coin => art::COIN.frame(0),
            Tile::Key => art::KEY,
            Tile::Door => art::DOOR,
            Tile::Flag => art::FLAG.frame(1),
            Tile::Crater => art::CRATER,
            Tile::Crate => art::CRATE,
            Tile::Metal => art::METAL_CRATE,
            Tile::Bomb => art::BOMB.frame(0),
            Tile::OneWay(direction) => art::ONE_WAY.frame(direction as usize),
            Tile::Cracked => art::CRACKED,
        })
    }
}
