#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/evidence.h"
#include "fixtures/model/thresholds.h"
#include "reports/formats/html/sections.h"

namespace sandgauge::reports {
namespace {

namespace chrono = std::chrono;

struct PinSpan {
  Date from;
  std::string version;
  const char* since;  // What happened on that day: "pinned", or failing that "released".
};

struct DatedAdvisory {
  Date disclosed;
  std::string impact;
  const CaseResult* result;

  bool IsOpen() const { return result->judgement.outcome == Name(Exposure::kAffected); }
};

struct Lane {
  const ProductRow* row;
  std::vector<PinSpan> pins;  // Oldest first, like the advisories.
  std::vector<DatedAdvisory> advisories;
};

std::vector<PinSpan> PinsOf(const ProductRow& row, const Judgement& judgement) {
  std::vector<PinSpan> pins;
  pins.reserve(judgement.pinned.size());
  for (const PinnedVersion& pinned : judgement.pinned)
    pins.push_back({pinned.from, pinned.version, "pinned"});
  if (pins.empty() && judgement.released)
    pins.push_back({*judgement.released, row.facts.engine_version, "released"});
  std::ranges::stable_sort(pins, {}, &PinSpan::from);
  return pins;
}

Lane LaneOf(const ProductRow& row) {
  Lane lane{&row};
  for (const CaseResult& result : row.cases) {
    if (lane.pins.empty()) lane.pins = PinsOf(row, result.judgement);
    const std::optional<AdvisoryFacts>& advisory = result.judgement.advisory;
    if (advisory && advisory->disclosed)
      lane.advisories.push_back({*advisory->disclosed, advisory->impact, &result});
  }
  std::ranges::stable_sort(lane.advisories, {}, &DatedAdvisory::disclosed);
  return lane;
}

// The days that the chart spans.
struct TimeScale {
  double Percent(Date date) const {
    const auto days = static_cast<double>(DaysBetween(first, std::clamp(date, first, last)));
    return 100.0 * days / static_cast<double>(DaysBetween(first, last));
  }

  Date first;
  Date last;
};

// The history window, stretched by a few years at most to show where today's pins begin.
TimeScale ScaleOf(const std::vector<Lane>& lanes, Date as_of) {
  constexpr chrono::days kMonth(31);
  constexpr chrono::days kLongest(6 * 365);
  Date first = as_of - kMonth * threshold::kHistoryMonths;
  for (const Lane& lane : lanes) {
    if (!lane.pins.empty()) first = std::min(first, lane.pins.back().from - kMonth);
  }
  return {std::max(first, as_of - kLongest), as_of};
}

Html Years(const TimeScale& scale, bool named) {
  Html html;
  for (chrono::year year = chrono::year_month_day(scale.first).year() + chrono::years(1);
       Date{year / 1 / 1} <= scale.last; ++year) {
    html +=
        Markup(R"(<span class="year" style="left:{:.2f}%"><span>{}</span></span>)",
               scale.Percent(year / 1 / 1), named ? std::to_string(static_cast<int>(year)) : "");
  }
  return html;
}

Html PinsHtml(const Lane& lane, const TimeScale& scale) {
  if (lane.pins.empty()) return {R"(<div class="line"><small>no dated pin</small></div>)"};
  Html html;
  for (std::size_t i = 0; i < lane.pins.size(); ++i) {
    const PinSpan& pin = lane.pins[i];
    const Date until = i + 1 < lane.pins.size() ? lane.pins[i + 1].from : scale.last;
    if (until <= scale.first) continue;
    html += Markup(R"(<span class="pin {0}" style="left:{1:.2f}%;right:{2:.2f}%" )"
                   R"(title="{3}, {0} {4}"><span>{3}</span></span>)",
                   pin.since, scale.Percent(pin.from), 100 - scale.Percent(until), pin.version,
                   ToString(pin.from));
  }
  return Markup(R"(<div class="line">{}</div>)", html);
}

Html Dot(const ProductRow& row, const DatedAdvisory& advisory, const TimeScale& scale) {
  const Judgement& judgement = advisory.result->judgement;
  const std::string& kind = advisory.impact;
  return Markup(
      R"(<a class="dot {}{}" style="left:{:.2f}%" href="#{}" title="{}, {}, disclosed {}: {}"></a>)",
      Name(judgement.verdict), kind == Name(Impact::kEscape) ? " escape" : "",
      scale.Percent(advisory.disclosed), CaseKey(row, advisory.result->id),
      advisory.result->id.check, kind, ToString(advisory.disclosed), judgement.outcome);
}

// An open advisory has a line of its own, which runs to today. Its label is on the side of the dot
// that has more room.
Html OpenLine(const ProductRow& row, const DatedAdvisory& advisory, const TimeScale& scale) {
  const CaseResult& result = *advisory.result;
  const double left = scale.Percent(advisory.disclosed);
  return Markup(R"(<div class="line open"><span class="span {}" style="left:{:.2f}%"></span>{})"
                R"(<small class="{}" style="--dot:{:.2f}%">{}, <span>{}</span></small></div>)",
                Name(result.judgement.verdict), left, Dot(row, advisory, scale),
                left > 50 ? "before" : "after", left, result.id.check,
                Count(DaysBetween(advisory.disclosed, result.as_of), "day"));
}

Html LaneHtml(const Lane& lane, const TimeScale& scale) {
  Html dots;
  Html open;
  for (const DatedAdvisory& advisory : lane.advisories) {
    if (advisory.IsOpen()) {
      open += OpenLine(*lane.row, advisory, scale);
    } else if (advisory.disclosed >= scale.first) {
      dots += Dot(*lane.row, advisory, scale);
    }
  }
  if (!dots.text.empty()) dots = Markup(R"(<div class="line">{}</div>)", dots);
  return Markup(
      R"(<div class="lane"><div>{} <small>{}</small></div><div class="plot">{}{}{}{}</div></div>)"
      "\n",
      ProductLink(*lane.row), EngineText(lane.row->facts), Years(scale, false),
      PinsHtml(lane, scale), dots, open);
}

constexpr const char* kLegend = R"(<ul class="legend">
<li><i class="pin pinned"></i>pinned by the product</li>
<li><i class="pin released"></i>since the version's release</li>
<li><i class="dot pass escape"></i>escape</li>
<li><i class="dot pass"></i>other advisory</li>
<li><i class="span fail"></i>open on this pin</li>
<li><i class="span partial"></i>open, but provisional or without host impact</li>
<li><i class="dot inconclusive"></i>dotted: not known whether it is open</li>
</ul>)";

}  // namespace

Html TimelineHtml(const Report& report) {
  std::vector<Lane> lanes;
  for (const ProductRow& row : report.rows) {
    Lane lane = LaneOf(row);
    if (!lane.pins.empty() || !lane.advisories.empty()) lanes.push_back(std::move(lane));
  }
  if (lanes.empty()) return {};
  const TimeScale scale = ScaleOf(lanes, report.as_of);
  Html chart = Markup(R"(<div class="lane years"><div></div><div class="plot">{}</div></div>)",
                      Years(scale, true));
  for (const Lane& lane : lanes) chart += LaneHtml(lane, scale);
  return Markup(
      R"({}<figure class="card timeline">{}{}</figure>)", Html{kLegend}, chart,
      Footnotes({fmt::format("From {} to {}.", ToString(scale.first), ToString(scale.last))}));
}

}  // namespace sandgauge::reports
