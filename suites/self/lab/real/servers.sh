# shellcheck shell=dash
# Sourced by the experiments whose product has a server, and boots an image that we supply.

# shellcheck source=/dev/null
. /lab/kvm.sh

# guest_root DIR PROGRAM...: the least that the drivers need of an image, and these programs.
guest_root() {
  local root="$1"
  shift
  mkdir -p "$root" && cd "$root" || return
  mkdir -p bin dev etc home/user proc root run sbin sys tmp usr/bin
  chmod 1777 tmp
  chown 1000:1000 home/user
  printf '%s\n' root:x:0:0::/root:/bin/bash user:x:1000:1000::/home/user:/bin/bash >etc/passwd
  printf '%s\n' root:x:0: user:x:1000: >etc/group
  touch etc/resolv.conf
  cp /bin/busybox /usr/bin/bash bin
  chroot . /bin/busybox --install -s /bin
  cp --parents "$@" /lib64/ld-* /lib/*/libc.so.* /lib/*/libtinfo.so.* .
  cd "$OLDPWD" || return
}

# guest_disk DIR FILE COMMANDS: the root as an ext4 image, whose init ends with COMMANDS.
guest_disk() {
  cat >"$1/sbin/init" <<EOF
#!/bin/sh
export PATH=/usr/bin:/bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs dev /dev
mount -t cgroup2 cgroup2 /sys/fs/cgroup
$3
EOF
  chmod +x "$1/sbin/init"
  mkfs.ext4 -q -d "$1" "$2" 128M
}

# guest_initramfs FILE NEXT MODULE...: loads the drivers that the product's own kernel has built in,
# and then runs the script NEXT.
guest_initramfs() {
  local file="$1" root=/tmp/initramfs module
  mkdir -p $root/bin $root/dev $root/mnt $root/proc $root/sys
  cp /bin/busybox $root/bin
  cp "$2" $root/next
  shift 2
  printf '%s\n' '#!/bin/busybox sh' '/bin/busybox --install -s /bin' >$root/init
  for module in $(/sbin/modprobe --show-depends -a "$@" | awk '$1 == "insmod" && !seen[$2]++ { print $2 }'); do
    cp "$module" $root
    echo "insmod /${module##*/}" >>$root/init
  done
  echo 'exec /next' >>$root/init
  chmod +x $root/init $root/next
  (cd $root && find . | cpio -o -H newc >"$file")
}

# await URL: until a server answers there, with any status.
await() {
  timeout 200 sh -c "until curl -so /dev/null -m 5 $1; do sleep 1; done"
}

# control_plane SCRIPT: stands in for a hosted API at $control_plane.
control_plane=http://127.0.0.1:3000/cgi-bin/api
control_plane() {
  mkdir -p /www/cgi-bin
  cp "$1" /www/cgi-bin/api
  httpd -p 127.0.0.1:3000 -h /www
  await $control_plane
}
