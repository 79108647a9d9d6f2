#include <algorithm>

#include "fixtures/io/text.h"
#include "reports/formats/html/sections.h"

namespace sandgauge::reports {
namespace {

struct BarPart {
  const char* shade;  // A CSS class.
  std::int64_t length;
};

struct Bar {
  std::vector<BarPart> parts;
  std::string value;
  std::string aside;
};

CountRange RangeOfCount(const ProductRow& row, std::string_view count) {
  return RangeOf(row, count).value_or(CountRange{});
}

// "3 applied", or nothing if the row lacks the number.
std::string Aside(const ProductRow& row, const char* number, const char* pattern) {
  if (!RangeOf(row, number)) return "";
  return fmt::format(fmt::runtime(pattern), MetricText(row, number));
}

std::string Both(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : ", ") + second;
}

// What the study's charts show beside their metric.
void AddStudyTouches(const ProductRow& row, const Axis& axis, Bar& bar) {
  if (KeyMetrics(axis).front() == metric::kPrimitivesOnHostKernel) {
    bar.aside = WordOf(row, metric::kKernel) == "own" ? "own kernel" : "";
  } else if (axis.name == study::kSurface) {
    const std::int64_t reachable = bar.parts[0].length;
    const bool shared = WordOf(row, metric::kKernel) == "host";
    const std::int64_t on_host =
        shared ? reachable : RangeOfCount(row, metric::kPrimitivesOnHostKernel).at_least;
    bar.parts = {{"strong", on_host}, {"weak", reachable - on_host}, bar.parts[1]};
    bar.aside = NumberOf(row, metric::kThreadsFiltered) == 0
                    ? "no filter"
                    : Aside(row, metric::kSeccompCeiling, "ceiling {}");
  } else if (axis.name == study::kLeak && RangeOfCount(row, metric::kExtraLeaks).at_most > 0) {
    bar.aside = Aside(row, metric::kExtraLeaks, "+{} extra");
  } else if (axis.name == study::kStack) {
    bar.aside = Aside(row, metric::kLayersApplied, "{} applied");
  } else if (axis.name == study::kCve) {
    const std::int64_t leaks = RangeOfCount(row, metric::kHostLeaks).at_least;
    const std::int64_t denials = RangeOfCount(row, metric::kHostDos).at_least;
    bar.aside = Both(leaks > 0 ? Count(leaks, "leak") : "",
                     denials > 0 ? fmt::format("{} DoS", denials) : "");
  } else if (axis.name == study::kCadence && RangeOfCount(row, metric::kDaysBehind).at_least > 0) {
    bar.aside = Aside(row, metric::kDaysBehind, "{} d");
  }
}

// The weightiest metric is strong, what it might yet be is open, and the other metrics are weak.
Bar BarOf(const ProductRow& row, const Axis& axis) {
  const std::vector<std::string> metrics = KeyMetrics(axis);
  const CountRange count = RangeOfCount(row, metrics[0]);
  Bar bar{{{"strong", count.at_least}, {"open", count.at_most - count.at_least}},
          MetricText(row, metrics[0])};
  if (!axis.scale.empty())
    bar.parts[0].length = std::ranges::find(axis.scale, bar.value) - axis.scale.begin();
  std::int64_t others = 0;
  for (std::size_t i = 1; i < metrics.size(); ++i) others += RangeOfCount(row, metrics[i]).at_least;
  bar.parts.push_back({"weak", others});
  if (CountsFailures(axis)) bar.aside = Name(CellOf(row, axis).state);
  AddStudyTouches(row, axis, bar);
  return bar;
}

std::int64_t Length(const Bar& bar) {
  std::int64_t length = 0;
  for (const BarPart& part : bar.parts) length += std::max<std::int64_t>(part.length, 0);
  return length;
}

Html BarHtml(const ProductRow& row, const Axis& axis, std::size_t rank, std::int64_t scale) {
  const Bar bar = BarOf(row, axis);
  Html parts;
  for (const BarPart& part : bar.parts) {
    if (part.length <= 0) continue;
    parts += Markup(R"(<i class="{}" style="width:{:.1f}%"></i>)", part.shade,
                    100.0 * static_cast<double>(part.length) / static_cast<double>(scale));
  }
  const std::string_view provenance = Provenance(row, axis);
  return Markup(R"(<tr><td class="rank">{}</td><th scope="row">{}</th>)"
                R"(<td class="track"><div class="bar {}">{}</div></td>)"
                R"(<td class="value">{}</td><td class="aside">{}</td></tr>)"
                "\n",
                rank, ProductLink(row), provenance, parts, bar.value,
                provenance == "declared" ? "declared" : bar.aside);
}

Html Chart(const Report& report, const Ranking& ranking) {
  const Axis& axis = ranking.axis;
  const Ordering& ordering = ranking.ordering;
  std::int64_t scale = std::max<std::int64_t>(axis.out_of, 1);
  for (const std::vector<std::size_t>& tied : ordering.ranks) {
    for (const std::size_t index : tied) {
      scale = std::max(scale, Length(BarOf(report.rows[index], axis)));
    }
  }
  Html bars;
  std::size_t rank = 1;
  for (const std::vector<std::size_t>& tied : ordering.ranks) {
    for (const std::size_t index : tied) bars += BarHtml(report.rows[index], axis, rank, scale);
    rank += tied.size();
  }

  Html body = Footnotes({"Not run."});
  if (const TextTable table = AxisTable(report, ranking); !table.rows.empty()) {
    body = Markup(R"(<div class="scroll"><table class="bars">{}</table></div>{}{})"
                  R"(<details class="more"><summary>All figures</summary>{}</details>)",
                  bars,
                  ordering.ranks.empty() || axis.legend.empty() ? Html() : Footnotes({axis.legend}),
                  Footnotes(table.notes), TableHtml(table));
  }
  return Markup(R"(<figure class="card"><figcaption><h3>{}</h3><p>{}</p></figcaption>{}</figure>)"
                "\n",
                axis.name, AxisTitle(axis), body);
}

}  // namespace

Html ChartsHtml(const Report& report) {
  if (report.rows.empty()) return {};
  Html charts;
  for (const Ranking& ranking : RankingsOf(report)) charts += Chart(report, ranking);
  Html html = Markup(R"(<div class="charts">{}</div>)", charts);
  if (const TextTable table = FuzzCrossTable(report); !table.rows.empty()) {
    html += Markup(R"(<figure class="card"><figcaption><h3>{}</h3></figcaption>{}{}</figure>)",
                   table.title, TableHtml(table), Footnotes(table.notes));
  }
  return html;
}

}  // namespace sandgauge::reports
