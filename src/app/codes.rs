//! Hands links and pasted codes to whichever game or mode takes them.

use core::fmt;

use quadrille_rules::web_link::{WebLink, code_in};

use super::App;
use crate::games::{DESCRIPTIONS, ON_CARTRIDGE};
use crate::modes::Modes;
use crate::shell::{CodeKind, CodeOnScreen, Exit, Refusal};
use crate::ui::label;

/// Every kind of code, with the way to what takes it.
fn kinds() -> impl Iterator<Item = (&'static CodeKind, Exit)> {
    let games = DESCRIPTIONS[..ON_CARTRIDGE].iter().enumerate();
    let games = games.map(|(index, game)| (game.codes, Exit::Game(index)));
    let modes = Modes::INFOS.iter().enumerate();
    let modes = modes.map(|(index, mode)| (mode.codes, Exit::Mode(index)));
    (games.chain(modes)).flat_map(|(kinds, exit)| kinds.iter().map(move |&kind| (kind, exit)))
}

/// Reads `#level=CODE or #medley=CODE`.
fn write_known_links(f: &mut fmt::Formatter) -> fmt::Result {
    for (index, (kind, _)) in kinds().enumerate() {
        let (key, code) = (kind.key, kind.form);
        let gap = if index == 0 { "" } else { " or " };
        write!(f, "{gap}{}", WebLink { key, code })?;
    }
    Ok(())
}

impl App {
    /// The code that the screen shows or asks for.
    pub fn code_on_screen(&mut self) -> Option<CodeOnScreen> {
        let code = self.router.with_screen(|screen| screen.code())?;
        (self.cx.dialog.is_none() || !matches!(code, CodeOnScreen::Asked(_))).then_some(code)
    }

    /// Leaves whatever is open, as the combination for home does, and plays what
    /// `link` holds. A link that is refused changes nothing.
    pub fn open_link(&mut self, link: &str) -> Result<(), Refusal> {
        let known = WebLink::find(link).and_then(|link| {
            let (kind, exit) = kinds().find(|(kind, _)| link.has_key(kind.key))?;
            Some((kind, exit, link.code))
        });
        let Some((kind, exit, code)) = known else {
            let known = fmt::from_fn(write_known_links);
            return Err(label(format_args!(
                "this version opens only links that end in {known}"
            )));
        };
        (kind.check)(code)?;
        let Self { cx, router, .. } = self;
        cx.dialog = None;
        router.follow(Exit::Home, cx);
        if let Exit::Game(index) = exit {
            router.games.start(index, &mut cx.save);
        }
        router.follow(exit, cx);
        router.with_screen(|screen| screen.take_code(kind, code, cx));
        Ok(())
    }

    /// Gives a screen that [asks for a code](CodeOnScreen::Asked) the code or the link in `text`.
    pub fn enter_code(&mut self, text: &str) -> Result<(), Refusal> {
        let Some(CodeOnScreen::Asked(kind)) = self.code_on_screen() else {
            return Err(label("the game is not asking for a code"));
        };
        let code = code_in(text, kind.key)
            .map_err(|_| label(format_args!("that is not a link to a {}", kind.noun)))?;
        (kind.check)(code)?;
        let Self { cx, router, .. } = self;
        router.with_screen(|screen| screen.take_code(kind, code, cx));
        cx.redraw();
        Ok(())
    }
}
