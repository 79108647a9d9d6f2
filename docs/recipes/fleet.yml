# Measures one product on each kind of host, and merges the results into one report.
name: Fleet

on:
  schedule:
    - cron: "43 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

# If your copy of sandgauge is private, store a token that can read it as the secret SANDGAUGE_TOKEN.
env:
  SANDGAUGE_REPOSITORY: OWNER/sandgauge # Your copy of sandgauge.
  SANDGAUGE_REF: COMMIT # The commit to build.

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
      - uses: actions/checkout@v4
        with:
          repository: ${{ env.SANDGAUGE_REPOSITORY }}
          ref: ${{ env.SANDGAUGE_REF }}
          token: ${{ secrets.SANDGAUGE_TOKEN || github.token }}
          path: sandgauge
          persist-credentials: false
      - name: Build sandgauge
        run: sandgauge/scripts/setup
      - name: Measure
        run: sudo sandgauge/build/sandgauge run --product docker --label "$LABEL"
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
      - uses: actions/checkout@v4
        with:
          repository: ${{ env.SANDGAUGE_REPOSITORY }}
          ref: ${{ env.SANDGAUGE_REF }}
          token: ${{ secrets.SANDGAUGE_TOKEN || github.token }}
          path: sandgauge
          persist-credentials: false
      - name: Build sandgauge
        run: sandgauge/scripts/setup
      - uses: actions/download-artifact@v4
        with:
          pattern: junit-*
          path: results
      - name: Merge
        run: find results -name junit.xml -exec sandgauge/build/sandgauge report --out fleet-report {} +
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: fleet-report
          path: fleet-report
