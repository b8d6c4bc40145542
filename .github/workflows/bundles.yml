# Builds a bundle for each system. It is checked with actionlint, and has not been run on GitHub.
name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems at least as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install ".[bundle]"
      - run: python client/bundle/build.py dist
      - uses: actions/upload-artifact@v4
        with:
          name: tablee-${{ runner.os }}
          path: dist/*.zip
