//! Snake's rows in the shell's menus.

use super::linked::Linked;
use super::tileset::Tileset;
use crate::shell::Report;
use quadrille_rules::Medal;
use quadrille_rules::snake::PLAYER;

use super::built_in::STAGES;
use super::records::{Adjourned, AdjournedPosition, Placing, Resumed, Unfinished};
use super::session::Session;
use super::{PageId, Snake, options, scenery};
use crate::save::Save;
use crate::shell::{Context, Go, MenuKind, Menus, Note, Scenery, ask_to_abandon};
use crate::ui::{Dialog, Interface, Label, Picture, Rows, Scene, Step, art, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Journey,
    /// A stage's card and the stage, by its place in the journey.
    Card(usize),
    Stage(usize),
    Match,
    PlayMatch,
    Endless,
    Option(options::Row),
    Records,
    Scoreboards,
    PlayAgain,
    ThisScoreboard,
}

impl Menus for Snake {
    const SCENERY: &Scenery = &scenery::GARDEN;

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match (menu, &self.session) {
            (MenuKind::Main, _) => {
                rows.button(Item::Journey, "Journey");
                rows.button(Item::Match, "Match");
                rows.button(Item::Endless, "Endless");
                rows.button(Item::Records, "Records");
            }
            (MenuKind::Pause, _) => {}
            (MenuKind::Options, _) => options::rows(&self.options, rows),
            (MenuKind::Result, Session::Endless | Session::Quota(_)) => {
                rows.button(Item::PlayAgain, "Play again");
                rows.button(Item::ThisScoreboard, "Scoreboard");
            }
            (MenuKind::Result, Session::Stage(_)) => {
                if let Some(next) = self.next_stage() {
                    rows.button(Item::Card(next), "Next stage");
                }
                rows.button(Item::PlayAgain, "Play again");
            }
            (MenuKind::Result, Session::Match(..) | Session::Linked(_)) => {
                rows.button(Item::PlayAgain, "Rematch")
            }
        }
    }

    fn picture(&self, item: Item) -> Picture {
        match item {
            Item::Journey => art::CHOICE_MAP,
            Item::Match => art::SNAKE_FACE_GUZZLE.frame(0),
            Item::Records => art::CHOICE_MEDAL,
            _ => art::CHOICE_APPLE,
        }
    }

    fn is_option_of(option: Item, choice: Option<Item>) -> bool {
        match choice {
            Some(Item::Endless) => true,
            Some(Item::Records) => false,
            _ => option == Item::Option(options::Row::Colour),
        }
    }

    fn play_with_options(choice: Option<Item>) -> Option<Item> {
        choice
    }

    fn stage_panel(&self, item: Option<Item>, scene: &mut Scene) {
        options::stage_panel(&self.options, item, scene);
    }

    fn draw_panel(&self, item: Item, ui: &mut Interface, _: &Save) {
        if let Item::Option(row) = item {
            options::draw_panel(self, row, ui);
        }
    }

    fn change(&mut self, item: Item, step: Step, cx: &mut Context) {
        if let Item::Option(row) = item {
            options::change(&mut self.options, row, step, cx);
        }
    }

    fn note(&self, item: Item, _: &Save) -> Note {
        let setup = self.options.setup;
        match item {
            Item::Journey => label(format_args!(
                "{} stages, through five gardens.",
                STAGES.len()
            )),
            Item::Match => label("Out-eat Guzzle, Prudence and Snip. First to three."),
            Item::Records => label("Your medals, and the scoreboards."),
            _ => {
                let (title, grid, speed) = (setup.title(), setup.grid.name(), setup.speed.name());
                let aim: Label = match Medal::after(self.best_score()) {
                    Some(medal) => {
                        label(format_args!("{} medal at {}.", medal.name(), medal.score()))
                    }
                    None => label(format_args!("Food scores {}.", setup.multiplier())),
                };
                label(format_args!("{title}, {grid}, {speed}.\n{aim}"))
            }
        }
    }

    fn question(&self, item: Item, save: &Save) -> Option<Dialog> {
        let is_adjourned = || save.get::<Adjourned>().is_some();
        let abandons = match item {
            Item::Endless => is_adjourned() || save.get::<Unfinished>().is_some(),
            Item::Stage(_) | Item::PlayMatch => is_adjourned(),
            _ => false,
        };
        abandons.then(ask_to_abandon)
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::Journey => Go::To(PageId::Journey),
            Item::Card(index) => {
                self.picked = index;
                Go::To(PageId::Card)
            }
            Item::Stage(index) => {
                self.start_stage(index, cx);
                Go::PlayInstead
            }
            Item::Match => Go::To(PageId::LineUp),
            Item::PlayMatch => self.start_match(self.matches.options, cx),
            Item::Endless => self.start(self.options.setup, cx),
            Item::PlayAgain => {
                self.restart(cx);
                Go::Play
            }
            Item::Option(_) => Go::Nowhere,
            Item::Records => Go::To(PageId::Records),
            Item::Scoreboards => {
                self.placing = Placing::NONE;
                self.first_board = None;
                Go::To(PageId::Scoreboards)
            }
            Item::ThisScoreboard => {
                self.first_board = Some(self.setup_in_play());
                Go::To(PageId::Scoreboards)
            }
        }
    }

    /// A stage or a match is always the later, since an endless game's start ends it.
    fn unfinished(&self, save: &Save) -> Option<Label> {
        match save.get().and_then(Adjourned::resumed) {
            Some(Resumed::Stage(_, attempt)) => {
                Some(label(format_args!("{}.", attempt.stage.name)))
            }
            Some(Resumed::Match(_, rules)) => Some(label(format_args!(
                "A match, round {}.",
                rules.rounds().saturating_add(1)
            ))),
            None => {
                let Unfinished {
                    setup, snapshot, ..
                } = save.get()?;
                Some(label(format_args!(
                    "{}, score {}.",
                    setup.title(),
                    snapshot.score
                )))
            }
        }
    }

    fn resume(&mut self, is_cut_off: bool, cx: &mut Context) -> Go<Self> {
        let adjourned = cx.save.get::<Adjourned>();
        let go = match adjourned.and_then(Adjourned::resumed) {
            Some(Resumed::Stage(index, attempt)) => self.take_up_stage(index, attempt),
            Some(Resumed::Match(options, rules)) => self.take_up_match(options, rules, cx),
            None => return self.resume_endless(cx),
        };
        if let Some(round) = &mut self.round
            && adjourned.is_some_and(Adjourned::keeps_position)
        {
            AdjournedPosition::restore(&cx.save, &mut round.game);
        }
        if let Session::Stage(current) = &mut self.session {
            current.is_cut_off = is_cut_off;
        }
        go
    }

    fn restart(&mut self, cx: &mut Context) {
        match &self.session {
            Session::Endless => self.start(self.setup_in_play(), cx),
            Session::Stage(current) => self.start_stage(current.index, cx),
            Session::Match(options, _) => self.start_match(*options, cx),
            Session::Linked(_) | Session::Quota(_) => Go::Nowhere,
        };
    }

    fn after_end(&mut self, _: &mut Context) -> Go<Self> {
        match &self.session {
            Session::Endless if self.is_worth_signing() => Go::To(PageId::Initials),
            Session::Stage(current) if current.ends_journey() => Go::To(PageId::Finale),
            _ => Go::Result,
        }
    }

    fn report(&self) -> Report {
        let Some(round) = &self.round else {
            return Report::new("Game over", false);
        };
        let mut report = match &self.session {
            Session::Endless | Session::Quota(_) => self.endless_report(&round.game),
            Session::Stage(current) => current.report(&round.game, &self.journey),
            Session::Match(_, contest) | Session::Linked(Linked { contest, .. }) => {
                contest.report()
            }
        };
        let head = round.game.last_seen(PLAYER).head;
        report.focus = Tileset::of(round.game.field().grid).middle(head).1;
        report
    }
}

impl Snake {
    #[inline(never)]
    fn resume_endless(&mut self, cx: &mut Context) -> Go<Self> {
        let seed = cx.seed();
        let saved = cx.save.get::<Unfinished>();
        let Some(game) = saved.and_then(|saved| saved.restore(seed)) else {
            cx.save.remove::<Unfinished>();
            cx.ask(Dialog::notice(
                "Sorry",
                "The unfinished game is damaged, and cannot be continued.",
            ));
            return Go::Menu;
        };
        self.play(game)
    }
}
