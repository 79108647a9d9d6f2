#include "suites/harness/verdict_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <charconv>
#include <cstdio>
#include <cstring>

#include "fixtures/io/descriptor.h"

namespace sandgauge::inline harness {
namespace {

constexpr int kUnmeasured = 3;

int Complain(const std::string& what) {
  std::fprintf(stderr, "sandgauge: %s: %s\n", what.c_str(), std::strerror(errno));
  return kUnmeasured;
}

}  // namespace

int TellVerdict(const std::string& run_folder, const std::string& id) {
  const std::string path = run_folder + '/' + kJudgedFolder + '/' + id;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat about = {};
  if (!file || fstat(file.get(), &about) != 0)
    return Complain("its fixture has stored no observation of this case");
  std::string text(about.st_size, '\0');
  if (read(file.get(), text.data(), text.size()) != about.st_size)
    return Complain("cannot read its verdict");

  int status = kUnmeasured;
  std::from_chars(text.data(), text.data() + text.size(), status);
  text.erase(0, text.find('\n', text.find('\n') + 1) + 1);
  if (!WriteAll(STDOUT_FILENO, text)) return Complain("cannot print its verdict");

  const std::string mark = run_folder + '/' + kToldFolder + '/' + id;
  const Descriptor counted(open(mark.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  return counted ? status : Complain("cannot count it as run");
}

}  // namespace sandgauge::inline harness
