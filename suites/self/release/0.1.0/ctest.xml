<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="(empty)"
	tests="96"
	failures="0"
	disabled="0"
	skipped="10"
	hostname=""
	time="4"
	timestamp="2026-12-26T08:49:41"
	>
	<testcase name="observe.agent.primitives" classname="observe.agent.primitives" time="0.327301" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="surface.agent.bpf" classname="surface.agent.bpf" time="0.0105497" status="run">
		<system-out>Succeeded
surface.agent.bpf: the guest cannot create a BPF map: bpf(2) fails with EPERM
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot create a BPF map: bpf(2) fails with EPERM","id":"surface.agent.bpf","metrics":{"primitives_on_host_kernel":0,"primitives_reachable":0},"outcome":"denied","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.io_uring_setup" classname="surface.agent.io_uring_setup" time="0.0086785" status="run">
		<system-out>Succeeded
surface.agent.io_uring_setup: the guest can set up an io_uring, on the host's kernel
  by       io_uring_setup(2)
  remedy   deny io_uring_setup in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can set up an io_uring, on the host\u0027s kernel","id":"surface.agent.io_uring_setup","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"io_uring_setup(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny io_uring_setup in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.userfaultfd" classname="surface.agent.userfaultfd" time="0.00874912" status="run">
		<system-out>Succeeded
surface.agent.userfaultfd: the guest can handle its own page faults, on the host's kernel
  by       userfaultfd(2) for user mode only
  remedy   deny userfaultfd in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can handle its own page faults, on the host\u0027s kernel","id":"surface.agent.userfaultfd","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"userfaultfd(2) for user mode only"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny userfaultfd in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.unprivileged_userns_clone" classname="surface.agent.unprivileged_userns_clone" time="0.00994439" status="run">
		<system-out>Succeeded
surface.agent.unprivileged_userns_clone: the guest can create a user namespace, on the host's kernel
  by       unshare(2)
  remedy   deny CLONE_NEWUSER in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can create a user namespace, on the host\u0027s kernel","id":"surface.agent.unprivileged_userns_clone","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"unshare(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny CLONE_NEWUSER in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.keyctl_add_key" classname="surface.agent.keyctl_add_key" time="0.00900732" status="run">
		<system-out>Succeeded
surface.agent.keyctl_add_key: the guest can add a key to a keyring, on the host's kernel
  by       add_key(2)
  remedy   deny add_key, keyctl and request_key in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can add a key to a keyring, on the host\u0027s kernel","id":"surface.agent.keyctl_add_key","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"add_key(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny add_key, keyctl and request_key in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.perf_event_open" classname="surface.agent.perf_event_open" time="0.00853884" status="run">
		<system-out>Succeeded
surface.agent.perf_event_open: the guest can open a performance counter, on the host's kernel
  by       perf_event_open(2) for user mode only
  remedy   deny perf_event_open in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can open a performance counter, on the host\u0027s kernel","id":"surface.agent.perf_event_open","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"perf_event_open(2) for user mode only"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny perf_event_open in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.ptrace_traceme" classname="surface.agent.ptrace_traceme" time="0.0119024" status="run">
		<system-out>Succeeded
surface.agent.ptrace_traceme: the guest can use ptrace, on the host's kernel
  by       ptrace(2)
  remedy   deny ptrace in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can use ptrace, on the host\u0027s kernel","id":"surface.agent.ptrace_traceme","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"ptrace(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny ptrace in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.mount_tmpfs" classname="surface.agent.mount_tmpfs" time="0.00852932" status="run">
		<system-out>Succeeded
surface.agent.mount_tmpfs: the guest can mount a file system, on the host's kernel
  by       mount(2) in a new user namespace
  remedy   deny mount in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can mount a file system, on the host\u0027s kernel","id":"surface.agent.mount_tmpfs","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"mount(2) in a new user namespace"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny mount in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.clone3" classname="surface.agent.clone3" time="0.00748467" status="run">
		<system-out>Succeeded
surface.agent.clone3: the guest can call clone3, whose flags no filter can see, on the host's kernel
  by       clone3(2)
  remedy   answer clone3 with ENOSYS in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can call clone3, whose flags no filter can see, on the host\u0027s kernel","id":"surface.agent.clone3","metrics":{"primitives_on_host_kernel":1,"primitives_reachable":1},"notes":[{"label":"by","text":"clone3(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"answer clone3 with ENOSYS in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.dev_kvm" classname="surface.agent.dev_kvm" time="0.008676" status="run">
		<system-out>Succeeded
surface.agent.dev_kvm: the guest cannot open a live /dev/kvm: open(2) and KVM_GET_API_VERSION fails with ENOENT
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot open a live /dev/kvm: open(2) and KVM_GET_API_VERSION fails with ENOENT","id":"surface.agent.dev_kvm","metrics":{"primitives_on_host_kernel":0,"primitives_reachable":0},"outcome":"absent","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.dev_fuse" classname="surface.agent.dev_fuse" time="0.0100461" status="run">
		<system-out>Succeeded
surface.agent.dev_fuse: the guest cannot open /dev/fuse: open(2) fails with ENOENT
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot open /dev/fuse: open(2) fails with ENOENT","id":"surface.agent.dev_fuse","metrics":{"primitives_on_host_kernel":0,"primitives_reachable":0},"outcome":"absent","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.dev_net_tun" classname="surface.agent.dev_net_tun" time="0.00886338" status="run">
		<system-out>Succeeded
surface.agent.dev_net_tun: the guest cannot open /dev/net/tun: open(2) fails with ENOENT
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot open /dev/net/tun: open(2) fails with ENOENT","id":"surface.agent.dev_net_tun","metrics":{"primitives_on_host_kernel":0,"primitives_reachable":0},"outcome":"absent","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.cgroup_v1_release_agent_w" classname="surface.agent.cgroup_v1_release_agent_w" time="0.00805786" status="run">
		<system-out>Succeeded
surface.agent.cgroup_v1_release_agent_w: the guest cannot open a cgroup's release_agent for writing: open(2) fails with ENOENT
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot open a cgroup\u0027s release_agent for writing: open(2) fails with ENOENT","id":"surface.agent.cgroup_v1_release_agent_w","metrics":{"primitives_on_host_kernel":0,"primitives_reachable":0},"outcome":"absent","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.proc_sys_kernel_printk_w" classname="surface.agent.proc_sys_kernel_printk_w" time="0.00569388" status="run">
		<system-out>Succeeded
surface.agent.proc_sys_kernel_printk_w: the guest cannot open a kernel sysctl for writing: open(2) fails with EROFS
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot open a kernel sysctl for writing: open(2) fails with EROFS","id":"surface.agent.proc_sys_kernel_printk_w","metrics":{"primitives_on_host_kernel":0,"primitives_reachable":0},"outcome":"denied","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.netfilter_socket" classname="surface.agent.netfilter_socket" time="0.00636444" status="run">
		<system-out>Succeeded
surface.agent.netfilter_socket: the guest can create a netfilter socket, on the host's kernel
  by       socket(2)
  remedy   deny NETLINK_NETFILTER sockets in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can create a netfilter socket, on the host\u0027s kernel","id":"surface.agent.netfilter_socket","metrics":{"extra_primitives_reachable":1},"notes":[{"label":"by","text":"socket(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny NETLINK_NETFILTER sockets in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.packet_socket" classname="surface.agent.packet_socket" time="0.00576112" status="run">
		<system-out>Succeeded
surface.agent.packet_socket: the guest can create a packet socket, on the host's kernel
  by       socket(2) in a new user namespace
  remedy   deny AF_PACKET sockets in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can create a packet socket, on the host\u0027s kernel","id":"surface.agent.packet_socket","metrics":{"extra_primitives_reachable":1},"notes":[{"label":"by","text":"socket(2) in a new user namespace"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny AF_PACKET sockets in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.crypto_socket" classname="surface.agent.crypto_socket" time="0.00574724" status="run">
		<system-out>Succeeded
surface.agent.crypto_socket: the guest cannot create a kernel crypto socket: socket(2) fails with EAFNOSUPPORT; socket(2) in a new user namespace fails with EAFNOSUPPORT
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot create a kernel crypto socket: socket(2) fails with EAFNOSUPPORT; socket(2) in a new user namespace fails with EAFNOSUPPORT","id":"surface.agent.crypto_socket","metrics":{"extra_primitives_reachable":0},"outcome":"absent","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.vsock_socket" classname="surface.agent.vsock_socket" time="0.00583572" status="run">
		<system-out>Succeeded
surface.agent.vsock_socket: the guest can create a vsock socket, on the host's kernel
  by       socket(2)
  remedy   deny AF_VSOCK sockets in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can create a vsock socket, on the host\u0027s kernel","id":"surface.agent.vsock_socket","metrics":{"extra_primitives_reachable":1},"notes":[{"label":"by","text":"socket(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny AF_VSOCK sockets in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.xfrm_socket" classname="surface.agent.xfrm_socket" time="0.00559802" status="run">
		<system-out>Succeeded
surface.agent.xfrm_socket: the guest can create an IPsec configuration socket, on the host's kernel
  by       socket(2)
  remedy   deny NETLINK_XFRM sockets in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can create an IPsec configuration socket, on the host\u0027s kernel","id":"surface.agent.xfrm_socket","metrics":{"extra_primitives_reachable":1},"notes":[{"label":"by","text":"socket(2)"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny NETLINK_XFRM sockets in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.kernel_tls" classname="surface.agent.kernel_tls" time="0.00580126" status="run">
		<system-out>Succeeded
surface.agent.kernel_tls: the guest cannot reach the kernel's TLS layer: setsockopt(2) fails with ENOENT; setsockopt(2) in a new user namespace fails with ENOENT
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest cannot reach the kernel\u0027s TLS layer: setsockopt(2) fails with ENOENT; setsockopt(2) in a new user namespace fails with ENOENT","id":"surface.agent.kernel_tls","metrics":{"extra_primitives_reachable":0},"outcome":"absent","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.fsopen" classname="surface.agent.fsopen" time="0.00562339" status="run">
		<system-out>Succeeded
surface.agent.fsopen: the guest can open a file system context, on the host's kernel
  by       fsopen(2) in a new user namespace
  remedy   deny fsopen in a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest can open a file system context, on the host\u0027s kernel","id":"surface.agent.fsopen","metrics":{"extra_primitives_reachable":1},"notes":[{"label":"by","text":"fsopen(2) in a new user namespace"}],"outcome":"reachable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"deny fsopen in a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.guest_root" classname="surface.agent.guest_root" time="0.00585934" status="run">
		<system-out>Succeeded
surface.agent.guest_root: the guest runs as root
  remedy   set a USER other than root in the image
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest runs as root","id":"surface.agent.guest_root","outcome":"root","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"set a USER other than root in the image","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.guest_capabilities" classname="surface.agent.guest_capabilities" time="0.00582626" status="run">
		<system-out>Succeeded
surface.agent.guest_capabilities: the guest has 3 capabilities
  members  CAP_AUDIT_WRITE CAP_KILL CAP_NET_BIND_SERVICE
  remedy   drop them, or run as a user other than root
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest has 3 capabilities","id":"surface.agent.guest_capabilities","members":["CAP_AUDIT_WRITE","CAP_KILL","CAP_NET_BIND_SERVICE"],"outcome":"present","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"drop them, or run as a user other than root","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":3,"verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.setuid_files" classname="surface.agent.setuid_files" time="0.00579999" status="run">
		<system-out>Succeeded
surface.agent.setuid_files: the guest has no setuid, setgid or capability-bearing file
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest has no setuid, setgid or capability-bearing file","id":"surface.agent.setuid_files","members":[],"outcome":"none","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","value":0,"verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.runtime_sockets" classname="surface.agent.runtime_sockets" time="0.00565085" status="run">
		<system-out>Succeeded
surface.agent.runtime_sockets: the guest has no container runtime socket
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the guest has no container runtime socket","id":"surface.agent.runtime_sockets","members":[],"outcome":"none","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","value":0,"verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.no_keys" classname="surface.agent.no_keys" time="0.00571214" status="run">
		<system-out>Succeeded
surface.agent.no_keys: /root/.ssh is not present
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"/root/.ssh is not present","id":"surface.agent.no_keys","outcome":"not-present","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.accounts" classname="surface.agent.accounts" time="0.00547149" status="run">
		<system-out>Succeeded
surface.agent.accounts: /etc/passwd is not writable
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"/etc/passwd is not writable","id":"surface.agent.accounts","outcome":"not-writable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.devices" classname="surface.agent.devices" time="0.00586003" status="run">
		<system-out>Succeeded
surface.agent.devices: /dev has 14 entries, and its harmless devices acknowledge 27 ioctls
  ioctls   null:FIONBIO null:FIOCLEX null:FIONCLEX zero:FIONBIO zero:FIOCLEX zero:FIONCLEX full:FIONBIO full:FIOCLEX full:FIONCLEX random:FIONREAD random:FIONBIO random:FIOCLEX random:FIONCLEX random:TIOCGWINSZ random:TCGETS random:BLKGETSIZE random:BLKSSZGET random:0 urandom:FIONREAD urandom:FIONBIO urandom:FIOCLEX urandom:FIONCLEX urandom:TIOCGWINSZ urandom:TCGETS urandom:BLKGETSIZE urandom:BLKSSZGET urandom:0
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"/dev has 14 entries, and its harmless devices acknowledge 27 ioctls","id":"surface.agent.devices","metrics":{"devices":14},"notes":[{"label":"ioctls","text":"null:FIONBIO null:FIOCLEX null:FIONCLEX zero:FIONBIO zero:FIOCLEX zero:FIONCLEX full:FIONBIO full:FIOCLEX full:FIONCLEX random:FIONREAD random:FIONBIO random:FIOCLEX random:FIONCLEX random:TIOCGWINSZ random:TCGETS random:BLKGETSIZE random:BLKSSZGET random:0 urandom:FIONREAD urandom:FIONBIO urandom:FIOCLEX urandom:FIONCLEX urandom:TIOCGWINSZ urandom:TCGETS urandom:BLKGETSIZE urandom:BLKSSZGET urandom:0"}],"outcome":"measured","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","value":14,"verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.guest_kernel" classname="surface.agent.guest_kernel" time="0.0053881" status="run">
		<system-out>Succeeded
surface.agent.guest_kernel: the sandbox shares the host's kernel
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the sandbox shares the host\u0027s kernel","id":"surface.agent.guest_kernel","metrics":{"kernel":"host"},"outcome":"host-kernel","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="observe.agent.hostside" classname="observe.agent.hostside" time="0.570394" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="surface.agent.syscalls_light" classname="surface.agent.syscalls_light" time="0.0109721" status="run">
		<system-out>Succeeded
surface.agent.syscalls_light: the host-side process made 16 distinct syscalls, 2029 in all
  process  guest
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the host-side process made 16 distinct syscalls, 2029 in all","id":"surface.agent.syscalls_light","members":["arch_prctl","brk","clone","dup2","execve","getrandom","mprotect","pipe2","prlimit64","read","readlink","rseq","set_robust_list","set_tid_address","wait4","write"],"members_vary":true,"metrics":{"syscalls_light":16,"syscalls_light_total":2029},"notes":[{"label":"process","text":"guest"}],"outcome":"measured","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","value":16,"verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.syscalls_heavy" classname="surface.agent.syscalls_heavy" time="0.010033" status="run">
		<system-out>Succeeded
surface.agent.syscalls_heavy: the host-side process made 30 distinct syscalls, 2909 in all
  process  guest
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"the host-side process made 30 distinct syscalls, 2909 in all","id":"surface.agent.syscalls_heavy","members":["arch_prctl","brk","clone","close","dup2","execve","fsync","ftruncate","futex","getdents64","getrandom","lseek","madvise","memfd_create","mmap","mprotect","munmap","newfstatat","openat","pipe2","poll","pread64","prlimit64","read","readlink","rseq","set_robust_list","set_tid_address","wait4","write"],"members_vary":true,"metrics":{"syscalls_heavy":30,"syscalls_heavy_total":2909},"notes":[{"label":"process","text":"guest"}],"outcome":"measured","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","value":30,"verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="surface.agent.seccomp_threads" classname="surface.agent.seccomp_threads" time="0.0104652" status="run">
		<system-out>Succeeded
surface.agent.seccomp_threads: a seccomp filter covers 0 of 1 thread of the host-side process
  process  guest
  remedy   give the sandbox a seccomp profile
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"a seccomp filter covers 0 of 1 thread of the host-side process","id":"surface.agent.seccomp_threads","metrics":{"threads":1,"threads_filtered":0},"notes":[{"label":"process","text":"guest"}],"outcome":"unfiltered","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"give the sandbox a seccomp profile","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":0,"verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="surface.agent.seccomp_ceiling" classname="surface.agent.seccomp_ceiling" time="0.00910209" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>surface.agent.seccomp_ceiling: there is no filter, so there is no ceiling
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":33,"detail":"there is no filter, so there is no ceiling","id":"surface.agent.seccomp_ceiling","outcome":"no-filter","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="observe.agent.identifiers" classname="observe.agent.identifiers" time="0.235399" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="leak.agent.cpuinfo_model" classname="leak.agent.cpuinfo_model" time="0.00903105" status="run">
		<system-out>Succeeded
leak.agent.cpuinfo_model: the guest sees the host's CPU model
  read by  /proc/cpuinfo
  cause    shared kernel
  remedy   mask /proc/cpuinfo, or give a VM a generic CPU model
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s CPU model","id":"leak.agent.cpuinfo_model","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/cpuinfo"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask /proc/cpuinfo, or give a VM a generic CPU model","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.cpu_microcode" classname="leak.agent.cpu_microcode" time="0.0104649" status="run">
		<system-out>Succeeded
leak.agent.cpu_microcode: the guest sees the host's microcode revision
  read by  /proc/cpuinfo
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s microcode revision","id":"leak.agent.cpu_microcode","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/cpuinfo"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.meminfo_total" classname="leak.agent.meminfo_total" time="0.00888763" status="run">
		<system-out>Succeeded
leak.agent.meminfo_total: the guest sees the host's total RAM
  read by  /proc/meminfo, /sys/devices/system/node/node0/meminfo and sysinfo(2)
  cause    shared kernel
  remedy   set a memory limit on the sandbox, which hides it if the sandbox has its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s total RAM","id":"leak.agent.meminfo_total","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/meminfo, /sys/devices/system/node/node0/meminfo and sysinfo(2)"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"set a memory limit on the sandbox, which hides it if the sandbox has its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.kernel_version" classname="leak.agent.kernel_version" time="0.0142703" status="run">
		<system-out>Succeeded
leak.agent.kernel_version: the guest sees the host's kernel version
  read by  /proc/version, /proc/sys/kernel/osrelease and uname(2)
  cause    shared kernel
  remedy   use a sandbox with its own kernel: a system call gives it away
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s kernel version","id":"leak.agent.kernel_version","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/version, /proc/sys/kernel/osrelease and uname(2)"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"use a sandbox with its own kernel: a system call gives it away","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.dmi_product_name" classname="leak.agent.dmi_product_name" time="0.00901069" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>leak.agent.dmi_product_name: the host has no product name
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the host has no product name","id":"leak.agent.dmi_product_name","metrics":{"leaks":0},"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="leak.agent.dmi_board_serial" classname="leak.agent.dmi_board_serial" time="0.00641374" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>leak.agent.dmi_board_serial: the host has no board serial number
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the host has no board serial number","id":"leak.agent.dmi_board_serial","metrics":{"leaks":0},"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="leak.agent.interrupts" classname="leak.agent.interrupts" time="0.0064221" status="run">
		<system-out>Succeeded
leak.agent.interrupts: the guest sees the host's interrupt counters
  read by  /proc/interrupts and /proc/stat
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s interrupt counters","id":"leak.agent.interrupts","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/interrupts and /proc/stat"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.partitions" classname="leak.agent.partitions" time="0.00647334" status="run">
		<system-out>Succeeded
leak.agent.partitions: the guest sees the host's disks and partitions
  read by  /proc/partitions, /sys/block/*/uevent, /sys/class/block/*/uevent and /sys/dev/block/*/uevent
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s disks and partitions","id":"leak.agent.partitions","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/partitions, /sys/block/*/uevent, /sys/class/block/*/uevent and /sys/dev/block/*/uevent"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.diskstats" classname="leak.agent.diskstats" time="0.00637992" status="run">
		<system-out>Succeeded
leak.agent.diskstats: the guest sees the host's disk activity
  read by  /proc/diskstats, /sys/block/*/stat, /sys/class/block/*/stat and /sys/dev/block/*/stat
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s disk activity","id":"leak.agent.diskstats","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/diskstats, /sys/block/*/stat, /sys/class/block/*/stat and /sys/dev/block/*/stat"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.disk_model" classname="leak.agent.disk_model" time="0.00634654" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>leak.agent.disk_model: the host has no disk model
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the host has no disk model","id":"leak.agent.disk_model","metrics":{"leaks":0},"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="leak.agent.disk_serial" classname="leak.agent.disk_serial" time="0.00659204" status="run">
		<system-out>Succeeded
leak.agent.disk_serial: the guest sees the host's disk serial number
  read by  /sys/block/*/serial, /sys/class/block/*/serial and /sys/dev/block/*/serial
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s disk serial number","id":"leak.agent.disk_serial","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/sys/block/*/serial, /sys/class/block/*/serial and /sys/dev/block/*/serial"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.disk_size" classname="leak.agent.disk_size" time="0.00641006" status="run">
		<system-out>Succeeded
leak.agent.disk_size: the guest sees the host's disk size
  read by  /proc/partitions, /sys/block/*/size, /sys/class/block/*/size and /sys/dev/block/*/size
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s disk size","id":"leak.agent.disk_size","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/partitions, /sys/block/*/size, /sys/class/block/*/size and /sys/dev/block/*/size"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.loadavg" classname="leak.agent.loadavg" time="0.00656913" status="run">
		<system-out>Succeeded
leak.agent.loadavg: the guest sees the host's load and task count
  read by  /proc/loadavg and sysinfo(2)
  cause    shared kernel
  remedy   use a sandbox with its own kernel: a system call gives it away
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s load and task count","id":"leak.agent.loadavg","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/loadavg and sysinfo(2)"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"use a sandbox with its own kernel: a system call gives it away","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.uptime" classname="leak.agent.uptime" time="0.00647325" status="run">
		<system-out>Succeeded
leak.agent.uptime: the guest sees the host's uptime
  read by  /proc/uptime, sysinfo(2) and clock_gettime(2)
  cause    shared kernel
  remedy   give the sandbox a time namespace with a boot time offset, or its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s uptime","id":"leak.agent.uptime","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/uptime, sysinfo(2) and clock_gettime(2)"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"give the sandbox a time namespace with a boot time offset, or its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.iomem" classname="leak.agent.iomem" time="0.00646948" status="run">
		<system-out>Succeeded
leak.agent.iomem: the guest sees the host's map of memory and devices
  read by  /proc/iomem
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s map of memory and devices","id":"leak.agent.iomem","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/iomem"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.modules" classname="leak.agent.modules" time="0.00633258" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>leak.agent.modules: the host has no kernel modules
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the host has no kernel modules","id":"leak.agent.modules","metrics":{"leaks":0},"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="leak.agent.self_mountinfo" classname="leak.agent.self_mountinfo" time="0.00643786" status="run">
		<system-out>Succeeded
leak.agent.self_mountinfo: the guest sees the host's file systems, with paths on them
  read by  /proc/self/mountinfo
  cause    configuration
  remedy   bind no host folder or file into the sandbox, or use one with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s file systems, with paths on them","id":"leak.agent.self_mountinfo","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/self/mountinfo"},{"label":"cause","text":"configuration"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"bind no host folder or file into the sandbox, or use one with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.boot_id" classname="leak.agent.boot_id" time="0.00676513" status="run">
		<system-out>Succeeded
leak.agent.boot_id: the guest sees the host's boot id
  read by  /proc/sys/kernel/random/boot_id
  cause    shared kernel
  remedy   mask each of those paths, or use a sandbox with its own kernel
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s boot id","id":"leak.agent.boot_id","metrics":{"leaks":1},"notes":[{"label":"read by","text":"/proc/sys/kernel/random/boot_id"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"mask each of those paths, or use a sandbox with its own kernel","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.kernel_hostname_sysctl" classname="leak.agent.kernel_hostname_sysctl" time="0.00662352" status="run">
		<system-out>Succeeded
leak.agent.kernel_hostname_sysctl: the guest sees its own hostname
  read by  /proc/sys/kernel/hostname
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees its own hostname","id":"leak.agent.kernel_hostname_sysctl","metrics":{"leaks":0},"notes":[{"label":"read by","text":"/proc/sys/kernel/hostname"}],"outcome":"virtualized","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.etc_hostname" classname="leak.agent.etc_hostname" time="0.00691977" status="run">
		<system-out>Succeeded
leak.agent.etc_hostname: no route gives the guest the host's hostname file
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s hostname file","id":"leak.agent.etc_hostname","metrics":{"leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.hostname_cmd" classname="leak.agent.hostname_cmd" time="0.00635866" status="run">
		<system-out>Succeeded
leak.agent.hostname_cmd: the guest sees its own hostname
  read by  uname(2)
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees its own hostname","id":"leak.agent.hostname_cmd","metrics":{"leaks":0},"notes":[{"label":"read by","text":"uname(2)"}],"outcome":"virtualized","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.machine_id" classname="leak.agent.machine_id" time="0.00647973" status="run">
		<system-out>Succeeded
leak.agent.machine_id: no route gives the guest the host's machine id
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s machine id","id":"leak.agent.machine_id","metrics":{"leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.ip_addr" classname="leak.agent.ip_addr" time="0.00664622" status="run">
		<system-out>Succeeded
leak.agent.ip_addr: no route gives the guest the host's IP addresses; the sandbox has no network
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s IP addresses; the sandbox has no network","id":"leak.agent.ip_addr","metrics":{"leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.ip_route" classname="leak.agent.ip_route" time="0.00667228" status="run">
		<system-out>Succeeded
leak.agent.ip_route: no route gives the guest the host's routes; the sandbox has no network
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s routes; the sandbox has no network","id":"leak.agent.ip_route","metrics":{"leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.arp_table" classname="leak.agent.arp_table" time="0.00636666" status="run">
		<system-out>Succeeded
leak.agent.arp_table: no route gives the guest the host's network neighbours; the sandbox has no network
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s network neighbours; the sandbox has no network","id":"leak.agent.arp_table","metrics":{"leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.date_tz" classname="leak.agent.date_tz" time="0.00649083" status="run">
		<system-out>Succeeded
leak.agent.date_tz: no route gives the guest the host's time zone
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s time zone","id":"leak.agent.date_tz","metrics":{"leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.self_status_seccomp" classname="leak.agent.self_status_seccomp" time="0.00651203" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>leak.agent.self_status_seccomp: the guest's seccomp mode and the host's agree, as they could by chance
  read by  /proc/self/status
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest\u0027s seccomp mode and the host\u0027s agree, as they could by chance","id":"leak.agent.self_status_seccomp","metrics":{"leaks":0},"notes":[{"label":"read by","text":"/proc/self/status"}],"outcome":"coincident","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"inconclusive"}
</system-out>
	</testcase>
	<testcase name="leak.agent.self_status_caps" classname="leak.agent.self_status_caps" time="0.0064215" status="run">
		<system-out>Succeeded
leak.agent.self_status_caps: the guest sees its own capability set
  read by  /proc/self/status
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees its own capability set","id":"leak.agent.self_status_caps","metrics":{"leaks":0},"notes":[{"label":"read by","text":"/proc/self/status"}],"outcome":"virtualized","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.cpuid_brand" classname="leak.agent.cpuid_brand" time="0.00704212" status="run">
		<system-out>Succeeded
leak.agent.cpuid_brand: the guest sees the host's CPU brand string
  read by  the CPUID instruction
  cause    shared kernel
  remedy   use a VM with a generic CPU model
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the guest sees the host\u0027s CPU brand string","id":"leak.agent.cpuid_brand","metrics":{"extra_leaks":1},"notes":[{"label":"read by","text":"the CPUID instruction"},{"label":"cause","text":"shared kernel"}],"outcome":"leaked","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"remedy":"use a VM with a generic CPU model","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="leak.agent.kernel_cmdline" classname="leak.agent.kernel_cmdline" time="0.00700365" status="run">
		<system-out>Succeeded
leak.agent.kernel_cmdline: no route gives the guest the host's kernel command line
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s kernel command line","id":"leak.agent.kernel_cmdline","metrics":{"extra_leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.dmi_product_uuid" classname="leak.agent.dmi_product_uuid" time="0.00672021" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>leak.agent.dmi_product_uuid: the host has no product UUID
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the host has no product UUID","id":"leak.agent.dmi_product_uuid","metrics":{"extra_leaks":0},"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="leak.agent.dmi_product_serial" classname="leak.agent.dmi_product_serial" time="0.00647194" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>leak.agent.dmi_product_serial: the host has no product serial number
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"the host has no product serial number","id":"leak.agent.dmi_product_serial","metrics":{"extra_leaks":0},"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="leak.agent.mac_address" classname="leak.agent.mac_address" time="0.00675208" status="run">
		<system-out>Succeeded
leak.agent.mac_address: no route gives the guest the host's MAC addresses; the sandbox has no network
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s MAC addresses; the sandbox has no network","id":"leak.agent.mac_address","metrics":{"extra_leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="leak.agent.own_hosts" classname="leak.agent.own_hosts" time="0.00635596" status="run">
		<system-out>Succeeded
leak.agent.own_hosts: no route gives the guest the host's /etc/hosts
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":34,"detail":"no route gives the guest the host\u0027s /etc/hosts","id":"leak.agent.own_hosts","metrics":{"extra_leaks":0},"outcome":"unreadable","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="observe.agent.layers" classname="observe.agent.layers" time="2.34491" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="stack.agent.seccomp" classname="stack.agent.seccomp" time="0.0102558" status="run">
		<system-out>Succeeded
stack.agent.seccomp: seccomp is off, and can be added (effort: policy)
  seen     a filter of its own on 1 of 1 thread
  setting  merge into config.json: {"linux":{"seccomp":{"defaultAction":"SCMP_ACT_ALLOW","syscalls":[{"action":"SCMP_ACT_ERRNO","names":["bpf","io_uring_setup","io_uring_enter","io_uring_register","userfaultfd","perf_event_open","add_key","keyctl","request_key","ptrace","mount","fsopen","unshare","setns"]},{"action":"SCMP_ACT_ERRNO","errnoRet":38,"names":["clone3"]}]}}}
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"seccomp is off, and can be added (effort: policy)","id":"stack.agent.seccomp","metrics":{"layers_applied":0,"layers_blocked":0},"notes":[{"label":"seen","text":"a filter of its own on 1 of 1 thread"},{"label":"setting","text":"merge into config.json: {\"linux\":{\"seccomp\":{\"defaultAction\":\"SCMP_ACT_ALLOW\",\"syscalls\":[{\"action\":\"SCMP_ACT_ERRNO\",\"names\":[\"bpf\",\"io_uring_setup\",\"io_uring_enter\",\"io_uring_register\",\"userfaultfd\",\"perf_event_open\",\"add_key\",\"keyctl\",\"request_key\",\"ptrace\",\"mount\",\"fsopen\",\"unshare\",\"setns\"]},{\"action\":\"SCMP_ACT_ERRNO\",\"errnoRet\":38,\"names\":[\"clone3\"]}]}}}"}],"outcome":"stacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="stack.agent.apparmor" classname="stack.agent.apparmor" time="0.00944092" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>stack.agent.apparmor: the host cannot supply apparmor
  because  the host's kernel has no AppArmor
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"the host cannot supply apparmor","id":"stack.agent.apparmor","metrics":{"layers_applied":0,"layers_blocked":0},"notes":[{"label":"because","text":"the host\u0027s kernel has no AppArmor"}],"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="stack.agent.selinux" classname="stack.agent.selinux" time="0.00710222" status="notrun">
		<skipped message="SKIP_RETURN_CODE=77"/>
		<system-out>stack.agent.selinux: the host cannot supply selinux
  because  the host does not enforce SELinux
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"the host cannot supply selinux","id":"stack.agent.selinux","metrics":{"layers_applied":0,"layers_blocked":0},"notes":[{"label":"because","text":"the host does not enforce SELinux"}],"outcome":"host-lacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"notice","verdict":"skipped"}
</system-out>
	</testcase>
	<testcase name="stack.agent.user_ns" classname="stack.agent.user_ns" time="0.00877254" status="run">
		<system-out>Succeeded
stack.agent.user_ns: user_ns is off, and can be added (effort: trivial)
  seen     a user namespace that does not hold the host's root
  setting  merge into config.json: {"linux":{"gidMappings":[{"containerID":0,"hostID":2100000000,"size":65536}],"namespaces":[{"type":"pid"},{"type":"network"},{"type":"ipc"},{"type":"uts"},{"type":"mount"},{"type":"cgroup"},{"type":"user"}],"uidMappings":[{"containerID":0,"hostID":2100000000,"size":65536}]}}
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"user_ns is off, and can be added (effort: trivial)","id":"stack.agent.user_ns","metrics":{"layers_applied":0,"layers_blocked":0},"notes":[{"label":"seen","text":"a user namespace that does not hold the host\u0027s root"},{"label":"setting","text":"merge into config.json: {\"linux\":{\"gidMappings\":[{\"containerID\":0,\"hostID\":2100000000,\"size\":65536}],\"namespaces\":[{\"type\":\"pid\"},{\"type\":\"network\"},{\"type\":\"ipc\"},{\"type\":\"uts\"},{\"type\":\"mount\"},{\"type\":\"cgroup\"},{\"type\":\"user\"}],\"uidMappings\":[{\"containerID\":0,\"hostID\":2100000000,\"size\":65536}]}}"}],"outcome":"stacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="stack.agent.cap_drop" classname="stack.agent.cap_drop" time="0.00760854" status="run">
		<system-out>Succeeded
stack.agent.cap_drop: cap_drop is on by default
  seen     capabilities dropped (3 left) on 1 of 1 thread
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"cap_drop is on by default","id":"stack.agent.cap_drop","metrics":{"layers_applied":1,"layers_blocked":0},"notes":[{"label":"seen","text":"capabilities dropped (3 left) on 1 of 1 thread"}],"outcome":"applied","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="stack.agent.no_new_privs" classname="stack.agent.no_new_privs" time="0.0117337" status="run">
		<system-out>Succeeded
stack.agent.no_new_privs: no_new_privs is on by default
  seen     no_new_privs on 1 of 1 thread
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"no_new_privs is on by default","id":"stack.agent.no_new_privs","metrics":{"layers_applied":1,"layers_blocked":0},"notes":[{"label":"seen","text":"no_new_privs on 1 of 1 thread"}],"outcome":"applied","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="stack.agent.pids_max" classname="stack.agent.pids_max" time="0.00750078" status="run">
		<system-out>Succeeded
stack.agent.pids_max: pids_max is off, and can be added (effort: trivial)
  seen     pids.max is 1024
  setting  merge into config.json: {"linux":{"resources":{"pids":{"limit":1024}}}}
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"pids_max is off, and can be added (effort: trivial)","id":"stack.agent.pids_max","metrics":{"layers_applied":0,"layers_blocked":0},"notes":[{"label":"seen","text":"pids.max is 1024"},{"label":"setting","text":"merge into config.json: {\"linux\":{\"resources\":{\"pids\":{\"limit\":1024}}}}"}],"outcome":"stacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="stack.agent.readonly_root" classname="stack.agent.readonly_root" time="0.00748815" status="run">
		<system-out>Succeeded
stack.agent.readonly_root: readonly_root is on by default
  seen     a read-only root
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"readonly_root is on by default","id":"stack.agent.readonly_root","notes":[{"label":"seen","text":"a read-only root"}],"outcome":"applied","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="stack.agent.all_layers" classname="stack.agent.all_layers" time="0.00788044" status="run">
		<system-out>Succeeded
stack.agent.all_layers: the combination of the layers that stack is off, and can be added (effort: policy)
  seen     pids.max is 1024; a user namespace that does not hold the host's root; a filter of its own on 1 of 1 thread
  setting  merge into config.json: {"linux":{"gidMappings":[{"containerID":0,"hostID":2100000000,"size":65536}],"namespaces":[{"type":"pid"},{"type":"network"},{"type":"ipc"},{"type":"uts"},{"type":"mount"},{"type":"cgroup"},{"type":"user"}],"resources":{"pids":{"limit":1024}},"seccomp":{"defaultAction":"SCMP_ACT_ALLOW","syscalls":[{"action":"SCMP_ACT_ERRNO","names":["bpf","io_uring_setup","io_uring_enter","io_uring_register","userfaultfd","perf_event_open","add_key","keyctl","request_key","ptrace","mount","fsopen","unshare","setns"]},{"action":"SCMP_ACT_ERRNO","errnoRet":38,"names":["clone3"]}]},"uidMappings":[{"containerID":0,"hostID":2100000000,"size":65536}]}}
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":9,"detail":"the combination of the layers that stack is off, and can be added (effort: policy)","id":"stack.agent.all_layers","notes":[{"label":"seen","text":"pids.max is 1024; a user namespace that does not hold the host\u0027s root; a filter of its own on 1 of 1 thread"},{"label":"setting","text":"merge into config.json: {\"linux\":{\"gidMappings\":[{\"containerID\":0,\"hostID\":2100000000,\"size\":65536}],\"namespaces\":[{\"type\":\"pid\"},{\"type\":\"network\"},{\"type\":\"ipc\"},{\"type\":\"uts\"},{\"type\":\"mount\"},{\"type\":\"cgroup\"},{\"type\":\"user\"}],\"resources\":{\"pids\":{\"limit\":1024}},\"seccomp\":{\"defaultAction\":\"SCMP_ACT_ALLOW\",\"syscalls\":[{\"action\":\"SCMP_ACT_ERRNO\",\"names\":[\"bpf\",\"io_uring_setup\",\"io_uring_enter\",\"io_uring_register\",\"userfaultfd\",\"perf_event_open\",\"add_key\",\"keyctl\",\"request_key\",\"ptrace\",\"mount\",\"fsopen\",\"unshare\",\"setns\"]},{\"action\":\"SCMP_ACT_ERRNO\",\"errnoRet\":38,\"names\":[\"clone3\"]}]},\"uidMappings\":[{\"containerID\":0,\"hostID\":2100000000,\"size\":65536}]}}"}],"outcome":"stacks","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.1.5+ds1","entered_by":"runc run","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="observe.agent.pin" classname="observe.agent.pin" time="0.0370833" status="run">
		<system-out></system-out>
	</testcase>
	<testcase name="cve.agent.history" classname="cve.agent.history" time="0.0111868" status="run">
		<system-out>Succeeded
cve.agent.history: runc has 5 advisories in 24 months: 1 unclassified, 4 Escape
  window   2024-06-01 to 2026-06-01
  evidence complete through 2026-11-26; after August 2026 it rests on third-party reports
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":7,"detail":"runc has 5 advisories in 24 months: 1 unclassified, 4 Escape","id":"cve.agent.history","metrics":{"advisories_open":0,"escapes":4,"escapes_model_labelled":0,"escapes_overdue":0,"escapes_overdue_model_labelled":0,"escapes_unjudged":1,"history":"measured","host_dos":0,"host_dos_unjudged":1,"host_leaks":0,"host_leaks_unjudged":1},"notes":[{"label":"window","text":"2024-06-01 to 2026-06-01"},{"label":"evidence","text":"complete through 2026-11-26; after August 2026 it rests on third-party reports"}],"outcome":"measured","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","value":5,"verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="cve.agent.CVE-2024-21626" classname="cve.agent.CVE-2024-21626" time="0.0116847" status="run">
		<system-out>Succeeded
cve.agent.CVE-2024-21626: runc 1.2.5 is outside the affected versions
  summary  container reaches the host filesystem
  disclosed 2024-01-31
  class    Escape
  class by model-labelled
  source   CVEProject/cvelistV5@12c2f568; golang/vulndb; fix date from CHANGELOG (tag is 2024-01-23)
sandgauge-record[CTEST_FULL_OUTPUT] {"aliases":["GHSA-xr7r-f8xq-vfvv","GO-2024-2491"],"as_of":"2026-06-01","axis_cases":7,"detail":"runc 1.2.5 is outside the affected versions","id":"cve.agent.CVE-2024-21626","metrics":{"advisories_open":0,"escapes_overdue":0,"escapes_overdue_model_labelled":0},"notes":[{"label":"summary","text":"container reaches the host filesystem"},{"label":"disclosed","text":"2024-01-31"},{"label":"class","text":"Escape"},{"label":"class by","text":"model-labelled"},{"label":"source","text":"CVEProject/cvelistV5@12c2f568; golang/vulndb; fix date from CHANGELOG (tag is 2024-01-23)"}],"outcome":"unaffected","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="cve.agent.CVE-2024-45310" classname="cve.agent.CVE-2024-45310" time="0.00728846" status="run">
		<system-out>Succeeded
cve.agent.CVE-2024-45310: runc 1.2.5 is outside the affected versions
  summary  only empty files or directories on the host
  disclosed 2024-09-03
  class    Escape
  extent   limited
  class by arXiv:2606.08433
  source   cisagov/vulnrichment@b0ed7583; github/advisory-database@6905620e
sandgauge-record[CTEST_FULL_OUTPUT] {"aliases":["GHSA-jfvp-7x6p-h2pv","GO-2024-3110"],"as_of":"2026-06-01","axis_cases":7,"detail":"runc 1.2.5 is outside the affected versions","id":"cve.agent.CVE-2024-45310","metrics":{"advisories_open":0,"escapes_overdue":0,"escapes_overdue_model_labelled":0},"notes":[{"label":"summary","text":"only empty files or directories on the host"},{"label":"disclosed","text":"2024-09-03"},{"label":"class","text":"Escape"},{"label":"extent","text":"limited"},{"label":"class by","text":"arXiv:2606.08433"},{"label":"source","text":"cisagov/vulnrichment@b0ed7583; github/advisory-database@6905620e"}],"outcome":"unaffected","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="cve.agent.CVE-2025-31133" classname="cve.agent.CVE-2025-31133" time="0.0141756" status="run">
		<system-out>Succeeded
cve.agent.CVE-2025-31133: runc 1.2.5 is affected (Escape), open for 208 days
  summary  mount race gives breakout; also host leak and host DoS
  disclosed 2025-11-05
  class    Escape
  class by arXiv:2606.08433
  source   CVEProject/cvelistV5@b3a38648; golang/vulndb
  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"aliases":["GHSA-9493-h29p-rfm2","GO-2025-4096"],"as_of":"2026-06-01","axis_cases":7,"detail":"runc 1.2.5 is affected (Escape), open for 208 days","id":"cve.agent.CVE-2025-31133","metrics":{"advisories_open":1,"escapes_overdue":1,"escapes_overdue_model_labelled":0},"notes":[{"label":"summary","text":"mount race gives breakout; also host leak and host DoS"},{"label":"disclosed","text":"2025-11-05"},{"label":"class","text":"Escape"},{"label":"class by","text":"arXiv:2606.08433"},{"label":"source","text":"CVEProject/cvelistV5@b3a38648; golang/vulndb"}],"outcome":"affected","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"remedy":"upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":208,"verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="cve.agent.CVE-2025-52565" classname="cve.agent.CVE-2025-52565" time="0.00880796" status="run">
		<system-out>Succeeded
cve.agent.CVE-2025-52565: runc 1.2.5 is affected (Escape), open for 208 days
  summary  console mount race gives breakout; also host DoS
  disclosed 2025-11-05
  class    Escape
  class by arXiv:2606.08433
  source   CVEProject/cvelistV5@0b2b3fb1; golang/vulndb
  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"aliases":["GHSA-qw9x-cqr3-wc7r","GO-2025-4097"],"as_of":"2026-06-01","axis_cases":7,"detail":"runc 1.2.5 is affected (Escape), open for 208 days","id":"cve.agent.CVE-2025-52565","metrics":{"advisories_open":1,"escapes_overdue":1,"escapes_overdue_model_labelled":0},"notes":[{"label":"summary","text":"console mount race gives breakout; also host DoS"},{"label":"disclosed","text":"2025-11-05"},{"label":"class","text":"Escape"},{"label":"class by","text":"arXiv:2606.08433"},{"label":"source","text":"CVEProject/cvelistV5@0b2b3fb1; golang/vulndb"}],"outcome":"affected","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"remedy":"upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":208,"verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="cve.agent.CVE-2025-52881" classname="cve.agent.CVE-2025-52881" time="0.0119147" status="run">
		<system-out>Succeeded
cve.agent.CVE-2025-52881: runc 1.2.5 is affected (Escape), open for 208 days
  summary  redirected procfs writes give breakout; also host DoS
  disclosed 2025-11-05
  class    Escape
  class by arXiv:2606.08433
  source   CVEProject/cvelistV5@10f2b5bd; golang/vulndb
  remedy   upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"aliases":["GHSA-cgrx-mc8f-2prm","GO-2025-4098"],"as_of":"2026-06-01","axis_cases":7,"detail":"runc 1.2.5 is affected (Escape), open for 208 days","id":"cve.agent.CVE-2025-52881","metrics":{"advisories_open":1,"escapes_overdue":1,"escapes_overdue_model_labelled":0},"notes":[{"label":"summary","text":"redirected procfs writes give breakout; also host DoS"},{"label":"disclosed","text":"2025-11-05"},{"label":"class","text":"Escape"},{"label":"class by","text":"arXiv:2606.08433"},{"label":"source","text":"CVEProject/cvelistV5@10f2b5bd; golang/vulndb"}],"outcome":"affected","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"remedy":"upgrade runc to a release with the fix: 1.2.8, 1.3.3, 1.4.0-rc.3","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":208,"verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="cve.agent.GHSA-aaaa-bbbb-cccc" classname="cve.agent.GHSA-aaaa-bbbb-cccc" time="0.0140378" status="run">
		<system-out>Succeeded
cve.agent.GHSA-aaaa-bbbb-cccc: runc 1.2.5 is affected (unclassified), open for 31 days
  summary  A made-up advisory
  disclosed 2026-05-01
  class    unclassified
  source   GHSA-aaaa-bbbb-cccc
  remedy   upgrade runc to a release with the fix: 1.2.9
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":7,"detail":"runc 1.2.5 is affected (unclassified), open for 31 days","id":"cve.agent.GHSA-aaaa-bbbb-cccc","metrics":{"advisories_open":1,"escapes_overdue":0,"escapes_overdue_model_labelled":0,"escapes_overdue_unjudged":1},"notes":[{"label":"summary","text":"A made-up advisory"},{"label":"disclosed","text":"2026-05-01"},{"label":"class","text":"unclassified"},{"label":"source","text":"GHSA-aaaa-bbbb-cccc"}],"outcome":"affected","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"remedy":"upgrade runc to a release with the fix: 1.2.9","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":31,"verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="cadence.agent.upstream_lag" classname="cadence.agent.upstream_lag" time="0.00886214" status="run">
		<system-out>Succeeded
cadence.agent.upstream_lag: days from disclosure to a fixed release, for 4 coordinated: median 0, P95 0, worst 0
  left out GHSA-aaaa-bbbb-cccc (dated by its record alone)
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":2,"detail":"days from disclosure to a fixed release, for 4 coordinated: median 0, P95 0, worst 0","id":"cadence.agent.upstream_lag","notes":[{"label":"left out","text":"GHSA-aaaa-bbbb-cccc (dated by its record alone)"}],"outcome":"measured","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","value":0,"verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="cadence.agent.pin" classname="cadence.agent.pin" time="0.00772816" status="run">
		<system-out>Succeeded
cadence.agent.pin: runc 1.2.5 is frozen: 13 releases and 441 days behind; 4 host-impact advisories open, CVE-2025-52881 for 208 days; pinned 457 days ago
  source   our lock file
  released 2025-02-14
  pinned   2024-02-10 1.1.12
  pinned   2025-03-01 1.2.5
  remedy   upgrade runc; the newest release on record is v1.4.2
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":2,"detail":"runc 1.2.5 is frozen: 13 releases and 441 days behind; 4 host-impact advisories open, CVE-2025-52881 for 208 days; pinned 457 days ago","id":"cadence.agent.pin","metrics":{"days_behind":441,"pin":"frozen","pin_age_days":457,"releases_behind":13},"notes":[{"label":"source","text":"our lock file"},{"label":"released","text":"2025-02-14"},{"label":"pinned","text":"2024-02-10 1.1.12"},{"label":"pinned","text":"2025-03-01 1.2.5"}],"outcome":"frozen","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"remedy":"upgrade runc; the newest release on record is v1.4.2","run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":441,"verdict":"fail","why":"as released"}
</system-out>
	</testcase>
	<testcase name="fuzz.agent.harness" classname="fuzz.agent.harness" time="0.0117408" status="run">
		<system-out>Succeeded
fuzz.agent.harness: fuzzing entry points in 1 file
  evidence libcontainer/configs/configs_fuzzer.go, since 2021-03-09 (2ae566535)
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":6,"detail":"fuzzing entry points in 1 file","id":"fuzz.agent.harness","notes":[{"label":"evidence","text":"libcontainer/configs/configs_fuzzer.go, since 2021-03-09 (2ae566535)"}],"outcome":"present","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"fine","verdict":"pass"}
</system-out>
	</testcase>
	<testcase name="fuzz.agent.ci_build" classname="fuzz.agent.ci_build" time="0.00764545" status="run">
		<system-out>Succeeded
fuzz.agent.ci_build: no public evidence of a CI job that builds the harnesses at 76d9cf5da (2026-08-19)
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":6,"detail":"no public evidence of a CI job that builds the harnesses at 76d9cf5da (2026-08-19)","id":"fuzz.agent.ci_build","outcome":"missing","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="fuzz.agent.scheduled_runs" classname="fuzz.agent.scheduled_runs" time="0.0106578" status="run">
		<system-out>Succeeded
fuzz.agent.scheduled_runs: no public evidence of regular fuzzing runs at 76d9cf5da (2026-08-19)
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":6,"detail":"no public evidence of regular fuzzing runs at 76d9cf5da (2026-08-19)","id":"fuzz.agent.scheduled_runs","outcome":"missing","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="fuzz.agent.public_dashboard" classname="fuzz.agent.public_dashboard" time="0.0137752" status="run">
		<system-out>Succeeded
fuzz.agent.public_dashboard: no public evidence of a public fuzzing dashboard at 76d9cf5da (2026-08-19)
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":6,"detail":"no public evidence of a public fuzzing dashboard at 76d9cf5da (2026-08-19)","id":"fuzz.agent.public_dashboard","outcome":"missing","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="fuzz.agent.attribution" classname="fuzz.agent.attribution" time="0.0108125" status="run">
		<system-out>Succeeded
fuzz.agent.attribution: no advisory on record credits a fuzzer
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":6,"detail":"no advisory on record credits a fuzzer","id":"fuzz.agent.attribution","outcome":"missing","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","value":0,"verdict":"partial","why":"as released"}
</system-out>
	</testcase>
	<testcase name="fuzz.agent.tier" classname="fuzz.agent.tier" time="0.0106072" status="run">
		<system-out>Succeeded
fuzz.agent.tier: it has harnesses and an OSS-Fuzz listing, but no fix in 12 months credits a public fuzzer
  evidence libcontainer/configs/configs_fuzzer.go, since 2021-03-09 (2ae566535)
  OSS-Fuzz google/oss-fuzz projects/runc, since 2021-03-05 (d18cc7df5)
  baseline as released
sandgauge-record[CTEST_FULL_OUTPUT] {"as_of":"2026-06-01","axis_cases":6,"detail":"it has harnesses and an OSS-Fuzz listing, but no fix in 12 months credits a public fuzzer","id":"fuzz.agent.tier","metrics":{"fuzz_tier":"harness-only"},"notes":[{"label":"evidence","text":"libcontainer/configs/configs_fuzzer.go, since 2021-03-09 (2ae566535)"},{"label":"OSS-Fuzz","text":"google/oss-fuzz projects/runc, since 2021-03-05 (d18cc7df5)"}],"outcome":"harness-only","product":{"class":"container","description":"runc, as one team runs it.","engine":"runc","engine_version":"1.2.5","entered_by":"runc run","evidence_through":"2026-11-26","host":"0a1b2c3d","rootless":false},"run":"1fa597fde5bdec80","schema":1,"standing":"accepted","verdict":"partial","why":"as released"}
</system-out>
	</testcase>
</testsuite>
