# shellcheck shell=bash
# require WHAT COMMAND...: as SANDGAUGE_REQUIRE does, a skip unless COMMAND succeeds, but in CI a failure.
require() {
  "${@:2}" >/dev/null && return
  echo "this test needs $1"
  [[ ${CI:-} == true ]] && exit 1 || exit 77
}
