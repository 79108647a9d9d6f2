# Fetches new advisories and releases each night, and fails if the pin in use has become worse than
# sandgauge-desk-baseline.json allows.
name: Nightly evidence

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  PRODUCT: runc
  ENGINE: runc
  ENGINE_VERSION: 1.4.1 # What production runs, which is not what this runner has.

jobs:
  desk:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: OWNER/sandgauge/.github/actions/install@TAG
      - name: Refresh the evidence
        run: sandgauge evidence update --engine "$ENGINE" --evidence evidence
      - name: Gate
        run: >-
          sandgauge gate --product "$PRODUCT" --engine-version "$ENGINE_VERSION"
          --axis desk --evidence evidence --max-evidence-age 7
          --baseline sandgauge-desk-baseline.json --strict
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: sandgauge-report
          path: sandgauge-report
