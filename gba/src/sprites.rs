//! Shows the core's sprites as agb objects, and keeps their pictures in video memory.

use agb::display::object::{DynamicSprite16, Object, PaletteVramSingle, Size, SpriteVram};
use agb::display::{GraphicsFrame, Priority};
use alloc::vec::Vec;
use quadrille::{Colours, Frame, Sprite};

use crate::palette::palette;

/// With this many pictures loaded, the cache starts again.
const MOST_PICTURES: usize = 128;
/// A slot of the index that no picture has.
const VACANT: u8 = u8::MAX;

/// A picture in a palette. Both are in ROM, so their addresses name them.
type Key = (usize, usize);

fn key(sprite: &Sprite) -> Key {
    (sprite.tiles.as_ptr().addr(), sprite.colours.as_ptr().addr())
}

pub struct Sprites {
    /// An object for each picture, which is moved and shown once for each of its sprites.
    objects: Vec<(Key, Object)>,
    /// Places in `objects`, by a hash of the key. A look-up in agb's `HashMap`
    /// costs as much as all the rest of showing a sprite.
    index: [u8; 256],
    palettes: Vec<(&'static Colours, PaletteVramSingle)>,
    /// Whether the last sprites shown lacked any for want of room.
    pub are_lacking: bool,
}

impl Sprites {
    pub fn new() -> Self {
        Self {
            objects: Vec::with_capacity(MOST_PICTURES),
            index: [VACANT; _],
            palettes: Vec::with_capacity(16),
            are_lacking: false,
        }
    }

    #[inline(never)]
    pub fn show(&mut self, frame: &Frame, next: &mut GraphicsFrame) {
        if frame.forgets_sprites() {
            self.forget();
        }
        let mut is_full = false;
        frame.sprites().for_each(|sprite| {
            is_full |= self.place(sprite, next).is_none();
        });
        self.are_lacking = is_full;
        if is_full {
            self.forget();
        }
    }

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
        self.objects.clear();
        self.palettes.clear();
        self.index.fill(VACANT);
    }

    /// The object with the sprite's picture, unless there is no room for it.
    fn object(&mut self, sprite: &Sprite) -> Option<&mut Object> {
        let key = key(sprite);
        let mut slot = ((key.0 ^ key.1).wrapping_mul(0x9e37_79b1) >> 24) as u8;
        // The index is never more than half full, so this ends.
        let place = loop {
            let place = usize::from(self.index[usize::from(slot)]);
            match self.objects.get(place) {
                Some((held, _)) if *held == key => break place,
                Some(_) => slot = slot.wrapping_add(1),
                None => break self.add(sprite, slot)?,
            }
        };
        Some(&mut self.objects.get_mut(place)?.1)
    }

    #[inline(never)]
    fn add(&mut self, sprite: &Sprite, slot: u8) -> Option<usize> {
        let place = Some(self.objects.len()).filter(|&place| place < MOST_PICTURES)?;
        let object = Object::new(self.load(sprite)?);
        self.objects.push((key(sprite), object));
        self.index[usize::from(slot)] = place as u8;
        Some(place)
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
