// What an attacker gains from a finding. Every format orders findings by this, and by nothing else.
// It is an order of work: it changes no verdict, and adds up to no score.

#pragma once

#include <string_view>
#include <vector>

#include "fixtures/model/checks/spec.h"
#include "matchers/remedies/given_mounts.h"
#include "reports/fold/report.h"

namespace sandgauge::reports {

// The greatest first. What works with no exploit comes before what needs one.
enum class Gain {
  kHost,
  kSocket,
  kHome,
  kCredentials,
  kOpenNetwork,
  kCodeOnHost,
  kForbidden,  // By a check or a policy of the user's own.
  kSomeNetwork,
  kHostObjects,
  kTenants,
  kNewFilesOnHost,
  kExhaustion,
  kKnownBug,
  kPrivilege,
  kKernelSurface,
  kIdentifiers,
  kLittle,
  kWorkspace,
};
// Each completes "code in it can ...".
constexpr auto NamesOf(Gain /*tag*/) {
  return Names("control the host", "reach a service by its socket", "reach your home directory",
               "read credentials", "use an open network", "change files that the host runs",
               "do what you forbid", "reach other hosts or services",
               "reach the host's files, devices or processes", "reach another sandbox",
               "create files that the host runs", "exhaust the host", "try known bugs",
               "use privilege inside it", "reach more of the kernel", "identify the host",
               "use small gaps in its hardening", "use its workspace");
}

Severity SeverityOf(Gain gain);

// Of a case that does not pass. The row's other cases tell what lies behind a mount.
Gain GainOf(const ProductRow& row, const CaseResult& result);

// The greatest gain first.
std::vector<const CaseResult*> RankByGain(const ProductRow& row,
                                          std::vector<const CaseResult*> results);
// The failed cases in that order: of every axis, or of one.
std::vector<const CaseResult*> FindingsByGain(const ProductRow& row, std::string_view axis = "");

std::vector<remedies::GivenMount> MountsOf(const ProductRow& row);

}  // namespace sandgauge::reports
