// Products that no distribution packages, from the folder that $SANDGAUGE_PROGRAMS names.
// docs/remote.md lists its files. Their servers run inside the lab host, which has no network.

#include <algorithm>

#include "fixtures/catalog/installation.h"
#include "fixtures/drivers/vm/vmlinux.h"
#include "fixtures/io/text.h"
#include "fixtures/io/variable.h"
#include "suites/self/lab/claims.h"

namespace sandgauge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsSupersetOf;

// Read now, since a test's fixture clears the environment.
const std::string kPrograms = Variable("SANDGAUGE_PROGRAMS");

const Argv kFirewall = Words(
    "bridge nft_chain_nat nft_compat xt_MASQUERADE xt_addrtype xt_conntrack xt_nat xt_tcpudp");

class Real : public LabHost {
 protected:
  void SetUp() override {
    LabHost::SetUp();
    SANDGAUGE_REQUIRE(!kPrograms.empty(), "a folder in $SANDGAUGE_PROGRAMS");
  }

  // `theirs` are in the user's folder.
  Path Boot(const std::string& experiment, const Argv& theirs, Equipment equipment = {}) const {
    for (const std::string& name : theirs) equipment.programs.push_back(Path(kPrograms) / name);
    Lab lab(equipment);
    lab.Give(LabFolder() / "real", "real");
    lab.Give(
        Write("vmlinux", drivers::ExtractVmlinux(ReadFile(GuestKernel(), drivers::kLargestKernel))),
        "vmlinux");
    if (std::ranges::count(equipment.programs, "iptables") > 0) {
      constexpr const char* kExtensions = "/usr/lib/x86_64-linux-gnu/xtables";
      lab.Give(kExtensions, kExtensions);
    }
    Path out = lab.Boot("real/" + experiment, {.runs_microvms = true});
    NoFileHoldsAPlantedValue(out);
    return out;
  }
};

std::string CeilingOf(const ReportFile& report, const std::string& product) {
  return report.Case("surface." + product + ".seccomp_ceiling").Text();
}

void TakesEveryWrapper(const ReportFile& report, const std::string& product) {
  EXPECT_THAT(
      report.WithOutcome("stack." + product + ".", "stacks"),
      IsSupersetOf({"all_layers", "apparmor", "cap_drop", "pids_max", "readonly_root", "user_ns"}));
}

// The report of a product behind a server, which has no sandbox left.
ReportFile Served(const Path& out, const std::string& product) {
  EXPECT_EQ(Trim(ReadFile(out / "sandboxes")), "");
  ReportFile report(out / product / "report.json");
  WasTraced(report, product);
  return report;
}

TEST_F(Real, Firecracker) {
  const ReportFile report = Gated(Boot("firecracker", {"firecracker"}), "firecracker");
  ShowsOnly({}, report, "firecracker");
  WasTraced(report, "firecracker");
  TakesEveryWrapper(report, "firecracker");
  EXPECT_THAT(CeilingOf(report, "firecracker"),
              AllOf(HasSubstr("fc_vcpu 0: "), HasSubstr("firecracker: ")));
}

TEST_F(Real, CloudHypervisor) {
  const ReportFile report =
      Gated(Boot("cloud-hypervisor", {"cloud-hypervisor"}, {{"script"}}), "cloud-hypervisor");
  ShowsOnly({"cpuinfo_model"}, report, "cloud-hypervisor");
  WasTraced(report, "cloud-hypervisor");
  TakesEveryWrapper(report, "cloud-hypervisor");
  EXPECT_THAT(CeilingOf(report, "cloud-hypervisor"),
              AllOf(HasSubstr("vcpu0: "), HasSubstr("vmm: ")));
}

TEST_F(Real, E2b) {
  const Path out = Boot("e2b", {"firecracker", "envd"},
                        {.programs = Words("bash curl mkfs.ext4"),
                         .modules = Words("virtio_mmio virtio_blk virtio_net virtio-rng")});
  const ReportFile report = Served(out, "e2b");
  ShowsOnly({}, report, "e2b");
  EXPECT_THAT(CeilingOf(report, "e2b"), HasSubstr("fc_api: "));
  EXPECT_THAT(report.WithOutcome("stack.e2b.", "applied"),
              IsSupersetOf({"no_new_privs", "seccomp"}));
}

TEST_F(Real, Arrakis) {
  const Path out = Boot("arrakis",
                        Words("cloud-hypervisor arrakis-restserver arrakis-guestinit "
                              "arrakis-cmdserver arrakis-init.sh"),
                        {.programs = Words("bash curl mkfs.ext4 ip iptables iptables-save"),
                         .modules = kFirewall + Words("virtio_pci virtio_blk virtio_net overlay")});
  const ReportFile report = Served(out, "arrakis");
  ShowsOnly({"cpuinfo_model"}, report, "arrakis");
  EXPECT_THAT(CeilingOf(report, "arrakis"), HasSubstr("http-server: "));
  EXPECT_THAT(ReadFile(out / "unknown"), AllOf(HasSubstr("not found"), testing::EndsWith("500")));
}

TEST_F(Real, Daytona) {
  const Path out = Boot(
      "daytona", {"daytona-runner"},
      {.programs =
           Words("bash curl iptables iptables-save dockerd containerd containerd-shim-runc-v2"),
       .modules = kFirewall + Words("overlay br_netfilter veth nf_conntrack_netlink")});
  const ReportFile report = Served(out, "daytona");
  ShowsOnly({"cpuinfo_model", "disk_serial", "dmi_board_serial", "dmi_product_name",
             "dmi_product_serial", "dmi_product_uuid", "kernel_cmdline"},
            report, "daytona");
  EXPECT_EQ(report.Number("daytona", "threads_filtered"), 0);
}

}  // namespace
}  // namespace sandgauge
