name: sandgauge gate
description: Fails the job if a sandbox breaks its policy or regresses from its baseline.

inputs:
  launch:
    description: The line that starts the sandbox. Quotes, $PWD and $HOME work; no shell reads it.
  policy:
    description: A policy file or a preset.
  baseline:
    description: A baseline file.
  args:
    description: More options of `sandgauge gate`, read like `launch`.
  working-directory:
    description: Where to run it. The other paths start there.
    default: .
  out:
    description: Where the reports go.
    default: sandgauge-report
  sudo:
    description: Whether to run it as root, which most live checks need.
    default: "true"
  upload-sarif:
    description: "Whether to upload the results to code scanning. That needs `security-events: write`."
    default: "false"
  category:
    description: Keeps this upload apart from those of the repository's other gates.
    default: sandgauge
  version:
    description: The release's tag. By default, the ref after the @ in `uses`.
  from:
    description: A URL or a directory that has the archive and SHA256SUMS, in place of the release.
  sha256:
    description: The archive's checksum, in place of the one in SHA256SUMS.

outputs:
  status:
    description: The gate's exit status, from 0 to 3.
    value: ${{ steps.gate.outputs.status }}
  sarif:
    description: The path of report.sarif. Empty if this run wrote none.
    value: ${{ steps.gate.outputs.sarif }}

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
      run: '"$GITHUB_ACTION_PATH/../install/install"'
    - name: Gate
      id: gate
      shell: bash
      env:
        GATE_LAUNCH: ${{ inputs.launch }}
        GATE_POLICY: ${{ inputs.policy }}
        GATE_BASELINE: ${{ inputs.baseline }}
        GATE_ARGS: ${{ inputs.args }}
        GATE_DIRECTORY: ${{ inputs.working-directory }}
        GATE_OUT: ${{ inputs.out }}
        GATE_SUDO: ${{ inputs.sudo }}
        GATE_UPLOAD: ${{ inputs.upload-sarif }}
      run: '"$GITHUB_ACTION_PATH/gate"'
    - name: Upload to code scanning
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.gate.outputs.sarif != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.gate.outputs.sarif }}
        category: ${{ inputs.category }}
