# shellcheck shell=dash
# The real Arrakis server on a real Cloud Hypervisor, with its own agents in the guest.

# shellcheck source=/dev/null
. /lab/real/servers.sh

guest_root /lab/image /usr/bin/arrakis-guestinit /usr/bin/arrakis-cmdserver
ln -s /bin/busybox /lab/image/usr/bin/ip
guest_disk /lab/image /lab/rootfs.ext4 'arrakis-guestinit; arrakis-cmdserver'
guest_initramfs /lab/initramfs /usr/bin/arrakis-init.sh virtio_pci virtio_blk virtio_net overlay

# Its shipped settings, but for the paths, the address and the forwarded ports.
cat >/lab/config.yaml <<'EOF'
hostservices:
  restserver:
    { host: 127.0.0.1, port: "7000", state_dir: /lab/vm-state,
      bridge_name: br0, bridge_ip: 10.20.1.1/24, bridge_subnet: 10.20.1.0/24,
      chv_bin: /usr/bin/cloud-hypervisor, kernel: /lab/vmlinux, rootfs: /lab/rootfs.ext4,
      initramfs: /lab/initramfs, stateful_size_in_mb: "2048", guest_mem_percentage: "30" }
EOF
/sbin/modprobe tun
arrakis-restserver --config /lab/config.yaml >/dev/console 2>&1 &
export ARRAKIS_URL=http://127.0.0.1:7000
await $ARRAKIS_URL

sandgauge run --jobs 1 --product arrakis --axis live --out arrakis
pidof cloud-hypervisor >sandboxes || true
curl -sS -X DELETE -w '%{http_code}' $ARRAKIS_URL/v1/vms/absent >unknown
