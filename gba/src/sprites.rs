//! Shows the core's sprites as agb objects, and keeps their pictures in video memory.

use agb::display::object::{DynamicSprite16, Object, PaletteVramSingle, Size, SpriteVram};
use agb::display::{GraphicsFrame, Priority};
use agb::hash_map::HashMap;
use alloc::vec::Vec;
use quadrille::{Colours, Frame, Sprite};

use crate::palette::palette;

/// With this many pictures loaded, the cache starts again.
const MOST_PICTURES: usize = 128;

/// A picture in a palette. Both are in ROM, so their addresses name them.
type Key = (usize, usize);

fn key(sprite: &Sprite) -> Key {
    (sprite.tiles.as_ptr().addr(), sprite.colours.as_ptr().addr())
}

pub struct Sprites {
    pictures: HashMap<Key, SpriteVram>,
    palettes: Vec<(&'static Colours, PaletteVramSingle)>,
    /// The last frame's objects. Most show the same picture again, which spares a look-up.
    objects: Vec<(Key, Object)>,
}

impl Sprites {
    pub fn new() -> Self {
        Self {
            pictures: HashMap::with_capacity(MOST_PICTURES),
            palettes: Vec::with_capacity(16),
            objects: Vec::with_capacity(128),
        }
    }

    #[inline(never)]
    pub fn show(&mut self, frame: &Frame, next: &mut GraphicsFrame) {
        if frame.forgets_sprites() {
            self.forget();
        }
        let mut count = 0;
        let mut is_full = false;
        for sprite in frame.sprites() {
            let key = key(sprite);
            if self
                .objects
                .get(count)
                .is_none_or(|(shown, _)| *shown != key)
            {
                let Some(picture) = self.picture(sprite) else {
                    is_full = true;
                    continue;
                };
                let object = (key, Object::new(picture));
                match self.objects.get_mut(count) {
                    Some(old) => *old = object,
                    None => self.objects.push(object),
                }
            }
            self.objects[count]
                .1
                .set_pos((i32::from(sprite.x), i32::from(sprite.y)))
                .set_hflip(sprite.mirrored)
                .set_vflip(sprite.upside_down)
                .set_priority(if sprite.in_front {
                    Priority::P0
                } else {
                    Priority::P1
                })
                .show(next);
            count += 1;
        }
        self.objects.truncate(count);
        if is_full {
            self.forget();
        }
    }

    /// Lets everything go. agb frees it once the screen no longer shows it.
    fn forget(&mut self) {
        self.objects.clear();
        self.palettes.clear();
        if !self.pictures.is_empty() {
            self.pictures.clear();
        }
    }

    /// The sprite's picture in video memory, unless there is no room for it.
    #[inline(never)]
    fn picture(&mut self, sprite: &Sprite) -> Option<SpriteVram> {
        if let Some(picture) = self.pictures.get(&key(sprite)) {
            return Some(picture.clone());
        }
        if self.pictures.len() == MOST_PICTURES {
            return None;
        }
        let columns = usize::from(sprite.columns);
        let size = Size::from_width_height(columns * 8, sprite.tiles.len() / columns * 8);
        let mut pixels = DynamicSprite16::try_new_in(size, agb::ExternalAllocator).ok()?;
        let tiles = bytemuck::cast_slice_mut::<u8, quadrille::Tile>(pixels.data_mut());
        for (tile, &id) in tiles.iter_mut().zip(sprite.tiles) {
            *tile = quadrille::tiles()[usize::from(id)];
        }
        let picture = pixels.try_to_vram(self.palette(sprite.colours)?).ok()?;
        self.pictures.insert(key(sprite), picture.clone());
        Some(picture)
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
