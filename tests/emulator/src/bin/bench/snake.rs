//! The load of Snake at its heaviest.

use anyhow::Result;
use quadrille_emulator::snake;

pub fn run() -> Result<()> {
    let [short, long] = snake::fill_the_board();
    println!("first lap      {short}");
    println!("nineteenth lap {long}");
    println!("rival          {}", snake::rival());
    let [openings, rounds] = snake::four_snakes();
    println!("four snakes    {openings}");
    println!("their rounds   {rounds}");
    println!("the journey    {}", snake::journey());
    println!("demo           {}", snake::demo());
    Ok(())
}
