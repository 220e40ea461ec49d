//! Swap's screens.

mod help;
mod menus;
mod play;
mod session;
mod sizes;
mod table;
#[cfg(test)]
mod tests;

use menus::Item;
use play::Play;
use sizes::SizesPage;

use super::Context;
use super::shell::{Game, Go, Info, PlayScreen, pages};
use crate::save::Save;
use crate::save::swap::{Mark, Progress, REGION};
use crate::ui::{Label, Tune, art, label};
use quadrille_rules::swap::Size;

pages!(Swap {
    Sizes "swap-sizes" => sizes: SizesPage,
});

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

    fn start(&mut self, size: Size, is_climbing: bool, cx: &mut Context) -> Go<Self> {
        self.play = Play::new(size);
        self.is_climbing = is_climbing;
        self.save(cx);
        Go::Play
    }

    fn choose_size(&mut self, size: Size, cx: &mut Context) {
        self.progress.size = size;
        cx.save.put(&self.progress);
    }
}

impl Game for Swap {
    type Item = Item;
    type PageId = PageId;
    type Pages = Pages;

    const INFO: &'static Info = &Info {
        name: "swap",
        title: "Swap",
        tune: Tune::Swap,
        icon: art::ICON_SWAP,
        emblem: art::PICTURE_SWAP,
        backdrop: art::BACKDROP_SWAP,
        region: REGION,
        more_data: &[],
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
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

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
}
