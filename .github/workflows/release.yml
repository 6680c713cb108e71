name: Check and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

env:
  XDG_CACHE_HOME: /cache

# Each job runs in Debian 12, as the pinned libraries come from Debian's sources.
jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2 # through which ./run gets Emscripten
      - run: .ci/run

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        system: [linux, windows, web]
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - if: matrix.system == 'web'
        uses: mamba-org/setup-micromamba@v2
      - run: ./run package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          if-no-files-found: error
          path: build/ironbearing-*-${{ matrix.system }}.*
      # The LGPL asks that FriBidi's source be offered wherever the packages are.
      - if: matrix.system == 'linux'
        uses: actions/upload-artifact@v4
        with:
          name: package-fribidi-source
          if-no-files-found: error
          path: /cache/ironbearing/sources/fribidi_*
      - if: matrix.system == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  release:
    needs: [check, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: [check, package]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
