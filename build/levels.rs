//! Compiles the levels.

pub fn compile(_out: &std::path::Path) -> anyhow::Result<()> {
    Ok(())
}
