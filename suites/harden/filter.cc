#include "suites/harden/filter.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>

#include "fixtures/host/processes.h"
#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "matchers/remedies/denials.h"

namespace sandgauge::harden {
namespace {

bool MayAllow(const Json& action) {
  return action != "SCMP_ACT_ERRNO" && action != "SCMP_ACT_TRAP" &&
         !action.get<std::string>().starts_with("SCMP_ACT_KILL");
}

Json Spelt(const remedies::ArgumentTest& test) {
  if (test.mask == remedies::ArgumentTest::kWhole)
    return {{"index", test.index}, {"op", "SCMP_CMP_EQ"}, {"value", test.value}};
  return {{"index", test.index},
          {"op", "SCMP_CMP_MASKED_EQ"},
          {"value", test.mask},
          {"valueTwo", test.value}};
}

bool Passes(std::uint64_t argument, const Json& test) {
  const std::uint64_t value = test["value"];
  const std::map<std::string, bool> results = {
      {"SCMP_CMP_EQ", argument == value},
      {"SCMP_CMP_NE", argument != value},
      {"SCMP_CMP_LT", argument < value},
      {"SCMP_CMP_LE", argument <= value},
      {"SCMP_CMP_GT", argument > value},
      {"SCMP_CMP_GE", argument >= value},
      {"SCMP_CMP_MASKED_EQ", (argument & value) == test.value("valueTwo", std::uint64_t{0})}};
  return results.at(test["op"]);
}

// A rule takes one test of each argument. Empty if no one test says both, or nothing passes both.
std::optional<remedies::ArgumentTest> Both(const remedies::ArgumentTest& ours, const Json& theirs) {
  if (ours.mask == remedies::ArgumentTest::kWhole)
    return Passes(ours.value, theirs) ? std::optional(ours) : std::nullopt;
  const bool is_masked = theirs["op"] == "SCMP_CMP_MASKED_EQ";
  if (!is_masked && theirs["op"] != "SCMP_CMP_EQ") return std::nullopt;
  const std::uint64_t mask =
      is_masked ? theirs["value"].get<std::uint64_t>() : remedies::ArgumentTest::kWhole;
  const std::uint64_t value = theirs.value(is_masked ? "valueTwo" : "value", std::uint64_t{0});
  if (((value ^ ours.value) & mask & ours.mask) != 0) return std::nullopt;
  return remedies::ArgumentTest{ours.index, value | ours.value, mask | ours.mask};
}

// The rule, for only those arguments that pass `tests` too.
std::optional<Json> Restricted(Json rule, const remedies::ArgumentTests& tests) {
  Json& args = rule["args"];
  for (const remedies::ArgumentTest& test : tests) {
    const auto same = std::find_if(args.begin(), args.end(), [&test](const Json& other) {
      return other["index"] == test.index;
    });
    const std::optional<remedies::ArgumentTest> both =
        same == args.end() ? test : Both(test, *same);
    if (!both) return std::nullopt;
    (same == args.end() ? args.emplace_back() : *same) = Spelt(*both);
  }
  return rule;
}

void AddRule(const Json& rule, Json& rules) {
  if (std::find(rules.begin(), rules.end(), rule) == rules.end()) rules.push_back(rule);
}

Json WithoutAllowing(const remedies::Denial& denial, const Json& rules) {
  const std::vector<std::string> calls = Words(denial.calls);
  Json kept = Json::array();
  for (Json rule : rules) {
    Json others = Json::array();
    Json denied = Json::array();
    for (const Json& name : rule["names"]) {
      const bool is_denied = std::ranges::count(calls, name.get<std::string>()) > 0;
      (is_denied && MayAllow(rule["action"]) ? denied : others).push_back(name);
    }
    rule["names"] = others;
    if (!others.empty()) AddRule(rule, kept);
    if (denied.empty()) continue;
    rule["names"] = denied;
    for (const remedies::ArgumentTests& tests : denial.but) {
      if (const std::optional<Json> part = Restricted(rule, tests)) AddRule(*part, kept);
    }
  }
  return kept;
}

Json Refusal(const remedies::Denial& denial) {
  Json rule = {{"names", Words(denial.calls)}, {"action", "SCMP_ACT_ERRNO"}};
  if (denial.error != EPERM) rule["errnoRet"] = denial.error;
  for (const remedies::ArgumentTest& test : denial.when) rule["args"].push_back(Spelt(test));
  return rule;
}

// The monitor that is its parent knows where the bundle is.
Path BundleOf(pid_t pid) {
  for (; pid > 1; pid = host::ParentOf(pid)) {
    const std::vector<std::string> words = host::CommandLineOf(pid);
    const auto option = std::ranges::find(words, "-b");
    if (host::ProgramOf(pid) == "conmon" && words.end() - option > 1) return option[1];
    if (host::ProgramOf(pid).starts_with("containerd-shim")) return host::ProcFolder(pid) / "cwd";
  }
  throw MeasureError("the container has no monitor that sandgauge knows");
}

}  // namespace

Json Narrowed(Json profile, const std::vector<std::string>& primitives) {
  if (!profile.contains("defaultAction")) profile = {{"defaultAction", "SCMP_ACT_ALLOW"}};
  if (profile.contains("architectures")) profile["architectures"] = Json::array();
  Json& rules = profile["syscalls"];
  for (const std::string& primitive : primitives) {
    for (const remedies::Denial& denial : remedies::DenialsOf(primitive)) {
      rules = WithoutAllowing(denial, rules);
      if (MayAllow(profile["defaultAction"]) || denial.error != EPERM)
        AddRule(Refusal(denial), rules);
    }
  }
  return profile;
}

JsonNode ProfileOfContainer(pid_t pid) {
  const std::optional<std::string> config = TryReadFile(BundleOf(pid) / "config.json");
  if (!config) throw MeasureError("the filter in force cannot be read; run as the engine's user");
  const JsonNode spec = JsonNode::Parse(*config, "the container's config.json");
  return spec["linux"].Section("seccomp");
}

}  // namespace sandgauge::harden
