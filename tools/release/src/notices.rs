//! The licence notices of everything that is linked into the ROM.
//!
//! Tools that gather licences go by a crate's manifest. That would miss what
//! agb carries under other licences: some assembly, and a font.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::{VERSION, output, read_text};

const MPL: &str = include_str!("../licences/MPL-2.0.txt");
const OUR_MIT: &str = include_str!("../../../LICENSE");

/// A list of the crates, then each different licence text once.
pub fn text(sysroot: &Path) -> Result<String> {
    let mut notices = format!(
        "Quadrille {VERSION} is under the MIT licence, in LICENSE.txt. Its ROM is built from parts\n\
         of Rust's standard library (see NOTICES-rust.html) and of these crates, all\n\
         unmodified. The source code of each can be had from the address beside it.\n\n"
    );
    let mut users_by_text = BTreeMap::<String, Vec<String>>::new();
    for package in linked_packages()? {
        let field = |name| {
            package[name]
                .as_str()
                .with_context(|| format!("{} has no {name}", package["name"]))
        };
        let (name, licence) = (field("name")?, field("license")?);
        writeln!(
            notices,
            "{name} {} ({licence})\n    {}",
            field("version")?,
            field("repository")?
        )?;

        let folder = Path::new(field("manifest_path")?).with_file_name("");
        let files = licence_files(&folder)?;
        if !files.iter().any(|file| file.parent() == Some(&folder)) {
            let text = standard_text(licence, &package).with_context(|| name.to_owned())?;
            users_by_text.entry(text).or_default().push(name.into());
        }
        for file in files {
            let user = format!("{name}: {}", file.strip_prefix(&folder)?.display());
            users_by_text
                .entry(read_text(file)?)
                .or_default()
                .push(user);
        }
    }
    let builtins = sysroot.join("lib/rustlib/src/rust/library/compiler-builtins/LICENSE.txt");
    users_by_text
        .entry(read_text(builtins)?)
        .or_default()
        .push("Rust's compiler-builtins".into());

    let mut sections: Vec<_> = users_by_text
        .into_iter()
        .map(|(text, users)| (users, text))
        .collect();
    sections.sort();
    let rule = "=".repeat(78);
    for (users, text) in sections {
        writeln!(
            notices,
            "\n{rule}\n{}\n{rule}\n\n{}",
            users.join("\n"),
            text.trim_end()
        )?;
    }
    Ok(notices)
}

/// Cargo's description of each crate, other than ours, that the ROM is built from.
fn linked_packages() -> Result<Vec<Value>> {
    // Unlike `metadata`, `tree` leaves out what only macros and other members need.
    let target = "thumbv4t-none-eabi";
    let tree = format!(
        "tree --locked -p quadrille-gba --target {target} -e normal,no-proc-macro --prefix none"
    );
    let tree = output("cargo", &tree.split(' ').collect::<Vec<_>>())?;
    let linked: BTreeSet<_> = tree
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .collect();

    let metadata = output(
        "cargo",
        &[
            "metadata",
            "--locked",
            "--format-version=1",
            "--filter-platform",
            target,
        ],
    )?;
    let mut packages: Vec<Value> =
        serde_json::from_value(serde_json::from_str::<Value>(&metadata)?["packages"].take())?;
    packages.retain(|package| {
        let [name, version] =
            ["name", "version"].map(|field| package[field].as_str().unwrap_or(""));
        linked.contains(format!("{name} v{version}").as_str())
    });
    Ok(packages)
}

fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.file_type()?.is_dir() {
            files.extend(licence_files(&entry.path())?);
        } else if ["LICEN", "COPYING", "NOTICE", "OFL"]
            .iter()
            .any(|start| name.starts_with(start))
        {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// The notice of a crate that was published without its licence file.
fn standard_text(licence: &str, package: &Value) -> Result<String> {
    match licence {
        "MPL-2.0" => Ok(MPL.into()),
        "MIT" | "MIT OR Apache-2.0" => {
            let authors: Vec<String> = serde_json::from_value(package["authors"].clone())?;
            let terms = &OUR_MIT[OUR_MIT.find("Permission").context("LICENSE is not MIT's")?..];
            Ok(format!("Copyright (c) {}\n\n{terms}", authors.join(", ")))
        }
        _ => bail!("it has no licence file, and there is no text for {licence} here"),
    }
}
