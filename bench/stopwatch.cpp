// Runs a command once and reports its CPU seconds, wall seconds and peak kilobytes on standard
// error. Usage: stopwatch COMMAND...
#include <chrono>
#include <cstdio>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char** arguments, char** environment) {
  const auto began = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  if (count < 2 ||
      posix_spawnp(&child, arguments[1], nullptr, nullptr, arguments + 1, environment) != 0 ||
      wait4(child, &status, 0, &usage) != child) {
    std::fputs("stopwatch: cannot run the command\n", stderr);
    return 2;
  }
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - began;
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  std::fprintf(stderr, "\n%f %f %ld\n", seconds(usage.ru_utime) + seconds(usage.ru_stime),
               wall.count(), usage.ru_maxrss);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 2;
}
