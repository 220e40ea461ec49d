//! The drawing of a stage or an arena, and where in it food may appear.

use std::iter;

use anyhow::{Context, Result, bail, ensure};
use quadrille_rules::Direction;
use quadrille_rules::snake::{
    Cell, CellSet, Field, Flood, Gate, Grid, Layout, Opens, Start, Thing,
};

/// Each gate is a sprite.
const MAX_GATES: usize = 12;
/// The letters of the round pair of portals and the pointed pair.
const PORTALS: [char; Field::MAX_PAIRS] = ['O', 'X'];

/// The places of served food, in order.
const COURSES: &str = "123456789abc";
const THINGS: [(char, Thing); 4] = [
    ('*', Thing::Fruit),
    ('!', Thing::Toadstool),
    ('K', Thing::Key),
    ('B', Thing::Butterfly),
];

pub struct Drawing {
    tiles: Vec<(Cell, char)>,
    grid: Grid,
    walls: CellSet,
    portals: Vec<[Cell; 2]>,
    gates: Vec<Gate>,
    /// The player's is first.
    pub starts: Vec<Start>,
    pub exit: Option<Cell>,
}

impl Drawing {
    pub fn parse(rows: &[(usize, String)]) -> Result<Self> {
        let height = rows.len();
        let grid = Grid::ALL
            .into_iter()
            .find(|grid| usize::from(grid.rows()) == height);
        let grid = grid.with_context(|| format!("it has {height} rows, not 9, 12 or 18"))?;
        let mut tiles = Vec::new();
        for (y, (number, row)) in (0..).zip(rows) {
            let (width, columns) = (row.chars().count(), usize::from(grid.columns()));
            ensure!(
                width == columns,
                "line {number}: the row is {width} wide, not {columns}"
            );
            for (x, tile) in (0..).zip(row.chars()) {
                let is_tile = ".#E=-S_*!KB^>v<urdl".contains(tile)
                    || COURSES.contains(tile)
                    || PORTALS.contains(&tile);
                ensure!(
                    is_tile,
                    "line {number}, column {}: `{tile}` is not a tile",
                    x + 1
                );
                tiles.push((Cell::new(x, y), tile));
            }
        }
        let all = |wanted: char| {
            let found = tiles.iter().filter(move |&&(_, tile)| tile == wanted);
            found.map(|&(cell, _)| cell)
        };
        let heads = |letters: &'static str| {
            let ways = letters.chars().zip(Direction::ALL);
            ways.flat_map(move |(letter, heading)| {
                all(letter).map(move |head| Start { head, heading })
            })
        };
        let gates = |(letter, opens)| all(letter).map(move |cell| Gate { cell, opens });
        ensure!(
            heads("^>v<").count() == 1,
            "it needs one head, `^`, `>`, `v` or `<`"
        );
        ensure!(all('E').count() <= 1, "it has more than one exit");
        let mut portals = Vec::new();
        for letter in PORTALS {
            match all(letter).collect::<Vec<_>>()[..] {
                [] => {}
                [one, other] => portals.push([one, other]),
                _ => bail!("portals come in pairs, and `{letter}` does not"),
            }
        }
        let kinds = [
            ('=', Opens::OnSecondBeat),
            ('-', Opens::OnFirstBeat),
            ('S', Opens::ByPlate),
        ];
        let gates: Vec<_> = kinds.into_iter().flat_map(gates).collect();
        ensure!(
            gates.len() <= MAX_GATES,
            "it has more than {MAX_GATES} gates"
        );
        let (starts, exit) = (
            heads("^>v<").chain(heads("urdl")).collect(),
            all('E').next(),
        );
        Ok(Self {
            grid,
            walls: all('#').collect(),
            portals,
            gates,
            starts,
            exit,
            tiles,
        })
    }

    pub fn all(&self, wanted: char) -> Vec<Cell> {
        let found = self.tiles.iter().filter(|&&(_, tile)| tile == wanted);
        found.map(|&(cell, _)| cell).collect()
    }

    pub fn things(&self) -> Vec<(Cell, Thing)> {
        let of_kind = |(tile, thing)| self.all(tile).into_iter().map(move |cell| (cell, thing));
        THINGS.into_iter().flat_map(of_kind).collect()
    }

    /// The numbered cells, in order.
    pub fn food_order(&self) -> Result<Vec<Cell>> {
        let count = self
            .tiles
            .iter()
            .filter(|it| COURSES.contains(it.1))
            .count();
        let place = |number| match self.all(number)[..] {
            [cell] => Ok(cell),
            _ => bail!("its numbered food needs one `{number}`"),
        };
        ensure!(count <= COURSES.len(), "its numbered food repeats a number");
        COURSES.chars().take(count).map(place).collect()
    }

    /// Checks that it is the same from every corner, and puts a start in each.
    pub fn make_arena(&mut self) -> Result<()> {
        let is_plain = self.tiles.iter().all(|it| ".#^>v<OX".contains(it.1));
        ensure!(is_plain, "an arena has only walls, portals and one head");
        let (right, bottom) = (self.grid.columns() - 1, self.grid.rows() - 1);
        let start = self.starts[0];
        for (across, down) in [(true, true), (true, false), (false, true)] {
            let flip = |Cell { x, y }| {
                Cell::new(
                    if across { right - x } else { x },
                    if down { bottom - y } else { y },
                )
            };
            if let Some(Cell { x, y }) =
                cells(self.walls).find(|&wall| !self.walls.contains(flip(wall)))
            {
                bail!("the wall at {x},{y} has no mirror image");
            }
            let is_pair = |[a, b]: [Cell; 2]| {
                self.portals.contains(&[a, b]) || self.portals.contains(&[b, a])
            };
            let is_mirrored = self.portals.iter().all(|pair| is_pair(pair.map(flip)));
            ensure!(is_mirrored, "a pair of portals has no mirror image");
            let is_turned = if start.heading.offset().0 == 0 {
                down
            } else {
                across
            };
            self.starts.push(Start {
                head: flip(start.head),
                heading: start.heading.turned(2 * usize::from(is_turned)),
            });
        }
        Ok(())
    }

    /// Checks that it can be played by snakes that start this long, with this `run_up` for the first.
    pub fn layout(self, length: u8, run_up: u8) -> Result<Layout> {
        let grid = self.grid;
        let is_walled = grid.rim().without(&self.walls) == self.exit.into_iter().collect();
        ensure!(is_walled, "it needs a wall all round, and any exit in that");
        let things: CellSet = self.things().into_iter().map(|it| it.0).collect();
        let toadstools = self.all('!').into_iter().collect();
        let words = |cells: CellSet| &*cells.rows()[..grid.rows().into()].to_vec().leak();
        let mut layout = Layout {
            grid,
            walls: words(self.walls),
            beds: &[],
            portals: self.portals.leak(),
            gates: self.gates.leak(),
            starts: self.starts.leak(),
        };
        let field = Field::of(&layout, self.exit);
        let gates = layout.gates.iter().map(|gate| gate.cell).collect();
        let ground = field.open.without(&gates);
        let mut free = ground.without(&toadstools);
        let run_ups = iter::once(run_up).chain(iter::repeat(Start::RUN_UP));
        for (start, run_up) in layout.starts.iter().zip(run_ups) {
            let Cell { x, y } = start.head;
            ensure!(
                start.fits(length, run_up, &free, grid),
                "the head at {x},{y} needs {} open cells behind it and {run_up} ahead",
                length - 1,
            );
            let back = |&cell: &Cell| Some(grid.neighbour(cell, start.heading.opposite()));
            let body = iter::successors(Some(start.head), back).take(length.into());
            free.remove_all(&body.collect());
        }
        for &mouth in layout.portals.as_flattened() {
            for way in Direction::ALL {
                let Cell { x, y } = mouth;
                let is_clear = ground.contains(grid.neighbour(mouth, way));
                ensure!(
                    is_clear,
                    "the portal at {x},{y} needs open cells on all four sides"
                );
            }
        }
        let beds = thoroughfare(&field, layout.starts[0]) & &ground;
        ensure!(
            self.exit.is_some() || beds.count() * 2 >= ground.count(),
            "most of it is a dead end, or out of reach"
        );
        layout.beds = words(beds.without(&things));
        Ok(layout)
    }
}

pub fn cells(mut set: CellSet) -> impl Iterator<Item = Cell> {
    iter::from_fn(move || set.pop())
}

/// The cells that no single cell cuts off from the start. All else is a dead
/// end, a room with one door included: a snake's own body would block the way back.
fn thoroughfare(field: &Field, Start { head, heading }: Start) -> CellSet {
    let mut kept = field.open;
    for door in cells(field.open) {
        let from = if door == head {
            field.step(head, heading)
        } else {
            head
        };
        let mut unreached = field.open;
        unreached.remove(door);
        let mut flood = Flood::from([from], &mut unreached);
        while flood.spread(&mut unreached, field) {}
        kept.remove_all(&unreached);
    }
    kept
}
