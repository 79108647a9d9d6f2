#include <algorithm>
#include <iterator>
#include <pugixml.hpp>
#include <set>

#include "fixtures/catalog/policy/policy.h"
#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/error.h"
#include "reports/formats/junit.h"
#include "reports/record/record_text.h"

namespace sandgauge::reports {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestFile = 256 * kMiB;
constexpr std::ptrdiff_t kMostTags = 2'000'000;
constexpr std::ptrdiff_t kMostAttributes = 4'000'000;
constexpr int kDeepest = 64;

std::string_view Attribute(pugi::xml_node node, const char* name) {
  return node.attribute(name).value();
}

// In place, so that a large file is held once.
void Parse(pugi::xml_document& document, std::string& xml, const std::string& origin) {
  // A tag of four bytes takes 64 in the tree, so the size of the file alone is no bound.
  if (std::ranges::count(xml, '<') > kMostTags || std::ranges::count(xml, '=') > kMostAttributes) {
    throw InputError("{}: past the limit of {} tags or {} attributes; split it", origin, kMostTags,
                     kMostAttributes);
  }
  if (Trim(xml).empty()) throw InputError("{}: the file is empty; did its run finish?", origin);
  const pugi::xml_parse_result result = document.load_buffer_inplace(
      xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    throw InputError("{}: not valid XML at byte {}: {}; name the JUnit file of a finished run",
                     origin, result.offset, Lower(result.description()));
  }
}

class TestcaseFinder : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    if (name == "testcase") testcases.push_back(node);
    is_junit |= name == "testsuite" || name == "testsuites";
    return depth() < kDeepest;
  }

  std::vector<pugi::xml_node> testcases;
  bool is_junit = false;
};

std::string Output(pugi::xml_node testcase) {
  std::string output;
  for (const pugi::xml_node text : testcase.child("system-out")) output += text.value();
  return output;
}

// The records of one file.
class TestcaseReader {
 public:
  explicit TestcaseReader(const std::string& origin) : origin_(origin) {}

  void Read(pugi::xml_node testcase) {
    const std::string name(Attribute(testcase, "name"));
    if (name.starts_with("self.")) return;
    if (name.starts_with("observe.")) return NoteFixture(name, testcase);

    const std::string place = fmt::format("{}: the record of {}", origin_, Inert(name, 200));
    const pugi::xml_node property =
        testcase.child("properties").find_child_by_attribute("property", "name", kRecordProperty);
    if (!property.empty())
      return records_.push_back(DecodeRecord(Attribute(property, "value"), place));

    // CTest names a test by its id. GoogleTest has the id as the test's parameter.
    std::optional<CaseId> id = ParseCaseId(name);
    if (!id) id = ParseCaseId(Attribute(testcase, "value_param"));
    if (!id) return;
    std::vector<Record> printed = DecodeRecordLines(Output(testcase), place);
    if (printed.size() == 1 && printed[0].id == *id)
      return records_.push_back(std::move(printed[0]));
    lost_.emplace_back(*id, printed.empty() ? WhyNoRecord(testcase)
                                            : "its output holds a record that is not its own");
  }

  std::vector<Record> Finish(Date today) && {
    // A lost case takes its run, label and date from a neighbour, since a file is one run.
    Record blank{.run = "unknown run in " + origin_, .as_of = today};
    if (!records_.empty()) {
      blank = {.run = records_[0].run, .label = records_[0].label, .as_of = records_[0].as_of};
    }
    for (const Record& record : records_) axes_.insert(record.id.axis);
    for (const auto& [id, why] : lost_) {
      // Somebody else's test may have two dots in its name too.
      const bool is_ours = id.axis == kPolicyAxis || FindAxis(ShippedAxes(), id.axis) != nullptr;
      if (!is_ours && !axes_.contains(id.axis)) continue;
      const auto fixture = failed_fixtures_.find(id.product);
      Record& record = records_.emplace_back(blank);
      record.id = id;
      record.judgement =
          CouldNotMeasure(fixture == failed_fixtures_.end() ? why : why + "; " + fixture->second);
      record.ruling = {Standing::kUnmeasured, "could not measure"};
    }
    return std::move(records_);
  }

  void Reserve(std::size_t testcases) { records_.reserve(testcases); }

 private:
  static std::string WhyNoRecord(pugi::xml_node testcase) {
    const pugi::xml_node skipped = testcase.child("skipped");
    if (!skipped.empty()) return fmt::format("it did not run ({})", Attribute(skipped, "message"));
    const std::string said = LastWords(
        fmt::format("{}\n{}", Attribute(testcase.child("failure"), "message"), Output(testcase)));
    return "it left no record" + (said.empty() ? "" : ": " + said);
  }

  void NoteFixture(const std::string& name, pugi::xml_node testcase) {
    const std::vector<std::string> parts = Split(name, '.');
    if (parts.size() < 3) return;
    axes_.insert(parts[2]);  // The fixture of a team's axis is named after it.
    if (Attribute(testcase, "status") == "run") return;
    failed_fixtures_.emplace(parts[1],
                             fmt::format("{} failed: {}", name, LastWords(Output(testcase))));
  }

  const std::string& origin_;
  std::vector<Record> records_;
  std::vector<std::pair<CaseId, std::string>> lost_;
  std::map<std::string, std::string> failed_fixtures_;  // By product.
  std::set<std::string> axes_;  // Those that this file shows to be sandgauge's.
};

// Nothing for XML of another kind.
std::optional<std::vector<Record>> RecordsIn(std::string xml, const std::string& origin,
                                             Date today) {
  pugi::xml_document document;
  Parse(document, xml, origin);
  TestcaseFinder finder;
  if (!document.traverse(finder)) {
    throw InputError("{}: nested deeper than the limit of {} levels", origin, kDeepest);
  }
  if (!finder.is_junit) return std::nullopt;
  TestcaseReader reader(origin);
  reader.Reserve(finder.testcases.size());
  for (const pugi::xml_node testcase : finder.testcases) reader.Read(testcase);
  return std::move(reader).Finish(today);
}

std::vector<Path> XmlFilesUnder(const Path& folder) {
  std::vector<Path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end;
       at.increment(error)) {
    std::error_code dangling;
    const bool hidden = at->path().filename().string().starts_with('.');
    if (!hidden && Lower(at->path().extension().string()) == ".xml" &&
        at->is_regular_file(dangling)) {
      files.push_back(at->path());
    }
  }
  if (error) throw InputError("{}: cannot read all of it: {}", folder.string(), error.message());
  std::ranges::sort(files);
  return files;
}

void Append(std::vector<Record>& records, std::vector<Record> more) {
  if (records.empty()) return records.swap(more);
  std::ranges::move(more, std::back_inserter(records));
}

}  // namespace

std::vector<Record> ParseJunit(std::string xml, const std::string& origin, Date today) {
  std::optional<std::vector<Record>> records = RecordsIn(std::move(xml), origin, today);
  if (!records) {
    throw InputError("{}: not JUnit XML; name a junit.xml, or what `ctest --output-junit` wrote",
                     origin);
  }
  return *std::move(records);
}

std::vector<Record> LoadJunit(const std::vector<Path>& paths, Date today) {
  std::vector<Record> records;
  for (const Path& path : paths) {
    if (std::error_code unknown; !fs::is_directory(path, unknown)) {
      Append(records, ParseJunit(ReadText(path, kLargestFile), path.string(), today));
      continue;
    }
    bool any = false;
    for (const Path& file : XmlFilesUnder(path)) {
      auto found = RecordsIn(ReadText(file, kLargestFile), file.string(), today);
      any |= found.has_value();
      if (found) Append(records, *std::move(found));
    }
    if (!any) throw InputError("{}: there is no JUnit XML in this folder", path.string());
  }
  return records;
}

}  // namespace sandgauge::reports
