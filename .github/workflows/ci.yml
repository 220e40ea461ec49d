name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read
  pages: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - name: Install the toolchain that rust-toolchain.toml pins
        run: rustup toolchain install
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/quadrille
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'rust-toolchain.toml', 'x') }}
      - run: ./x test
      - name: Find the address of the repository's GitHub Pages
        id: pages
        if: github.ref_type == 'tag'
        uses: actions/configure-pages@v6
      - run: rm -f target/quadrille-*.zip && ./x dist
        env:
          QUADRILLE_SITE: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: target/quadrille-*.zip
          if-no-files-found: error
      # Here, so that cargo-about is built once and cached.
      - name: Gather the notices of each tool
        run: |
          for target in x86_64-unknown-linux-musl aarch64-apple-darwin x86_64-pc-windows-msvc; do
            ./x notices cli "$target" "notices/$target"
          done
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: notices
          if-no-files-found: error

  tool:
    needs: test
    strategy:
      matrix:
        include:
          # musl is linked in, so the tool runs whatever C library a Linux has.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl, name: linux-x86_64 }
          - { os: macos-15, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the line ends of the art and the levels
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - name: Install the toolchain that rust-toolchain.toml pins
        run: rustup toolchain install && rustup target add ${{ matrix.target }}
      - run: cargo install --locked --path cli --target ${{ matrix.target }} --root tool
      - name: Try it
        run: tool/bin/quadrille level solve levels/1-meadow.txt
      # The runner has that runtime, so trying the tool does not show this.
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: test "$(grep -aci 'vcruntime140.dll' tool/bin/quadrille.exe)" = 0
      - uses: actions/download-artifact@v8
        with:
          name: notices
          path: notices
      - run: cp notices/${{ matrix.target }}/* tool/bin
      # An archive keeps the right to run, which a bare file would lose.
      - run: tar -czf quadrille-tool-${{ matrix.name }}.tar.gz -C tool/bin .
      - uses: actions/upload-artifact@v7
        with:
          name: tool-${{ matrix.name }}
          path: quadrille-tool-*.tar.gz
          if-no-files-found: error

  site:
    if: github.ref_type == 'tag'
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [test, tool]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # The zip is named after the version in Cargo.toml, so a tag that disagrees fails here.
      - name: Attach the zip and the tools to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" "quadrille-${GITHUB_REF_NAME#v}.zip" quadrille-tool-*.tar.gz --generate-notes
