// Escaping inert text for the formats that would act on it.

#pragma once

#include <string>
#include <string_view>

namespace sandgauge::reports {

// For XML and HTML, as content or as the value of an attribute.
std::string XmlText(std::string_view text);

// For GitHub's Markdown, anywhere but at the start of a line. It forms no link and no mention.
std::string MarkdownText(std::string_view text);

// A code span that no text can end early. Inside a table, escape its bars too.
std::string MarkdownCode(std::string_view text);

}  // namespace sandgauge::reports
