# shellcheck shell=dash
# Daytona's real runner, which puts its real daemon into a container of Docker's.

# shellcheck source=/dev/null
. /lab/real/servers.sh

borrow_disk
/sbin/modprobe -a fuse tun overlay br_netfilter veth
dockerd --data-root /disk/docker --log-level warn >/dev/console 2>&1 &
docker() { curl -fsS --unix-socket /var/run/docker.sock "$@"; }
docker --retry 200 --retry-delay 1 --retry-all-errors http://docker/_ping

guest_root /lab/image
tar -cf /lab/image.tar -C /lab/image .
docker --data-binary @/lab/image.tar -H Content-Type:application/x-tar \
  'http://docker/images/create?fromSrc=-&repo=image&tag=1'

control_plane /lab/real/daytona-api
export DAYTONA_API_KEY=made-up DAYTONA_API_URL="${control_plane:?}"
export DAYTONA_TOOLBOX_URL=http://127.0.0.1:3003/sandboxes/toolbox

# As in its compose file, but it is told of sandboxes, and does not poll for them.
cd /lab || exit
ENVIRONMENT=development RESOURCE_LIMITS_DISABLED=true INTER_SANDBOX_NETWORK_ENABLED=false \
  API_VERSION=0 API_PORT=3003 RUNNER_DOMAIN=localhost DAYTONA_RUNNER_TOKEN=made-up \
  daytona-runner >/dev/console 2>&1 &
cd out || exit
await http://127.0.0.1:3003

sandgauge run --jobs 1 --product daytona --axis live --out daytona
ls /disk/docker/containers >sandboxes
