# For .gitlab-ci.yml: fails a change that makes the sandbox break sandgauge-policy.json.
include:
  - local: .gitlab/sandgauge.yml # Copy it from sandgauge.

sandbox:
  extends: .sandgauge
  tags: [shell] # A runner on the same machine as the engine.
  variables:
    SANDGAUGE_RELEASE: URL # That has the release's archives and SHA256SUMS.
  script:
    - docker build --tag sandbox:candidate .
    - >-
      sudo --preserve-env "$(command -v sandgauge)" gate --policy sandgauge-policy.json
      -- docker run --rm --network=none --memory 2g sandbox:candidate
