//! Link play: the lobby, and the games that consoles play together.
//!
//! | file | job |
//! |---|---|
//! | `lobby`, `offer` | choosing what to play |
//! | `session` | all from agreeing to start until going back to the lobby |
//! | `race`, `post`, `result`, `stoppage` | its parts: a race, sending levels, the end, and pauses |
//! | `seats` | the row of consoles |

mod lobby;
mod offer;
mod post;
mod race;
mod result;
mod seats;
mod session;
mod stoppage;
#[cfg(test)]
mod tests;
pub(super) mod trophies;

use lobby::LobbyPage;
use offer::Offer;
use session::{Parting, Session};

use super::{Mode, ModeInfo};
use crate::cost::{self, Cost};
use crate::games::Games;
use crate::link::{Cable, Link, News, SEATS, Step};
use crate::save::Save;
use crate::shell::{Context, Exit, Work};
use crate::ui::{Cue, Dialog, Event, Interface, Scene, Tune, art};

/// The wins since power-on. Each console counts its own, and tells the others at every start.
#[derive(Clone, Copy)]
struct Tally {
    own: u8,
    by_seat: [u8; SEATS],
}

pub(crate) struct LinkPlay {
    link: Link,
    lobby: LobbyPage,
    session: Option<Session>,
    tally: Tally,
    /// What the cable has brought on this frame.
    news: Option<News>,
    step: Option<Step>,
}

impl LinkPlay {
    pub const INFO: &ModeInfo = &ModeInfo {
        title: "Link",
        icon: art::ICON_LINK,
        about: "Two to four consoles on a link cable.",
        needs_cable: true,
        codes: &[],
    };
    #[cfg(test)]
    pub const TOUR: &[crate::testing::Stop] = &[("link", |rig| rig.open_mode("Link"))];

    pub const fn new() -> Self {
        Self {
            link: Link::new(),
            lobby: LobbyPage::new(),
            session: None,
            tally: Tally {
                own: 0,
                by_seat: [0; SEATS],
            },
            news: None,
            step: None,
        }
    }

    fn part(&mut self, parting: Parting, cx: &mut Context) {
        let was_playing = self.session.take().is_some_and(|it| it.is_playing());
        match parting {
            Parting::Quit => self.link.quit(),
            Parting::Disagreed => self.link.end_game(),
            // The link has ended it.
            Parting::Left(_) | Parting::Lost => {}
        }
        cx.trace(Event::Unlinked);
        cx.dialog = None;
        cx.input.swallow();
        cx.refresh();
        let notice = match parting {
            Parting::Quit => return,
            Parting::Left(_) if !was_playing => return cx.play(Cue::Back),
            Parting::Left(seat) => Dialog::notice(
                "Game called off",
                format_args!("Player {} has left. Nobody wins this one.", seat + 1),
            ),
            Parting::Lost => Dialog::notice(
                "Link lost",
                "A console has not answered for ten seconds. Check the cable. Nothing of yours is lost.",
            ),
            Parting::Disagreed => Dialog::notice(
                "Out of step",
                "The consoles no longer agree about the game, so nobody wins this one.",
            ),
        };
        cx.play(Cue::Refuse);
        cx.announce(notice);
    }
}

impl Mode for LinkPlay {
    fn name(&self) -> &'static str {
        self.session.as_ref().map_or("link", |it| it.name())
    }

    fn is_menu(&self) -> bool {
        self.session.as_ref().is_none_or(Session::is_menu)
    }

    fn may_sleep(&self) -> bool {
        self.session.is_none()
    }

    fn tune(&self) -> Option<Tune> {
        self.session.as_ref()?.tune()
    }

    fn enter(&mut self, _: &mut Games, _: &mut Context) {
        self.link = Link::new();
    }

    /// The tally lasts until power-off, and the link until it has told the others.
    fn leave(&mut self, cx: &mut Context) {
        if self.session.is_some() {
            self.part(Parting::Quit, cx);
        }
        self.link.lobby.set_ready(false);
        self.lobby = LobbyPage::new();
    }

    fn interrupt(&mut self, _: &mut Games, _: &mut Context) {
        match &mut self.session {
            Some(session) => session.pause(),
            None => self.link.lobby.set_ready(false),
        }
    }

    /// The symbol goes out before anything else is done, so that it has the longest to arrive.
    fn use_cable(&mut self, cable: &mut dyn Cable, games: &mut Games, cx: &mut Context) -> bool {
        self.news = self.link.listen(cable);
        if let Some(session) = &mut self.session {
            session.read_input(games, cx);
            self.step = self.link.step(|| session.next_symbol(games));
        }
        self.link.speak(cable);
        true
    }

    fn prepare(&mut self, games: &mut Games, cx: &mut Context) {
        let parting = match (self.news.take(), &mut self.session) {
            (Some(News::Joined(seating)), session) => {
                let offer = Offer::of(self.link.lobby.offer());
                *session = Some(Session::new(seating, offer, self.tally, cx));
                cx.dialog = None;
                None
            }
            (Some(News::Left(seat)), _) => Some(Parting::Left(seat)),
            (Some(News::Lost), _) => Some(Parting::Lost),
            (None, Some(session)) => {
                session.open_game(games, cx);
                let parting = self
                    .step
                    .take()
                    .and_then(|it| session.follow(it, games, cx));
                session.note_wait(self.link.frames_to_wait(), cx);
                self.tally = session.tally;
                parting
            }
            (None, None) => return self.lobby.follow(&self.link.lobby, self.tally, cx),
        };
        if let Some(parting) = parting {
            self.part(parting, cx);
        }
    }

    fn update(&mut self, games: &mut Games, cx: &mut Context) -> Option<Exit> {
        let Some(session) = &mut self.session else {
            return self.lobby.update(&mut self.link.lobby, cx);
        };
        if let Some(parting) = session.update(games, cx) {
            self.part(parting, cx);
        }
        None
    }

    fn stage(&mut self, games: &mut Games, scene: &mut Scene) {
        match &mut self.session {
            Some(session) => session.stage(games, scene),
            None => self.lobby.stage(scene),
        }
    }

    fn draw(&self, games: &Games, ui: &mut Interface, _: &Save) {
        match &self.session {
            Some(session) => session.draw(games, ui),
            None => self.lobby.draw(ui),
        }
    }

    fn cost(&self, games: &Games, work: Work) -> Option<Cost> {
        match (&self.session, work) {
            (Some(session), _) => session.cost(games, work),
            (None, Work::Update(cx)) => cx.needs_redraw.then_some(cost::LINK_CHANGE),
            (None, _) => None,
        }
    }
}
