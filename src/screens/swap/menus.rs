//! Swap's rows in the shell's menus.

use quadrille_rules::swap::Size;

use super::play::Play;
use super::{PageId, Swap};
use crate::save::Save;
use crate::save::swap::Unfinished;
use crate::screens::Context;
use crate::screens::shell::{Go, MenuKind, Menus, Note, ask_to_abandon};
use crate::ui::{Dialog, Label, Rows, Step, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Play,
    LeftBalls,
    RightBalls,
    Ladder,
    AllSizes,
    Again,
    Review,
}

impl Menus for Swap {
    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        let size = self.progress.size;
        match menu {
            MenuKind::Main => {
                rows.button_with(Item::Play, "Play", size);
                rows.choice(Item::LeftBalls, "Left balls", size.left);
                rows.choice(Item::RightBalls, "Right balls", size.right);
                match self.next_rung() {
                    Some(rung) => rows.button_with(Item::Ladder, "Ladder", rung),
                    None => rows.button_with(Item::Ladder, "Ladder", '★'),
                }
                rows.button(Item::AllSizes, "All sizes");
            }
            MenuKind::Result => {
                if let Some(rung) = self.next_rung().filter(|_| self.is_climbing) {
                    rows.button_with(Item::Ladder, "Next rung", rung);
                }
                rows.button(Item::Again, "Play again");
                rows.button(Item::Review, "Undo last move");
            }
            MenuKind::Pause => {}
        }
    }

    fn note(&self, item: Item, _: &Save) -> Note {
        let moves = self.progress.size.moves_to_win();
        match item {
            Item::Ladder => label("From 1+1 up to 7+7, one ball at a time."),
            Item::AllSizes => label("See your marks, and pick any size."),
            _ => label(format_args!("Swap the two sides over, in {moves} moves.")),
        }
    }

    fn question(&self, item: Item, save: &Save) -> Option<Dialog> {
        (matches!(item, Item::Play | Item::Ladder) && self.unfinished(save).is_some())
            .then(ask_to_abandon)
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::Ladder => self.start(
                self.next_rung().unwrap_or(Size { left: 1, right: 1 }),
                true,
                cx,
            ),
            Item::AllSizes => Go::To(PageId::Sizes),
            Item::Again => self.start(self.play.game().size(), self.is_climbing, cx),
            Item::Review => {
                self.play.undo(cx);
                Go::Back
            }
            _ => self.start(self.progress.size, false, cx),
        }
    }

    fn change(&mut self, item: Item, step: Step, cx: &mut Context) {
        let mut size = self.progress.size;
        let balls = if item == Item::LeftBalls {
            &mut size.left
        } else {
            &mut size.right
        };
        *balls = step.within(1..=Size::MOST.into(), (*balls).into()) as u8;
        self.choose_size(size, cx);
    }

    fn unfinished(&self, save: &Save) -> Option<Label> {
        let size = save.get::<Unfinished>()?.moves.size;
        Some(label(format_args!("Your game of {size}.")))
    }

    fn resume(&mut self, cx: &mut Context) -> Go<Self> {
        let Some(play) = cx.save.get().and_then(Play::resumed) else {
            return Go::Nowhere;
        };
        self.is_climbing = self.next_rung() == Some(play.game().size());
        self.play = play;
        Go::Play
    }
}
