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
patiently run --product /lab/filtered.json --axis exposure --out filtered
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

# Two jails, measured and then entered by hand. The second can make no user namespace.
/sbin/modprobe ip_tables # Nothing that a jail does loads it.
jail='bwrap --unshare-all --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --ro-bind / / --proc /proc --dev /dev --tmpfs /tmp'
# shellcheck disable=SC2086
for options in --new-session --disable-userns; do
  out=doors$options
  sandgauge run --timeout 600 --axis exposure --load-modules --name jail --out "$out" -- $jail $options sh
  $jail $options dash /lab/by-hand >"$out/by-hand"
done
