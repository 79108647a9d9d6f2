#include <algorithm>
#include <pugixml.hpp>
#include <span>

#include "fixtures/model/format.h"
#include "matchers/baseline.h"
#include "matchers/claim.h"
#include "reports/fold/fold.h"
#include "reports/formats/junit.h"
#include "reports/record/record_text.h"

namespace sandgauge::reports {
namespace {

// The element that marks how a case ended. Empty for a green one.
std::string Ending(const CaseResult& result) {
  const Standing standing = result.ruling.standing;
  if (standing == Standing::kRegression) return "failure";
  if (standing == Standing::kUnmeasured) return "error";
  return CountsAsRun(result.judgement, result.ruling) ? "" : "skipped";
}

struct SuiteCounts {
  void Add(std::span<const CaseResult> results) {
    for (const CaseResult& result : results) ++endings[Ending(result)];
    tests += results.size();
  }
  void WriteTo(pugi::xml_node suite, const std::string& name) {
    suite.append_attribute("name") = name.c_str();
    suite.append_attribute("tests") = tests;
    suite.append_attribute("failures") = endings["failure"];
    suite.append_attribute("errors") = endings["error"];
    suite.append_attribute("skipped") = endings["skipped"];
  }

  std::size_t tests = 0;
  std::map<std::string, std::size_t> endings;
};

void AddTestcase(pugi::xml_node suite, const std::string& name, const Record& record,
                 const std::string& ending) {
  pugi::xml_node testcase = suite.append_child("testcase");
  testcase.append_attribute("name") = name.c_str();
  testcase.append_attribute("classname") = suite.attribute("name").value();
  pugi::xml_node property = testcase.append_child("properties").append_child("property");
  property.append_attribute("name") = kRecordProperty;
  property.append_attribute("value") = EncodeRecord(record).c_str();
  if (ending.empty()) return;

  pugi::xml_node mark = testcase.append_child(ending.c_str());
  if (ending == "skipped") {
    mark.append_attribute("message") = record.judgement.detail.c_str();
    return;
  }
  mark.append_attribute("type") = std::string(Name(record.ruling.standing)).c_str();
  mark.append_attribute("message") = record.ruling.why.c_str();
  mark.text() = Explain(record.judgement).c_str();
}

struct TextWriter : pugi::xml_writer {
  void write(const void* data, std::size_t size) override {
    text.append(static_cast<const char*>(data), size);
  }

  std::string text;
};

void WriteSuite(const ProductRow& row, Axis axis, std::span<const CaseResult> results,
                TextWriter& xml) {
  pugi::xml_document document;
  const pugi::xml_node suite = document.append_child("testsuite");
  SuiteCounts tally;
  tally.Add(results);
  tally.WriteTo(suite, axis.name + '.' + RowKey(row));
  axis.revised = row.axes.at(axis.name).edition;
  auto descriptor = std::make_shared<const Axis>(std::move(axis));
  for (const CaseResult& result : results) {
    Record record = Unfold(row, result);
    record.axis = std::exchange(descriptor, nullptr);  // The suite's first record speaks for all.
    AddTestcase(suite, CaseKey(row, result.id), record, Ending(result));
  }
  suite.print(xml, "  ", pugi::format_default, pugi::encoding_utf8, /*depth=*/1);
}

}  // namespace

// A suite at a time: a fleet's whole document, as a tree, would double the memory that a fold
// takes.
std::string ReportJunit(const Report& report) {
  SuiteCounts whole;
  for (const ProductRow& row : report.rows) whole.Add(row.cases);
  pugi::xml_document frame;
  pugi::xml_node declaration = frame.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  whole.WriteTo(frame.append_child("testsuites"), "sandgauge");
  TextWriter xml;
  frame.save(xml, "", pugi::format_no_empty_element_tags);
  const std::size_t end = xml.text.rfind("</");
  const std::string closing = xml.text.substr(end);
  xml.text.replace(end, closing.size(), "\n");

  for (const ProductRow& row : report.rows) {
    for (const Axis& axis : report.axes) {
      if (const auto results = CasesOn(row, axis.name); !results.empty())
        WriteSuite(row, axis, results, xml);
    }
  }
  xml.text += closing;
  return std::move(xml.text);
}

}  // namespace sandgauge::reports
