#include <latch>
#include <thread>

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/lazy.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

TEST(Lazy, AChildForkedDuringABuildBuildsItsOwn) {
  const Lazy<int> lazy;
  std::latch building(1);
  std::latch forked(1);
  const std::jthread builder([&] {
    lazy.get([&] {
      building.count_down();
      forked.wait();
      return 1;
    });
  });
  building.wait();
  const pid_t child = fork();
  if (child == 0) {
    alarm(300);
    _exit(lazy.get([] { return 7; }));
  }
  forked.count_down();
  int status = 0;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) == 7) << status;
  EXPECT_EQ(lazy.get([] { return 2; }), 1);
}

}  // namespace gridroute::test
