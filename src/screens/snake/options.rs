//! The options, beside a preview of the field, the multiplier and the best score.

use heapless::Vec;

use super::tileset::{self, Face, Tileset};
use super::{Item, Page, Snake};
use crate::levels::MAZES;
use crate::save::snake::Skin;
use crate::screens::Context;
use crate::screens::shell::{Game, Go};
use crate::ui::{
    Action, Answer, Colour, Cue, Interface, MenuEvent, Rect, Rows, Scene, Style, cycle, wrap,
};
use quadrille_rules::Direction;
use quadrille_rules::snake::{
    Cell, CellSet, Feeding, Field, Grid, Mode, Setup, Speed, StartLength,
};

const LIST: Rect = Rect::new(4, 20, 127, 123);
const PREVIEW: Rect = Rect::new(134, 20, 102, 123);
/// The map's largest size, and its top left.
const MAP: Rect = Rect::new(PREVIEW.x + 6, PREVIEW.y + 6, 90, 54);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Mode,
    Maze,
    Grid,
    Speed,
    Walls,
    Food,
    Length,
    Colour,
}

pub(super) const fn about(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "An empty field. Eat, grow, and try to fill it.",
        Mode::Maze(_) => "Walls in the way. Choose the maze in the options.",
        Mode::Portals => "Go in at one portal, and come out of its twin.",
        Mode::Rival => "A computer snake wants the same food.",
    }
}

impl Snake {
    fn option_rows(&self) -> Rows<Row> {
        let setup = self.options.setup;
        let mut rows = Rows::new();
        rows.choice(Row::Mode, "Mode", setup.mode.name());
        rows.choice(Row::Maze, "Maze", self.options.maze().name);
        rows.disable_if(setup.maze().is_none());
        rows.choice(Row::Grid, "Grid", setup.grid.name());
        rows.choice(Row::Speed, "Speed", setup.speed.name());
        rows.switch(Row::Walls, "Walls", setup.walls);
        rows.choice(Row::Food, "Food", setup.feeding.name());
        rows.choice(Row::Length, "Length", setup.length.cells());
        rows.choice(Row::Colour, "Colour", self.options.skin.name());
        rows
    }

    pub(super) fn change_option(&mut self, row: Row, step: i32, cx: &mut Context) {
        let step = step.signum();
        let options = &mut self.options;
        let maze = options.maze();
        let setup = &mut options.setup;
        match row {
            Row::Mode => {
                let modes = [Mode::Classic, Mode::Maze(maze), Mode::Portals, Mode::Rival];
                setup.mode = cycle(&modes, setup.mode, step);
            }
            Row::Maze => {
                let index = MAZES
                    .iter()
                    .position(|maze| maze.id == options.maze)
                    .unwrap_or(0);
                let next = &MAZES[wrap(index, step, MAZES.len())];
                (options.maze, setup.mode) = (next.id, Mode::Maze(next));
            }
            Row::Grid => setup.grid = cycle(&Grid::ALL, setup.grid, step),
            Row::Speed => setup.speed = cycle(&Speed::ALL, setup.speed, step),
            Row::Walls => setup.walls = !setup.walls,
            Row::Food => setup.feeding = cycle(&Feeding::ALL, setup.feeding, step),
            Row::Length => setup.length = cycle(&StartLength::ALL, setup.length, step),
            Row::Colour => options.skin = cycle(&Skin::ALL, options.skin, step),
        }
        cx.save.put(options);
    }

    pub(super) fn update_options(&mut self, cx: &mut Context) -> Go<Page> {
        if cx.answer() == Some(Answer::Yes) {
            return self.choose(Item::NewGame, cx);
        }
        if cx.input.pressed(Action::Finish) {
            cx.play(Cue::Confirm);
            let Some(question) = self.question(Item::NewGame, &cx.save) else {
                return self.choose(Item::NewGame, cx);
            };
            cx.ask(question);
        }
        let mut menu = self.options_menu;
        let event = cx.run_menu(&mut menu, |_| self.option_rows());
        self.options_menu = menu;
        match event {
            Some(MenuEvent::Changed(row, step)) => self.change_option(row, step, cx),
            Some(MenuEvent::Back) => return Go::Back,
            _ => {}
        }
        Go::Nowhere
    }

    pub(super) fn draw_options(&self, ui: &mut Interface) {
        let setup = self.options.setup;
        ui.title_bar(
            "Options",
            format_args!("{}×{} cells", setup.grid.columns(), setup.grid.rows()),
        );
        ui.window(LIST);
        self.options_menu
            .draw(ui, LIST.inset(4, 9), &self.option_rows());
        ui.window(PREVIEW);
        draw_map(ui, setup);

        let (left, right) = (MAP.x + 1, MAP.right() - 1);
        let muted = Style::TEXT.colour(Colour::Muted);
        ui.text(left, 109, muted, "Multiplier");
        let number = ui.text(
            right,
            106,
            Style::TITLE.colour(Colour::Gold).right(),
            setup.multiplier(),
        );
        ui.text(
            number.x - 2,
            109,
            Style::TEXT.colour(Colour::Gold).right(),
            "×",
        );
        ui.text(left, 126, muted, "Best");
        match self.scores.best(setup) {
            Some(best) => ui.text(
                right,
                126,
                Style::TEXT.right(),
                format_args!("{} {}", best.initials, best.score),
            ),
            None => ui.text(right, 126, muted.right(), "none yet"),
        };
        ui.prompts("◀▶ Change    Ⓣ Play    Ⓑ Back");
    }
}

/// A plan of the field, with the snake where it starts.
fn draw_map(ui: &mut Interface, setup: Setup) {
    let field = Field::new(setup);
    let (columns, rows) = (setup.grid.columns(), setup.grid.rows());
    let scale = MAP.width as u8 / columns;
    let (width, height) = (i32::from(columns * scale), i32::from(rows * scale));
    let map = MAP.inset((MAP.width - width) / 2, (MAP.height - height) / 2);
    ui.fill(map, Colour::Shade);
    let mut mark = |cell: Cell, cells: u8, colour| {
        let pixels = |count: u8| i32::from(count) * i32::from(scale);
        ui.fill(
            Rect::new(
                map.x + pixels(cell.x),
                map.y + pixels(cell.y),
                pixels(cells),
                pixels(1),
            ),
            colour,
        );
    };
    let length = setup.length.cells();
    mark(
        Cell::new(field.start.x + 1 - length, field.start.y),
        length,
        Colour::Good,
    );
    for &portal in field.portals.as_flattened() {
        mark(portal, 1, Colour::Accent);
    }
    ui.bits(
        map.x,
        map.y,
        columns,
        scale,
        Colour::Muted,
        &packed(&field.walls, setup.grid),
    );
}

/// Each row in as many bytes as it needs.
fn packed(cells: &CellSet, grid: Grid) -> Vec<u8, { size_of::<CellSet>() }> {
    let row_bytes = usize::from(grid.columns()).div_ceil(8);
    let rows = cells.rows().iter().take(grid.rows().into());
    rows.flat_map(|row| row.to_le_bytes().into_iter().take(row_bytes))
        .collect()
}

/// A snake in the chosen colours, under the map.
pub(super) fn stage(scene: &mut Scene, skin: Skin) {
    let tileset = Tileset::of(Grid::Small);
    let body = tileset.body(
        Cell::new(0, 0),
        [Direction::Left, Direction::Right].into_iter().collect(),
    );
    let face = if scene.frames() / 32 % 4 == 3 {
        Face::Gaping
    } else {
        Face::Ahead
    };
    let parts = [
        (tileset.tail(Direction::Right), 0),
        (body, 16),
        (body, 32),
        (body, 48),
        (tileset.head(Direction::Right, face), 62),
    ];
    for (picture, x) in parts {
        scene.front_sprite(
            picture.in_palette(tileset::palette(skin)),
            MAP.x + 4 + x,
            MAP.bottom() + 5,
        );
    }
}
