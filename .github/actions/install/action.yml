name: Install sandgauge
description: Downloads a release of sandgauge, verifies its checksum, and puts it on PATH.

inputs:
  version:
    description: The release's tag. By default, the ref after the @ in `uses`.
  from:
    description: A URL or a directory that has the archive and SHA256SUMS, in place of the release.
  sha256:
    description: The archive's checksum, in place of the one in SHA256SUMS.

runs:
  using: composite
  steps:
    - name: Install sandgauge
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        VERSION: ${{ inputs.version || github.action_ref }}
        FROM: ${{ inputs.from }}
        SHA256: ${{ inputs.sha256 }}
      run: '"$GITHUB_ACTION_PATH/install"'
