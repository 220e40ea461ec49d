//! What `./x export-picture` and `./x import-picture` run, from the top of the repository.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use quadrille_assets::art::{self, png};

const FOLDER: &str = "gfx";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let words = Vec::from_iter(arguments.iter().map(|word| word.to_str().unwrap_or("")));
    match run(&words, arguments.last().map(Path::new)) {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(words: &[&str], last: Option<&Path>) -> Result<String> {
    match (words, last) {
        (["export", name], _) => export(name, format!("target/{name}.png").as_ref()),
        (["export", name, _], Some(image)) => export(name, image),
        (["import", name, _], Some(image)) => import(name, image),
        _ => bail!("expected `export NAME [FILE]` or `import NAME FILE`"),
    }
}

fn export(name: &str, image: &Path) -> Result<String> {
    let files = art::read_folder(FOLDER.as_ref())?;
    let exported = png::export(&files, name)?;
    let shown = image.display();
    if let Ok(old) = fs::read(image) {
        ensure!(
            png::import(&files, name, &old).is_ok_and(|file| files.contains(&file)),
            "{shown} holds something else: import it, delete it, or name another file"
        );
    }
    fs::write(image, exported).with_context(|| format!("cannot write {shown}"))?;
    Ok(format!("Wrote {shown}"))
}

fn import(name: &str, image: &Path) -> Result<String> {
    let files = art::read_folder(FOLDER.as_ref())?;
    let shown = image.display();
    let bytes = fs::read(image).with_context(|| format!("cannot read {shown}"))?;
    let file = png::import(&files, name, &bytes)
        .with_context(|| format!("cannot import {shown} as {name}"))?;
    if files.contains(&file) {
        return Ok(format!("{name} is unchanged"));
    }
    // Written beside the file first, so that a full disk cannot cut it short.
    let (path, text) = file;
    let draft = format!("{path}.new");
    fs::write(&draft, text)
        .and_then(|()| fs::rename(&draft, &path))
        .with_context(|| format!("cannot write {path}"))?;
    Ok(format!("Redrew {name} in {path}"))
}
