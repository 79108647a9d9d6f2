# Fails a change that makes the sandbox, its image or its launch line, break sandgauge-policy.json.
name: Image gate

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write # For upload-sarif.

jobs:
  gate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build the image
        run: docker build --tag sandbox:candidate .
      - uses: OWNER/sandgauge/.github/actions/gate@TAG
        with:
          policy: sandgauge-policy.json
          launch: docker run --rm --network=none --memory 2g sandbox:candidate
          upload-sarif: true
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: sandgauge-report
          path: sandgauge-report
