// What a suite is written with. It names the observation that it judges, and the type of its
// checks:
//
//   using Stack = Suite<LayerSights, LayerCheck>;
//   TEST_P(Stack, LayerIsApplied) {
//     EXPECT_THAT(observed().layers.at(check().layer), IsHardenedBy(check().layer));
//   }
//   INSTANTIATE_TEST_SUITE_P(, Stack, Stack::Cases(kStack, LayersOf));

#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "suites/harness/expectations.h"
#include "suites/harness/session.h"

namespace sandgauge::inline harness {

// A check is any type with a `name`. One that did not come with its axis also has an `edition`.
struct NamedCheck {
  std::string name;
  int edition = 0;  // The axis's.
};

// Our own checks that carry more than their spec have it as a member.
template <class Check>
const auto& DeclarationOf(const Check& check) {
  if constexpr (requires { CheckSpec(check.spec); }) {
    return check.spec;
  } else {
    return check;
  }
}

// A suite's parameter: one check of one product, to be judged from `Source`.
template <class Source, class Check>
struct Case {
  Session* session = nullptr;
  std::string key = kVacant;
  std::shared_ptr<const Check> check;

  friend void PrintTo(const Case& self, std::ostream* out) { *out << self.key; }
};

// What every kind of suite has.
template <class Source, class Check>
class SuiteOn : public testing::TestWithParam<Case<Source, Check>> {
 public:
  // A case for each selected product and each check that `checks_of(subject)` returns.
  template <std::invocable<const Subject&> ChecksOf>
  static auto Cases(const Axis& axis, ChecksOf checks_of) {
    Session& session = Session::BeingPlanned();
    std::vector<Case<Source, Check>> cases;
    for (const Subject* subject : session.SubjectsOf(axis)) {
      for (const Check& check : checks_of(*subject)) {
        const auto& declared = DeclarationOf(check);
        PlannedCase offer = {.subject = subject,
                             .id = {axis.name, subject->product.name, declared.name},
                             .part = axis.name};
        if constexpr (Observable<Source>) offer.part = Source::kPart;
        if constexpr (requires { declared.edition; }) offer.edition = declared.edition;
        cases.push_back(
            {&session, session.Offer(std::move(offer)), std::make_shared<const Check>(check)});
      }
    }
    if (cases.empty()) cases.emplace_back();
    return testing::ValuesIn(cases);
  }

  // A case for each selected product. With no name, each TEST_P is a check that is named after it.
  static auto Cases(const Axis& axis, const char* name = "", int edition = 0) {
    return Cases(axis, [=](const Subject&) { return std::vector<Check>{{name, edition}}; });
  }

  // A case for each selected product and each of these specs.
  static auto Cases(const Axis& axis, std::span<const CheckSpec* const> specs) {
    std::vector<Check> all;
    for (const CheckSpec* spec : specs) all.push_back({*spec});
    return Cases(axis, [&all](const Subject&) { return all; });
  }
  static auto Cases(const Axis& axis, const CheckSpec& spec) {
    return Cases(axis, spec.name, spec.edition);
  }

 protected:
  const Check& check() const { return *this->GetParam().check; }
  const Subject& subject() const { return *session().current().subject; }
  const Options& options() const { return session().plan().options; }
  Session& session() const { return *this->GetParam().session; }
};

template <Observable Sights, class Check = NamedCheck>
class Suite : public SuiteOn<Sights, Check> {
 protected:
  // If the observation failed, the case ends here, as an error.
  const Sights& observed() const { return this->session().template Observed<Sights>(); }
};

}  // namespace sandgauge::inline harness
