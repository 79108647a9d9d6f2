// Laying inert text out on a terminal of 100 columns.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sandgauge::reports::screen {

inline constexpr std::size_t kColumns = 100;

inline constexpr std::string_view kBold = "1";
inline constexpr std::string_view kDim = "2";
inline constexpr std::string_view kRed = "31";
inline constexpr std::string_view kGreen = "32";
inline constexpr std::string_view kYellow = "33";
inline constexpr std::string_view kMagenta = "35";

// In one of those styles, or in none if that is empty or there is to be no colour.
std::string Paint(std::string_view text, std::string_view style, bool colour);

// In code points, which is right for all but wide scripts.
std::size_t Width(std::string_view text);

// Broken at spaces. A word is never broken, so a line can be too wide.
std::vector<std::string> Wrap(std::string_view text, std::size_t width);

// As Wrap, but nothing sticks out: a word that is too wide is broken.
std::vector<std::string> WrapWithin(std::string_view text, std::size_t width);

// Each step of a remedy starts a line. Arguments and JSON are broken only where they can still be
// pasted: the former after a backslash, the latter between its tokens.
std::vector<std::string> WrapRemedy(std::string_view remedy, std::size_t width);

// A text that is too wide loses its middle, since an error gives its cause last. `gap` marks it.
std::string KeepEnds(std::string_view text, std::size_t width, std::string_view gap);

}  // namespace sandgauge::reports::screen
