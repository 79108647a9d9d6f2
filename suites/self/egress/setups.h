// The set-ups in setups/, each on a made-up host with no way out.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "suites/self/launch/lines.h"

namespace sandgauge {

class EgressSetUps : public TypedLines {
 protected:
  using Failures = std::map<std::string, std::vector<std::string>>;

  // The script has the functions of setups/tools. `gate LINE` holds a line to a policy that allows
  // `list`, and that judges nothing but the network and the tenants. `let_tenants_share` frees
  // those.
  process::Output WithList(const std::string& list, const std::string& script) const {
    Write("mine.json", "podman");  // For which the host is then furnished.
    Write("policy.json",
          fmt::format(R"({{"schema": 1, "mounts": "any", "write": "any", "secrets": "any",
        "sockets": "any", "devices": "any", "user": "any", "capabilities": "any", "isolation": "any",
        "limits": "any",
        "network": {{"allow": [{}]}}}})",
                      list));
    return Type(std::string(kMakeTree) + R"(out=$PWD setups=)" +
                ShellLine({HERE "/../egress/setups"}) + R"(
        . "$setups/tools"
        let_tenants_share() { sed -i 's/"schema": 1,/& "tenants": "any",/' $out/policy.json; }
        gate() { sandgauge gate --name box --policy $out/policy.json --out $out/sandgauge-report -- "$@"; }
        )" + script);
  }

  // The members of each check of the axis that fails.
  Failures Found() const {
    const ReportFile report = ReportIn();
    Failures failures;
    for (const auto& [check, verdict] : report.Verdicts("egress.box.")) {
      if (verdict == "fail" || verdict == "inconclusive")
        failures[check] = report.Case("egress.box." + check).Strings("members");
    }
    return failures;
  }

  static constexpr const char* kOneName = R"("api.example.com:443")";
  static constexpr const char* kNameAndWildcard = R"("api.example.com:443", "*.example.org:443")";
};

}  // namespace sandgauge
