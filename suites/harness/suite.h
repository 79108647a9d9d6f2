// What a suite is written with.
//
//   class Leak : public Suite<Identifier> { ... };
//   TEST_P(Leak, HostValueIsHidden) { Expect(SeenInGuest(), Conceals(SeenOnHost())); }
//   INSTANTIATE_TEST_SUITE_P(, Leak, Selected(Axis::kLeak, Part::kIdentifiers, IdentifiersOf),
//                            CaseName());

#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "matchers/claim.h"
#include "suites/harness/session.h"

namespace sandgauge {

// A check that is nothing but its name.
struct NamedCheck {
  std::string name;
};

// A suite's parameter: one check of one product.
template <class Check>
struct Case {
  const PlannedCase* planned;
  Check check;

  friend void PrintTo(const Case& self, std::ostream* out) { *out << ToString(self.planned->id); }
};

// The selected cases among `checks_of(subject)` for every product, which returns a vector of
// anything with a `name`. They are judged from the observation `part`.
template <class ChecksOf>
auto Selected(Axis axis, Part part, ChecksOf checks_of) {
  using Check = typename std::invoke_result_t<ChecksOf, const Subject&>::value_type;
  std::vector<Case<Check>> cases;
  for (const Subject* subject : Session::Current().SubjectsOf(axis)) {
    for (const Check& check : checks_of(*subject)) {
      const PlannedCase* planned = Session::Current().Plan(*subject, axis, check.name, part);
      if (planned != nullptr) cases.push_back({planned, check});
    }
  }
  return testing::ValuesIn(cases);
}

// For a suite with one case a product.
inline auto Selected(Axis axis, Part part, const char* check) {
  return Selected(axis, part, [check](const Subject&) { return std::vector<NamedCheck>{{check}}; });
}

// GoogleTest's own names allow no dot or hyphen, so they are private.
struct CaseName {
  template <class Info>
  std::string operator()(const Info& info) const {
    return PrivateName(info.param.planned->id, info.index);
  }
  static std::string PrivateName(const CaseId& id, std::size_t index);
};

// The part of Suite that does not depend on the type of its checks.
class SuiteBase : public testing::Test {
 protected:
  // A case whose observation failed is recorded as such, and its body does not run.
  void SetUp() override;
  // A case whose body judged nothing is an error.
  void TearDown() override;

  // Stands in for EXPECT_THAT, which knows only two results and prints its operands. Call it once.
  template <class Observed>
  void Expect(const std::type_identity_t<Observed>& observed, const Claim<Observed>& claim) {
    Conclude(claim.Judge(observed));
  }

  const Subject& subject() const { return *planned().subject; }
  const Observation& observed() const { return Session::Current().Observed(planned()); }
  static const Options& options() { return Session::Current().options(); }

 private:
  virtual const PlannedCase& planned() const = 0;
  // Applies the baseline, emits the record, and fails or skips.
  void Conclude(Judgement judgement);

  bool concluded_ = false;
};

template <class Check = NamedCheck>
class Suite : public SuiteBase, public testing::WithParamInterface<Case<Check>> {
 protected:
  const Check& check() const { return this->GetParam().check; }

 private:
  const PlannedCase& planned() const override { return *this->GetParam().planned; }
};

}  // namespace sandgauge
