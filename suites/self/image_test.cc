// The image gate, from an archive to an exit status.

#include <sys/stat.h>

#include "fixtures/image/samples.h"
#include "fixtures/io/text.h"
#include "suites/self/cli.h"
#include "suites/self/daemons.h"

namespace sandgauge::image::samples {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kMachineId = "3f9d2c7ab1e04658b7c6d5e4f3a21098";

Recipe Accepted() {
  return {
      {{File("etc/passwd", "root:x:0:0::/:\napp:x:1000:1000::/:\n"), File("bin/su", "", 04755)}},
      "app"};
}

Recipe Worse() {
  Recipe recipe = Accepted();
  recipe.user = "root";
  recipe.layers.push_back({File("bin/backdoor", "", 04755), File("etc/machine-id", kMachineId)});
  return recipe;
}

std::vector<std::string> SetuidFiles(const ReportFile& report, const std::string& product) {
  return report.Case("surface." + product + ".setuid_files").Strings("members");
}

class ImageGate : public EndToEnd {
 protected:
  void SetUp() override {
    REQUIRE_ROOT();
    REQUIRE_PROGRAM("runc");
  }

  std::string Save(const std::string& name, const Recipe& recipe) const {
    return Write(name, Tar(DockerSave(recipe)));
  }

  static Argv Arguments(const std::string& command, const std::string& product,
                        const std::string& image) {
    return {command, "--product", product, "--image", image, "--axis", "surface,leak"};
  }

  ReportFile MeasureImage(const std::string& product, const std::string& image,
                          const Environment& environment = {}) const {
    EXPECT_THAT(Sandgauge(Arguments("run", product, image), environment), ExitsWith(0));
    return ReportIn();
  }

  // Many build machines have no machine id, so this runs on a host that has ours: a mount namespace
  // whose /etc is a copy.
  process::Output WithMachineId(const Argv& arguments) const {
    constexpr const char* kScript =
        R"([ -d etc ] || { cp -a /etc etc && rm -f etc/machine-id && echo "$0" >etc/machine-id; } &&
           mount --bind etc /etc && exec "$@")";
    process::Command command = SandgaugeCommand(arguments);
    command.argv.insert(command.argv.begin(),
                        {"unshare", "--mount", "sh", "-c", kScript, kMachineId});
    return process::RunProgram(command, std::chrono::minutes(5));
  }

  void ExpectToBeMeasuredFromStore(const std::string& cli, const Environment& store) const {
    process::OutputOf(InFolder({cli, "load", "--input", Save("image.tar", Worse())}, store));
    const std::string id = image::DigestOf(Configuration(Worse()));
    process::OutputOf(InFolder({cli, "tag", id.substr(7), "localhost/candidate:1"}, store));
    const process::Command list = InFolder({cli, "images", "--all", "--quiet"}, store);
    const std::string images = process::OutputOf(list);

    const ReportFile report = MeasureImage(cli, "localhost/candidate:1", store);
    EXPECT_THAT(SetuidFiles(report, cli), ElementsAre("/bin/backdoor", "/bin/su"));
    EXPECT_EQ(report.root()["products"][cli]["image_digest"].String(), id);
    EXPECT_THAT(Sandgauge(Arguments("run", cli, "localhost/absent:1"), store),
                AllOf(ExitsWith(2), Says("never pulls")));
    EXPECT_EQ(process::OutputOf(list), images);
  }
};

TEST_F(ImageGate, PassesTheAcceptedImageAndNamesWhatTheOtherChanged) {
  const auto gate = [&](const std::string& image) {
    Argv arguments = Arguments("gate", "runc", image);
    arguments.insert(arguments.end(), {"--baseline", "baseline.json"});
    return WithMachineId(arguments);
  };
  const std::string accepted = Save("accepted.tar", Accepted());
  ASSERT_THAT(WithMachineId(Arguments("run", "runc", accepted)), ExitsWith(0));
  EXPECT_THAT(SetuidFiles(ReportIn(), "runc"), ElementsAre("/bin/su"));
  ASSERT_THAT(Sandgauge({"accept", "sandgauge-report/report.json", "--baseline", "baseline.json",
                         "--reason", "base image"}),
              ExitsWith(0));
  EXPECT_THAT(gate(accepted), ExitsWith(0));

  EXPECT_THAT(gate(Save("worse.tar", Worse())),
              AllOf(ExitsWith(1), Says("/bin/backdoor"), Says("surface.runc.guest_root"),
                    Says("leak.runc.machine_id"), Not(Says(kMachineId))));
  std::vector<std::string> regressions;
  for (const auto& [id, result] : ReportIn().root()["cases"].Members()) {
    if (result.String("standing") == "regression") regressions.push_back(id);
  }
  EXPECT_THAT(regressions, ElementsAre("leak.runc.machine_id", "surface.runc.guest_capabilities",
                                       "surface.runc.guest_root", "surface.runc.setuid_files"));
  EXPECT_THAT(Leftovers(), IsEmpty());
}

class ImageUnder : public ImageGate,
                   public testing::WithParamInterface<std::pair<std::string, std::string>> {};

// No shell, /tmp, /proc or passwd, and nobody but its owner may read what sandgauge makes.
TEST_P(ImageUnder, ABareImageRunsAsItsUser) {
  const auto& [product, program] = GetParam();
  REQUIRE_PROGRAM(program);
  const std::string image = Save("bare.tar", {{{File("bin/su", "", 04755)}}, "65532"});
  const mode_t old_mask = umask(077);
  const ReportFile report = MeasureImage(product, image);
  umask(old_mask);
  EXPECT_EQ(report.VerdictOf("surface." + product + ".guest_root"), "pass");
  EXPECT_THAT(SetuidFiles(report, product), ElementsAre("/bin/su"));
  EXPECT_GT(report.Number(product, "primitives_reachable"), 0);
  EXPECT_GT(report.Number(product, "leaks"), 0);
}

INSTANTIATE_TEST_SUITE_P(, ImageUnder,
                         testing::Values(std::pair("runc", "runc"), std::pair("gvisor", "runsc"),
                                         std::pair("bubblewrap", "bwrap")),
                         [](const auto& test) { return test.param.first; });

TEST_F(ImageGate, MeasuresAnImageWithNothingInIt) {
  const ReportFile report = MeasureImage("runc", Save("empty.tar", {{}, "65532"}));
  EXPECT_EQ(report.VerdictOf("surface.runc.guest_root"), "pass");
  EXPECT_EQ(report.VerdictOf("surface.runc.setuid_files"), "pass");
  EXPECT_EQ(report.OutcomeOf("leak.runc.boot_id"), "leaked");
}

TEST_F(ImageGate, FindsFileCapabilitiesAndNotWhatALayerRemoved) {
  Recipe recipe = Worse();
  recipe.layers.push_back(
      {File("bin/.wh.backdoor"),
       {.name = "bin/ping", .mode = AE_IFREG | 0755, .capability = NetRawCapability()}});
  const ReportFile report = MeasureImage("runc", Write("oci.tar", Tar(OciLayout({recipe}))));
  EXPECT_THAT(SetuidFiles(report, "runc"), ElementsAre("/bin/ping", "/bin/su"));
}

TEST_F(ImageGate, LeavesARootFolderAsItWas) {
  chmod(Write("root/bin/su", "").c_str(), 04755);
  const process::Command list = InFolder({"find", "root", "-printf", "%p %m %U %s %T@ %C@\n"});
  const std::string before = process::OutputOf(list);
  EXPECT_THAT(SetuidFiles(MeasureImage("runc", "root"), "runc"), ElementsAre("/bin/su"));
  EXPECT_EQ(process::OutputOf(list), before);
}

TEST_F(ImageGate, FollowsNoLinkOfTheImageToTheHost) {
  const Path outside = Path(Write("outside/kept", "")).parent_path();
  MeasureImage("runc", Write("guest.tar", Tar({Symlink(".sandgauge", outside)})));
  const std::string image = Write("dev.tar", Tar({Symlink("dev", outside)}));
  EXPECT_THAT(Sandgauge(Arguments("gate", "runc", image)), ExitsWith(2));
  EXPECT_THAT(ListFolder(outside), ElementsAre(outside / "kept"));
}

TEST_F(ImageGate, RefusesAHostileOrForeignImageAndMeasuresNothing) {
  EXPECT_THAT(Sandgauge(Arguments("gate", "runc", Save("up.tar", {{{File("../x")}}}))),
              AllOf(ExitsWith(2), Says("up.tar: layer 1: refused")));
  EXPECT_THAT(Sandgauge(Arguments("gate", "runc", Save("s390x.tar", {{}, "", "s390x"}))),
              AllOf(ExitsWith(2), Says("another architecture"), Says("linux/s390x")));
  EXPECT_FALSE(exists(folder() / "sandgauge-report/report.json"));
  EXPECT_THAT(Leftovers(), IsEmpty());
}

TEST_F(ImageGate, AProductThatCannotTakeAnImageSaysSo) {
  REQUIRE_PROGRAM("qemu-system-x86_64");
  EXPECT_THAT(Sandgauge(Arguments("gate", "qemu", Save("image.tar", Accepted()))),
              AllOf(ExitsWith(3), Says("cannot take an image")));
}

TEST_F(ImageGate, TakesAReferenceInDockersStore) {
  REQUIRE_PROGRAM("dockerd");
  const PrivateDocker docker;
  const PrivatePodman podman;  // It is asked for what Docker lacks.
  Environment stores = docker.environment();
  stores.merge(podman.environment());
  ExpectToBeMeasuredFromStore("docker", stores);
}

TEST_F(ImageGate, TakesAReferenceInPodmansStore) {
  REQUIRE_PROGRAM("podman");
  ExpectToBeMeasuredFromStore("podman", PrivatePodman().environment());
}

}  // namespace
}  // namespace sandgauge::image::samples
