// test-jail MODE COMMAND...: runs a command under a seccomp filter that no real engine offers.
//
//   filtered   under no_new_privs and a filter that refuses acct(2)
//   hanging    under a filter at which io_uring_setup(2) never returns
//   failing CALL ERRNO   under a filter at which that system call gives that error
//   workers    unfiltered, while this process has two filtered threads beside its leader; the one
//              named "stricter" is also refused swapon(2)

#include <pthread.h>
#include <seccomp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <latch>
#include <string_view>
#include <thread>

namespace {

// On the calling thread alone.
void Filter(std::uint32_t action, int syscall) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  if (seccomp_rule_add(filter, action, syscall, 0) != 0 || seccomp_load(filter) != 0) _exit(125);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  const std::string_view mode = argv[1];
  if (mode == "filtered") Filter(SCMP_ACT_ERRNO(EPERM), SCMP_SYS(acct));
  if (mode == "hanging") Filter(SCMP_ACT_NOTIFY, SCMP_SYS(io_uring_setup));  // And nobody listens.

  const int workers = mode == "workers" ? 2 : 0;
  std::latch filtered(workers);
  for (int i = 0; i < workers; ++i) {
    std::thread([&filtered, stricter = i > 0] {
      Filter(SCMP_ACT_ERRNO(EPERM), SCMP_SYS(acct));
      if (stricter) Filter(SCMP_ACT_ERRNO(EPERM), SCMP_SYS(swapon));
      pthread_setname_np(pthread_self(), stricter ? "stricter" : "looser");
      filtered.count_down();
      for (;;) pause();
    }).detach();
  }
  filtered.wait();

  if (fork() == 0) {
    char** command = argv + 2;
    if (mode == "failing" && argc > 4) {
      Filter(SCMP_ACT_ERRNO(std::atoi(argv[3])), seccomp_syscall_resolve_name(argv[2]));
      command += 2;
    }
    execvp(command[0], command);
    _exit(127);
  }
  int status = 0;
  wait(&status);
  _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}
