//! Fills the [first screen](super::game_menu) with a game's choices, and does what is chosen there.

use super::game_menu::{Dial, MOST_CHOICES, Request};
use super::menus::Choice;
use super::{Context, Go, MenuKind, Menus, Note, Place, PlayScreen, Shell};
use crate::cost;
use crate::save::{CutOff, Save};
use crate::ui::{Interface, Menu, Rows, art, label};

impl<G: Menus + PlayScreen> Shell<G> {
    pub(super) fn enter_main_menu(&mut self, save: &Save) {
        self.progress = self.game.progress(save);
        self.read_choices(save);
        self.find_choices_with_options();
    }

    #[inline(never)]
    fn find_choices_with_options(&mut self) {
        let mut options = Rows::new();
        self.game.rows(MenuKind::Options, &mut options);
        let has_options = |choice: Choice<G::Item>| {
            (options.names()).any(|(option, _)| G::is_option_of(option, choice.own()))
        };
        let add = |bits: u8, &choice: &Choice<G::Item>| bits << 1 | u8::from(has_options(choice));
        self.game_menu.with_options = self.choices.iter().rfold(0, add);
    }

    fn read_choices(&mut self, save: &Save) {
        let selected = self.choices.get(self.game_menu.cursor).copied();
        let had_continue = self.has_continue;
        self.has_continue = self.game.unfinished(save).is_some();
        self.game_menu.dial = G::HAS_DIAL.then(|| Dial {
            index: self.has_continue.into(),
            badge: self.game.badge(save),
        });
        self.choices.clear();
        self.game_menu.choices.clear();
        for (choice, name) in self.rows(MenuKind::Main).names().take(MOST_CHOICES) {
            let picture = match choice {
                Choice::Own(item) => self.game.picture(item),
                _ => art::CHOICE_CONTINUE,
            };
            self.choices.push(choice).ok();
            self.game_menu.choices.push((name, picture)).ok();
        }
        // Continue comes and goes before the cursor. When it comes it takes the
        // cursor, since the choice that started the game would now abandon it.
        let cursor = self.game_menu.cursor;
        self.game_menu.cursor = match self.choices.iter().position(|&it| Some(it) == selected) {
            _ if self.has_continue && !had_continue => 0,
            Some(index) => index,
            // It has become another, such as the next level.
            None => cursor
                .saturating_sub((had_continue && !self.has_continue).into())
                .min(self.choices.len().saturating_sub(1)),
        };
    }

    /// Has the next visit start on the first choice and the first option.
    pub(super) fn forget_cursors(&mut self) {
        self.choices.clear();
        (self.game_menu.cursor, self.options_menu) = (0, Menu::new());
    }

    #[inline(never)]
    pub(super) fn update_main_menu(&mut self, cx: &mut Context) -> Go<G> {
        match self.game_menu.update(cx) {
            Some(Request::Choice(index)) => {
                if let Some(&choice) = self.choices.get(index) {
                    return self.ask_or_choose(choice, cx);
                }
            }
            Some(Request::Turn(step)) => {
                self.game.turn_dial(step, cx);
                self.read_choices(&cx.save);
                cx.budget.spend(cost::AUTOSAVE);
            }
            Some(Request::Help) => return self.ask_or_choose(Choice::Help, cx),
            Some(Request::Options) => self.open(Place::Options, cx),
            Some(Request::Back) => return G::FRONT_PAGE.map_or(Go::Home, Go::To),
            None => {}
        }
        Go::Nowhere
    }

    pub(super) fn draw_main_menu(&self, ui: &mut Interface, save: &Save) {
        let note: Note = match self.choices.get(self.game_menu.cursor) {
            Some(&Choice::Own(item)) => self.game.note(item, save),
            _ => {
                let game = self.game.unfinished(save).unwrap_or_default();
                match CutOff::has(save, G::INFO.region) {
                    true => label(format_args!("{game}\nCut off: it sets no record.")),
                    false => label(game),
                }
            }
        };
        self.game_menu.draw(G::INFO, &self.progress, &note, ui);
    }
}
