//! Sends the player's levels to the other consoles, and receives theirs.
//!
//! A level goes as one letter. Each console answers it with one symbol, and its sender
//! sends no other until all have.

use heapless::Vec;

use super::seats::{self, BELOW, Face, PICTURE};
use super::trophies::LEVEL_SENT;
use crate::cost::{self, Cost};
use crate::link::{Inbox, Outbox, SEATS, Seating, Symbol};
use crate::shell::{Contents, Context, SharedLevels};
use crate::ui::{Action, Answer, Colour, Cue, Dialog, Interface, Rect, Scene, Style, art};

const MOST_PLACES: usize = 32;
const WORDS: Rect = Rect::new(BELOW.x + 54, BELOW.y + 11, 172, 44);

#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Kept,
    Declined,
    NoRoom,
    Unreadable,
    /// These two are never sent.
    Awaited,
    None,
}

const REPLIES: [Reply; 4] = [
    Reply::Kept,
    Reply::Declined,
    Reply::NoRoom,
    Reply::Unreadable,
];

pub(super) struct Post {
    shared_levels: &'static SharedLevels,
    seating: Seating,
    /// The places that hold something to send. One more is looked at each frame.
    places: Vec<u8, MOST_PLACES>,
    looked_at: usize,
    cursor: usize,
    /// What the cursor is on.
    shown: Option<Contents>,
    /// By seat: its reply to this console's last level, and whether it is sending one.
    replies: [Reply; SEATS],
    is_sending: [bool; SEATS],
    /// The seat whose level the player is being asked about.
    asked: Option<usize>,
    /// By seat, the reply that it has yet to be sent.
    unsent: [Option<Reply>; SEATS],
}

impl Post {
    pub fn new(shared_levels: &'static SharedLevels, seating: Seating) -> Self {
        Self {
            shared_levels,
            seating,
            places: Vec::new(),
            looked_at: 0,
            cursor: 0,
            shown: None,
            replies: [Reply::None; _],
            is_sending: [false; _],
            asked: None,
            unsent: [None; _],
        }
    }

    pub fn next_symbol(&mut self) -> Symbol {
        let mut unsent = (0..).zip(&mut self.unsent);
        let reply = unsent.find_map(|(seat, it)| Some(seat << 2 | it.take()? as u8));
        reply.map_or(Symbol::Idle, Symbol::Data)
    }

    pub fn follow(&mut self, step: &[Symbol], inboxes: &mut [Inbox], cx: &mut Context) {
        let before = (self.replies, self.is_sending);
        for (seat, (&symbol, inbox)) in step.iter().zip(&*inboxes).enumerate() {
            self.is_sending[seat] = inbox.is_filling();
            if let Symbol::Data(byte) = symbol
                && usize::from(byte >> 2) == self.seating.seat
                && self.replies[seat] == Reply::Awaited
            {
                self.replies[seat] = REPLIES[usize::from(byte & 3)];
                let is_kept = self.replies[seat] == Reply::Kept;
                cx.play(if is_kept { Cue::Unlock } else { Cue::Refuse });
                if is_kept {
                    cx.award(LEVEL_SENT);
                }
            }
        }
        let own = &mut inboxes[self.seating.seat];
        if own.letter().is_some() {
            own.clear();
        }
        if before != (self.replies, self.is_sending) {
            cx.redraw();
        }
    }

    fn is_waiting(&self) -> bool {
        self.replies.contains(&Reply::Awaited)
    }

    /// Returns whether the player wants to leave.
    pub fn update(&mut self, outbox: &mut Outbox, inboxes: &mut [Inbox], cx: &mut Context) -> bool {
        if let (Some(seat), Some(answer)) = (self.asked.take(), cx.answer()) {
            self.take_answer(answer, seat, &mut inboxes[seat], cx);
        } else if let Some(seat) = self
            .seating
            .others()
            .find(|&it| inboxes[it].letter().is_some())
        {
            self.open(seat, &mut inboxes[seat], cx);
        } else if cx.input.pressed(Action::Back) {
            return true;
        } else if self.looked_at < self.shared_levels.places.min(MOST_PLACES) {
            self.look_at_next(cx);
        } else if cx.turn_page(&mut self.cursor, self.places.len()) {
            self.show(cx);
        } else if cx.input.pressed(Action::Confirm) {
            self.send(outbox, cx);
        }
        false
    }

    /// Any change on the screen may have taken unpacking a level and keeping it.
    pub fn update_cost(&self, cx: &Context) -> Option<Cost> {
        let is_looking = self.looked_at < self.shared_levels.places;
        let change = cx.needs_redraw.then(|| 2 * cost::OPEN_LEVEL);
        change.or(is_looking.then_some(cost::LINK_CHANGE))
    }

    fn look_at_next(&mut self, cx: &mut Context) {
        if (self.shared_levels.pack)(&cx.save, self.looked_at).is_some() {
            self.places.push(self.looked_at as u8).ok();
        }
        self.looked_at += 1;
        if self.looked_at == self.shared_levels.places {
            self.show(cx);
        }
    }

    fn chosen(&self, cx: &Context) -> Option<crate::link::Letter> {
        (self.shared_levels.pack)(&cx.save, (*self.places.get(self.cursor)?).into())
    }

    fn show(&mut self, cx: &mut Context) {
        self.shown = self
            .chosen(cx)
            .and_then(|it| (self.shared_levels.inspect)(&it));
        cx.redraw();
    }

    fn send(&mut self, outbox: &mut Outbox, cx: &mut Context) {
        let Some(level) = self.chosen(cx).filter(|_| !self.is_waiting()) else {
            return cx.play(Cue::Refuse);
        };
        cx.play(Cue::Confirm);
        outbox.post(&level);
        for seat in self.seating.others() {
            self.replies[seat] = Reply::Awaited;
        }
    }

    fn open(&mut self, seat: usize, inbox: &mut Inbox, cx: &mut Context) {
        let number = seat + 1;
        let Some(Contents { name, details }) = inbox.letter().and_then(self.shared_levels.inspect)
        else {
            let words = format_args!("What Player {number} sent is damaged, or cannot be played.");
            cx.announce(Dialog::notice("Cannot take it", words));
            return self.reply(Reply::Unreadable, seat, inbox, cx);
        };
        if !(self.shared_levels.has_room)(&cx.save) {
            let words = format_args!(
                "Player {number} sent {name}, but {}",
                self.shared_levels.when_full
            );
            cx.announce(Dialog::notice("The shelf is full", words));
            return self.reply(Reply::NoRoom, seat, inbox, cx);
        }
        self.asked = Some(seat);
        cx.play(Cue::Hint);
        let words = format_args!("{name}\nFrom Player {number}: {details}.");
        cx.announce(Dialog::question(
            "A gift",
            words,
            "No, thank you",
            "Keep it",
        ));
    }

    fn take_answer(&mut self, answer: Answer, seat: usize, inbox: &mut Inbox, cx: &mut Context) {
        let reply = match inbox.letter().filter(|_| answer == Answer::Yes) {
            Some(level) if (self.shared_levels.keep)(level, &mut cx.save) => Reply::Kept,
            Some(_) => Reply::NoRoom,
            None => Reply::Declined,
        };
        self.reply(reply, seat, inbox, cx);
    }

    fn reply(&mut self, reply: Reply, seat: usize, inbox: &mut Inbox, cx: &mut Context) {
        inbox.clear();
        self.unsent[seat] = Some(reply);
        if reply == Reply::Kept {
            cx.play(Cue::Unlock);
            cx.award(LEVEL_SENT);
            // It can be passed on.
            (self.looked_at, self.shown) = (0, None);
            self.places.clear();
        } else if reply != Reply::Declined {
            cx.play(Cue::Refuse);
        }
    }

    pub fn stage(&self, scene: &mut Scene) {
        let faces = core::array::from_fn(|seat| match self.replies[seat] {
            _ if seat >= self.seating.players => Face::Off,
            Reply::Kept => Face::Glad,
            Reply::NoRoom | Reply::Unreadable => Face::Puzzled,
            _ => Face::Awake,
        });
        seats::stage(faces, scene);
        let is_hopping = self.is_waiting() && !scene.is_calm();
        let hop = i32::from(is_hopping) * (scene.frames() / 8 % 2) as i32 * 2;
        scene.front_sprite(art::LINK_PARCEL, PICTURE.x + 5, PICTURE.y + 10 - hop);
    }

    pub fn draw(&self, ui: &mut Interface) {
        ui.title_bar(self.shared_levels.title, "");
        for seat in 0..self.seating.players {
            let (words, colour) = match self.replies[seat] {
                _ if self.is_sending[seat] => ("Sending", Colour::Accent),
                Reply::Awaited if self.is_sending[self.seating.seat] => {
                    ("Receiving", Colour::Muted)
                }
                Reply::Awaited => ("Deciding", Colour::Muted),
                Reply::Kept => ("Kept it", Colour::Good),
                Reply::Declined => ("Said no", Colour::Muted),
                Reply::NoRoom => ("Shelf full", Colour::Bad),
                Reply::Unreadable => ("Unreadable", Colour::Bad),
                Reply::None => ("Here", Colour::Muted),
            };
            seats::draw(seat, self.seating, (&words, colour), ui);
        }
        ui.window(BELOW);
        ui.rounded(PICTURE, Colour::Shade);
        let Some(Contents { name, details }) = &self.shown else {
            if self.looked_at == self.shared_levels.places {
                ui.paragraph(WORDS, Style::TEXT, self.shared_levels.when_none);
            }
            return ui.prompts("Ⓑ Back to the lobby");
        };
        let (x, muted) = (WORDS.x, Style::TEXT.colour(Colour::Muted));
        ui.text(x, WORDS.y, Style::TEXT.colour(Colour::Accent), name);
        ui.text(x, WORDS.y + 14, Style::TEXT, details);
        let (number, count) = (self.cursor + 1, self.places.len());
        ui.text(
            x,
            WORDS.y + 34,
            muted,
            format_args!("◀ {number} of {count} ▶"),
        );
        ui.prompts(match self.is_waiting() {
            true => "Waiting for their answers    Ⓑ Back",
            false => "◀▶ Choose    Ⓐ Send    Ⓑ Back",
        });
    }
}
