#include "reports/formats/screen.h"

#include <algorithm>

#include "fixtures/io/inert.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/steps.h"

namespace sandgauge::reports::screen {
namespace {

bool BeginsCodePoint(char c) { return (c & 0xc0) != 0x80; }

bool IsShellStep(std::string_view what) {
  return what == remedies::kAddArguments || what == remedies::kPutBefore ||
         what == remedies::kRemoveAny;
}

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

// A remedy's parts: "what: code", "note: words", or prose. Quotes keep a part whole.
std::vector<std::string> PartsOfRemedy(std::string_view remedy) {
  std::vector<std::string> parts;
  for (const std::string& piece : Split(remedy, ';')) {
    const std::string_view lead = Trim(std::string_view{piece}.substr(0, piece.find(": ")));
    const bool is_step =
        piece.starts_with(' ') && Contains(piece, ": ") &&
        (lead == "note" || IsShellStep(lead) || Contains(piece, ": {") || Contains(piece, ": ["));
    if (!parts.empty()) parts.back() += ';';
    if (parts.empty() || is_step) parts.emplace_back();
    parts.back() += piece;
  }
  return parts;
}

// Each piece ends after one of `ends` that is outside quotes.
std::vector<std::string> PiecesOfCode(std::string_view code, std::string_view ends) {
  std::vector<std::string> pieces(1);
  char quote = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    const char c = code[i];
    pieces.back() += c;
    if (c == '\\' && quote != '\'' && i + 1 < code.size()) {
      pieces.back() += code[++i];
    } else if (quote != 0 ? c == quote : c == '"' || c == '\'') {
      quote = quote != 0 ? '\0' : c;
    } else if (quote == 0 && ends.find(c) != std::string_view::npos) {
      pieces.emplace_back();
    }
  }
  return pieces;
}

std::vector<std::string> WrapStep(std::string_view step, std::size_t width) {
  const std::size_t colon = step.find(": ");
  const std::string_view code = colon == std::string_view::npos ? "" : step.substr(colon + 2);
  const bool is_shell = IsShellStep(step.substr(0, colon));
  if (Width(step) <= width || (!is_shell && !code.starts_with('{') && !code.starts_with('[')))
    return WrapWithin(step, width);
  std::vector<std::string> lines = {std::string(step.substr(0, colon + 1)), ""};
  const std::string onward = is_shell ? "\\" : "";
  for (const std::string& piece : PiecesOfCode(code, is_shell ? " " : ",{")) {
    if (!lines.back().empty() && Width(lines.back() + piece) + Width(onward) > width) {
      lines.back() += onward;
      lines.emplace_back();
    }
    lines.back() += piece;
  }
  for (std::string& line : lines) {
    line = std::string(Trim(line));
    if (line.starts_with("::")) line = Inert(line);
  }
  return lines;
}

}  // namespace

std::string Paint(std::string_view text, std::string_view style, bool colour) {
  return colour && !style.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", style, text)
                                  : std::string(text);
}

std::size_t Width(std::string_view text) { return std::ranges::count_if(text, BeginsCodePoint); }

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

std::vector<std::string> WrapWithin(std::string_view text, std::size_t width) {
  constexpr std::size_t kNarrowest = 12;  // Wider than any escape that Inert writes.
  width = std::max(width, kNarrowest);
  std::vector<std::string> lines;
  for (std::string rest(Trim(text)); !rest.empty();) {
    if (rest.starts_with("::")) rest = Inert(rest);  // As in Wrap.
    const std::string& line = lines.emplace_back(Head(rest, width, width));
    rest = std::string(Trim(std::string_view{rest}.substr(line.size())));
  }
  return lines;
}

std::vector<std::string> WrapRemedy(std::string_view remedy, std::size_t width) {
  if (Width(remedy) <= width) return WrapWithin(remedy, width);
  std::vector<std::string> lines;
  for (const std::string& part : PartsOfRemedy(remedy)) {
    std::string_view step = Trim(part);
    if (step.ends_with(';')) step.remove_suffix(1);
    for (std::string& line : WrapStep(step, width)) lines.push_back(std::move(line));
  }
  return lines;
}

std::string KeepEnds(std::string_view text, std::size_t width, std::string_view gap) {
  if (Width(text) <= width) return std::string(text);
  const std::string start = std::string(Head(text, width / 3, width / 12)).append(gap);
  const std::size_t dropped = Width(text) - (width - std::min(width, Width(start)));
  return start + std::string(text.substr(Head(text, dropped, 0).size()));
}

}  // namespace sandgauge::reports::screen
