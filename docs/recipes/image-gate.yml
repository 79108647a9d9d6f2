# Fails a change that makes the sandbox, its image or its launch line, worse than sandgauge-baseline.json allows.
name: Image gate

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

# If your copy of sandgauge is private, store a token that can read it as the secret SANDGAUGE_TOKEN.
env:
  SANDGAUGE_REPOSITORY: OWNER/sandgauge # Your copy of sandgauge.
  SANDGAUGE_REF: COMMIT # The commit to build.

jobs:
  gate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build the image
        run: docker build --tag sandbox:candidate .
      - uses: actions/checkout@v4
        with:
          repository: ${{ env.SANDGAUGE_REPOSITORY }}
          ref: ${{ env.SANDGAUGE_REF }}
          token: ${{ secrets.SANDGAUGE_TOKEN || github.token }}
          path: sandgauge
          persist-credentials: false
      - name: Build sandgauge
        run: sandgauge/scripts/setup
      # sudo would drop the two variables that bring the annotations and the job summary.
      - name: Gate
        run: >-
          sudo --preserve-env=GITHUB_ACTIONS,GITHUB_STEP_SUMMARY sandgauge/build/sandgauge gate
          --axis live --baseline sandgauge-baseline.json --strict
          -- docker run --rm --network=none --memory 2g sandbox:candidate
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: sandgauge-report
          path: sandgauge-report
