#include "judge/runner/process_tree.hpp"

#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "support/fixtures.hpp"

namespace gridroute::test {

#ifdef __linux__
TEST(ProcessTree, TellsWorkOnAnyThreadFromWaiting) {
  for (const bool works : {true, false}) {
    std::array<int, 2> started{};
    ASSERT_EQ(pipe(started.data()), 0);
    const pid_t child = fork();
    if (child == 0) {
      std::thread([&] {
        close(started[1]);
        for (;;) works ? sched_yield() : pause();
      }).join();
    }
    close(started[1]);
    char none = 0;
    EXPECT_EQ(read(started[0], &none, 1), 0);
    close(started[0]);
    // Only waiting may take a moment to begin.
    while (!works && judge::is_working_below(getpid())) std::this_thread::yield();
    for (int look = 0; works && look < 20; ++look) EXPECT_TRUE(judge::is_working_below(getpid()));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
}
#endif

}  // namespace gridroute::test
