//! What the core hands to a screen and a speaker, once a frame.

use core::fmt;

use heapless::Vec;

use super::art::TILES;
use super::picture::Picture;
use super::sound::{Cue, Tune};
use super::sprite_look::SpriteLook;
use crate::cost::{self, Budget};

/// Eight rows of eight pixels, four bits each, the leftmost in the low bits.
pub type Tile = [u32; 8];

/// Sixteen colours of five bits each of red, green and blue. The first is transparent.
pub type Colours = [u16; 16];

/// Every tile of the art. Tile 0 is blank.
pub fn tiles() -> &'static [Tile] {
    &TILES
}

/// All of them, since the interface changes all at once.
const MOST_INTERFACE_TILES: usize = 600;
const MOST_BOARD_TILES: usize = 160;
pub(super) const MOST_BACKDROP_ROWS: usize = 3;
/// Sprites past this many behind the interface, and in front of it, are left out.
/// The hardware has 128.
pub(super) const MOST_SPRITES: usize = 88;
pub(super) const MOST_FRONT_SPRITES: usize = 40;
/// Cues past this many in one frame are left out.
const MOST_CUES: usize = 4;
const MOST_EVENTS: usize = 8;

/// One frame's changes to the picture, and its sounds.
///
/// From back to front the picture is the backdrop, the board, the scene's
/// sprites, the interface and the front sprites. The three tile layers keep
/// what earlier frames gave them, and a frame changes few enough tiles for the
/// console to upload in time.
pub struct Frame {
    /// The painter works here, for several frames if need be. The count is 0 until it is done.
    pub(super) interface: [InterfaceTile; MOST_INTERFACE_TILES],
    pub(super) interface_count: usize,
    pub(super) board: Vec<BoardTile, MOST_BOARD_TILES>,
    pub(super) backdrop: Option<Picture>,
    pub(super) backdrop_rows: Vec<BackdropRow, MOST_BACKDROP_ROWS>,
    pub(super) restores_backdrop: bool,
    pub(super) palettes: Vec<(u8, &'static Colours), 16>,
    /// How many tiles of the art the changes to the board leave unused.
    pub(super) freed_tiles: i32,
    /// Both from back to front.
    pub(super) sprites: Vec<Sprite, MOST_SPRITES>,
    pub(super) front_sprites: Vec<Sprite, MOST_FRONT_SPRITES>,
    pub(super) has_new_sprites: bool,
    pub(super) view: View,
    last_view: View,
    pub(super) forgets_sprites: bool,
    pub(crate) sound: Sound,
    pub(crate) events: Vec<Event, MOST_EVENTS>,
    pub(crate) asleep: bool,
}

impl Frame {
    /// The first so many sprite pictures of a screen stay loaded.
    pub const KEPT_PICTURES: usize = 96;
    /// Later ones take turns in this many places: four snakes have more poses than there is room for.
    pub const PASSING_PICTURES: usize = 48;
    /// The palette bank of the interface layer.
    pub const INTERFACE_BANK: u8 = 0;
    /// The palette bank of the backdrop.
    pub const BACKDROP_BANK: u8 = 1;

    pub(crate) const fn new() -> Self {
        Self {
            interface: [InterfaceTile {
                index: 0,
                pixels: [0; 8],
            }; _],
            interface_count: 0,
            board: Vec::new(),
            backdrop: None,
            backdrop_rows: Vec::new(),
            restores_backdrop: false,
            palettes: Vec::new(),
            freed_tiles: 0,
            sprites: Vec::new(),
            front_sprites: Vec::new(),
            has_new_sprites: false,
            view: View::BLACK,
            last_view: View::BLACK,
            forgets_sprites: false,
            sound: Sound {
                tune: None,
                cues: Vec::new(),
                music_volume: 0,
                effects_volume: 0,
            },
            events: Vec::new(),
            asleep: false,
        }
    }

    /// Drops the last frame's changes, and returns the budget of the next, which
    /// starts by showing them. Sprites and the view last until replaced.
    pub(crate) fn begin(&mut self) -> Budget {
        let mut budget = Budget::new();
        budget.spend(cost::REST);
        self.charge_for_commit(&mut budget);
        self.interface_count = 0;
        self.freed_tiles = 0;
        self.board.clear();
        self.backdrop = None;
        self.backdrop_rows.clear();
        self.restores_backdrop = false;
        self.palettes.clear();
        self.forgets_sprites = false;
        self.has_new_sprites = false;
        self.last_view = self.view;
        self.sound.cues.clear();
        self.events.clear();
        budget
    }

    /// Charges for what the console does with this frame during VBlank.
    pub(super) fn charge_for_commit(&self, budget: &mut Budget) {
        let backdrop_tiles = self.backdrop().map_or(0, <[_]>::len);
        budget.spend(cost::COMMIT);
        budget.spend(i32::from(!self.board.is_empty()) * cost::COPY_MAP);
        budget.spend(self.freed_tiles * cost::FREE_TILE);
        budget.spend((self.interface_count + backdrop_tiles) as i32 * cost::COPY_TILE);
        budget.spend(self.backdrop_rows.len() as i32 * cost::COPY_BACKDROP_ROW);
        budget.spend_any(self.restores_backdrop.then_some(cost::RESTORE_BACKDROP));
        budget.spend(self.palettes.len() as i32 * cost::COPY_PALETTE);
    }

    pub(super) fn sprite_count(&self) -> i32 {
        (self.sprites.len() + self.front_sprites.len()) as i32
    }

    /// The changed tiles of the interface, a bitmap of 30x20 tiles.
    pub fn interface(&self) -> &[InterfaceTile] {
        &self.interface[..self.interface_count]
    }

    /// The changed tiles of the board, a map of 32x32 tiles that wraps.
    pub fn board(&self) -> &[BoardTile] {
        &self.board
    }

    /// If the backdrop changed, its 4x4 repeating tiles, as indices into [`tiles`].
    pub fn backdrop(&self) -> Option<&'static [u16]> {
        self.backdrop.map(Picture::tile_ids)
    }

    /// Whether the backdrop's tiles go back to repeating, before any rows are rearranged.
    pub fn restores_backdrop(&self) -> bool {
        self.restores_backdrop
    }

    /// The rows of the backdrop's map that are rearranged.
    pub fn backdrop_rows(&self) -> &[BackdropRow] {
        &self.backdrop_rows
    }

    /// The changed palette banks of the tile layers.
    pub fn palettes(&self) -> &[(u8, &'static Colours)] {
        &self.palettes
    }

    /// All sprites, from front to back.
    pub fn sprites(&self) -> impl Iterator<Item = &Sprite> {
        let (front, back) = (self.front_sprites.iter(), self.sprites.iter());
        front.rev().chain(back.rev())
    }

    /// Whether earlier frames' sprites are done with, so that a cache can let them go.
    pub fn forgets_sprites(&self) -> bool {
        self.forgets_sprites
    }

    /// Where the layers are, and how dark.
    pub fn view(&self) -> View {
        self.view
    }

    /// Whether the board, the sprites or the view may differ from the last frame's.
    pub fn moves_layers(&self) -> bool {
        self.has_new_sprites
            || self.forgets_sprites
            || !self.board.is_empty()
            || self.view != self.last_view
    }

    /// What to play.
    pub fn sound(&self) -> &Sound {
        &self.sound
    }

    /// What happened on this frame, for the debug log.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether all is saved and dark, so that the console may stop until L+R+Select.
    pub fn is_asleep(&self) -> bool {
        self.asleep
    }
}

/// New pixels for one tile of the interface.
#[derive(Clone, Copy)]
pub struct InterfaceTile {
    /// The tile's place: its row times 30, plus its column.
    pub index: usize,
    /// Its pixels.
    pub pixels: Tile,
}

/// A new entry for the board's map.
#[derive(Clone, Copy)]
pub struct BoardTile {
    /// From 0 to 31.
    pub column: u8,
    /// From 0 to 31.
    pub row: u8,
    /// The palette bank.
    pub bank: u8,
    /// An index into [`tiles`].
    pub tile: u16,
}

/// A row of the backdrop's map, in which its tiles do not simply repeat.
#[derive(Clone, Copy)]
pub struct BackdropRow {
    /// Below [`Self::ROWS`].
    pub row: u8,
    /// In each, four bits number a tile of the backdrop's picture. The next mirrors it,
    /// and the next turns it upside down.
    pub entries: [u8; 32],
}

impl BackdropRow {
    /// The rows of the map. While any is rearranged, the view must not leave them.
    pub const ROWS: usize = 24;

    pub(crate) const fn entry(tile: u8, is_mirrored: bool, is_upside_down: bool) -> u8 {
        tile | (is_mirrored as u8) << 4 | (is_upside_down as u8) << 5
    }
}

/// A picture that moves freely.
#[derive(Clone, Copy)]
pub struct Sprite {
    /// The left edge on the screen.
    pub x: i16,
    /// The top edge on the screen.
    pub y: i16,
    /// The width in tiles.
    pub columns: u8,
    /// Whether left and right are exchanged.
    pub mirrored: bool,
    /// Whether top and bottom are exchanged.
    pub upside_down: bool,
    /// Whether it is in front of the interface.
    pub in_front: bool,
    /// Its tiles, row by row, as indices into [`tiles`].
    pub tiles: &'static [u16],
    /// Its palette.
    pub colours: &'static Colours,
    pub(super) look: SpriteLook,
}

/// The position and brightness of the layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The board's pixel at the screen's top left.
    pub board_scroll: (i32, i32),
    /// The backdrop's pixel at the screen's top left.
    pub backdrop_scroll: (i32, i32),
    /// Whether the board is shown.
    pub shows_board: bool,
    /// From 0 for full brightness to 16 for black.
    pub darkness: u8,
    /// Whether the darkness covers the interface as well as all else.
    pub darkens_interface: bool,
}

impl View {
    pub(super) const BLACK: Self = Self {
        board_scroll: (0, 0),
        backdrop_scroll: (0, 0),
        shows_board: true,
        darkness: 16,
        darkens_interface: true,
    };
}

/// One frame's sound.
pub struct Sound {
    /// The music that should be playing.
    pub tune: Option<Tune>,
    /// From 0 to 10.
    pub music_volume: u8,
    /// From 0 to 10.
    pub effects_volume: u8,
    cues: Vec<Cue, MOST_CUES>,
}

impl Sound {
    /// The effects that start on this frame.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    pub(crate) fn drop_cues(&mut self) {
        self.cues.clear();
    }

    pub(crate) fn play(&mut self, cue: Cue) {
        if !self.cues.contains(&cue) {
            self.cues.push(cue).ok();
        }
    }
}

/// Something that tests wait for. It displays as its line of the trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The named screen now takes the input.
    Screen(&'static str),
    /// A game's own word, such as `dealt`. `docs/building.md` lists them.
    Note(&'static str),
    /// The same with a number, such as `seed 7`.
    Number(&'static str, u64),
    /// The named game was won.
    Won(&'static str),
    /// The named game was lost.
    Lost(&'static str),
    /// Every change so far is in save memory.
    Saved,
    /// A hint found that the game can still be won.
    HintWinnable,
    /// A hint found that the game could last be won after this many moves.
    HintLost(u16),
    /// A hint could not tell.
    HintUnknown,
    /// A game between this many consoles starts.
    Linked(u8),
    /// The link between them is given up.
    Unlinked,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Screen(name) => write!(f, "screen {name}"),
            Self::Note(word) => f.write_str(word),
            Self::Number(word, number) => write!(f, "{word} {number}"),
            Self::Won(game) => write!(f, "won {game}"),
            Self::Lost(game) => write!(f, "lost {game}"),
            Self::Saved => f.write_str("saved"),
            Self::HintWinnable => f.write_str("hint winnable"),
            Self::HintLost(moves) => write!(f, "hint lost {moves}"),
            Self::HintUnknown => f.write_str("hint unknown"),
            Self::Linked(consoles) => write!(f, "linked {consoles}"),
            Self::Unlinked => f.write_str("unlinked"),
        }
    }
}
