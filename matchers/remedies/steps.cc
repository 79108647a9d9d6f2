#include "matchers/remedies/steps.h"

#include <algorithm>

#include "fixtures/io/json.h"
#include "fixtures/io/text.h"
#include "fixtures/model/format.h"
#include "matchers/remedies/engines.h"

namespace sandgauge::remedies {
namespace {

void AddJsonSteps(const std::string& verb, const std::string& text, ConfigSyntax syntax,
                  std::vector<Step>& steps) {
  if (text.empty()) return;
  const JsonNode json = JsonNode::Parse(text, "an edit");
  if (syntax == ConfigSyntax::kCompose)
    return steps.push_back({verb + " the service", json.Text()});
  if (syntax != ConfigSyntax::kPod) return steps.push_back({verb + " config.json", json.Text()});
  for (const auto& [part, patch] : json.Members())
    steps.push_back({fmt::format("{} the {}'s spec", verb, part), patch.Text()});
}

}  // namespace

// It stays executable, since build tools run what they put there.
Edit MountScratch(const std::string& path, ConfigSyntax syntax) {
  return EditIn(syntax, {Fix::kMountTmpfs, ScratchMiB(path) << 20, {path}});
}

std::vector<Step> StepsOf(const std::vector<Edit>& edits, ConfigSyntax syntax) {
  std::vector<Step> steps;
  Edit line;
  const auto add = [&](const Edit& edit) {
    AddJsonSteps("merge into", edit.merge, syntax, steps);
    AddJsonSteps("add to", edit.append, syntax, steps);
    AddJsonSteps("take out of", edit.remove, syntax, steps);
    line.wrapper = line.wrapper + edit.wrapper;
    line.args = line.args + edit.args;
    line.without = line.without + edit.without;
  };
  for (const Edit& edit : edits) {
    for (const std::string& folder : edit.scratch) add(MountScratch(folder, syntax));
    add(edit);
  }
  if (syntax == ConfigSyntax::kDevContainer) return DevContainerSteps(line.args, line.without);
  for (const auto& [what, words] : {std::pair(kPutBefore, &line.wrapper),
                                    {kAddArguments, &line.args},
                                    {kRemoveAny, &line.without}}) {
    if (!words->empty()) steps.push_back({what, ShellLine(*words)});
  }
  return steps;
}

std::string StepsInOneLine(const std::vector<Edit>& edits, ConfigSyntax syntax) {
  std::vector<std::string> parts;
  for (const Step& step : StepsOf(edits, syntax)) parts.push_back(step.what + ": " + step.code);
  return Join(parts, "; ");
}

}  // namespace sandgauge::remedies
