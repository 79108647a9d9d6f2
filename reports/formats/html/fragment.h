// Pieces of HTML. Text becomes one only through Markup(), which escapes it.
//
//   Markup("<li>{} {}</li>", Mark(judgement), judgement.detail)

#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "fixtures/model/format.h"
#include "reports/fold/report.h"
#include "reports/formats/markup.h"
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

// A verdict's name, "measurement", "coincident" or "error": a CSS class.
std::string_view Tone(const Judgement& judgement);
// A sign whose shape says what its colour does.
Html Sign(std::string_view tone);

Html TableHtml(const TextTable& table);
Html Footnotes(const std::vector<std::string>& notes);

}  // namespace sandgauge::reports
