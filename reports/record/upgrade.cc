#include "reports/record/upgrade.h"

#include "fixtures/model/shipped_axes.h"

namespace sandgauge::reports {
namespace {

std::string NoteText(const Judgement& judgement, std::string_view label) {
  for (const Note& note : judgement.notes) {
    if (note.label == label) return note.text;
  }
  return "";
}

void UpgradePin(Judgement& judgement) {
  judgement.released = ParseDate(NoteText(judgement, "released"));
  for (const Note& note : judgement.notes) {
    const std::size_t space = note.text.find(' ');  // "DATE VERSION"
    const std::optional<Date> from = ParseDate(note.text.substr(0, space));
    if (note.label == "pinned" && from)
      judgement.pinned.push_back({*from, note.text.substr(space + 1)});
  }
}

}  // namespace

void UpgradeNotes(Record& record) {
  Judgement& judgement = record.judgement;
  const std::string& axis = record.id.axis;
  if (axis == study::kStack && judgement.setting.empty())
    judgement.setting = NoteText(judgement, "setting");
  if (axis == study::kCadence && judgement.pinned.empty() && !judgement.released)
    UpgradePin(judgement);
  if (axis == study::kCve && !judgement.advisory && !NoteText(judgement, "class").empty()) {
    judgement.advisory = {ParseDate(NoteText(judgement, "disclosed")), NoteText(judgement, "class"),
                          NoteText(judgement, "summary")};
  }
}

}  // namespace sandgauge::reports
