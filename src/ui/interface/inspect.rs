//! Lets tests read the interface, and finds text that a player could not.

use super::Interface;
use super::list::{COLUMNS, Item, List, Shape};
use super::painter::Painter;
use super::reading::characters;
use super::typeface::NEWLINE;
use crate::cost::Budget;
use crate::ui::frame::{Frame, Tile};
use crate::ui::{Colour, Rect};

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

fn contains(outer: Rect, inner: Rect) -> bool {
    (outer.x <= inner.x && inner.right() <= outer.right())
        && (outer.y <= inner.y && inner.bottom() <= outer.bottom())
}

/// The text of `item`, if it is text.
fn read(list: &List, item: &Item) -> Option<String> {
    Some(characters(list, item)?.collect())
}

/// Why the text at `index` cannot be read whole, if it cannot.
fn fault(list: &List, index: usize) -> Option<String> {
    let item = &list.items[index];
    let rect = item.rect();
    let is_text = |item: &Item| matches!(item.shape, Shape::Text { .. });
    if !contains(Rect::SCREEN, rect) {
        return Some("runs off the screen".into());
    }
    if list.pool.bytes[item.start.into()..item.end.into()].contains(&NEWLINE) {
        return Some("has a line break but is not a paragraph".into());
    }
    if let Some(over) = list.items[index + 1..]
        .iter()
        .find(|over| overlap(over.rect(), rect))
    {
        let name = read(list, over).unwrap_or_else(|| format!("{:?}", over.shape));
        return Some(format!("is under {name:?} at {:?}", over.rect()));
    }
    let mut beneath = list.items[..index].iter().rev();
    let ground = beneath.find(|ground| !is_text(ground) && overlap(ground.rect(), rect))?;
    let inside = match ground.shape {
        Shape::Window => ground.rect().inset(2, 2),
        _ => ground.rect(),
    };
    if ground.colour == item.colour {
        return Some("is the colour of its ground".into());
    }
    (!contains(inside, rect)).then(|| format!("sticks out of the {:?} {inside:?}", ground.shape))
}

impl Interface {
    pub fn lines(&self, colour: Option<Colour>) -> Vec<String> {
        self.text_in(colour).map(String::from_iter).collect()
    }

    /// Whether anything is drawn over any of `rect`.
    pub fn covers(&self, rect: Rect) -> bool {
        let mut items = self.lists[self.current].items.iter();
        items.any(|item| overlap(item.rect(), rect))
    }

    /// Every tile of the list, painted afresh.
    pub fn tiles(&self) -> Vec<Tile> {
        let (mut painter, mut frame) = (Painter::new(), Frame::new());
        painter.stale.fill((1 << COLUMNS) - 1);
        let (list, budget) = (&self.lists[self.current], &mut Budget::new());
        painter.paint(list, &mut frame, budget, i32::MAX, |band| band.paint());
        frame.interface.iter().map(|tile| tile.pixels).collect()
    }

    /// The first text that is clipped or overlaps something, and how.
    pub fn layout_fault(&self) -> Option<String> {
        let list = &self.lists[self.current];
        if list.items.is_full() || list.pool.length == list.pool.bytes.len() {
            return Some("the interface's list is full".into());
        }
        let mut texts = list.items.iter().enumerate();
        texts.find_map(|(index, item)| {
            matches!(item.shape, Shape::Text { .. }).then_some(())?;
            let fault = fault(list, index)?;
            Some(format!(
                "{:?} at {:?} {fault}",
                read(list, item)?,
                item.rect()
            ))
        })
    }
}

mod tests {
    use super::*;
    use crate::preferences::Mapping;
    use crate::ui::Style;

    fn fault_of(draw: impl FnOnce(&mut Interface)) -> Option<String> {
        let mut ui = Interface::new();
        ui.redraw(Mapping::DEFAULT, &mut Budget::new(), i32::MAX, |ui| {
            ui.window(Rect::new(0, 0, 100, 40));
            ui.text(5, 5, Style::TEXT, "Fine");
            draw(ui);
        });
        ui.layout_fault()
    }

    #[test]
    fn clipped_and_overlapping_text_is_found() {
        let text_at = |x, y| fault_of(|ui| _ = ui.text(x, y, Style::TEXT, "Words"));
        assert_eq!(text_at(5, 20), None);
        assert!(text_at(10, 8).unwrap().contains("is under \"Words\""));
        assert!(text_at(90, 20).unwrap().contains("sticks out"));
        assert!(text_at(230, 100).unwrap().contains("runs off"));
        let covered = fault_of(|ui| ui.fill(Rect::new(8, 0, 4, 30), Colour::Bad));
        assert!(covered.unwrap().contains("is under \"Fill\""));
    }
}
