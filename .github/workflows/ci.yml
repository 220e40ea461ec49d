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

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      # The zip is named after the version in Cargo.toml, so a tag that disagrees fails here.
      - name: Attach the zip to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" "quadrille-${GITHUB_REF_NAME#v}.zip" --generate-notes
