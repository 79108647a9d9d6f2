# shellcheck shell=dash
# The real envd in a real Firecracker, set up as E2B's orchestrator sets one up.

# shellcheck source=/dev/null
. /lab/real/servers.sh

# Without -isnotfc, envd would ask the orchestrator's metadata service where to send its log.
guest_root /lab/image /usr/bin/envd
guest_disk /lab/image /lab/template.ext4 '
hostname instance
ip link set lo up
ip address add 10.11.0.2/30 dev eth0
ip link set eth0 up
envd -isnotfc'
cat >/lab/next <<'EOF'
#!/bin/busybox sh
mount -t devtmpfs dev /dev
mount -t ext4 /dev/vda /mnt
exec switch_root /mnt /sbin/init
EOF
guest_initramfs /lab/initramfs /lab/next virtio_mmio virtio_blk virtio_net virtio-rng

echo 256 >/proc/sys/vm/nr_hugepages
/sbin/modprobe tun
tunctl -t tap0
ip address add 10.11.0.1/30 dev tap0
ip link set tap0 up

control_plane /lab/real/e2b-api
export E2B_API_KEY=made-up E2B_API_URL="${control_plane:?}" E2B_SANDBOX_URL=http://10.11.0.2:49983

# The boundary axes would measure this script's image and network, and not E2B's.
echo '{"name": "e2b", "extends": "e2b", "driver": {"user": "user"}}' >/lab/e2b.json
sandgauge run --jobs 1 --product /lab/e2b.json --axis surface,leak,stack --out e2b
pidof firecracker >sandboxes || true
