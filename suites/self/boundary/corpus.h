// Reading the mutation corpus. corpus/README.md has the format.

#pragma once

#include <sys/stat.h>

#include <string>
#include <vector>

#include "fixtures/image/samples.h"
#include "fixtures/io/text.h"
#include "suites/self/boundary/furnished.h"

namespace sandgauge {

struct Corpus {
  std::string name;
  std::string program;
};
inline void PrintTo(const Corpus& corpus, std::ostream* out) { *out << corpus.name; }

inline const std::vector<Corpus> kCorpora = {{"runc", "runc"},
                                             {"gvisor", "runsc"},
                                             {"bubblewrap", "bwrap"},
                                             {"podman", "podman"},
                                             {"image", "runc"}};

struct Change {
  std::string line;
  std::vector<std::string> from;
  std::vector<std::string> to;
  std::string axis;  // These three are empty for a harmless one.
  std::string check;
  std::string named;
  std::string rule;  // Of the policy, that it breaks. Empty if only a baseline sees it.
};

inline std::string Text(const std::string& file) { return ReadFile(HERE "/corpus/" + file); }

inline std::vector<std::string> Pieces(const std::string& text, const std::string& separator) {
  std::vector<std::string> pieces = Split(ReplaceAll(text, separator, "\n") + ' ', '\n');
  for (std::string& piece : pieces) piece = std::string(Trim(piece));
  return pieces;
}

inline std::vector<Change> ChangesOf(const Corpus& corpus) {
  std::vector<Change> changes;
  for (const std::string& line : Lines(Text(corpus.name + ".changes"))) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string> columns = Pieces(line, "|");
    Change& change =
        changes.emplace_back(Change{line, Pieces(columns[0], "..."), Pieces(columns.at(1), "...")});
    if (columns.size() == 2) continue;
    change.axis = Pieces(columns.at(2), ".").at(0);
    change.check = Pieces(columns.at(2), ".").at(1);
    change.named = columns.at(3);
    if (columns.size() > 4) change.rule = columns[4];
  }
  return changes;
}

inline std::string ImageFrom(const std::string& text) {
  image::samples::Recipe recipe = {.layers = {{}}, .user = "app"};
  for (const std::string& line : Lines(ReplaceAll(text, "\\\\", "\n"))) {
    std::vector<std::string> words = Split(line, ' ');
    if (words[0] == "settings") {
      recipe.settings = line.substr(words[0].size());
      continue;
    }
    const auto mode = static_cast<mode_t>(ParseInteger(words.at(1), 8).value());
    const std::string content =
        ReplaceAll(Join({words.begin() + 3, words.end()}, " "), "\\n", "\n");
    image::samples::Member member = words[0].ends_with('/')
                                        ? image::samples::Folder(words[0], mode)
                                        : image::samples::File(words[0], content, mode);
    member.uid = ParseInteger(Split(words.at(2), ':').at(0)).value();
    member.gid = ParseInteger(Split(words.at(2), ':').at(1)).value();
    recipe.layers[0].push_back(member);
  }
  return image::samples::Tar(image::samples::DockerSave(recipe));
}

class Mutation : public Furnished {
 protected:
  // Returns the flags that select the sandbox.
  Argv Stage(const Corpus& corpus, const Change& change = {}) const {
    const bool of_image = corpus.name == "image";
    std::string text = Text(corpus.name + (of_image ? ".txt" : ".json"));
    for (std::size_t i = 0; i < change.from.size(); ++i)
      text.replace(text.find(change.from[i]), change.from[i].size(), change.to.at(i));
    mknod((folder() / "socket").c_str(), S_IFSOCK | 0666, 0);
    const Argv product = {"--product", Write("mine.json", of_image ? Text("image.json") : text)};
    return of_image ? product + Argv{"--image", Write("image.tar", ImageFrom(text))} : product;
  }
};

}  // namespace sandgauge
