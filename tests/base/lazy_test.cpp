#include "base/lazy.hpp"

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "base/pool.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

TEST(Lazy, ManyThreadsBuildOnce) {
  const Lazy<int> lazy;
  std::atomic<int> builds = 0;
  {
    std::vector<std::jthread> threads(8);
    for (std::jthread& thread : threads) {
      thread = std::jthread([&] { EXPECT_EQ(lazy.get([&] { return ++builds; }), 1); });
    }
  }
  EXPECT_EQ(builds, 1);
}

TEST(Lazy, BuildsAgainAfterAFailureOrADrop) {
  Lazy<int> lazy;
  EXPECT_THROW(lazy.get([]() -> int { throw std::range_error("no"); }), std::range_error);
  EXPECT_EQ(lazy.peek(), nullptr);
  EXPECT_EQ(lazy.get([] { return 1; }), 1);
  lazy.drop();
  EXPECT_EQ(lazy.get([] { return 2; }), 2);
}

TEST(Lazy, ABuildThatNeedsItselfFailsInsteadOfWaitingForEver) {
  const Lazy<int> lazy;
  EXPECT_THROW(lazy.get([&] { return lazy.get([] { return 1; }); }), std::logic_error);
  EXPECT_EQ(lazy.get([] { return 2; }), 2);
}

TEST(Pool, LendsAnItemOnceAndThenAgain) {
  Pool<int> pool;
  {
    const Pool<int>::Loan first(pool);
    const Pool<int>::Loan second(pool);
    *first = *second = 5;
    EXPECT_NE(&*first, &*second);
  }
  EXPECT_EQ(*Pool<int>::Loan(pool), 5);
}

}  // namespace gridroute::test
