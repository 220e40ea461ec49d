//! The compilers of art, levels and sound.

mod art;
mod mazes;
mod packs;
mod png;
mod snake_files;
mod snake_play;
mod sound;
mod swap;
