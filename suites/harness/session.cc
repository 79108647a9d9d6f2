#include "suites/harness/session.h"

#include <algorithm>
#include <cstdlib>

#include "fixtures/evidence/store.h"
#include "fixtures/host/caller.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/checks/all.h"
#include "fixtures/model/error.h"
#include "fixtures/model/shipped_axes.h"
#include "matchers/policy/rules.h"
#include "reports/record/record_text.h"
#include "suites/harness/expectations.h"

namespace sandgauge::inline harness {
namespace {

Session* being_planned = nullptr;

std::vector<RegisteredTest> RegisterTests(Session& session) {
  being_planned = &session;
  testing::InitGoogleTest();
  being_planned = nullptr;

  std::vector<RegisteredTest> tests;
  const testing::UnitTest& program = *testing::UnitTest::GetInstance();
  for (int i = 0; i < program.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *program.GetTestSuite(i);
    for (int j = 0; j < suite.total_test_count(); ++j) {
      const testing::TestInfo& test = *suite.GetTestInfo(j);
      tests.push_back(
          {suite.name(), test.name(), test.value_param() != nullptr ? test.value_param() : ""});
    }
  }
  return tests;
}

// The plan selects the cases, so GoogleTest's own ways to leave some out are off.
void RunEachOnce(const std::string& filter) {
  unsetenv("GTEST_TOTAL_SHARDS");
  unsetenv("GTEST_SHARD_INDEX");
  testing::GTEST_FLAG(filter) = filter;
  testing::GTEST_FLAG(repeat) = 1;
  testing::GTEST_FLAG(fail_fast) = false;
  testing::GTEST_FLAG(also_run_disabled_tests) = false;
  testing::GTEST_FLAG(catch_exceptions) = true;
  testing::GTEST_FLAG(throw_on_failure) = false;
  testing::GTEST_FLAG(break_on_failure) = false;
  testing::GTEST_FLAG(stack_trace_depth) = 0;
}

// GoogleTest's message on one line, after the place that it came from.
std::string InOneLine(const testing::TestPartResult& result, const std::string& message) {
  std::vector<std::string> lines;
  for (const std::string& line : Lines(message)) {
    if (!Trim(line).empty() && line != "Failed") lines.emplace_back(Trim(line));
  }
  const std::string place =
      result.file_name() == nullptr
          ? ""
          : fmt::format("{}:{}: ", Path(result.file_name()).filename().native(),
                        result.line_number());
  return place + Inert(lines.empty() ? "failed" : Join(lines, " | "), 1000);
}

// A policy with no baseline decides alone, but a team's own tests still count.
bool AreFindingsNotices(const RunPlan& plan, const PlannedCase& planned) {
  const Axis& axis = *planned.axis;
  if (IsPolicyAlone(plan.options)) return FindAxis(ShippedAxes(), axis.name) != nullptr;
  // Which of the shipped advisories are in reach depends on the host. The user's own have no
  // edition.
  const bool is_shipped_advisory = axis.name == kExposureAxis && planned.edition >= axis.edition;
  return plan.baseline_is_shipped && (IsDesk(axis) || is_shipped_advisory);
}

}  // namespace

// Follows GoogleTest from test to test, keeps each one's log, and tells it how the case ended.
class Session::CaseListener : public testing::EmptyTestEventListener {
 public:
  explicit CaseListener(Session& session) : session_(session) {
    for (const PlannedCase& planned : session.cases_) by_test_[planned.test] = &planned;
  }

  // A failure that is no case's, as in TearDownTestSuite.
  const std::string& stray() const { return stray_; }

 private:
  void OnTestStart(const testing::TestInfo& test) override {
    session_.current_ = by_test_.at(fmt::format("{}.{}", test.test_suite_name(), test.name()));
    open_.emplace(session_.log_.emplace());
  }

  void OnTestPartResult(const testing::TestPartResult& result) override {
    if (result.passed() || concluding_) return;
    const std::string text = InOneLine(result, session_.sources_.blank(result.message()));
    const bool is_exception = result.fatally_failed() && result.file_name() == nullptr;
    if (!open_) {
      if (result.failed()) stray_ = text;
    } else if (result.skipped()) {
      session_.log().NoteUnmeasured(JudgeGap({"skipped at " + text, Obstacle::kEvidence}));
    } else if (is_exception) {
      session_.log().NoteUnmeasured(CouldNotMeasure(text));
    } else {
      session_.log().NoteFailure(text);
    }
  }

  void OnTestEnd(const testing::TestInfo& /*test*/) override {
    open_.reset();
    concluding_ = true;
    Announce(session_.Conclude());
    concluding_ = false;
  }

  static void Announce(const Record& record) {
    if (!testing::GTEST_FLAG(output).empty())
      testing::Test::RecordProperty(reports::kRecordProperty, reports::EncodeRecord(record));
    if (IsRed(record.ruling.standing)) GTEST_FAIL() << Describe(record);
    if (!CountsAsRun(record.judgement, record.ruling)) GTEST_SKIP() << Describe(record);
  }

  Session& session_;
  std::map<std::string, const PlannedCase*> by_test_;
  std::optional<ActiveCaseLog> open_;
  bool concluding_ = false;
  std::string stray_;
};

Session::Session(RunPlan plan, const Choice& is_chosen) : plan_(std::move(plan)) {
  const std::vector<RegisteredTest> tests = RegisterTests(*this);
  cases_ = CasesOf(tests, offers_);
  for (const PlannedCase& planned : cases_) ++axis_cases_[{planned.subject, planned.axis}];
  if (is_chosen) {
    std::erase_if(cases_, std::not_fn(is_chosen));
    for (const PlannedCase& planned : cases_) filter_ += planned.test + ':';
    if (cases_.empty()) filter_ = "-*";
    return;
  }
  filter_ = "-";
  for (const RegisteredTest& test : tests) {
    if (test.parameter == kVacant) filter_ += fmt::format("{}.{}:", test.suite, test.name);
  }
}

std::vector<Record> Session::Run(Sources sources) {
  sources_ = std::move(sources);
  RunEachOnce(filter_);
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  CaseListener listener(*this);
  listeners.Append(&listener);
  std::ignore = RUN_ALL_TESTS();  // The records say more.
  listeners.Release(&listener);

  if (!listener.stray().empty())
    throw MeasureError("a suite failed outside its cases: {}", listener.stray());
  if (records_.size() != cases_.size())
    throw MeasureError("{} cases were planned and {} ran", cases_.size(), records_.size());
  return std::move(records_);
}

const Dossier& Session::DossierOf(const Subject& subject) {
  const std::string& engine = subject.facts.engine;
  if (!dossiers_.contains(engine))
    dossiers_.emplace(engine, DossierOn(plan_.options.as_of,
                                        evidence::LoadEvidence(engine, plan_.options.evidence)));
  return dossiers_.at(engine);
}

Session& Session::BeingPlanned() {
  if (being_planned == nullptr)
    throw InputError(
        "Cases() is for INSTANTIATE_TEST_SUITE_P, in a program that sandgauge_add_suite built");
  return *being_planned;
}

std::vector<const Subject*> Session::SubjectsOf(const Axis& axis) const {
  if (FindAxis(axes_, axis.name) == nullptr)
    throw InputError("the axis \"{}\" has cases but no definition; make it with DefineAxis",
                     axis.name);
  std::vector<const Subject*> subjects;
  for (const Subject& subject : plan_.subjects) {
    if (std::ranges::count(subject.axes, axis.name) > 0) subjects.push_back(&subject);
  }
  return subjects;
}

std::string Session::Offer(PlannedCase offer) {
  offer.axis = FindAxis(axes_, offer.id.axis);
  if (offer.edition == 0) offer.edition = offer.axis->edition;
  return offers_.try_emplace(KeyOf(offer), offer).first->first;
}

AskGuest Session::Enter() {
  Require();
  if (!sources_.enter) throw MeasureError("this program starts no sandbox");
  return sources_.enter(*current_->subject);
}

const Observation& Session::Hold() {
  const std::pair key(current_->subject, current_->part);
  if (!observations_.contains(key)) observations_[key] = sources_.observe(*key.first, key.second);
  return observations_[key];
}

const Observation& Session::Require() {
  const Observation& held = Hold();
  log().NoteLook();
  if (held.error.empty()) return held;
  log().NoteUnmeasured(CouldNotMeasure(held.error));
  EndCase();
}

remedies::SandboxConfig Session::Sandbox() {
  const PlannedCase& planned = current();
  const Observation& held = Hold();
  remedies::SandboxConfig sandbox = {planned.subject->syntax,
                                     held.facts.value_or(planned.subject->facts).sandbox_class};
  if (plan_.policy) sandbox.allowed = plan_.policy->Network().allow;
  const auto* boundary = std::get_if<BoundarySights>(&held.sights);
  if (boundary == nullptr) return sandbox;
  const Inventories& all = boundary->inventories;
  const auto seen = [&all](const CheckSpec& check) {
    const auto* inventory =
        all.contains(check.name) ? std::get_if<Inventory>(&all.at(check.name)) : nullptr;
    return inventory == nullptr ? Inventory() : *inventory;
  };
  sandbox.memory = seen(checks::kMemory).bound;
  sandbox.mounts = remedies::GivenMounts(seen(checks::kHostMounts).findings,
                                         seen(checks::kMountSources).findings);
  if (!sandbox.mounts.empty()) sandbox.project = host::ProjectDirectory();
  return sandbox;
}

const Record& Session::Conclude() {
  const PlannedCase& planned = current();
  const Options& options = plan_.options;
  const ProductFacts& facts = Hold().facts.value_or(planned.subject->facts);
  Judgement judgement = log().Conclude();
  const bool is_policys = planned.id.axis == kPolicyAxis;
  if (!is_policys) judgement.remedy = remedies::RemedyFor(planned.id, judgement, Sandbox()).text;
  Record record = reports::Cleaned({.run = plan_.id,
                                    .label = options.label,
                                    .as_of = options.as_of,
                                    .id = planned.id,
                                    .axis_cases = axis_cases_.at({planned.subject, planned.axis}),
                                    .facts = facts,
                                    .judgement = std::move(judgement),
                                    .edition = planned.edition});
  // Every release knows the study's axes, whose records are many.
  if (FindAxis(StudyAxes(), planned.id.axis) == nullptr)
    record.axis = std::make_shared<const Axis>(*planned.axis);
  record.ruling = is_policys ? RuleByPolicy(record.judgement)
                             : Rule(record.id, record.judgement, plan_.baseline,
                                    {.as_of = options.as_of,
                                     .gate = options.gate,
                                     .findings_are_notices = AreFindingsNotices(plan_, planned),
                                     .edition = planned.edition});
  if (NeedsMending(record)) LocatorOf(*planned.subject).Place(record.id, record.judgement);
  return records_.emplace_back(std::move(record));
}

Locator& Session::LocatorOf(const Subject& subject) {
  if (!locators_.contains(&subject))
    locators_.try_emplace(&subject, plan_, sources_.definitions(subject.product));
  return locators_.at(&subject);
}

std::string Describe(const Record& record) {
  const std::string& why = record.ruling.why;
  return fmt::format("{}: {}{}", ToString(record.id), Explain(record.judgement),
                     why.empty() || record.id.axis == kPolicyAxis ? "" : "\n  baseline " + why);
}

}  // namespace sandgauge::inline harness
