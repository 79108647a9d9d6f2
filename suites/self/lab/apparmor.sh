# shellcheck shell=dash
# The first boot. lab_test.cc judges what this leaves in the current folder.

modules() { cut -d ' ' -f 1 /proc/modules | sort; }
patiently() { sandgauge "$@" --timeout 600; }

apparmor_parser --config-file /dev/null --replace \
  /usr/local/share/sandgauge/products/policies/sandgauge.apparmor

# Tracing gVisor under emulation takes over five minutes, so it has no surface axis here.
modules >modules-before
patiently run --product host --axis surface,leak --out host
patiently run --product runc --axis live --out runc
patiently run --product gvisor,bubblewrap --axis leak,stack --out others
patiently run --product host,/lab/bounded.json --axis boundary --out boundary
modules >modules-after

sandgauge accept /lab/other-host.json runc/report.json --baseline baseline.json --reason "both hosts"
patiently gate --product runc --axis live --baseline baseline.json --out gate

patiently gate --product runc,bubblewrap --axis boundary --out shipped \
  --baseline /usr/local/share/sandgauge/products/baseline.json

/sbin/modprobe -a fuse tun kvm-amd
mount -t tmpfs cgroups /sys/fs/cgroup
mkdir /sys/fs/cgroup/lab
mount -t cgroup -o none,name=lab cgroup /sys/fs/cgroup/lab
patiently run --product host --axis surface --load-modules --out open
modules >modules-loaded
