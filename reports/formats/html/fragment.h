// Pieces of HTML. Text becomes one only through Markup(), which escapes it.
//
//   Markup("<li>{} {}</li>", Mark(judgement), judgement.detail)

#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "fixtures/model/checks/spec.h"
#include "fixtures/model/format.h"
#include "reports/fold/report.h"
#include "reports/formats/markup.h"
#include "reports/formats/summary.h"
#include "reports/formats/tables.h"

namespace sandgauge::reports {

struct Html {
  Html& operator+=(const Html& more) {
    text += more.text;
    return *this;
  }

  std::string text;
};

template <class Value>
decltype(auto) ForHtml(const Value& value) {
  if constexpr (std::is_same_v<Value, Html>) {
    return (value.text);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return value;
  } else {
    return XmlText(value);
  }
}

template <class... Values>
Html Markup(const char* pattern, const Values&... values) {
  return {fmt::format(fmt::runtime(pattern), ForHtml(values)...)};
}

// "measured", "declared" or "published": a CSS class, and the word on a tag.
std::string_view Provenance(const ProductRow& row, const Axis& axis);
// A tag for a value that was not measured here. Nothing for one that was.
Html ProvenanceTag(std::string_view provenance);

// The row's key, which leads to its section.
Html ProductLink(const ProductRow& row);

// A tone is a CSS class. Of those for a finding, only "fail" is red; the others are "medium" and
// "minor".
std::string_view Tone(Severity severity);
// One of those, another verdict's name, "measurement", "coincident" or "error".
std::string_view Tone(const ProductRow& row, const CaseResult& result);
// A sign whose shape says what its colour does.
Html Sign(std::string_view tone);

// One row of a picture: what is on the guest's side, an arrow that the wall stops or lets by, and
// what is beyond it.
Html Passage(std::string_view tone, Stance stance, const Html& inside, const Html& outside);
// The passages, with a box drawn around the guest's side.
Html BoundaryFigure(std::string_view inside, std::string_view outside, const Html& passages);

Html TableHtml(const TextTable& table);
Html Footnotes(const std::vector<std::string>& notes);

}  // namespace sandgauge::reports
