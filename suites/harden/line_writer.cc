// A command line: a launch line, a `container` product's arguments, or a `command` that runs bwrap.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "fixtures/drivers/launch/jails.h"
#include "fixtures/drivers/launch/launch.h"
#include "fixtures/host/policies.h"
#include "fixtures/io/text.h"
#include "suites/harden/filter.h"
#include "suites/harden/line_options.h"
#include "suites/harden/writers.h"

namespace sandgauge::harden {
namespace {

// The list under the driver's `key`, cut around the engine's options.
struct Line {
  std::string key;
  Argv head;
  Argv options;
  Argv tail;
  Argv wrapper;
  std::map<std::string, std::string> files;
};

Argv OpeningAs(int descriptor, const std::string& file) {
  return {"bash", "-c", fmt::format(R"(exec "$@" {}<"$0")", descriptor), "{here}/" + file};
}

Line CutLaunchLine(const JsonNode& driver, ConfigSyntax syntax) {
  const drivers::LaunchLine typed = drivers::LineOf(driver);
  Line line = {.key = "line", .head = typed.start};
  if (syntax == ConfigSyntax::kBubblewrap) {
    const drivers::Jail jail = drivers::ReadBubblewrap(typed);
    line.options = jail.options;
    for (const auto& [descriptor, content] : jail.inputs) {
      const std::string file = fmt::format("descriptor-{}", descriptor);
      line.files[file] = content;
      line.wrapper = line.wrapper + OpeningAs(descriptor, file);
    }
  } else {
    const Argv words = typed.start + typed.words;
    const auto [before, after] = drivers::AroundRunOptions(typed);
    const auto begin = words.begin() + static_cast<std::ptrdiff_t>(before);
    const auto end = words.end() - static_cast<std::ptrdiff_t>(after);
    line = {"line", {words.begin(), begin}, {begin, end}, {end, words.end()}};
  }
  if (Contains(line.head[0], "/")) line.head[0] = std::filesystem::absolute(line.head[0]);
  return line;
}

std::optional<Line> CutLine(const JsonNode& driver, ConfigSyntax syntax) {
  const std::string type = driver["type"].String();
  if (type == "launch") return CutLaunchLine(driver, syntax);
  if (type == "container") return Line{.key = "args", .options = driver.Strings("args")};
  if (syntax != ConfigSyntax::kBubblewrap) return std::nullopt;

  const Argv run = driver["run"].Strings();
  const auto begin =
      std::ranges::find_if(run, [](const Path& word) { return word.filename() == "bwrap"; }) + 1;
  const auto end = std::find_if(begin, run.end(), [](const std::string& word) {
    return word == "--" || word == "{argv}" || word == "{host_argv}";
  });
  return Line{"run", {run.begin(), begin}, {begin, end}, {end, run.end()}};
}

// The files that an earlier draft left beside the product go along to the next.
void TakeFilesAlong(const Path& product_file, Line& line) {
  const std::string folder =
      std::filesystem::absolute(product_file).lexically_normal().parent_path() / "";
  for (Argv* words : {&line.options, &line.wrapper}) {
    for (std::string& word : *words) {
      const std::size_t at = word.find(folder);
      if (at == std::string::npos) continue;
      const std::string name = word.substr(at + folder.size());
      const bool is_ours = name.starts_with("seccomp") || name.starts_with("descriptor-");
      if (!is_ours || Contains(name, "/") || !std::filesystem::is_regular_file(folder + name))
        continue;
      line.files[name] = ReadFile(folder + name);
      word.replace(at, folder.size(), "{here}/");
    }
  }
}

// A line under edit, and what has been done to it.
class Editor {
 public:
  Editor(Line line, ConfigSyntax syntax) : line_(std::move(line)), syntax_(syntax) {}

  void Make(const Edit& edit) {
    for (const std::string& folder : edit.scratch) {
      if (!SizeTmpfs(folder, syntax_, line_.options, steps_))
        Make(remedies::MountScratch(folder, syntax_));
    }
    made_.without = made_.without + TakeOut(edit.without, line_.options);
    made_.wrapper = made_.wrapper + edit.wrapper;
    made_.args = made_.args + edit.args;
  }

  // The kernel runs every filter, so one more can only narrow.
  void StackFilter(const std::vector<std::string>& denied) {
    Argv& options = line_.options;
    int descriptor = 9;
    while (std::ranges::count(options, std::to_string(descriptor)) > 0) ++descriptor;
    if (std::ranges::count(options, "--seccomp") > 0) {
      std::ranges::replace(options, "--seccomp", "--add-seccomp-fd");
      steps_.push_back({"put in place of --seccomp", "--add-seccomp-fd"});
    }
    const std::string file =
        descriptor == 9 ? "seccomp.bpf" : fmt::format("seccomp-{}.bpf", descriptor);
    line_.files[file] = host::CompileSeccompProfile(JsonNode(Narrowed(Json(), denied), file));
    Make({.args = {"--add-seccomp-fd", std::to_string(descriptor)},
          .wrapper = OpeningAs(descriptor, file)});
  }

  void ReplaceFilter(const Json& profile) {
    line_.files["seccomp.json"] = Pretty(profile);
    Make({.args = {"--security-opt=seccomp={here}/seccomp.json"},
          .without = {"--security-opt=seccomp[=:]*"}});
  }

  Draft DraftOf(Json product) const {
    Json& driver = product["driver"];
    driver[line_.key] = line_.head + line_.options + made_.args + line_.tail;
    if (const Argv wrapper = made_.wrapper + line_.wrapper; !wrapper.empty())
      driver["wrapper"] = wrapper;
    Draft draft = {line_.files, remedies::StepsOf({made_}, syntax_)};
    draft.steps.insert(draft.steps.end(), steps_.begin(), steps_.end());
    draft.files[kProductFile] = Pretty(product);
    return draft;
  }

 private:
  Line line_;
  ConfigSyntax syntax_;
  Edit made_;
  std::vector<remedies::Step> steps_;  // Those that `made_` cannot tell.
};

class LineWriter : public ConfigWriter {
 public:
  LineWriter(const Product& product, Line line, ConfigSyntax syntax)
      : product_(StandingAlone(product)), line_(std::move(line)), syntax_(syntax) {
    line_.wrapper = product.driver->Strings("wrapper") + line_.wrapper;
    TakeFilesAlong(product.document.origin(), line_);
  }

  Draft With(const std::vector<Edit>& edits, const FilterInForce& in_force) const override {
    Editor editor(line_, syntax_);
    for (const Edit& edit : edits) editor.Make(edit);
    const std::vector<std::string> denied = DeniedBy(edits);
    if (!denied.empty() && syntax_ == ConfigSyntax::kBubblewrap) {
      editor.StackFilter(denied);
    } else if (!denied.empty()) {
      // The engine fits its profile to the capabilities, so the other edits come first.
      editor.ReplaceFilter(Narrowed(in_force(editor.DraftOf(product_)).raw(), denied));
    }
    return editor.DraftOf(product_);
  }

 private:
  Json product_;
  Line line_;
  ConfigSyntax syntax_;
};

}  // namespace

std::unique_ptr<ConfigWriter> MakeLineWriter(const Product& product, ConfigSyntax syntax) {
  std::optional<Line> line = CutLine(*product.driver, syntax);
  return line ? std::make_unique<LineWriter>(product, *std::move(line), syntax) : nullptr;
}

}  // namespace sandgauge::harden
