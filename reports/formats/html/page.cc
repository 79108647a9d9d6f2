#include "reports/formats/html/page.h"

#include <algorithm>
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
<nav>{3}</nav>
<p class="lede">{2}, as of {0}. Each axis stands alone: there is no overall score.</p>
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

// The matrix and the orderings are the study's, and say nothing of a run that judged only a policy.
bool IsOfAPolicyAlone(const Report& report) {
  return std::ranges::all_of(report.rows, HasOnlyAPolicy);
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
  constexpr std::size_t kMostPictures = 60;
  const std::vector<SandboxSummary> sandboxes = SummarizeSome(report, kMostPictures);
  const bool compares = !IsOfAPolicyAlone(report);
  const std::array<PageSection, 7> sections = {{
      {"policy", "Policy", "Policy", "", PolicyHtml(sandboxes)},
      {"summary", "Summary", "Summary",
       "What each sandbox stops, what gets through, and what to fix first.",
       SummaryHtml(report, sandboxes)},
      {"matrix", "Matrix", "Qualification matrix",
       "Four questions for each product. Open a cell for its reason and its cases.",
       compares ? MatrixHtml(report) : Html()},
      {"orderings", "Orderings", "Orderings",
       "Each axis by itself. A shorter bar is better, and equal ranks are ties.",
       compares ? ChartsHtml(report) : Html()},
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
  page += OpeningHtml(report, sandboxes);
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
