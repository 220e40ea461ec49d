//! The licence notices of everything that is linked into a program.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{output, read, read_text};

/// Writes our licence into `folder`, with the notices of the crate at `source`
/// when it is built for `target`. Returns the files' names.
pub fn write(source: &str, target: &str, folder: &Path) -> Result<[&'static str; 3]> {
    let sysroot = output("rustc", &["--print", "sysroot"])?;
    let sysroot = Path::new(sysroot.trim());

    // The toolchain links these, so Cargo does not know of them.
    let builtins = sysroot.join("lib/rustlib/src/rust/library/compiler-builtins/LICENSE.txt");
    let mut others = vec![("Rust's compiler-builtins", read_text(builtins)?)];
    if target.ends_with("-musl") {
        others.push(("musl", read_text("tools/release/licences/musl.txt")?));
    }
    let mut notices = of_crates(source, target)?;
    let rule = "=".repeat(78);
    for (name, text) in others {
        write!(notices, "{rule}\n{name}\n{rule}\n\n{text}\n")?;
    }

    let rust = read(sysroot.join("share/doc/rust/COPYRIGHT-library.html"))?;
    let files = [
        ("LICENSE.txt", read("LICENSE")?),
        ("NOTICES.txt", notices.into()),
        ("NOTICES-rust.html", rust),
    ];
    fs::create_dir_all(folder)?;
    for (name, contents) in &files {
        crate::write(&folder.join(name), contents)?;
    }
    Ok(files.map(|(name, _)| name))
}

fn of_crates(source: &str, target: &str) -> Result<String> {
    // cargo-about stays offline, so that the same sources always give the same notices.
    output("cargo", &["fetch", "--locked", "--quiet"])?;
    let about = Command::new("cargo-about")
        .args(["generate", "--frozen", "--fail", "--target", target])
        .args(["--manifest-path", &format!("{source}/Cargo.toml")])
        .args([
            "--config",
            "tools/release/about.toml",
            "tools/release/about.hbs",
        ])
        .output()
        .context("cannot run cargo-about")?;
    // If a file that about.toml names has changed, it only warns, and leaves the notice out.
    let log = String::from_utf8_lossy(&about.stderr);
    ensure!(
        about.status.success() && !log.contains("WARN"),
        "cargo-about could not gather every notice:\n{log}"
    );
    Ok(String::from_utf8(about.stdout)?)
}
