//! `quadrille level`.

mod check;
pub mod pack;
mod pieces;
mod play;
mod render;
mod rewrite;
pub(crate) mod share;
pub mod solve;
pub mod solver;

use std::io::Write;
use std::process::ExitCode;

/// What to do with levels.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Check that level files are well formed and that their solutions win
    Check(check::Args),
    /// Find each level's par, the fewest moves that win it
    Solve(solve::Args),
    /// Find the pieces that each level does not need
    Pieces(pieces::Args),
    /// Make moves on a file's first level, and print where they lead
    Play(play::Args),
    /// Print each level's code, solving first any level that has not been won
    Encode(share::EncodeArgs),
    /// Print the level file that a code stands for
    Decode(share::DecodeArgs),
    /// Draw a level as a PNG, in the game's own art
    Render(render::Args),
}

impl Command {
    /// Runs the command, with its results going to `out`.
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<ExitCode> {
        match self {
            Self::Check(args) => check::run(&args, out),
            Self::Solve(args) => solve::run(&args, out),
            Self::Pieces(args) => pieces::run(&args, out),
            Self::Play(args) => play::run(&args, out),
            Self::Encode(args) => share::encode(&args, out),
            Self::Decode(args) => share::decode(&args, out),
            Self::Render(args) => render::run(&args, out),
        }
    }
}

/// Success for a "yes", and 1 for a "no".
fn verdict(yes: bool) -> ExitCode {
    if yes {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
