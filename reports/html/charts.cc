#include <algorithm>

#include "fixtures/io/text.h"
#include "reports/html/sections.h"
#include "reports/ordering.h"

namespace sandgauge {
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

struct ChartFrame {
  std::int64_t scale;  // A full bar, unless one is longer.
  const char* key;
};

ChartFrame FrameOf(Axis axis) {
  switch (axis) {
    case Axis::kSurface:
      return {14, "Of the study's 14. The strong part is answered by the host's own kernel."};
    case Axis::kLeak:
      return {28, "Of the study's 28."};
    case Axis::kStack:
      return {7, "Of the study's seven."};
    case Axis::kCve:
      return {4, "The strong part is escapes; then come host leaks and host denial of service."};
    case Axis::kCadence:
      return {std::ssize(kPinOutcomes) - 1,
              "From current, through moderate and frozen, to opaque."};
    case Axis::kFuzz:
      return {std::ssize(kFuzzTiers) - 1, "None means no public evidence."};
  }
  return {};
}

CountRange Range(const ProductRow& row, const char* count) {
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

template <class Words>
std::int64_t Step(const Words& words, std::string_view word) {
  return std::ranges::find(words, word) - words.begin();
}

Bar BarOf(const ProductRow& row, Axis axis) {
  const char* key = KeyMetrics(axis).front();
  const CountRange count = Range(row, key);
  const BarPart open = {"open", count.at_most - count.at_least};
  Bar bar{{{"strong", count.at_least}, open}, MetricText(row, key)};
  if (axis == Axis::kSurface) {
    const bool shared = WordOf(row, metric::kKernel) == "host";
    const std::int64_t on_host =
        shared ? count.at_least : Range(row, metric::kPrimitivesOnHostKernel).at_least;
    bar.parts = {{"strong", on_host}, {"weak", count.at_least - on_host}, open};
    bar.aside = NumberOf(row, metric::kThreadsFiltered) == 0
                    ? "no filter"
                    : Aside(row, metric::kSeccompCeiling, "ceiling {}");
  } else if (axis == Axis::kLeak) {
    if (Range(row, metric::kExtraLeaks).at_most > 0)
      bar.aside = Aside(row, metric::kExtraLeaks, "+{} extra");
  } else if (axis == Axis::kStack) {
    bar.aside = Aside(row, metric::kLayersApplied, "{} applied");
  } else if (axis == Axis::kCve) {
    const std::int64_t leaks = Range(row, metric::kHostLeaks).at_least;
    const std::int64_t denials = Range(row, metric::kHostDos).at_least;
    bar.parts.push_back({"weak", leaks + denials});
    bar.aside = Both(leaks > 0 ? Count(leaks, "leak") : "",
                     denials > 0 ? fmt::format("{} DoS", denials) : "");
  } else if (axis == Axis::kCadence) {
    bar.parts = {{"strong", Step(kPinOutcomes, bar.value)}};
    if (Range(row, metric::kDaysBehind).at_least > 0)
      bar.aside = Aside(row, metric::kDaysBehind, "{} d");
  } else {
    bar.parts = {{"strong", Step(kFuzzTiers, bar.value)}};
  }
  return bar;
}

std::int64_t Length(const Bar& bar) {
  std::int64_t length = 0;
  for (const BarPart& part : bar.parts) length += std::max<std::int64_t>(part.length, 0);
  return length;
}

Html BarHtml(const ProductRow& row, Axis axis, std::size_t rank, std::int64_t scale) {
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

Html Chart(const Report& report, Axis axis) {
  const Ordering& ordering = report.orderings.at(axis);
  ChartFrame frame = FrameOf(axis);
  for (const std::vector<std::size_t>& tied : ordering.ranks) {
    for (const std::size_t index : tied) {
      frame.scale = std::max(frame.scale, Length(BarOf(report.rows[index], axis)));
    }
  }
  Html bars;
  std::size_t rank = 1;
  for (const std::vector<std::size_t>& tied : ordering.ranks) {
    for (const std::size_t index : tied)
      bars += BarHtml(report.rows[index], axis, rank, frame.scale);
    rank += tied.size();
  }

  Html body = Footnotes({"Not run."});
  if (const TextTable table = AxisTable(report, axis); !table.rows.empty()) {
    body = Markup(R"(<table class="bars">{}</table>{}{})"
                  R"(<details class="more"><summary>All figures</summary>{}</details>)",
                  bars, ordering.ranks.empty() ? Html() : Footnotes({frame.key}),
                  Footnotes(table.notes), TableHtml(table));
  }
  return Markup(R"(<figure class="card"><figcaption><h3>{}</h3><p>{}</p></figcaption>{}</figure>)"
                "\n",
                Name(axis), AxisTitle(axis), body);
}

}  // namespace

Html ChartsHtml(const Report& report) {
  if (report.rows.empty()) return {};
  Html charts;
  for (const Axis axis : All<Axis>()) charts += Chart(report, axis);
  Html html = Markup(R"(<div class="charts">{}</div>)", charts);
  if (const TextTable cross = FuzzCrossTable(report); !cross.rows.empty()) {
    html += Markup(R"(<figure class="card"><figcaption><h3>{}</h3></figcaption>{}{}</figure>)",
                   cross.title, TableHtml(cross), Footnotes(cross.notes));
  }
  return html;
}

}  // namespace sandgauge
