//! Compiles the C shim and links libmgba.

fn main() {
    println!("cargo::rerun-if-changed=src/shim.c");
    cc::Build::new()
        .file("src/shim.c")
        .opt_level(2)
        .compile("shim");
    println!("cargo::rustc-link-lib=mgba");
}
