# shellcheck shell=dash
# The second boot. lab_test.cc judges what this leaves in the current folder.

mount -t selinuxfs selinuxfs /sys/fs/selinux
dd if=/lab/selinux.policy of=/sys/fs/selinux/load bs=1M # The kernel takes it in one write.
echo 1 >/sys/fs/selinux/enforce

sandgauge run --product runc --axis stack --timeout 300 --out labelled \
  --selinux-label system_u:system_r:sandbox_t:s0
