//! The lobby: who is there, what the parent offers, and who is ready.

use super::Tally;
use super::offer::Offer;
use super::seats::{self, BELOW, Face, PICTURE};
use crate::link::{Lobby, Presence, SEATS, Seating, Trouble};
use crate::shell::{Context, Exit};
use crate::ui::{
    Action, Colour, Cue, Interface, Menu, MenuEvent, ROW_HEIGHT, Rect, Rows, Scene, Style,
};

const LIST: Rect = Rect::new(BELOW.x + 52, BELOW.y + 7, 176, 4 * ROW_HEIGHT);

/// All that the page shows, so that it is drawn only when that changes.
#[derive(Clone, Copy, PartialEq)]
struct View {
    seat: usize,
    presences: [Presence; SEATS],
    trouble: Option<Trouble>,
    offer: u16,
}

pub(super) struct LobbyPage {
    menu: Menu,
    view: View,
    wins: [u8; SEATS],
    /// That of the view.
    offer: Option<Offer>,
}

fn rows(offer: Offer) -> Rows<usize> {
    let mut rows = Rows::new();
    for (index, line) in offer.lines().iter().enumerate() {
        match line.count {
            ..=12 => rows.choice(index, line.name, &line.value),
            _ => rows.number(index, line.name, &line.value),
        }
    }
    rows
}

impl LobbyPage {
    pub const fn new() -> Self {
        let mut presences = [Presence::Absent; SEATS];
        presences[0] = Presence::Choosing;
        Self {
            menu: Menu::new(),
            view: View {
                seat: 0,
                presences,
                trouble: Some(Trouble::Alone),
                offer: 0,
            },
            wins: [0; SEATS],
            offer: None,
        }
    }

    fn is_ready(&self) -> bool {
        self.view.presences[self.view.seat] == Presence::Ready
    }

    /// Brings the page in line with the cable.
    pub fn follow(&mut self, lobby: &Lobby, tally: Tally, cx: &mut Context) {
        let view = View {
            seat: lobby.seat(),
            presences: lobby.presences(),
            trouble: lobby.trouble(),
            offer: lobby.offer(),
        };
        self.wins = tally.by_seat;
        self.wins[view.seat] = tally.own;
        if view == self.view && self.offer.is_some() {
            return;
        }
        let count =
            |view: &View, presence| view.presences.iter().filter(|&&it| it == presence).count();
        if count(&view, Presence::Absent) < count(&self.view, Presence::Absent) {
            cx.play(Cue::Coin);
        } else if count(&view, Presence::Ready) > count(&self.view, Presence::Ready) {
            cx.play(Cue::Confirm);
        }
        (self.view, self.offer) = (view, Some(Offer::of(view.offer)));
        cx.redraw();
    }

    pub fn update(&mut self, lobby: &mut Lobby, cx: &mut Context) -> Option<Exit> {
        if cx.backs_out() {
            lobby.set_ready(false);
            return (!self.is_ready() || self.view.trouble.is_some()).then_some(Exit::Home);
        }
        let offer = self.offer.filter(|_| self.view.trouble.is_none());
        if cx.input.pressed(Action::Confirm) {
            match offer {
                Some(_) => lobby.set_ready(true),
                None => cx.play(Cue::Refuse),
            }
        } else if let Some(offer) = offer.filter(|_| self.view.seat == 0 && !self.is_ready())
            && let Some(MenuEvent::Changed(line, step)) =
                cx.run_menu(&mut self.menu, || rows(offer))
        {
            lobby.make_offer(offer.changed(line, step));
        }
        None
    }

    pub fn stage(&self, scene: &mut Scene) {
        let faces = self.view.presences.map(|presence| match presence {
            Presence::Absent => Face::Off,
            Presence::Choosing => Face::Awake,
            Presence::Ready => Face::Glad,
            Presence::Busy | Presence::OtherRelease | Presence::Garbled => Face::Puzzled,
        });
        seats::stage(faces, scene);
        if let Some(offer) = self.offer.filter(|_| self.view.trouble.is_none()) {
            let picture = offer.picture(scene.frames());
            scene.front_sprite(picture, PICTURE.x + 5, PICTURE.y + 10);
        }
    }

    pub fn draw(&self, ui: &mut Interface) {
        let View { seat, trouble, .. } = self.view;
        match trouble {
            Some(Trouble::Alone) => ui.title_bar("Link play", "Looking for others"),
            _ => ui.title_bar("Link play", format_args!("You are Player {}", seat + 1)),
        }
        self.draw_seats(ui);
        ui.window(BELOW);
        match (trouble, self.offer) {
            (None, Some(offer)) => self.draw_offer(offer, ui),
            _ => draw_trouble(trouble.unwrap_or(Trouble::Alone), ui),
        }
    }

    fn draw_seats(&self, ui: &mut Interface) {
        let seating = Seating {
            players: SEATS,
            seat: self.view.seat,
        };
        for (seat, presence) in self.view.presences.into_iter().enumerate() {
            let mut say = |words: &dyn core::fmt::Display, colour| {
                seats::draw(seat, seating, (words, colour), ui);
            };
            match (presence, self.wins[seat]) {
                (Presence::Absent, _) => {}
                (Presence::Ready, _) => say(&"Ready", Colour::Good),
                (Presence::Choosing, 0) => say(&"Here", Colour::Muted),
                (Presence::Choosing, 1) => say(&"1 win", Colour::Gold),
                (Presence::Choosing, wins) => say(&format_args!("{wins} wins"), Colour::Gold),
                (Presence::Busy, _) => say(&"Playing", Colour::Muted),
                (Presence::OtherRelease | Presence::Garbled, _) => say(&"Cannot play", Colour::Bad),
            }
        }
    }

    fn draw_offer(&self, offer: Offer, ui: &mut Interface) {
        ui.rounded(PICTURE, Colour::Shade);
        let is_choosing = self.view.seat == 0 && !self.is_ready();
        let rows = rows(offer);
        match is_choosing {
            true => self.menu.draw(ui, LIST, &rows),
            false => rows.draw(ui, LIST),
        }
        let about = Rect {
            y: LIST.y + 2 * ROW_HEIGHT + 4,
            ..LIST.inset(4, 0)
        };
        ui.paragraph(about, Style::TEXT.colour(Colour::Muted), offer.words().1);
        ui.prompts(match is_choosing {
            true => "✚ Choose    Ⓐ Ready    Ⓑ Back",
            false if self.is_ready() => "Waiting for the others    Ⓑ Not ready",
            false => "Player 1 chooses    Ⓐ Ready    Ⓑ Back",
        });
    }
}

fn draw_trouble(trouble: Trouble, ui: &mut Interface) {
    let inside = BELOW.inset(9, 8);
    let body = Rect {
        y: inside.y + 17,
        ..inside
    };
    let (title, seat, words) = match trouble {
        Trouble::Alone => (
            "Nobody else is here",
            None,
            "Join the consoles with a link cable, with its small plug in Player 1's. Then open Link on every one of them.",
        ),
        Trouble::With(seat, Presence::OtherRelease) => (
            "Versions differ",
            Some(seat),
            concat!(
                "has another version of Quadrille. All need the same one, and this is ",
                env!("CARGO_PKG_VERSION"),
                "."
            ),
        ),
        Trouble::With(seat, Presence::Busy) => (
            "A game is on",
            Some(seat),
            "is in a game that began without you. You can join the next.",
        ),
        Trouble::With(seat, Presence::Garbled) => (
            "No sense on the line",
            Some(seat),
            "sends nothing that can be read. Is that another game, or a loose plug?",
        ),
        Trouble::With(seat, _) => (
            "Someone is missing",
            Some(seat),
            "does not answer. Check that console and its plug.",
        ),
    };
    ui.text(
        inside.x,
        inside.y,
        Style::TITLE.colour(Colour::Accent),
        title,
    );
    match seat {
        Some(seat) => ui.paragraph(
            body,
            Style::TEXT,
            format_args!("Player {} {words}", seat + 1),
        ),
        None => ui.paragraph(body, Style::TEXT, words),
    };
    ui.prompts("Ⓑ Back");
}
