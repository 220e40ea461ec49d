//! Choosing the rivals, the arena and the speed of a match.

use super::built_in::ARENAS;
use super::cast::{self, Entrant};
use super::garden::Look;
use super::map::Map;
use super::options::MAP;
use super::records::{MatchOptions, Rival};
use super::{Item, Snake};
use crate::save::Save;
use crate::shell::options::{LIST, PANEL};
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Colour, Cue, Interface, Menu, MenuEvent, Rect, Rows, Scene, Step, Style};
use quadrille_rules::snake::Speed;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Play,
    Rival(Rival),
    Arena,
    Speed,
}

fn rows(options: MatchOptions) -> Rows<Row> {
    let mut rows = Rows::new();
    rows.button(Row::Play, "Play");
    for rival in Rival::ALL {
        rows.switch(
            Row::Rival(rival),
            rival.name(),
            options.is_in[rival as usize],
        );
    }
    rows.choice(Row::Arena, "Arena", options.arena().name);
    rows.choice(Row::Speed, "Speed", options.speed().name());
    rows
}

fn change(options: &mut MatchOptions, row: Row, step: Step) {
    match row {
        Row::Play => {}
        Row::Rival(rival) => {
            options.is_in[rival as usize] ^= true;
            // There must be a rival, so the last one to leave makes way for the next.
            if options.rivals().next().is_none() {
                options.is_in[(rival as usize + 1) % Rival::ALL.len()] = true;
            }
        }
        Row::Arena => {
            let index = ARENAS.iter().position(|arena| arena.id == options.arena);
            let next = step.within(0..=ARENAS.len() as i32 - 1, index.unwrap_or(0) as i32);
            options.arena = ARENAS[next as usize].id;
        }
        Row::Speed => options.speed = step.among(Speed::FIXED, options.speed()) as u8,
    }
}

pub(super) struct LineUp {
    menu: Menu,
    /// The rival that the cursor is on, who takes the map's place.
    shown: Option<Rival>,
}

impl LineUp {
    pub const fn new() -> Self {
        Self {
            menu: Menu::new(),
            shown: None,
        }
    }
}

impl Page<Snake> for LineUp {
    fn update(&mut self, game: &mut Snake, cx: &mut Context) -> Go<Snake> {
        if cx.input.pressed(Action::Finish) {
            cx.play(Cue::Confirm);
            return Go::Choose(Item::PlayMatch);
        }
        let options = &mut game.matches.options;
        match cx.run_menu(&mut self.menu, || rows(*options)) {
            Some(MenuEvent::Chosen(_)) => return Go::Choose(Item::PlayMatch),
            Some(MenuEvent::Changed(row, step)) => {
                change(options, row, step);
                cx.save.put(&game.matches);
            }
            Some(MenuEvent::Back) => return Go::Back,
            None => {}
        }
        if cx.input.any_repeats() {
            self.shown = match self.menu.selected(&rows(game.matches.options)) {
                Some(Row::Rival(rival)) => Some(rival),
                _ => None,
            };
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut Snake, scene: &mut Scene) {
        let options = game.matches.options;
        scene.drifting_backdrop(Look::of_garden(options.arena().garden.into()).chequer);
        let middle = PANEL.centre_x();
        if let Some(rival) = self.shown {
            return scene.front_sprite(Entrant::Rival(rival).face(false), middle - 16, MAP.y + 2);
        }
        let left = middle - 1 - options.rivals().count() as i32 * 15;
        for (place, rival) in (0..).zip(options.rivals()) {
            scene.front_sprite(
                Entrant::Rival(rival).face(false),
                left + place * 30,
                MAP.bottom() + 20,
            );
        }
    }

    fn draw(&self, game: &Snake, ui: &mut Interface, _: &Save) {
        let options = game.matches.options;
        ui.title_bar("Match", "First to three rounds");
        ui.window(LIST);
        self.menu.draw(ui, LIST.inset(4, 9), &rows(options));
        ui.window(PANEL);
        let (middle, muted) = (
            PANEL.centre_x(),
            Style::TEXT.colour(Colour::Muted).centred(),
        );
        if let Some(rival) = self.shown {
            ui.text(
                middle,
                MAP.y + 39,
                Style::TEXT.colour(Colour::Accent).centred(),
                rival.name(),
            );
            ui.paragraph(
                Rect {
                    y: MAP.y + 53,
                    ..MAP
                },
                Style::TEXT.centred(),
                cast::about(rival),
            );
            let [won, lost] = game.matches.results[rival as usize];
            let y = PANEL.bottom() - 27;
            ui.text(middle, y, muted, format_args!("You have won {won}"));
            ui.text(middle, y + 10, muted, format_args!("and lost {lost}"));
        } else {
            let layout = &options.arena().layout;
            Map::new(layout.grid, MAP).draw_layout(layout, ui);
            ui.text(middle, MAP.bottom() + 7, muted, "You against");
        }
        ui.prompts("◀▶ Change    Ⓣ Play    Ⓑ Back");
    }
}
