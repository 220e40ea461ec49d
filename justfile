# Run these as `./x RECIPE`, which installs `just` and puts the tools on the PATH.

set positional-arguments
set shell := ["bash", "-euo", "pipefail", "-c"]

# The recipes and the emulator tests look for what was built here.
export CARGO_TARGET_DIR := justfile_directory() / "target"

gba := "--locked -p quadrille-gba --target thumbv4t-none-eabi -Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem"
wasm := "--locked -p quadrille-web --profile wasm --target wasm32-unknown-unknown -Zbuild-std=std,panic_abort"
tsx := "web/node_modules/.bin/tsx"
# Cargo builds a crate again for each set of features, so lints and tests all choose the same crates.
host := "--locked --workspace --exclude quadrille-gba --exclude quadrille-web"
tests := "cargo test " + host
# Not `--bins`: the desktop tool has the core's name, and its pages would overwrite the core's.
documented := "--bin bench --bin emulate --bin film --bin picture --bin route --bin quadrille-release"
proofs := "-- --ignored campaign:: true_hints:: swap::built_in:: expedition:: day_tests::"
emulator := "cargo run --quiet -p quadrille-emulator --bin"

_list:
    @just --list --unsorted --list-heading $'Usage: ./x RECIPE\n'

@_need +tools:
    ./x --need "$@"

# Build the ROM and open it in mGBA; with no display, save a screenshot
play: release-rom
    #!/usr/bin/env bash
    set -euo pipefail
    # mGBA keeps a save beside its ROM, and `cargo clean` empties target/. So the
    # ROM is played from the user's data folder.
    install_in() {
        mkdir -p "$1"
        rom=$1/quadrille.gba
        # A rename, since an mGBA that is still open reads the old file as it goes.
        cp target/quadrille.gba "$rom.new" && mv "$rom.new" "$rom"
        echo "Save: $1/quadrille.sav"
    }
    if [ "$(uname)" = Darwin ]; then
        install_in "$HOME/Library/Application Support/Quadrille"
        open -a mGBA "$rom" || { echo "x: please install mGBA" >&2; exit 1; }
    elif [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ]; then
        ./x --need mgba
        # mGBA keeps time by its sound, and with nowhere to play it shows only black.
        if [ ! -d /dev/snd ] && [ -z "${PULSE_SERVER-}" ] && [ ! -d "${XDG_RUNTIME_DIR-}/pulse" ]; then
            export SDL_AUDIODRIVER=${SDL_AUDIODRIVER:-dummy}
        fi
        install_in "${XDG_DATA_HOME:-$HOME/.local/share}/quadrille"
        echo "Keys: arrows, X = A, Z = B, A = L, S = R, Enter = Start, Backspace = Select"
        exec "$(command -v mgba-qt || command -v mgba)" -4 "$rom"
    else
        ./x --need libmgba
        echo "There is no display, so the ROM runs for two seconds without one."
        echo 120 | {{ emulator }} emulate -- - --shot target/quadrille.png >/dev/null
        echo "ROM:        $PWD/target/quadrille.gba"
        echo "Screenshot: $PWD/target/quadrille.png"
    fi

# Write target/quadrille.gba, quickly after a small change
rom: (_cartridge "quadrille" "quadrille-gba" "--bins" "rom-quick")

# Write target/quadrille.gba as it is tested, measured and released
release-rom: (_cartridge "quadrille" "quadrille-gba" "--bins")

# Write target/jukebox.gba, which plays every tune and sound
jukebox: (_cartridge "jukebox" "examples/jukebox" "--example=jukebox")

# Write target/faults.gba, which panics on request, for the tests
_faults: (_cartridge "faults" "examples/faults" "--example=faults")

_cartridge name elf selection profile="rom": (_need "agb-gbafix")
    @just _cross build {{ gba }} --profile {{ profile }} {{ selection }}
    @cp target/thumbv4t-none-eabi/{{ profile }}/{{ elf }} target/{{ name }}.elf
    @# An EverDrive gives SRAM to a game whose code starts with 2.
    @agb-gbafix target/{{ name }}.elf --title {{ uppercase(name) }} --gamecode 2QDR --output target/{{ name }}.gba
    @echo "Wrote target/{{ name }}.gba" >&2

# Runs Cargo for the console or the browser. Building and linting have the same flags, so they share what they can.
_cross command *arguments: (_need "cc" "rust-src")
    #!/usr/bin/env bash
    set -euo pipefail
    # Either would replace the flags in .cargo/config.toml, without which the ROM does not link.
    unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
    # Panic messages name source files. Renaming their folders keeps this machine out of a build.
    cargo fetch --locked --quiet --target host-tuple
    flags="\"--remap-path-prefix=$PWD=quadrille\""
    for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
        flags+=",\"--remap-path-prefix=$registry=crates\""
    done
    flags+=",\"--remap-path-prefix=$(rustc --print sysroot)/lib/rustlib/src/rust=rust\""
    # Building the standard library is unstable, hence RUSTC_BOOTSTRAP on a pinned toolchain.
    RUSTC_BOOTSTRAP=1 cargo "$1" --config "target.thumbv4t-none-eabi.rustflags=[$flags]" \
        --config "target.wasm32-unknown-unknown.rustflags=[$flags]" "${@:2}"

# Write the web page, a static site, to target/web/
web: _remove-site (notices "web" "wasm32-unknown-unknown" "target/web/notices/page") (notices "gba" "thumbv4t-none-eabi" "target/web/notices/rom") (_site "target/web")

# Whatever is in the folder is published, and cached by every visitor.
_remove-site:
    @rm -rf target/web

# Build the web page and serve it on localhost
serve port="8000": web
    @{{ tsx }} web/tools/serve.ts "$1"

# All of the site but its notices, whose tool takes minutes to install
_site folder: release-rom (_need "npm-packages")
    just _cross build {{ wasm }} --message-format json-render-diagnostics | {{ tsx }} web/tools/build.ts {{ folder }}
    @echo "Wrote {{ folder }}/index.html" >&2

# Build the desktop tool, target/release/quadrille
cli: (_need "cc")
    cargo build --locked --release -p quadrille-cli

# Write the release zip under target/
dist: web (_need "zip")
    cargo run --locked --quiet -p quadrille-release

# Write the licence notices of a crate, such as cli, for a target into a folder
notices crate target folder: (_need "cc" "rust-src" "cargo-about")
    @cargo run --locked --quiet -p quadrille-release -- "$@"

# Check everything: format, lints, host tests, the campaign's pars, emulator and browser tests
test: (_need "cc" "rustfmt" "clippy" "shellcheck" "actionlint" "rust-src" "agb-gbafix" "libmgba" "npm-packages" "chromium" "zbarimg") _lint_and_build && test-web
    {{ tests }}
    {{ tests }} --lib --test tool {{ proofs }}

# Each waits on one core for much of its time, so they run together.
[parallel]
_lint_and_build: _for_the_host _for_the_players

_for_the_host: _lint-host
    {{ tests }} --no-run

_for_the_players: _lint-rom release-rom jukebox _faults _lint-web (_site "target/web-test")

# Check formatting, lints and documentation
lint: _lint-host _lint-rom _lint-web

_lint-host: (_need "cc" "rustfmt" "clippy" "shellcheck" "actionlint" "libmgba")
    cargo fmt --all --check
    shellcheck x .ci/run
    actionlint
    cargo clippy {{ host }} --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc {{ host }} --lib --examples {{ documented }} --no-deps --document-private-items

_lint-rom: (_need "clippy")
    just _cross clippy {{ gba }} --profile rom --lib --bins --examples -- -D warnings

_lint-web: (_need "clippy" "npm-packages")
    just _cross clippy {{ wasm }} -- -D warnings
    npm --prefix web run --silent lint

# Run the tests that need only Rust
test-host *filter: (_need "cc")
    cargo test --locked "$@"

# Run the tests that play the ROM on libmgba
test-rom *filter: release-rom jukebox _faults (_need "libmgba")
    cargo test --locked -p quadrille-emulator "$@"

# Run the tests that play the web page in Chromium, or those whose names match
test-web pattern=".": (_site "target/web-test") (_need "libmgba" "chromium" "zbarimg")
    {{ tests }} --no-run --quiet
    {{ tsx }} --test-reporter spec --test-name-pattern "$1" web/tests/index.ts

# Prove every built-in level, board and puzzle, and ten years of the calendar
prove: (_need "cc")
    cargo test --locked --lib --test tool {{ proofs }}

# Search for the quickest route through the named stages of Snake, or through all
route *stages: (_need "cc")
    @cargo run --locked --quiet --release -p quadrille-assets --bin route -- "$@"

# Play a key script on the ROM, for its trace, load, screenshots or profile (try --help)
emulate *arguments: release-rom (_need "libmgba")
    @{{ emulator }} emulate -- "$@"

# Print every figure that the docs quote, or only the named sections
bench *sections: release-rom jukebox cli (_need "libmgba" "sgt-mines")
    @{{ emulator }} bench -- "$@"

_bench-web: (_site "target/web-test") (_need "chromium")
    @{{ tsx }} web/tools/bench.ts

# Play a little in a second emulator, and check that the save survives a restart
mednafen: release-rom (_need "libmgba" "mednafen" "xvfb" "xdotool")
    xvfb-run --auto-servernum cargo test -p quadrille-emulator --test rom mednafen:: -- --ignored

# Drive the whole app on the host with ten million frames of random presses
soak: (_need "cc")
    cargo test -p quadrille --lib soak -- --ignored

# Fuzz the readers of users' files, each for this long
fuzz seconds="60" *targets: (_need "cc" "c++" "cargo-fuzz")
    #!/usr/bin/env bash
    set -euo pipefail
    mkdir -p tools/fuzz/corpus/{level_file,mines_board,mines_puzzle,swap_board}
    printf '%s\n' '....*' .x... ..... '*....' '..*..' > tools/fuzz/corpus/mines_board/small
    cp levels/*.txt tools/fuzz/corpus/level_file
    cp levels/expedition/*.txt tools/fuzz/corpus/mines_puzzle
    cp levels/swap/*.txt tools/fuzz/corpus/swap_board
    for target in {{ if targets == "" { "$(cargo fuzz list --fuzz-dir tools/fuzz)" } else { targets } }}; do
        # The core has no unsafe code for a sanitizer to check, and without one stable Rust will do.
        cargo fuzz run --fuzz-dir tools/fuzz --features libfuzzer --sanitizer none --codegen-units 16 "$target" -- \
            -max_total_time={{ seconds }} -max_len=2048 -timeout=10 -verbosity=0 -print_final_stats=1 -print_funcs=0
    done

# Let the bots rewrite the key scripts in tests/scripts
scripts: (_need "cc")
    QUADRILLE_RENEW=1 cargo test -p quadrille --lib

# Renew the golden screenshots and the pictures in the docs
pictures: (_site "target/web-test") (_need "libmgba" "chromium")
    QUADRILLE_RENEW=1 cargo test -p quadrille-emulator --test rom pictures::
    {{ emulator }} bench -- picture
    cp target/load.png docs/pictures/load.png
    {{ tsx }} web/tools/picture.ts
    {{ emulator }} film

# Renew only the animation at the top of the README
film: release-rom (_need "libmgba")
    @{{ emulator }} film

# Write a picture of gfx/ as a PNG to edit, by default target/NAME.png
export-picture name *file: (_need "cc")
    @cargo run --locked --quiet -p quadrille-assets --bin picture -- export "$@"

# Redraw a picture of gfx/ from a PNG
import-picture name file: (_need "cc")
    @cargo run --locked --quiet -p quadrille-assets --bin picture -- import "$@"
