# Builds the archives for a tag such as v0.3.0, and attaches them to its release. See docs/install.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build for x86-64
        run: scripts/setup
      - name: Check that the tag is the program's version
        run: test "$(build/sandgauge --version)" = "sandgauge ${GITHUB_REF_NAME#v}"
      - name: Build for arm64
        run: |
          apt-get install --yes --no-install-recommends g++-aarch64-linux-gnu
          scripts/cross
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Attach the files to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See docs/changelog.md." \
            sandgauge-linux-*.tar.gz SHA256SUMS
