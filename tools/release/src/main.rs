//! Gathers a release in `target/`, and zips it. `./x dist` runs this from the
//! top of the repository, after building the ROM.

mod manual;
mod notices;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn main() -> Result<()> {
    let sysroot = output("rustc", &["--print", "sysroot"])?;
    let sysroot = Path::new(sysroot.trim());
    let files = [
        ("quadrille.gba", read("target/quadrille.gba")?),
        (
            "manual.html",
            manual::html(Path::new("docs/manual"))?.into(),
        ),
        ("LICENSE.txt", read("LICENSE")?),
        ("NOTICES.txt", notices::text(sysroot)?.into()),
        (
            "NOTICES-rust.html",
            read(sysroot.join("share/doc/rust/COPYRIGHT-library.html"))?,
        ),
    ];

    let folder = format!("target/quadrille-{VERSION}");
    let archive = format!("{folder}.zip");
    // `zip` would add to an older archive.
    if Path::new(&archive).exists() {
        fs::remove_file(&archive)?;
    }
    fs::create_dir_all(&folder)?;
    for (name, contents) in files {
        let path = format!("{folder}/{name}");
        fs::write(&path, contents).with_context(|| format!("cannot write {path}"))?;
        output("zip", &["-9", "-X", "--junk-paths", &archive, &path])?;
    }
    println!("Wrote {archive}");
    Ok(())
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// What `program` prints, if it succeeds.
fn output(program: &str, arguments: &[&str]) -> Result<String> {
    let output = Command::new(program)
        .args(arguments)
        .stderr(Stdio::inherit())
        .output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(String::from_utf8(output.stdout)?)
}
