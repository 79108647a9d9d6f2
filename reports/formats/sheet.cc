#include "reports/formats/sheet.h"

#include <algorithm>
#include <utility>

#include "reports/formats/screen.h"

namespace sandgauge::reports::screen {

Sheet& Sheet::Put(std::string_view text, std::string_view style) {
  if (text.empty()) return *this;
  text_.append(std::exchange(blank_, 0), ' ').append(Paint(text, style, colour_));
  column_ += Width(text);
  return *this;
}

Sheet& Sheet::At(std::size_t column) {
  blank_ += column - std::min(column, column_);
  column_ = std::max(column, column_);
  return *this;
}

void Sheet::Stack(const std::vector<std::string>& lines, std::string_view style) {
  const std::size_t indent = column_;
  for (const std::string& line : lines) At(indent).Put(line, style).End();
  if (lines.empty()) End();
}

void Sheet::Flow(std::string_view text, std::string_view style) {
  Stack(WrapWithin(text, Room()), style);
}

void Sheet::End() {
  text_ += '\n';
  height_ += std::max<std::size_t>(1, (column_ - blank_ + kColumns - 1) / kColumns);
  column_ = blank_ = 0;
}

Sheet& Sheet::Paragraph() {
  if (!text_.empty()) End();
  return *this;
}

std::size_t Sheet::Room() const { return kColumns - std::min(column_, kColumns); }

}  // namespace sandgauge::reports::screen
