# Measures one product on each kind of host, and merges the results into one report.
name: Fleet

on:
  schedule:
    - cron: "43 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  measure:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { label: noble, runner: ubuntu-24.04 }
          - { label: production, runner: self-hosted }
    runs-on: ${{ matrix.runner }}
    env:
      LABEL: ${{ matrix.label }}
    steps:
      - uses: OWNER/sandgauge/.github/actions/install@TAG
      - name: Measure
        run: sudo "$(command -v sandgauge)" run --product docker --label "$LABEL"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: junit-${{ matrix.label }}
          path: sandgauge-report/junit.xml
          if-no-files-found: error

  merge:
    needs: measure
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: OWNER/sandgauge/.github/actions/install@TAG
      - uses: actions/download-artifact@v4
        with:
          pattern: junit-*
          path: results
      - name: Merge
        run: find results -name junit.xml -exec sandgauge report --out fleet-report {} +
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: fleet-report
          path: fleet-report
