//! What the home screen offers beside the games.

pub(crate) mod link;
pub(crate) mod medley;
pub(crate) mod music;
pub(crate) mod run;
pub(crate) mod trophies;

use crate::cost::Cost;
use crate::games::Games;
use crate::link::Cable;
use crate::save::Save;
use crate::shell::{CodeKind, CodeOnScreen, Context, Exit, Screen, Work};
use crate::ui::{Interface, Picture, Scene, Tune};

/// What never changes about a mode.
pub(crate) struct ModeInfo {
    pub title: &'static str,
    /// 16x16 with two frames.
    pub icon: Picture,
    /// What it is, in a line.
    pub about: &'static str,
    /// If so, it is offered only where there is one.
    pub needs_cable: bool,
    /// The codes that a link to the web page opens it with.
    pub codes: &'static [&'static CodeKind],
}

/// A [`Screen`] that is given the games on every call.
pub(crate) trait Mode {
    fn name(&self) -> &'static str;

    fn is_menu(&self) -> bool {
        true
    }

    fn tune(&self) -> Option<Tune> {
        None
    }

    /// It is opened from the home screen.
    fn enter(&mut self, games: &mut Games, cx: &mut Context);

    fn interrupt(&mut self, _games: &mut Games, _cx: &mut Context) {}

    fn code(&self) -> Option<CodeOnScreen> {
        None
    }

    fn take_code(&mut self, _kind: &CodeKind, _code: &str, _cx: &mut Context) {}

    /// It is closed, by whatever way, and drops all that it was doing. It saves
    /// nothing, since its data may have just been erased.
    fn leave(&mut self, cx: &mut Context);

    /// Whether it can wait through a sleep. If not, it is never idle, and a
    /// player who asks for sleep leaves it.
    fn may_sleep(&self) -> bool {
        true
    }

    /// Has the link cable, first thing in a frame. Returns whether it used it.
    /// One that did has it for a few frames more when it is left or put to sleep.
    fn use_cable(&mut self, _cable: &mut dyn Cable, _games: &mut Games, _cx: &mut Context) -> bool {
        false
    }

    /// Comes before `update`, and goes on even while a dialog has the input.
    fn prepare(&mut self, _games: &mut Games, _cx: &mut Context) {}

    fn update(&mut self, games: &mut Games, cx: &mut Context) -> Option<Exit>;
    fn stage(&mut self, games: &mut Games, scene: &mut Scene);
    fn draw(&self, games: &Games, ui: &mut Interface, save: &Save);
    fn cost(&self, games: &Games, work: Work) -> Option<Cost>;
}

/// One line for each mode, `folder: Type;`, in the order of the home screen.
/// The type has an `INFO`, a `const fn new()` and, for tests, a `TOUR`.
macro_rules! modes {
    ($($folder:ident: $mode:ident;)*) => {
        pub(crate) struct Modes {
            $(pub $folder: $folder::$mode,)*
        }

        impl Modes {
            pub const INFOS: &[&ModeInfo] = &[$($folder::$mode::INFO),*];

            pub(crate) const fn new() -> Self {
                Self { $($folder: $folder::$mode::new(),)* }
            }

            pub(crate) fn get(&mut self, index: usize) -> Option<&mut dyn Mode> {
                let modes: [&mut dyn Mode; _] = [$(&mut self.$folder),*];
                modes.into_iter().nth(index)
            }

            /// The ways to every screen of every mode.
            #[cfg(test)]
            pub fn tours() -> impl Iterator<Item = &'static crate::testing::Stop> {
                let tours: [&[crate::testing::Stop]; _] = [$($folder::$mode::TOUR),*];
                tours.into_iter().flatten()
            }
        }
    };
}

modes! {
    medley: MedleyMode;
    link: LinkPlay;
    trophies: Trophies;
}

/// A mode with the games that it is given.
pub(crate) struct ModeScreen<'a>(pub &'a mut dyn Mode, pub &'a mut Games);

impl Screen for ModeScreen<'_> {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn is_menu(&self) -> bool {
        self.0.is_menu()
    }

    fn tune(&self) -> Option<Tune> {
        self.0.tune()
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.0.interrupt(self.1, cx);
    }

    fn code(&self) -> Option<CodeOnScreen> {
        self.0.code()
    }

    fn take_code(&mut self, kind: &CodeKind, code: &str, cx: &mut Context) {
        self.0.take_code(kind, code, cx);
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        self.0.update(self.1, cx)
    }

    fn stage(&mut self, scene: &mut Scene) {
        self.0.stage(self.1, scene);
    }

    fn draw(&self, ui: &mut Interface, save: &Save) {
        self.0.draw(self.1, ui, save);
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        self.0.cost(self.1, work)
    }
}
