//! Gathers a release in `target/`, and zips it. `./x dist` runs this from the
//! top of the repository, after building the ROM and the site. Given arguments, as by
//! `./x notices`, it writes only one program's notices.

mod manual;
mod notices;

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn main() -> Result<()> {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [] => zip(),
        [source, target, folder] => {
            notices::write(source, target, folder.as_ref())?;
            println!("Wrote the notices in {folder}");
            Ok(())
        }
        _ => bail!("expected nothing, or `CRATE TARGET FOLDER`"),
    }
}

fn zip() -> Result<()> {
    let folder = format!("target/quadrille-{VERSION}");
    let archive = format!("{folder}.zip");
    // `zip` would add to an older archive.
    if Path::new(&archive).exists() {
        fs::remove_file(&archive)?;
    }
    let place = Path::new(&folder);
    let notices = notices::write("gba", "thumbv4t-none-eabi", place)?;
    let (rom, manual) = ("quadrille.gba", "manual.html");
    write(&place.join(rom), read("target/quadrille.gba")?)?;
    write(&place.join(manual), manual::html(Path::new("docs/manual"))?)?;
    for name in [rom, manual].into_iter().chain(notices) {
        let path = format!("{folder}/{name}");
        output("zip", &["-9", "-X", "--junk-paths", &archive, &path])?;
    }
    let script = format!("cd target && zip -9 -X --recurse-paths ../{archive} web");
    output("sh", &["-c", &script])?;
    println!("Wrote {archive}");
    Ok(())
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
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
