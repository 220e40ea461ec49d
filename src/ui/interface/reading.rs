//! Turns the interface's glyphs back into text.

use super::Interface;
use super::list::{Item, List, Shape};
use crate::ui::Colour;

/// Those of `item`, if it is text.
pub(super) fn characters(list: &List, item: &Item) -> Option<impl Iterator<Item = char>> {
    let Shape::Text { face, .. } = item.shape else {
        return None;
    };
    let typeface = face.typeface();
    let character = move |&glyph| {
        // Where characters share a glyph, the first in this order stands for it.
        let others = typeface.font.others.iter().map(|other| other.0);
        let mut all = ['?'].into_iter().chain(' '..='~').chain(others);
        all.find(|&it| typeface.glyph(it) == glyph).unwrap_or('\n')
    };
    Some(
        list.pool.bytes[item.start.into()..item.end.into()]
            .iter()
            .map(character),
    )
}

impl Interface {
    /// Every line of text, or every one in `colour`, in the order drawn.
    pub fn text_in(
        &self,
        colour: Option<Colour>,
    ) -> impl Iterator<Item = impl Iterator<Item = char>> {
        let list = &self.lists[self.current];
        let is_wanted = move |item: &&Item| colour.is_none_or(|colour| colour == item.colour);
        list.items
            .iter()
            .filter(is_wanted)
            .filter_map(|item| characters(list, item))
    }
}
