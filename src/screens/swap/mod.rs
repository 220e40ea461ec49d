//! Swap's screens. It is the smallest game, and the one to read first.

mod help;
mod play;
mod sizes;
mod table;
#[cfg(test)]
mod tests;

use play::Play;

use super::Context;
use super::shell::{Game, Go, Info, MenuKind, Note, Page, Report, ask_to_abandon};
use crate::save::swap::{Mark, Progress, Unfinished};
use crate::save::{Region, Save};
use crate::ui::{Dialog, Interface, Label, Rows, Scene, Tune, art, label, wrap};
use quadrille_rules::swap::Size;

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

/// Swap's one page of its own: the table of sizes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Sizes;

impl Page for Sizes {
    fn name(self) -> &'static str {
        "swap-sizes"
    }
}

pub(crate) struct Swap {
    progress: Progress,
    play: Play,
    /// Whether the game in play was begun from the ladder, which its result then continues.
    is_climbing: bool,
}

impl Swap {
    pub const fn new() -> Self {
        Self {
            progress: Progress::NONE,
            play: Play::new(Size::DEFAULT),
            is_climbing: false,
        }
    }

    /// The lowest rung of the ladder with the poorest mark, until all are perfect.
    fn next_rung(&self) -> Option<Size> {
        let unfinished = Size::ladder().filter(|&size| self.progress.mark(size) != Mark::Perfect);
        unfinished.min_by_key(|&size| self.progress.mark(size))
    }

    fn start(&mut self, size: Size, is_climbing: bool, cx: &mut Context) -> Go<Sizes> {
        self.play = Play::new(size);
        self.is_climbing = is_climbing;
        self.keep(cx);
        Go::Play
    }

    fn choose_size(&mut self, size: Size, cx: &mut Context) {
        self.progress.size = size;
        cx.save.put(&self.progress);
    }
}

impl Game for Swap {
    type Item = Item;
    type Page = Sizes;

    const INFO: &'static Info = &Info {
        name: "swap",
        title: "Swap",
        tune: Tune::Swap,
        icon: art::ICON_SWAP,
        emblem: art::PICTURE_SWAP,
        backdrop: art::BACKDROP_SWAP,
        region: Region::Swap,
        is_turn_based: true,
        hides_when_paused: false,
        can_undo_restart: true,
        controls: &[
            ("◀▶", "Choose a ball"),
            ("`primary`", "Move it"),
            ("`secondary`", "Undo"),
            ("`next`", "Redo"),
            ("`previous`", "Restart"),
            ("`hint`", "Hint"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
    };

    fn load(&mut self, save: &Save) {
        *self = Self {
            progress: save.get_or_default::<Progress>(),
            ..Self::new()
        };
    }

    fn progress(&self, _: &Save) -> [Label; 2] {
        let (solved, perfect) = self.progress.counts();
        let sizes = Size::MOST * Size::MOST;
        [
            label(format_args!("✓ {solved} of {sizes}")),
            label(format_args!("★ {perfect} perfect")),
        ]
    }

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>, _: &Save) {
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

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Sizes> {
        match item {
            Item::Ladder => self.start(
                self.next_rung().unwrap_or(Size { left: 1, right: 1 }),
                true,
                cx,
            ),
            Item::AllSizes => Go::To(Sizes),
            Item::Again => self.start(self.play.game().size(), self.is_climbing, cx),
            Item::Review => {
                self.play.undo(cx);
                Go::Back
            }
            _ => self.start(self.progress.size, false, cx),
        }
    }

    fn change(&mut self, item: Item, step: i32, cx: &mut Context) {
        let mut size = self.progress.size;
        let balls = if item == Item::LeftBalls {
            &mut size.left
        } else {
            &mut size.right
        };
        *balls = wrap(usize::from(*balls) - 1, step, Size::MOST.into()) as u8 + 1;
        self.choose_size(size, cx);
    }

    fn unfinished(&self, save: &Save) -> Option<Label> {
        let size = save.get::<Unfinished>()?.moves.size;
        Some(label(format_args!("Your game of {size}.")))
    }

    fn resume(&mut self, cx: &mut Context) -> Go<Sizes> {
        let Some(play) = cx.save.get().and_then(Play::resumed) else {
            return Go::Nowhere;
        };
        self.is_climbing = self.next_rung() == Some(play.game().size());
        self.play = play;
        Go::Play
    }

    fn keep(&mut self, cx: &mut Context) {
        match self.play.unfinished() {
            Some(unfinished) => cx.save.put(&unfinished),
            None => cx.save.remove::<Unfinished>(),
        }
    }

    fn restart(&mut self, _: &mut Context) {
        self.play.restart();
    }

    fn can_pause(&self) -> bool {
        !self.play.game().row().is_won()
    }

    fn update_play(&mut self, cx: &mut Context) -> Go<Sizes> {
        if self.play.is_celebration_over(cx) {
            return Go::Result;
        }
        if let Some(mark) = self.play.update(cx) {
            self.progress.earn(self.play.game().size(), mark);
            cx.save.put(&self.progress);
            self.keep(cx);
        }
        Go::Nowhere
    }

    fn stage_play(&mut self, scene: &mut Scene) {
        self.play.stage(scene);
    }

    fn draw_play(&self, ui: &mut Interface, _: &Save) {
        self.play.draw(ui);
    }

    fn report(&self, _: &Save) -> Report {
        let size = self.play.game().size();
        let (solved, perfect) = self.progress.counts();
        let (title, note) = match self.play.mark() {
            Mark::Perfect => ("Perfect!", "★ Solved with no undo and no hint."),
            _ => ("Swapped!", "Solve it with no undo and no hint for a ★."),
        };
        let mut report = Report::new(title, true);
        report.note = label(note);
        report.figure("Size", size, false);
        report.figure("Moves", size.moves_to_win(), false);
        report.figure("Sizes solved", solved, false);
        report.figure("Perfect", perfect, false);
        report
    }

    fn update_page(&mut self, _: Sizes, cx: &mut Context) -> Go<Sizes> {
        self.update_sizes(cx)
    }

    fn draw_page(&self, _: Sizes, ui: &mut Interface, _: &Save) {
        self.draw_sizes(ui);
    }
}
