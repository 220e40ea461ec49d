#!/usr/bin/env bash
# The way in: `./x RECIPE` runs a recipe of the justfile, and `./x` lists them.
#
# Recipes call back as `./x --need TOOL...`, which installs each tool that is
# missing. Whatever is not a system package goes into one cache per user.
set -euo pipefail

cd "$(dirname "$0")"
tools=${XDG_CACHE_HOME:-$HOME/.cache}/quadrille
# Debian keeps emulators in /usr/games, which is not on everyone's PATH.
export PATH=$tools/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:/usr/games

say() { echo "x: $*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }

# from_system PACKAGE...: Debian's names, which only apt knows how to install.
from_system() {
    has apt-get || fail "please install what Debian calls: $* (see docs/building.md)"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if [ "$(id -u)" != 0 ]; then
        has sudo || fail "please run as root: apt-get install $*"
        apt=(sudo "${apt[@]}")
    fi
    say "installing $* with apt-get"
    "${apt[@]}" update >&2 || say "could not refresh every package list; trying anyway"
    "${apt[@]}" install -y --no-install-recommends "$@" >&2
}

# from_cargo CRATE VERSION [OPTION...]: unoptimised, since building takes longer than any run.
from_cargo() {
    say "installing $1 $2 into $tools with cargo"
    cargo install --quiet --locked --debug --root "$tools" "$1@$2" "${@:3}"
}

# from_conda PACKAGE VERSION: unpacks a ready-built package into $tools/PACKAGE-VERSION.
from_conda() {
    has micromamba || return 1
    say "installing $1 $2 into $tools with micromamba"
    micromamba create --quiet --yes --no-deps --prefix "$tools/$1-$2" \
        --channel conda-forge "$1=$2" >&2
}

# program_from_conda PACKAGE VERSION: puts its program on the PATH, if it runs here.
program_from_conda() {
    from_conda "$1" "$2" && "$tools/$1-$2/bin/$1" --version >/dev/null || return 1
    mkdir -p "$tools/bin"
    ln -sf "$tools/$1-$2/bin/$1" "$tools/bin/$1"
}

install_just() {
    local version=1.48.1
    program_from_conda just $version && return
    need cc
    from_cargo just $version
}

install_actionlint() {
    program_from_conda actionlint 1.7.12 && return
    has go || from_system golang-go
    # An older release, which the Go of Debian 12 can build.
    say "installing actionlint 1.7.7 into $tools with go"
    GOBIN=$tools/bin CGO_ENABLED=0 go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
}

has_node() { has npm && node --eval 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; }

install_node() {
    if has micromamba; then
        say "installing Node.js 22 into $tools with micromamba"
        micromamba create --quiet --yes --prefix "$tools/nodejs" --channel conda-forge nodejs=22 >&2
        mkdir -p "$tools/bin"
        ln -sf "$tools"/nodejs/bin/{node,npm} "$tools/bin"
    else
        from_system nodejs npm
    fi
    hash -r
    has_node || fail "please install Node.js 20 or later, with npm"
}

need_npm_packages() {
    has_node || install_node
    [ web/node_modules/.package-lock.json -nt web/package-lock.json ] && return
    say "installing the packages of web/package-lock.json with npm"
    npm ci --prefix web --ignore-scripts --no-audit --no-fund >&2
}

has_chromium() { [ -n "${CHROMIUM-}" ] || has chromium || has chromium-browser || has google-chrome; }

# The GBA has no ready-built standard library, so the ROM is built with its source.
need_rust_src() {
    local source version copy
    source=$(rustc --print sysroot)/lib/rustlib/src
    [ -f "$source/rust/library/Cargo.toml" ] && return
    # A link whose target has gone would be in the way of either installer.
    [ -L "$source" ] && rm "$source"

    version=$(rustc --version | cut -d' ' -f2)
    copy=$tools/rust-src-$version/lib/rustlib/src
    if [ ! -f "$copy/rust/library/Cargo.toml" ]; then
        say "installing the standard library's source with rustup"
        rustup component add rust-src >&2 && [ -d "$source/rust/library" ] && return
        from_conda rust-src "$version" ||
            fail "please install Rust's rust-src component (see docs/building.md)"
    fi
    say "linking $source to $copy"
    rmdir "$source" 2>/dev/null || true
    ln -sn "$copy" "$source" || fail "cannot write to the toolchain's folder"
}

need() {
    local tool
    for tool in "$@"; do
        case $tool in
        just) has just || install_just ;;
        rust-src) need_rust_src ;;
        rustfmt) cargo fmt --version &>/dev/null || rustup component add rustfmt ;;
        clippy) cargo clippy --version &>/dev/null || rustup component add clippy ;;
        agb-gbafix) has agb-gbafix || from_cargo agb-gbafix 0.25.0 ;;
        actionlint) has actionlint || install_actionlint ;;
        cargo-about) has cargo-about || from_cargo cargo-about 0.9.3 --features cli ;;
        cargo-fuzz) has cargo-fuzz || from_cargo cargo-fuzz 0.13.1 ;;
        cc | c++) has "$tool" || from_system build-essential ;;
        mgba) has mgba-qt || has mgba || from_system mgba-sdl ;;
        sgt-mines) has sgt-mines || from_system sgt-puzzles ;;
        libmgba) cc -E - <<<'#include <mgba/flags.h>' &>/dev/null || from_system libmgba-dev ;;
        npm-packages) need_npm_packages ;;
        chromium) has_chromium || from_system chromium ;;
        zbarimg) has zbarimg || from_system zbar-tools ;;
        xvfb) has xvfb-run || from_system xvfb xauth ;;
        *) has "$tool" || from_system "$tool" ;;
        esac
    done
}

has cargo || fail "please install Rust with rustup first"
if [ "${1-}" = --need ]; then
    need "${@:2}"
else
    need just
    exec just "$@"
fi
