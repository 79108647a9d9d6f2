#include "reports/formats/markup.h"

#include <cctype>

#include "fixtures/io/text.h"

namespace sandgauge::reports {
namespace {

std::string_view Entity(char c) {
  switch (c) {
    case '&':
      return "&amp;";
    case '<':
      return "&lt;";
    case '>':
      return "&gt;";
    case '"':
      return "&quot;";
    case '\'':
      return "&#39;";
    default:
      return {};
  }
}

bool IsAlphanumericAt(std::string_view text, std::size_t at) {
  return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
}

// GitHub finds links, mentions and references in the text after unescaping it.
bool WouldLink(std::string_view text, std::size_t at) {
  const char c = text[at];
  if (c == '@' || c == '#') return IsAlphanumericAt(text, at + 1);
  if (c == ':') return text.substr(at).starts_with("://");
  return c == '.' && at >= 3 && Lower(text.substr(at - 3, 3)) == "www";
}

}  // namespace

std::string XmlText(std::string_view text) {
  std::string escaped;
  escaped.reserve(text.size());
  for (const char c : text) {
    if (const std::string_view entity = Entity(c); !entity.empty()) {
      escaped += entity;
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string MarkdownText(std::string_view text) {
  constexpr std::string_view kActive = "\\`*_[]|~$";
  constexpr std::string_view kWordJoiner = "&#8288;";
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '&' || c == '<' || c == '>') {
      escaped += Entity(c);
      continue;
    }
    const bool inside_name =
        c == '_' && IsAlphanumericAt(text, i - 1) && IsAlphanumericAt(text, i + 1);
    if (kActive.find(c) != std::string_view::npos && !inside_name) escaped += '\\';
    if (c == '.' && WouldLink(text, i)) escaped += kWordJoiner;
    escaped += c;
    if (c != '.' && WouldLink(text, i)) escaped += kWordJoiner;
  }
  return escaped;
}

std::string MarkdownCode(std::string_view text) {
  std::string fence = "`";
  while (Contains(text, fence)) fence += '`';
  const std::string padding = fence.size() > 1 || text.empty() ? " " : "";
  return fence + padding + std::string(text) + padding + fence;
}

}  // namespace sandgauge::reports
