//! All that consoles do together between agreeing to start and going back to the lobby.
//!
//! [`Session::follow`] is the part that is the same on all of them: it changes phase
//! on nothing but the steps. [`Session::update`] answers this console's own player.

use super::Tally;
use super::offer::{Activity, Offer};
use super::post::Post;
use super::race::Race;
use super::result::{Ending, Scores};
use super::stoppage::{Stoppage, Stops};
use super::trophies::{MATCH_WON, RACE_WON};
use crate::cost::{self, Cost};
use crate::games::{DESCRIPTIONS, Games, INFOS};
use crate::link::moves::{self, Agreement};
use crate::link::{Inbox, Outbox, SEATS, Seating, Step, Symbol};
use crate::modes::run::Run;
use crate::shell::{Context, LinkedMatch, Work, player_name};
use crate::ui::{Action, Answer, Cue, Dialog, Event, Interface, Scene, Tune, art};

/// The tally stops here.
const MOST_WINS: u8 = 99;

/// Why a session ends.
#[derive(Clone, Copy)]
pub(super) enum Parting {
    Quit,
    /// The player in this seat has quit.
    Left(usize),
    Lost,
    Disagreed,
}

enum Play {
    /// Each console sends a letter with its wins and its share of the seed.
    Opening,
    /// Of the game at this place in the list.
    Match(usize),
    Race(Race),
    Post(Post),
}

pub(super) struct Session {
    pub tally: Tally,
    seating: Seating,
    offer: Offer,
    play: Play,
    /// Once a match or a race is decided.
    ending: Option<Ending>,
    outbox: Outbox,
    /// By seat.
    inboxes: [Inbox; SEATS],
    stops: Stops,
    /// What is shown of them.
    stoppage: Option<Stoppage>,
    is_asking_to_leave: bool,
}

fn match_of(games: &mut Games) -> Option<&mut dyn LinkedMatch> {
    games.game_mut().rounds_mut().linked_match()
}

impl Session {
    pub fn new(seating: Seating, offer: Offer, tally: Tally, cx: &mut Context) -> Self {
        let mut session = Self {
            tally,
            seating,
            offer,
            play: Play::Opening,
            ending: None,
            outbox: Outbox::default(),
            inboxes: Default::default(),
            stops: Stops::default(),
            stoppage: None,
            is_asking_to_leave: false,
        };
        session.open(cx);
        session
    }

    fn open(&mut self, cx: &mut Context) {
        let [a, b, c, _] = cx.entropy().to_be_bytes();
        self.outbox.post(&[self.tally.own, a, b, c]);
        self.inboxes.iter_mut().for_each(Inbox::clear);
        (self.play, self.ending, self.stops) = (Play::Opening, None, Stops::default());
        cx.play(Cue::Go);
        cx.refresh();
    }

    /// Whether a match or a race is under way.
    pub fn is_playing(&self) -> bool {
        !matches!(self.play, Play::Post(_)) && self.ending.is_none()
    }

    /// Whether this console's player has stopped playing: by a pause, or on the result, or to send levels.
    pub fn is_menu(&self) -> bool {
        let is_paused = matches!(
            self.stoppage,
            Some(Stoppage::OwnPause | Stoppage::PausedBy(_))
        );
        is_paused
            || matches!(self.play, Play::Post(_))
            || self.ending.as_ref().is_some_and(Ending::shows_result)
    }

    pub fn pause(&mut self) {
        if self.is_playing() {
            self.stops.set_pausing(true);
        }
    }

    pub fn name(&self) -> &'static str {
        match (&self.play, self.stoppage) {
            (_, Some(Stoppage::Held(_))) => "link-held",
            (_, Some(Stoppage::OwnPause | Stoppage::PausedBy(_))) => "pause",
            _ if self.ending.as_ref().is_some_and(Ending::shows_result) => "result",
            (Play::Opening, _) => "link",
            (Play::Match(game), _) => INFOS[*game].name,
            (Play::Race(race), _) => race.run.name(),
            (Play::Post(_), _) => "link-send",
        }
    }

    pub fn tune(&self) -> Option<Tune> {
        match self.offer.activity {
            Activity::Match(_) => Some(Tune::Match),
            Activity::Race(_) | Activity::Medley => Some(Tune::Race),
            Activity::Post(_) => None,
        }
    }

    pub fn read_input(&mut self, games: &mut Games, cx: &Context) {
        if let (Play::Match(_), None) = (&self.play, self.stoppage)
            && cx.dialog.is_none()
            && let Some(game) = match_of(games)
        {
            game.read_input(cx);
        }
    }

    /// Opens the game of a match. This console's letter waits for that, and the start for the letter.
    pub fn open_game(&self, games: &mut Games, cx: &mut Context) {
        if let Some(game) = self.offer.game_to_open() {
            _ = games.open(game, cx);
        }
    }

    pub fn next_symbol(&mut self, games: &mut Games) -> Symbol {
        if self
            .offer
            .game_to_open()
            .is_some_and(|game| !games.is_open(game))
        {
            return Symbol::Idle;
        }
        if let Some(symbol) = self.stops.take_unsent().or_else(|| self.outbox.take()) {
            return symbol;
        }
        match (&mut self.ending, &mut self.play) {
            (Some(ending), _) => ending.next_symbol(),
            (_, Play::Match(_)) if let Some(game) = match_of(games) => {
                moves::symbol(game.take_move(), game.claim())
            }
            (_, Play::Race(race)) => race.next_symbol(&mut self.outbox),
            (_, Play::Post(post)) => post.next_symbol(),
            _ => Symbol::Idle,
        }
    }

    pub fn follow(
        &mut self,
        mut step: Step,
        games: &mut Games,
        cx: &mut Context,
    ) -> Option<Parting> {
        for (symbol, inbox) in step.iter_mut().zip(&mut self.inboxes) {
            *symbol = inbox.sort(*symbol).unwrap_or(Symbol::Idle);
        }
        if let Some(ending) = &mut self.ending {
            if ending.follow(&step, cx) {
                self.open(cx);
            }
            return None;
        }
        let goes_on = self.stops.follow(&step);
        match &mut self.play {
            Play::Opening => self.begin(games, cx),
            Play::Match(_) => {
                let game = match_of(games)?;
                match moves::compare(&step) {
                    Agreement::Broken => return Some(Parting::Disagreed),
                    Agreement::Winner(seat) => {
                        let scores = (0..SEATS).map_while(|seat| game.score(seat)).collect();
                        self.end(Some(seat), scores, cx);
                    }
                    Agreement::SoFar if self.stops.is_paused() => {}
                    Agreement::SoFar if goes_on => games.game_mut().rounds_mut().enter(),
                    Agreement::SoFar => game.step(&step, cx),
                }
            }
            Play::Race(race) => {
                race.follow(&step, &mut self.inboxes);
                if race.standings.is_over() {
                    let score = |seat| Some((player_name(seat, self.seating), race.score(seat)?));
                    let scores = (0..SEATS).map_while(score).collect();
                    let winner = race.standings.winner();
                    self.end(winner, scores, cx);
                } else if goes_on {
                    self.stops.warn();
                    race.run.resume(games);
                }
            }
            Play::Post(post) => post.follow(&step, &mut self.inboxes, cx),
        }
        None
    }

    /// Starts what was agreed on, once everyone's letter has come.
    fn begin(&mut self, games: &mut Games, cx: &mut Context) {
        let Seating { players, .. } = self.seating;
        let mut seed = 0u32;
        for (inbox, wins) in self.inboxes[..players].iter().zip(&mut self.tally.by_seat) {
            let Some(letter) = inbox.letter() else {
                return;
            };
            let bytes: [u8; 4] = letter.try_into().unwrap_or_default();
            *wins = bytes[0].min(MOST_WINS);
            seed = seed.rotate_left(11).wrapping_add(u32::from_be_bytes(bytes));
        }
        self.inboxes.iter_mut().for_each(Inbox::clear);
        let (offer, seating) = (self.offer, self.seating);
        let race = |run| Play::Race(Race::new(run, players));
        self.play = match offer.activity {
            Activity::Match(index) => {
                if let Some(game) = match_of(games) {
                    game.begin(seating, offer.choices(), seed);
                }
                Play::Match(index)
            }
            Activity::Race(game) => race(Run::race(game, offer.course(), seed)),
            Activity::Medley => race(Run::medley(offer.length(), seed)),
            Activity::Post(game) => {
                let shared_levels = DESCRIPTIONS[game].shared_levels;
                shared_levels.map_or(Play::Opening, |it| Play::Post(Post::new(it, seating)))
            }
        };
        cx.trace(Event::Linked(players as u8));
        cx.input.swallow();
        cx.refresh();
    }

    fn end(&mut self, winner: Option<usize>, scores: Scores, cx: &mut Context) {
        let Seating { players, seat } = self.seating;
        if let Some(wins) = winner.and_then(|it| self.tally.by_seat[..players].get_mut(it)) {
            *wins = (*wins + 1).min(MOST_WINS);
        }
        let (name, trophy) = match self.play {
            Play::Match(game) => (INFOS[game].name, MATCH_WON),
            _ => ("race", RACE_WON),
        };
        if winner == Some(seat) {
            self.tally.own = (self.tally.own + 1).min(MOST_WINS);
            cx.trace(Event::Won(name));
            cx.award(trophy);
        } else {
            cx.trace(Event::Lost(name));
        }
        cx.redraw();
        self.stops = Stops::default();
        let mascot = self.offer.mascot();
        self.ending = Some(Ending::new(
            self.seating,
            winner,
            scores,
            self.tally,
            mascot,
        ));
    }

    /// Follows how long the cable has kept the game waiting. Call it on every frame.
    pub fn note_wait(&mut self, frames: Option<u16>, cx: &mut Context) {
        self.stops.note_wait(frames);
        let stoppage = self.stops.stoppage(self.seating.seat);
        if core::mem::replace(&mut self.stoppage, stoppage) != stoppage {
            cx.redraw();
            if let Some(Stoppage::PausedBy(_) | Stoppage::Held(10)) = stoppage {
                cx.play(Cue::Pause);
            }
        }
    }

    pub fn update(&mut self, games: &mut Games, cx: &mut Context) -> Option<Parting> {
        if core::mem::take(&mut self.is_asking_to_leave) {
            return (cx.answer() == Some(Answer::Yes)).then_some(Parting::Quit);
        }
        // An answer is for the dialog that asked, even if the cable has gone quiet since.
        if self.stoppage.is_some() && cx.answer().is_none() {
            self.update_stopped(cx);
            return None;
        }
        let wants_to_leave = match (&mut self.ending, &mut self.play) {
            (Some(ending), play) => {
                if let Play::Race(race) = play {
                    race.update(games, cx);
                }
                ending.update(cx)
            }
            (_, Play::Post(post)) => post.update(&mut self.outbox, &mut self.inboxes, cx),
            _ if cx.input.pressed(Action::Pause) => {
                cx.play(Cue::Pause);
                self.pause();
                false
            }
            (_, Play::Race(race)) => {
                race.update(games, cx);
                false
            }
            _ => false,
        };
        wants_to_leave.then_some(Parting::Quit)
    }

    fn update_stopped(&mut self, cx: &mut Context) {
        let resumes = [Action::Confirm, Action::Back, Action::Pause];
        if self.stoppage == Some(Stoppage::OwnPause)
            && resumes.into_iter().any(|it| cx.input.pressed(it))
        {
            cx.play(Cue::Confirm);
            self.stops.set_pausing(false);
        } else if self.stoppage != Some(Stoppage::AboutToGoOn) && cx.input.pressed(Action::Extra) {
            self.pause();
            self.is_asking_to_leave = true;
            let words = "Everyone goes back to the lobby.";
            cx.ask(Dialog::question("Leave?", words, "Stay", "Leave"));
        }
    }

    pub fn cost(&self, games: &Games, work: Work) -> Option<Cost> {
        match (&self.play, work) {
            (Play::Post(post), Work::Update(cx)) => post.update_cost(cx),
            (play, Work::Update(cx)) if self.ending.is_some() || matches!(play, Play::Opening) => {
                cx.needs_redraw.then_some(cost::LINK_CHANGE)
            }
            (Play::Match(_), _) => games.game().rounds().cost(work),
            (Play::Race(race), _) => race.run.cost(games, work),
            _ => None,
        }
    }

    pub fn stage(&mut self, games: &mut Games, scene: &mut Scene) {
        let mut is_secret = false;
        match &mut self.play {
            Play::Opening => scene.drifting_backdrop(art::BACKDROP_HOME),
            Play::Match(_) => games.game_mut().rounds_mut().stage(scene),
            Play::Race(race) => {
                race.run.stage(games, scene);
                race.stage_pins(self.seating, scene);
                is_secret = race.run.is_secret_in_a_pause();
            }
            Play::Post(post) => post.stage(scene),
        }
        match (self.stoppage, &mut self.ending) {
            (Some(_), _) => {
                scene.dim();
                scene.drop_front_sprites();
                if is_secret {
                    scene.hide_board();
                }
            }
            (None, Some(ending)) => ending.stage(scene),
            (None, None) => {}
        }
    }

    pub fn draw(&self, games: &Games, ui: &mut Interface) {
        let draw_play = |ui: &mut Interface| match &self.play {
            Play::Opening => ui.title_bar("Link play", "Starting"),
            Play::Match(_) => games.game().rounds().draw(ui),
            Play::Race(race) => {
                race.run.draw(games, ui);
                Race::draw_track(ui);
            }
            Play::Post(post) => post.draw(ui),
        };
        match (self.stoppage, &self.ending) {
            (Some(stoppage), _) => {
                ui.only_top_bar(draw_play);
                stoppage.draw(ui);
            }
            (_, Some(ending)) if ending.shows_result() => ending.draw(ui),
            _ => draw_play(ui),
        }
    }
}

/// What tests may reach.
#[cfg(test)]
impl Session {
    pub fn run(&self) -> Option<&Run> {
        match &self.play {
            Play::Race(race) => Some(&race.run),
            _ => None,
        }
    }

    pub fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}
