//! The compilers of art, levels and sound.

mod art;
mod mazes;
mod packs;
mod png;
mod snake_files;
mod snake_matches;
mod snake_stages;
mod sound;
mod swap;
