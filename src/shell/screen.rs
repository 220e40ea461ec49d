//! What takes the input, and how it hands over.

use super::{CodeKind, CodeOnScreen, Context};
use crate::cost::Cost;
use crate::save::{Region, Save};
use crate::ui::{Interface, Scene, Tune};

/// Whatever takes the input: the home screen, the settings, a mode, or a game in its shell.
pub(crate) trait Screen {
    /// Its name in the trace.
    fn name(&self) -> &'static str;

    /// Whether the combinations for sleep and home may begin here.
    fn is_menu(&self) -> bool {
        true
    }

    /// The music that it asks for, if not that of the home screen or the game that it is in.
    fn tune(&self) -> Option<Tune> {
        None
    }

    /// Pauses and saves, because something else is about to take over.
    fn interrupt(&mut self, _cx: &mut Context) {}

    fn code(&self) -> Option<CodeOnScreen> {
        None
    }

    /// Takes a code that has passed its check: one that it has asked for, or on
    /// a first screen, one that a link holds.
    fn take_code(&mut self, _kind: &CodeKind, _code: &str, _cx: &mut Context) {}

    fn update(&mut self, cx: &mut Context) -> Option<Exit>;
    fn stage(&mut self, scene: &mut Scene);
    fn draw(&self, ui: &mut Interface, save: &Save);

    /// The most that `work` takes here, if that is more than any screen is allowed.
    /// No screen charges the frame itself: it is asked this.
    fn cost(&self, _work: Work) -> Option<Cost> {
        None
    }
}

/// A call to a screen, which the frame is charged for.
#[derive(Clone, Copy)]
pub(crate) enum Work<'a> {
    /// This frame's update, which is over.
    Update(&'a Context),
    /// Those that are about to be made.
    Stage,
    Draw,
    Save,
}

/// How a [`Screen`] hands over to another.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    Home,
    /// To the game at this place in the list.
    Game(usize),
    /// To the mode at this place in the list.
    Mode(usize),
    Demo,
    Settings,
    /// From the settings, to where they were opened.
    CloseSettings,
    /// From the settings, after erasing this region, or all.
    Erased(Option<Region>),
    Sleep,
    Wake,
}
