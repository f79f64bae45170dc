#include "base/ordered_work.hpp"

#include <atomic>
#include <stdexcept>

#include <gtest/gtest.h>

#include "support/layers.hpp"

namespace gridroute::test {

TEST(OrderedWork, HandsOverWhatCameBeforeAFailureAndStartsLittleAfterIt) {
  std::atomic<std::size_t> started = 0;
  std::size_t taken = 0;
  const auto work = [&](std::size_t job) {
    ++started;
    if (job >= 100) throw std::range_error("no more");
    return job;
  };
  const auto take = [&](std::size_t job) { EXPECT_EQ(job, taken++); };
  EXPECT_THROW(OrderedWork<std::size_t>(10'000, 4).run(work, take, [] {}), std::range_error);
  EXPECT_EQ(taken, 100);
  EXPECT_LE(started, 104);
}

}  // namespace gridroute::test
