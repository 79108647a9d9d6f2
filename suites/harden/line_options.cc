#include "suites/harden/line_options.h"

#include <fnmatch.h>

#include <algorithm>

#include "fixtures/io/text.h"
#include "fixtures/model/format.h"

namespace sandgauge::harden {
namespace {

bool SizeInBubblewrap(const std::string& folder, Argv& options,
                      std::vector<remedies::Step>& steps) {
  const Argv mount = {"--tmpfs", folder};
  const auto found = std::find_end(options.begin(), options.end(), mount.begin(), mount.end());
  if (found == options.end()) return false;
  // --perms and --size come before it, in either order.
  auto first = found;
  while (first - options.begin() >= 2 && (first[-2] == "--perms" || first[-2] == "--size"))
    first -= 2;
  if (std::find(first, found, "--size") != found) return true;
  const Argv size = {"--size", std::to_string(remedies::ScratchMiB(folder) << 20)};
  options.insert(found, size.begin(), size.end());
  steps.push_back({"put before " + ShellLine(mount), ShellLine(size)});
  return true;
}

// What would give this value of --tmpfs or --mount a size. Empty if it is about something else.
std::string SizeSuffix(const std::string& name, const std::string& value,
                       const std::string& folder) {
  if (name == "--tmpfs" && value == folder) return ":size=";
  if (name == "--tmpfs" && value.starts_with(folder + ':')) return ",size=";
  const bool is_tmpfs = name == "--mount" && Contains(value, "type=tmpfs");
  return is_tmpfs && Contains(value + ',', '=' + folder + ',') ? ",tmpfs-size=" : "";
}

bool SizeInContainer(const std::string& folder, Argv& options, std::vector<remedies::Step>& steps) {
  for (std::size_t i = 0; i < options.size(); ++i) {
    std::string& word = options[i];
    const std::size_t equals = word.starts_with("--") ? word.find('=') : std::string::npos;
    const std::string suffix =
        equals != std::string::npos
            ? SizeSuffix(word.substr(0, equals), word.substr(equals + 1), folder)
        : i > 0 ? SizeSuffix(options[i - 1], word, folder)
                : "";
    if (suffix.empty()) continue;
    if (Contains(word, "size=")) return true;
    const std::string was = word;
    word += fmt::format("{}{}m", suffix, remedies::ScratchMiB(folder));
    steps.push_back({"put in place of " + ShellLine({was}), ShellLine({word})});
    return true;
  }
  return false;
}

}  // namespace

Argv TakeOut(const Argv& globs, Argv& options) {
  const auto matches = [&globs](const std::string& option) {
    return std::ranges::any_of(globs, [&option](const std::string& glob) {
      return fnmatch(glob.c_str(), option.c_str(), FNM_CASEFOLD) == 0;
    });
  };
  Argv taken;
  for (auto word = options.begin(); word != options.end();) {
    const bool has_next = word + 1 != options.end();
    const int length = matches(*word) ? 1 : has_next && matches(*word + '=' + word[1]) ? 2 : 0;
    taken.insert(taken.end(), word, word + length);
    word = length == 0 ? word + 1 : options.erase(word, word + length);
  }
  return taken;
}

bool SizeTmpfs(const std::string& folder, ConfigSyntax syntax, Argv& options,
               std::vector<remedies::Step>& steps) {
  return syntax == ConfigSyntax::kBubblewrap ? SizeInBubblewrap(folder, options, steps)
                                             : SizeInContainer(folder, options, steps);
}

}  // namespace sandgauge::harden
