#include "reports/formats/screen.h"

#include <algorithm>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::reports::screen {
namespace {

bool BeginsCodePoint(char c) { return (c & 0xc0) != 0x80; }

// The start of the text, up to the width. It ends at a space, unless that would waste `slack`.
std::string_view Head(std::string_view text, std::size_t width, std::size_t slack) {
  std::size_t end = 0;
  for (std::size_t taken = 0; end < text.size(); ++end) {
    if (BeginsCodePoint(text[end]) && taken++ == width) break;
  }
  const std::size_t space = text.rfind(' ', end);
  const bool is_near = end < text.size() && space != std::string_view::npos && end - space < slack;
  return text.substr(0, is_near ? space : end);
}

}  // namespace

std::string Paint(std::string_view text, std::string_view style, bool colour) {
  return colour && !style.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", style, text)
                                  : std::string(text);
}

std::size_t Width(std::string_view text) { return std::ranges::count_if(text, BeginsCodePoint); }

std::string Fit(std::string_view text, std::size_t width) {
  if (Width(text) <= width) return std::string(text);
  return std::string(Head(text, std::max<std::size_t>(width, 1) - 1, width / 4)) + "…";
}

std::string FitEnds(std::string_view text, std::size_t width) {
  if (Width(text) <= width) return std::string(text);
  const std::string start = Fit(text, width / 3);
  const std::size_t dropped = Width(text) - (width - Width(start));
  return start + std::string(text.substr(Head(text, dropped, 0).size()));
}

// Each line is made inert again, since a break can bring "::error" to the start of one, where a CI
// runner would obey it.
std::vector<std::string> Wrap(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string& word : Words(text)) {
    if (lines.empty() || Width(lines.back()) + 1 + Width(word) > width) {
      lines.push_back(Inert(word));
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

std::vector<std::string> WrapWithin(std::string_view text, std::size_t width, std::size_t height) {
  std::vector<std::string> lines;
  std::string rest = Inert(Trim(text));
  while (Width(rest) > width && lines.size() + 1 < height) {
    const std::string& line = lines.emplace_back(Head(rest, width, width * 3 / 4));
    rest = Inert(Trim(std::string_view{rest}.substr(line.size())));
  }
  if (!rest.empty()) lines.push_back(Fit(rest, width));
  return lines;
}

}  // namespace sandgauge::reports::screen
