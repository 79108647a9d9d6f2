# For a product's own repository: shows what a pull request's change of engine pin opens and closes,
# and fails if anything gets worse. It starts no sandbox.
name: Pin bump

on: pull_request

permissions:
  contents: read

env:
  PRODUCT: e2b # A shipped product, or the path of a product file that has a pin.

jobs:
  diff:
    runs-on: ubuntu-24.04
    steps:
      # The age of a pin comes from its history, so neither checkout may be shallow.
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          path: head
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/sandgauge/.github/actions/install@TAG
      # Both runs use the same date. Only the comparison writes to the job summary.
      - name: Judge both pins
        run: |
          today=$(date -u +%F)
          for side in base head; do
            env -u GITHUB_ACTIONS -u GITHUB_STEP_SUMMARY sandgauge run \
              --product "$PRODUCT" --checkout "$side" --as-of "$today" --out "reports/$side"
          done
      - name: Compare them
        shell: bash # Sets pipefail, so that tee does not hide the exit status.
        run: |
          env -u GITHUB_STEP_SUMMARY sandgauge diff --strict \
            reports/base/report.json reports/head/report.json | tee -a "$GITHUB_STEP_SUMMARY"
