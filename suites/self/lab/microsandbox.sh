# shellcheck shell=dash
# microsandbox_test.cc judges what this leaves in the current folder.

# shellcheck source=/dev/null
. /lab/kvm.sh

borrow_disk # msb needs extended attributes, which a tmpfs lacks.
mkdir -m 1777 /disk/tmp
export TMPDIR=/disk/tmp MSB_HOME=/disk/msb

gate microsandbox
sandgauge run --product /lab/online.json --axis network --timeout 900 --out online
msb list --format json >sandboxes
