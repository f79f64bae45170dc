#include <set>

#include "base/queues/bucket_queue.hpp"
#include "base/queues/heap_queue.hpp"
#include "base/queues/slot_queue.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

/// Drains a queue whose items are their own keys, pushing later ones meanwhile.
template <class Key, class Queue>
void expect_rising_keys(Queue& queue, int least_rise, int greatest_rise) {
  constexpr Key limit = 300'000;
  Random random(greatest_rise);
  std::multiset<Key> waiting{0};
  queue.push(0, 0);
  const auto visit = [&](Key key) {
    ASSERT_EQ(key, *waiting.begin());
    waiting.erase(waiting.begin());
    for (int more = waiting.size() < 50 ? 2 : 0; more > 0; --more) {
      const Key next = key + random.between(least_rise, greatest_rise);
      queue.push(next, next);
      waiting.insert(next);
    }
  };
  if constexpr (std::is_same_v<Queue, BucketQueue<Key>>) {
    queue.drain(limit, visit, [](Key) {}, [](std::size_t) { return true; });
  } else {
    queue.drain(limit, visit);
  }
  EXPECT_GE(*waiting.begin(), limit);
}

}  // namespace

TEST(Queues, TheHeapGivesKeysInOrder) {
  HeapQueue<double> queue;
  expect_rising_keys<double>(queue, 0, 999);
}

TEST(Queues, BucketsGiveKeysInOrderWithinTheRingAndPastItAndMayBeUsedAgain) {
  BucketQueue<double> queue;
  for (const int greatest_rise : {900, 5000, 20, 40'000}) {
    queue.clear(0, 1, greatest_rise);
    expect_rising_keys<double>(queue, 1, greatest_rise);
  }
}

TEST(Queues, SlotsGiveKeysInOrderWithinTheWindowAndPastIt) {
  SlotQueue<std::int64_t> queue;
  for (const int greatest_rise : {900, 20'000}) {
    queue.clear(1);
    expect_rising_keys<std::int64_t>(queue, 0, greatest_rise);
  }
}

}  // namespace gridroute::test
