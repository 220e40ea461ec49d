name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Install the toolchain that rust-toolchain.toml pins
        run: rustup toolchain install
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/quadrille
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'rust-toolchain.toml', 'x') }}
      - run: ./x test
      - run: rm -f target/quadrille-*.zip && ./x dist
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: target/quadrille-*.zip
          if-no-files-found: error

  tool:
    strategy:
      matrix:
        include:
          # The oldest Linux on offer, so that the tool runs with an older C library.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-15, name: macos-arm64 }
          - { os: windows-2025, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the line ends of the art and the levels
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Install the toolchain that rust-toolchain.toml pins
        run: rustup toolchain install
      - run: cargo install --locked --path cli --root tool
      - name: Try it
        run: tool/bin/quadrille level solve levels/1-meadow.txt
      # An archive keeps the right to run, which a bare file would lose.
      - run: cp LICENSE tool/bin && tar -czf quadrille-tool-${{ matrix.name }}.tar.gz -C tool/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: tool-${{ matrix.name }}
          path: quadrille-tool-*.tar.gz
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, tool]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      # The zip is named after the version in Cargo.toml, so a tag that disagrees fails here.
      - name: Attach the zip and the tools to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" "quadrille-${GITHUB_REF_NAME#v}.zip" quadrille-tool-*.tar.gz --generate-notes
