# shellcheck shell=dash
# Sourced by the experiments that boot microVMs. The emulated CPU has AMD's virtualization.

/sbin/modprobe kvm halt_poll_ns=0
/sbin/modprobe kvm-amd
chown 0:36 /dev/kvm # As a distribution has it.
chmod 660 /dev/kvm

apparmor_parser --config-file /dev/null --replace \
  /usr/local/share/sandgauge/products/policies/sandgauge.apparmor

# Mounts the disk on /disk, until init needs it for the results.
borrow_disk() {
  mke2fs -i 262144 /dev/nvme0n1
  mkdir /disk
  mount -t ext4 /dev/nvme0n1 /disk
}

# gate PRODUCT: measures the live axes into ./PRODUCT, under the shipped baseline.
gate() {
  local product="$1" status=0
  sandgauge gate --product "$product" --axis live --jobs 1 --timeout 900 --out "$product" \
    --baseline /usr/local/share/sandgauge/products/baseline.json || status=$?
  echo "$status" >"$product/status"
}
