// What to do about a finding, in the words of whatever configures the sandbox. The reports print
// the text, and `harden` tries the changes.

#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "fixtures/catalog/host_pattern.h"
#include "fixtures/model/case_id.h"
#include "fixtures/model/config_syntax.h"
#include "fixtures/model/edit.h"
#include "fixtures/model/judgement.h"
#include "fixtures/model/record.h"
#include "matchers/remedies/given_mounts.h"

namespace sandgauge::remedies {

// How the text begins for a finding that the engine cannot close.
inline constexpr const char* kNoSetting = "no setting of this engine closes it";

// What a remedy depends on, besides the finding.
struct SandboxConfig {
  ConfigSyntax syntax = ConfigSyntax::kNone;
  SandboxClass sandbox_class = SandboxClass::kUnknown;
  std::optional<std::int64_t> memory;  // Its limit, if it is known to have one.
  std::vector<GivenMount> mounts;      // If they were looked at.
  std::filesystem::path project;       // On this machine.
  std::vector<HostPattern> allowed;    // The policy's allow list, if it has one.
};

struct Change {
  std::string title;  // "Drop every capability". No two changes share one.
  Edit edit;
  std::string caution;            // What may stop working.
  bool is_guess = false;          // Its amount.
  bool is_users_call = false;     // It breaks too much that no workload would show.
  std::vector<Change> otherwise;  // Smaller ones, for when this one does harm.
  bool can_break_set_up = false;  // It takes away what an entrypoint may need.
};

struct Remedy {
  std::string text;
  // None if the engine has no setting for it, or if it would take away what the user gave.
  std::vector<Change> changes;
  bool has_no_setting = false;  // Not even one that the user could find.
};

// Where there is nothing better, the text is the judgement's own remedy, which is for any engine.
Remedy RemedyFor(const CaseId& id, const Judgement& judgement, const SandboxConfig& sandbox);

}  // namespace sandgauge::remedies
