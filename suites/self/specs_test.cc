// A check is declared once, and the manual's table is made from that.

#include <algorithm>
#include <regex>

#include "fixtures/catalog/installation.h"
#include "fixtures/io/text.h"
#include "fixtures/model/case_id.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/format.h"
#include "suites/self/cli.h"

namespace sandgauge {
namespace {

using Specs = EndToEnd;

Path SourceFolder() { return ProductsFolder().parent_path(); }

TEST_F(Specs, TheManualHasTheirTable) {
  EXPECT_EQ(Sandgauge({"checks"}).out, ReadFile(SourceFolder() / "docs/checks.md"))
      << "run: build/sandgauge checks >docs/checks.md";
}

TEST_F(Specs, AreTheCasesThatRun) {
  std::vector<std::string> declared;
  for (const CheckSpec* check : AllChecks())
    declared.push_back(ToString(CaseId{check->axis, "runc", check->name}));
  std::vector<std::string> listed = Lines(Sandgauge({"list", "--product=runc"}).out);
  std::erase_if(listed, [](const std::string& line) {
    return !Contains(line, ".runc.") || Contains(line, "-");
  });
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(declared));
}

TEST_F(Specs, AloneSpellTheirNames) {
  // The same word for something else: a cgroup controller, a key of some file, a command.
  const std::map<std::string, std::string> homonyms = {
      {"product.cc", "host_process pin"},
      {"oci.cc", "swap terminal"},
      {"launch.cc", "cap_drop readonly_root"},
      {"pin_settings.cc", "history"},
      {"confinement.cc", "pids"},
      {"policies.cc", "pids seccomp"},
      {"precedence.cc", "cpu memory"},
      {"resources.cc", "cpu devices memory pids"},
      {"snapshot_file.cc", "boot_id uptime"},
      {"sights.h", "pin"},
      {"policy.h", "devices memory pids sockets"},
      {"load.cc", "seccomp"},
      {"credentials.cc", "history"},
      {"definition.cc", "pin"},
      {"pod_left_out.cc", "memory"},
      {"run_files.cc", "modules"},
      {"axis_json.cc", "groups"},
      {"terms.cc", "pin seccomp"},
      {"filter.cc", "seccomp"},
      {"line_writer.cc", "seccomp"},
      {"oci_writer.cc", "seccomp"},
      {"host_commands.cc", "modules"},
      {"compose.cc", "devices cap_drop environment sysctls"},
      {"compose_writer.cc", "devices seccomp sysctls memory pids"},
      {"podman_compose.cc", "links"},
      {"project.cc", "seccomp links"},
      {"project.h", "environment"},
      {"project_copy.cc", "selinux links"},
      {"project_left_out.cc", "devices mac_address"},
      {"witness_command.cc", "witness"}};
  const std::regex is_not_product(
      "_(test|fuzzer)\\.cc$|/self/|/checks/|samples\\.h$|/synthetic_main");
  int searched = 0;
  for (const char* top : {"fixtures", "matchers", "reports", "suites"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SourceFolder() / top)) {
      const Path& file = entry.path();
      const bool is_source = file.extension() == ".cc" || file.extension() == ".h";
      if (!is_source ||
          std::regex_search(file.native().substr(SourceFolder().native().size()), is_not_product))
        continue;
      ++searched;
      std::string code;
      for (const std::string& line : Lines(ReadFile(file)))
        code += line.substr(0, line.find("// "));
      const Argv excused =
          Words(homonyms.contains(file.filename()) ? homonyms.at(file.filename()) : "");
      for (const CheckSpec* check : AllChecks()) {
        EXPECT_TRUE(!Contains(code, fmt::format("\"{}\"", check->name)) ||
                    std::ranges::count(excused, std::string(check->name)) > 0)
            << file << " spells " << check->name << "; refer to its spec";
      }
    }
  }
  EXPECT_GT(searched, 300);
}

}  // namespace
}  // namespace sandgauge
