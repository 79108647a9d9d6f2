// One rule of one policy file, held against one sandbox. A rule reads its checks through this, so
// that none can take a look that failed for one that found nothing.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/model/checks/spec.h"
#include "fixtures/model/judgement.h"
#include "fixtures/model/sights.h"
#include "matchers/remedies/engines.h"

namespace sandgauge::inline matchers {

// Something that the sandbox has, and the policy does not allow. It reads
// "SPELLING: WHAT; FILE:LINE DEMAND".
struct Violation {
  const CheckSpec* check = nullptr;
  Finding finding;        // As that check found it.
  std::string name;       // In place of the finding's spelling, if that would say too little.
  std::string what;       // "the guest can write to it"
  std::string demand;     // "allows 2 GiB". By default, that the rule does not list it.
  std::int64_t line = 0;  // By default, the rule's.

  std::string advice;                       // In place of the check's remedy.
  std::vector<remedies::Setting> settings;  // That close it, in place of the check's fix.

  std::vector<std::string>
      on_host;  // A mount's paths or a port there, for a control to name. For no report.
  bool is_for_standards = false;  // Engines do it by default, so it takes a control to forbid it.
  bool must_be_named = false;     // No glob excuses it.

  // The inquiry fills these in.
  std::string breaks;                 // "sandgauge-policy.json:7 allows 2 GiB"
  SourceLine source;                  // That line, in the policy's file on the host.
  std::vector<std::string> controls;  // "CIS Docker Benchmark 1.6.0, 5.11"

  std::string Spelling() const { return name.empty() ? MemberOf(finding) : name; }
};

// All that the inquiries into one rule come to.
struct RuleFindings {
  std::vector<Violation> violations;
  std::map<std::string, std::size_t> by_spelling;  // The place of each among them.
  std::optional<Gap> gap;                          // Why there may be more.
  std::vector<std::string> unseen;   // What the sandbox's own nature kept from being looked at.
  std::vector<std::string> notices;  // What breaks no rule, and is worth knowing.
};

class Inquiry {
 public:
  Inquiry(const PolicyFile& file, PolicyKey key, const BoundarySights& sights,
          RuleFindings& outcome)
      : file_(file), key_(key), sights_(sights), outcome_(outcome) {}

  const PolicyFile& file() const { return file_; }
  const BoundarySights& sights() const { return sights_; }

  // What a check of the boundary found. If it could not look, nothing, and the rule is unmeasured.
  const Inventory& Read(const CheckSpec& check);
  // The same for one of PolicySights::confinement.
  const Inventory& ReadConfinement(const CheckSpec& check);
  // And for one of PolicySights::tenants.
  const Inventory& ReadTenants(const CheckSpec& check);
  bool IsOpen(const CheckSpec& check) { return !ReadConfinement(check).findings.empty(); }
  bool HasOwnKernel();
  const std::vector<MountSight>& Mounts();
  // The mount that a path of the guest's lies on. Null if the mounts are not known.
  const MountSight* MountHolding(const Finding& place);

  // Whether the rule's list has the finding's name, or a directory above it.
  bool Lists(const Finding& finding) const;
  // Whether a finding of this check could break the rule.
  bool Concerns(const CheckSpec& check) const;

  void Forbid(Violation violation);
  void Doubt(const Gap& gap);
  // Unless the file is a standard's, which speaks only of its controls.
  void Notice(std::string notice);

 private:
  const Inventory& Take(const Inventories& inventories, const CheckSpec& check, bool matters);

  const PolicyFile& file_;
  PolicyKey key_;
  const BoundarySights& sights_;
  RuleFindings& outcome_;
};

// The rules. Each file in this directory has those of one subject.
void HoldToMounts(Inquiry& inquiry);
void HoldToWrite(Inquiry& inquiry);
void HoldToSecrets(Inquiry& inquiry);
void HoldToSockets(Inquiry& inquiry);
void HoldToDevices(Inquiry& inquiry);
void HoldToNetwork(Inquiry& inquiry);
void HoldToUser(Inquiry& inquiry);
void HoldToCapabilities(Inquiry& inquiry);
void HoldToIsolation(Inquiry& inquiry, ConfigSyntax syntax);
void HoldToLimits(Inquiry& inquiry);
void HoldToTenants(Inquiry& inquiry, const Policy& policy);
void HoldToCheck(Inquiry& inquiry, const UserCheck& check, std::int64_t line);

// A mount that was given, with what lies behind it. One exception for it serves every rule.
Finding SourceOf(const MountSight& mount);

// For both `network` and `isolation`: the network namespace, or else all the others.
void ForbidSharedNamespaces(Inquiry& inquiry, bool of_network);

// Whether what a pod's other container has is a capability, which `capabilities` then judges.
bool IsCapabilityOfSidecar(const Finding& sidecar);

const CheckSpec& CheckOf(LimitKind resource);
// The sum of the sandbox's writable tmpfs mounts, less those that engines add and at their usual
// size.
std::int64_t ScratchOf(const std::vector<MountSight>& mounts);

}  // namespace sandgauge::inline matchers
