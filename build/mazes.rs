//! Compiles the mazes.

pub fn compile(_out: &std::path::Path) -> anyhow::Result<()> {
    Ok(())
}
