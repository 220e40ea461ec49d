mod files;
mod rules;

use super::*;

const ENGLISH_SIXTEEN: &str = "RRR##\nRRR##\nRR.BB\n##BBB\n##BBB";

fn board(grid: &str) -> Board {
    read(grid, "test").next().unwrap().unwrap().board
}
