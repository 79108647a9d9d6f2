# shellcheck shell=dash source=/dev/null
. /lab/kvm.sh

SANDGAUGE_KERNEL=/lab/vmlinux gate firecracker
