// A screen's lines, put together from pieces. Nothing is ever cut.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sandgauge::reports::screen {

class Sheet {
 public:
  explicit Sheet(bool colour) : colour_(colour) {}

  Sheet& Put(std::string_view text, std::string_view style = "");
  // Spaces are held back, so that no line ends in them.
  Sheet& At(std::size_t column);
  Sheet& Skip(std::size_t columns) { return At(column_ + columns); }

  // These end the line, after as many more as they need, each from the current column.
  void Stack(const std::vector<std::string>& lines, std::string_view style = "");
  void Flow(std::string_view text, std::string_view style = "");
  void End();

  // A blank line, unless the sheet is empty.
  Sheet& Paragraph();

  std::size_t Room() const;
  // As a terminal shows it, which wraps a line that is too wide.
  std::size_t Height() const { return height_; }
  const std::string& text() const { return text_; }

 private:
  bool colour_;
  std::string text_;
  std::size_t height_ = 0;
  std::size_t column_ = 0;
  std::size_t blank_ = 0;
};

}  // namespace sandgauge::reports::screen
