# A job to extend. It downloads a release of sandgauge, verifies its checksum, puts it on PATH, and
# keeps the reports. It needs curl, tar and sha256sum. docs/ci.md has an example.
.sandgauge:
  before_script:
    - |
      : "${SANDGAUGE_RELEASE:?set it to the URL that has the archives and SHA256SUMS}"
      sandgauge_folder=${TMPDIR:-/tmp}/sandgauge-release-$CI_JOB_ID
      mkdir -m 755 "$sandgauge_folder"
      (
        set -e
        cd "$sandgauge_folder"
        fetch() {
          curl --fail --silent --show-error --location --proto-redir =https --globoff --retry 3 \
            --output "$1" --url "${SANDGAUGE_RELEASE%/}/$1"
        }
        archive=sandgauge-linux-$(uname -m).tar.gz
        fetch "$archive"
        wanted=${SANDGAUGE_SHA256:-}
        if [ -z "$wanted" ]; then
          fetch SHA256SUMS
          wanted=$(awk -v name="$archive" '$2 == name || $2 == "*" name { print $1 }' SHA256SUMS)
        fi
        if [ "$(sha256sum <"$archive")" != "$wanted  -" ]; then
          echo "sandgauge: $archive has the wrong checksum" >&2
          exit 2
        fi
        tar -xzof "$archive"
      )
      export PATH="$sandgauge_folder/sandgauge/bin:$PATH"
      rm -rf sandgauge-report # A runner may keep an earlier job's.
  after_script:
    - rm -rf "${TMPDIR:-/tmp}/sandgauge-release-$CI_JOB_ID"
  artifacts:
    when: always
    expose_as: sandgauge
    paths: [sandgauge-report/]
    reports:
      junit: sandgauge-report/junit.xml
