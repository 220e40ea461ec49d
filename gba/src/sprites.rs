//! Shows the core's sprites as agb objects, and keeps their pictures in video memory.

use agb::display::object::{DynamicSprite16, Object, PaletteVramSingle, Size, SpriteVram};
use agb::display::{GraphicsFrame, Priority};
use alloc::vec::Vec;
use quadrille::{Colours, Frame, Sprite};

use crate::palette::palette;

const KEPT_PICTURES: usize = Frame::KEPT_PICTURES;
const MOST_PICTURES: usize = KEPT_PICTURES + Frame::PASSING_PICTURES;
/// Ends a chain of the index.
const NONE: u8 = u8::MAX;

/// A picture in a palette. Both are in ROM, so their addresses name them.
type Key = (usize, usize);

fn key(sprite: &Sprite) -> Key {
    (sprite.tiles.as_ptr().addr(), sprite.colours.as_ptr().addr())
}

fn hash(key: Key) -> usize {
    (key.0 ^ key.1).wrapping_mul(0x9e37_79b1) >> 24
}

/// A loaded picture. Its object is moved and shown once for each of its sprites.
struct Loaded {
    key: Key,
    object: Object,
    /// The place of the next with the same hash.
    next: u8,
    last_shown: u8,
}

pub struct Sprites {
    pictures: Vec<Loaded>,
    /// The first place in `pictures` for each hash. A look-up in agb's `HashMap`
    /// costs as much as all the rest of showing a sprite.
    index: [u8; 256],
    /// Counts the lists that have been shown, round and round.
    shown: u8,
    /// The place that was last given to another picture.
    turn: usize,
    palettes: Vec<(&'static Colours, PaletteVramSingle)>,
    /// Whether the last sprites shown lacked any for want of room.
    pub are_lacking: bool,
}

impl Sprites {
    pub fn new() -> Self {
        Self {
            pictures: Vec::with_capacity(MOST_PICTURES),
            index: [NONE; _],
            shown: 0,
            turn: KEPT_PICTURES,
            palettes: Vec::with_capacity(16),
            are_lacking: false,
        }
    }

    #[inline(never)]
    pub fn show(&mut self, frame: &Frame, next: &mut GraphicsFrame) {
        if frame.forgets_sprites() {
            self.forget();
        }
        self.shown = self.shown.wrapping_add(1);
        let mut is_full = false;
        frame.sprites().for_each(|sprite| {
            is_full |= self.place(sprite, next).is_none();
        });
        self.are_lacking = is_full;
        if is_full {
            self.forget();
        }
    }

    #[unsafe(link_section = ".iwram.place_sprite")]
    #[inline(never)]
    fn place(&mut self, sprite: &Sprite, next: &mut GraphicsFrame) -> Option<()> {
        let priority = if sprite.in_front {
            Priority::P0
        } else {
            Priority::P1
        };
        self.object(sprite)?
            .set_pos((i32::from(sprite.x), i32::from(sprite.y)))
            .set_hflip(sprite.mirrored)
            .set_vflip(sprite.upside_down)
            .set_priority(priority)
            .show(next);
        Some(())
    }

    /// Lets everything go. agb frees it once the screen no longer shows it.
    fn forget(&mut self) {
        self.pictures.clear();
        self.palettes.clear();
        self.index.fill(NONE);
    }

    /// The object with the sprite's picture, unless there is no room for it.
    fn object(&mut self, sprite: &Sprite) -> Option<&mut Object> {
        let key = key(sprite);
        let mut place = usize::from(self.index[hash(key)]);
        let place = loop {
            match self.pictures.get(place) {
                Some(held) if held.key == key => break place,
                Some(held) => place = held.next.into(),
                None => break self.add(sprite)?,
            }
        };
        let held = self.pictures.get_mut(place)?;
        held.last_shown = self.shown;
        Some(&mut held.object)
    }

    #[inline(never)]
    fn add(&mut self, sprite: &Sprite) -> Option<usize> {
        let object = Object::new(self.load(sprite)?);
        let place = match self.pictures.len() {
            MOST_PICTURES => self.make_room()?,
            place => place,
        };
        let key = key(sprite);
        let new = Loaded {
            key,
            object,
            next: core::mem::replace(&mut self.index[hash(key)], place as u8),
            last_shown: self.shown,
        };
        match self.pictures.get_mut(place) {
            Some(old) => *old = new,
            None => self.pictures.push(new),
        }
        Some(place)
    }

    /// Takes a picture that is not on the screen out of the index, and returns its place.
    fn make_room(&mut self) -> Option<usize> {
        let mut places = (self.turn + 1..MOST_PICTURES).chain(KEPT_PICTURES..=self.turn);
        let is_idle = |held: &Loaded| self.shown.wrapping_sub(held.last_shown) > 1;
        self.turn = places.find(|&place| is_idle(&self.pictures[place]))?;
        let Loaded { key, next, .. } = self.pictures[self.turn];
        let mut link = usize::from(self.index[hash(key)]);
        if link == self.turn {
            self.index[hash(key)] = next;
            return Some(self.turn);
        }
        while usize::from(self.pictures.get(link)?.next) != self.turn {
            link = self.pictures[link].next.into();
        }
        self.pictures[link].next = next;
        Some(self.turn)
    }

    fn load(&mut self, sprite: &Sprite) -> Option<SpriteVram> {
        let columns = usize::from(sprite.columns);
        let size = Size::from_width_height(columns * 8, sprite.tiles.len() / columns * 8);
        let mut pixels = DynamicSprite16::try_new_in(size, agb::ExternalAllocator).ok()?;
        let tiles = bytemuck::cast_slice_mut::<u8, quadrille::Tile>(pixels.data_mut());
        for (tile, &id) in tiles.iter_mut().zip(sprite.tiles) {
            *tile = quadrille::tiles()[usize::from(id)];
        }
        pixels.try_to_vram(self.palette(sprite.colours)?).ok()
    }

    fn palette(&mut self, colours: &'static Colours) -> Option<PaletteVramSingle> {
        if let Some((_, loaded)) = self
            .palettes
            .iter()
            .find(|(held, _)| core::ptr::eq(*held, colours))
        {
            return Some(loaded.clone());
        }
        let loaded = PaletteVramSingle::try_allocate_new(&palette(colours)).ok()?;
        self.palettes.push((colours, loaded.clone()));
        Some(loaded)
    }
}
