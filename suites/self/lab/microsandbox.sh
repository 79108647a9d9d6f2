# shellcheck shell=dash
# microsandbox_test.cc judges what this leaves in the current folder.

# shellcheck source=/dev/null
. /lab/kvm.sh

borrow_disk # msb needs extended attributes, which a tmpfs lacks.
mkdir -m 1777 /disk/tmp
export TMPDIR=/disk/tmp MSB_HOME=/disk/msb

set +x
dump() { for p in $(pidof msb); do for t in /proc/$p/task/*; do read c <$t/comm; read s r <$t/syscall; read w <$t/wchan || true; echo $p $c $s $w $(grep ^vol $t/status); done; done; }
(set +e; until pidof strace; do sleep 2; done; while sleep 15; do echo "== $(cut -d' ' -f1 /proc/uptime) strace $(pidof strace)"; dump; tail -n 4 $MSB_HOME/sandboxes/*/logs/*; done ) &
sandgauge run --product microsandbox --axis surface --jobs 1 --timeout 200 --out microsandbox
