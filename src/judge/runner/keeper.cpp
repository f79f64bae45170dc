#include "judge/runner/keeper.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace gridroute::judge {
namespace {

/// How often the limits are checked.
constexpr timespec glance{.tv_sec = 0, .tv_nsec = 5'000'000};
/// The most that one glance counts for, since the keeper itself may have had to wait.
constexpr double longest_glance_seconds = 0.02;
/// How long a solution's children may work or be idle before they follow it out.
constexpr double grace_seconds = 0.2;

void set_soft_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// Memory is watched, not capped: a cap on address space breaks runtimes that reserve much and use
/// little, and would make running out look like a crash.
void prepare_solution(const Limits& limits, const Channels& channels) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  dup2(channels.input, STDIN_FILENO);
  dup2(channels.output, STDOUT_FILENO);
  dup2(channels.errors, STDERR_FILENO);
  set_soft_limit(RLIMIT_CORE, 0);
  // As on a judge, deep recursion may use the memory. Each thread reserves as much, hence the cap.
  set_soft_limit(RLIMIT_STACK, std::min<rlim_t>(limits.bytes, 1 << 30));
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

/// Sums up the time in which nothing below this process was working.
class IdleClock {
 public:
  double seconds_after_glance() {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(last_glance_, now);
    if (!is_working_below(getpid())) seconds_ += std::min(passed.count(), longest_glance_seconds);
    return seconds_;
  }

 private:
  std::chrono::steady_clock::time_point last_glance_ = std::chrono::steady_clock::now();
  double seconds_ = 0;
};

Usage usage_from_kernel(int who) {
#ifdef __APPLE__
  constexpr std::int64_t unit = 1;
#else
  constexpr std::int64_t unit = 1024;
#endif
  rusage used{};
  getrusage(who, &used);
  return {.seconds = static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                     static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6,
          .bytes = used.ru_maxrss * unit};
}

class Keeper {
 public:
  Keeper(const Limits& limits, const Channels& channels) : limits_(limits), channels_(channels) {
    // Out of the terminal's reach: on Ctrl-C it must live to end the solution.
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    // SIGCHLD arrives only within `pause`, so that no exit is slept through.
    sigset_t exits;
    sigemptyset(&exits);
    sigaddset(&exits, SIGCHLD);
    sigprocmask(SIG_SETMASK, &exits, nullptr);
    std::signal(SIGCHLD, [](int) {});
  }

  Ending run(char* const* arguments) {
    start(arguments);
    if (solution_ < 0) return ending_;
    watch();
    const bool exited = has_exited(solution_);
    ending_.left_children = exited && children_linger();
    end_all();
    count_usage();
    return ending_;
  }

 private:
  /// Returns once the solution has its own group, and has become the command or failed to.
  void start(char* const* arguments) {
    std::array<int, 2> failure{};
    solution_ = pipe(failure.data()) == 0 ? fork() : -1;
    if (solution_ < 0) {
      ending_.start_error = errno;
      return;
    }
    if (solution_ == 0) {
      for (const int end : failure) fcntl(end, F_SETFD, FD_CLOEXEC);
      prepare_solution(limits_, channels_);
      execvp(arguments[0], arguments);
      const int error = errno;
      _exit(write(failure[1], &error, sizeof error) < 0 ? 126 : 127);
    }
    close(failure[1]);
    if (read(failure[0], &ending_.start_error, sizeof(int)) < 0) ending_.start_error = errno;
  }

  /// Waits for a glance or an exit. False if the lifeline has shut.
  bool pause() const {
    fd_set watched;
    FD_ZERO(&watched);
    FD_SET(channels_.lifeline, &watched);
    sigset_t none;
    sigemptyset(&none);
    return pselect(channels_.lifeline + 1, &watched, nullptr, nullptr, &glance, &none) <= 0;
  }

  /// Leaves the child to be waited for, so that its number stays its own.
  static bool has_exited(pid_t child) {
    siginfo_t news{};
    waitid(P_PID, child, &news, WEXITED | WNOHANG | WNOWAIT);
    return news.si_pid == child;
  }

  void watch() {
    IdleClock idle;
    while (ending_.breach == Breach::none && pause() && !has_exited(solution_)) {
      if (idle.seconds_after_glance() > limits_.idle_seconds()) ending_.breach = Breach::idleness;
      note(present_usage());
    }
  }

  /// A page counts twice if a process lets go of it during the count, so a new peak is confirmed.
  Usage present_usage() const {
    Usage now = usage_below(getpid());
    if (now.bytes > ending_.usage.bytes)
      now.bytes = std::min(now.bytes, usage_below(getpid()).bytes);
    return now;
  }

  void note(Usage now) {
    Usage& usage = ending_.usage;
    usage = {std::max(usage.seconds, now.seconds), std::max(usage.bytes, now.bytes)};
    if (ending_.breach != Breach::none) return;
    if (usage.bytes > limits_.bytes) {
      ending_.breach = Breach::memory;
    } else if (usage.seconds > limits_.seconds) {
      ending_.breach = Breach::time;
    }
  }

  bool children_linger() const {
    const auto worked = [] { return usage_below(getpid()).seconds; };
    const double worked_before = worked();
    for (IdleClock idle; !std::ranges::all_of(children_of(getpid()), has_exited) && pause();) {
      if (idle.seconds_after_glance() + worked() - worked_before > grace_seconds) return true;
    }
    return false;
  }

  /// Those that left the group are adopted as their parents die, a generation at a time.
  void end_all() {
    kill(-solution_, SIGKILL);
    kill(solution_, SIGKILL);
    waitpid(solution_, &ending_.status, 0);
    for (bool ended_some = true; ended_some;) {
      std::vector<pid_t> orphans = children_of(getpid());
      std::erase_if(orphans, [](pid_t orphan) { return kill(orphan, SIGKILL) != 0; });
      for (const pid_t orphan : orphans) waitpid(orphan, nullptr, 0);
      ended_some = !orphans.empty();
    }
  }

  /// The kernel's totals catch what happened between glances. Its peak for a child includes the
  /// copy of this process that the child began as, so only a clearly higher one is the solution's.
  void count_usage() {
    Usage total = usage_from_kernel(RUSAGE_CHILDREN);
    if (total.bytes <= usage_from_kernel(RUSAGE_SELF).bytes + (1 << 20)) total.bytes = 0;
    note(total);
  }

  Limits limits_;
  Channels channels_;
  pid_t solution_ = -1;
  Ending ending_;
};

}  // namespace

void become_keeper(char* const* arguments, const Limits& limits,
                   const Channels& channels) noexcept {
  const Ending ending = Keeper(limits, channels).run(arguments);
  _exit(write(channels.lifeline, &ending, sizeof ending) < 0 ? 1 : 0);
}

}  // namespace gridroute::judge
