#include "reports/formats/html/page.h"

#include <array>

#include "fixtures/io/text.h"
#include "reports/formats/html/sections.h"
#include "reports/formats/terms.h"

namespace sandgauge::reports {
namespace {

// The policy holds even if some text were to slip through unescaped.
constexpr const char* kHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>sandgauge report, {0}</title>
<style>
{1}</style>
</head>
<body>
<header>
<h1>sandgauge <span>isolation report</span></h1>
<p class="lede">{2}, as of {0}. Each axis stands alone: there is no overall score.</p>
<nav>{3}</nav>
</header>
<main>
)";

constexpr const char* kFoot = R"(</main>
<footer>The threat model is one operator who runs untrusted code on infrastructure that they trust.
Other tenants, side channels and control planes are out of scope. The method follows
Andronchik and Lokhmakov, <cite>AI Code Sandboxes: A Comparative Security Study</cite>
(arXiv:2606.08433).</footer>
</body>
</html>
)";

struct PageSection {
  const char* id;
  const char* link;
  const char* title;
  const char* lede;
  Html body;
};

std::string Extent(const Report& report) {
  std::int64_t published = 0;
  std::int64_t cases = 0;
  for (const ProductRow& row : report.rows) {
    published += row.IsPublished() ? 1 : 0;
    cases += std::ssize(row.cases);
  }
  std::vector<std::string> parts;
  if (cases > 0) {
    parts.push_back(Count(cases, "case") + " of " +
                    Count(std::ssize(report.rows) - published, "product"));
  }
  if (published > 0) parts.push_back(Count(published, "published row"));
  return parts.empty() ? "Nothing was measured" : JoinAsProse(parts);
}

Html Alert(std::string_view tone, std::string_view noun, const std::vector<Html>& items) {
  if (items.empty()) return {};
  Html list;
  for (const Html& item : items) list += Markup("<li>{}</li>\n", item);
  return Markup(R"(<details class="alert {}"{}><summary>{} {}</summary><ul>{}</ul></details>)",
                tone, items.size() <= 2 ? " open" : "", Sign(tone), Count(std::ssize(items), noun),
                list);
}

// What a reader must know before trusting the rest.
Html Alerts(const Report& report) {
  std::vector<Html> errors;
  std::vector<Html> regressions;
  std::vector<Html> warnings;
  for (const std::string& line : ErrorLines(report)) errors.push_back(Markup("{}", line));
  for (const std::string& line : report.warnings) warnings.push_back(Markup("{}", line));
  for (const ProductRow& row : report.rows) {
    for (const CaseResult& result : row.cases) {
      const Standing standing = result.ruling.standing;
      const bool unmeasured = standing == Standing::kUnmeasured && !IsError(result.judgement);
      if (!unmeasured && standing != Standing::kRegression) continue;
      (unmeasured ? errors : regressions)
          .push_back(Markup(R"(<a href="#{0}"><code>{0}</code></a> {1})", CaseKey(row, result.id),
                            result.ruling.why));
    }
  }
  return Markup("{}{}{}", Alert("error", "measuring error", errors),
                Alert("fail", "unaccepted finding", regressions),
                Alert("partial", "warning", warnings));
}

Html ProductSections(const Report& report) {
  Html html{R"(<div class="products">)"};
  for (const ProductRow& row : report.rows) html += ProductSectionHtml(report, row);
  html += {"</div>"};
  return html;
}

// What a reader sees of it.
std::string WithoutTags(const Html& html) {
  std::string text;
  bool in_tag = false;
  for (const char c : html.text) {
    if (!in_tag) text += c == '<' ? ' ' : c;
    in_tag = c == '<' || (in_tag && c != '>');
  }
  return text;
}

Html TermsHtml(const std::vector<Term>& terms) {
  Html items;
  for (const Term& term : terms)
    items += Markup("<li><dfn>{}</dfn> {}</li>", term.word, term.meaning);
  return terms.empty() ? items : Markup(R"(<ul class="terms">{}</ul>)", items);
}

}  // namespace

std::string ReportHtml(const Report& report) {
  const std::array<PageSection, 6> sections = {{
      {"summary", "Summary", "Summary",
       "What each sandbox stops, what gets through, and what to fix first.", SummaryHtml(report)},
      {"matrix", "Matrix", "Qualification matrix",
       "Four questions for each product. Open a cell for its reason and its cases.",
       MatrixHtml(report)},
      {"orderings", "Orderings", "Orderings",
       "Each axis by itself. A shorter bar is better, and equal ranks are ties.",
       ChartsHtml(report)},
      {"grids", "Grids", "Check by check", "Each sign leads to its case.", GridsHtml(report)},
      {"timeline", "Timeline", "Pins against advisories",
       "The engine version that each product runs, and what has been disclosed about that engine.",
       TimelineHtml(report)},
      {"products", "Products", "Products", "Every case, with what was seen and its remedy.",
       ProductSections(report)},
  }};
  Html links;
  for (const PageSection& section : sections) {
    if (!section.body.text.empty())
      links += Markup(R"(<a href="#{}">{}</a>)", section.id, section.link);
  }

  Html page = Markup(kHead, ToString(report.as_of), StyleSheet(), Extent(report), links);
  page += Alerts(report);
  Glossary glossary;
  for (const PageSection& section : sections) {
    if (section.body.text.empty()) continue;
    page += Markup("<section id=\"{}\"><h2>{}</h2><p class=\"lede\">{}</p>\n", section.id,
                   section.title, section.lede);
    const std::vector<Term> terms = glossary.NewIn(WithoutTags(section.body).append(section.lede));
    page += section.body;
    page += Markup("{}</section>\n", TermsHtml(terms));
  }
  page += {kFoot};
  return std::move(page.text);
}

}  // namespace sandgauge::reports
