#include "base/list.hpp"

#include <cstdint>
#include <numeric>

#include "base/out_of_memory.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(List, KeepsItsItemsAsItGrowsFromTheHeapIntoPagesOfItsOwn) {
  constexpr std::int64_t count = 3'000'000;
  List<std::int64_t> list;
  for (std::int64_t item = 0; item < count; ++item) list.push_back(item);
  list.append(2, -1);
  EXPECT_EQ(list.size(), count + 2);
  EXPECT_EQ(std::accumulate(list.begin(), list.end(), std::int64_t{2}), count * (count - 1) / 2);
}

TEST(OutOfMemory, NamesTheInnermostPurposeAndTheSize) {
  const auto message_for = [](const auto& failure) -> std::string {
    try {
      allocating_for("search", [&] { allocating_for("runs", [&] { throw failure; }); });
    } catch (const std::bad_alloc& error) {
      return error.what();
    }
    return "no error";
  };
  EXPECT_EQ(message_for(OutOfMemory({}, 7'200'000'000)),
            "out of memory for the runs: a block of 7.2 GB was refused");
  EXPECT_EQ(message_for(std::bad_alloc()), "out of memory for the runs");
}

}  // namespace gridroute::test
