// Products that no distribution packages, from the folder that $SANDGAUGE_PROGRAMS names.
// docs/remote.md lists its files. Their servers run inside the lab host, which has no network.

#include "fixtures/catalog/installation.h"
#include "fixtures/drivers/api.h"
#include "fixtures/drivers/vmlinux.h"
#include "fixtures/io/text.h"
#include "suites/self/lab/claims.h"

namespace sandgauge {
namespace {

const Argv kFirewallModules = Words(
    "bridge nft_chain_nat nft_compat xt_MASQUERADE xt_addrtype xt_conntrack xt_nat xt_tcpudp");

// Read now, since a test's fixture clears the environment.
const std::string kPrograms = Variable("SANDGAUGE_PROGRAMS");

class Real : public LabHost {
 protected:
  void SetUp() override {
    LabHost::SetUp();
    SANDGAUGE_REQUIRE(!kPrograms.empty(), "a folder in $SANDGAUGE_PROGRAMS");
  }

  // `theirs` are in the user's folder.
  Path Boot(const std::string& experiment, const Argv& theirs,
            Equipment equipment = {}) const {
    for (const std::string& name : theirs)
      equipment.programs.push_back(Path(kPrograms) / name);
    Lab lab(equipment);
    lab.Give(LabFolder() / "real", "real");
    lab.Give(Write("vmlinux", ExtractVmlinux(ReadFile(GuestKernel(), kLargestKernel))), "vmlinux");
    if (const Path extensions = "/usr/lib/x86_64-linux-gnu/xtables"; exists(extensions))
      lab.Give(extensions, extensions);
    LabMachine machine = KvmMachine();
    machine.limit = std::chrono::minutes(50);
    Path out = lab.Boot(experiment, machine);
    return out;
  }
};

TEST_F(Real, Firecracker) {
  const Path out = Boot("real/firecracker", {"firecracker"});
}
TEST_F(Real, CloudHypervisor) {
  const Path out = Boot("real/cloud-hypervisor", {"cloud-hypervisor"}, {{"script"}});
}
TEST_F(Real, E2b) {
  const Path out = Boot("real/e2b", {"firecracker", "envd"}, {Words("bash curl mkfs.ext4"), Words("virtio_mmio virtio_blk virtio_net virtio-rng")});
}
TEST_F(Real, Arrakis) {
  const Path out = Boot("real/arrakis", Words("cloud-hypervisor arrakis-restserver arrakis-guestinit arrakis-cmdserver arrakis-init.sh"), {Words("bash curl mkfs.ext4 ip iptables iptables-save"), kFirewallModules + Words("virtio_pci virtio_blk virtio_net overlay")});
}
TEST_F(Real, Daytona) {
  const Path out = Boot("real/daytona", {"daytona-runner"}, {Words("bash curl iptables iptables-save dockerd containerd containerd-shim-runc-v2"), kFirewallModules + Words("overlay br_netfilter veth nf_conntrack_netlink")});
}

}  // namespace
}  // namespace sandgauge
