// A priority queue for searches whose keys never fall.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/list.hpp"

namespace gridroute::base {

/// With the first, A* runs depth first across a plateau. With the second, a search that has no aim
/// crosses one breadth first, and so by few steps.
enum class Ties : std::uint8_t { newest_first, oldest_first };

/// Gives items in the order of their keys. An item whose key is that of the one being visited skips
/// the heap, and waits only for others that did.
template <class Item, class Key = double, Ties ties = Ties::newest_first>
class HeapQueue {
 public:
  void clear() {
    heap_.clear();
    tied_.clear();
    tied_taken_ = 0;
    current_ = {};
  }

  void push(Key key, const Item& item) {
    if (key <= current_) {
      tied_.push_back(item);
    } else {
      heap_.push_back({});
      rise(heap_.size() - 1, {key, item});
    }
  }

  /// Visits the items whose key is below `limit`. `visit` may push, and may lower the limit.
  template <class Visit>
  void drain(const Key& limit, Visit&& visit) {
    while (!tied_.empty() || !heap_.empty()) {
      if (tied_.empty()) current_ = heap_[0].key;
      if (!(current_ < limit)) return;
      visit(tied_.empty() ? pop_heap() : pop_tied());
    }
  }

  /// The key of the item that is being visited.
  Key current() const { return current_; }

 private:
  struct Entry {
    Key key;
    Item item;
  };

  Item pop_tied() {
    if constexpr (ties == Ties::newest_first) {
      const Item item = tied_.back();
      tied_.pop_back();
      return item;
    } else {
      const Item item = tied_[tied_taken_++];
      if (tied_taken_ == tied_.size()) {
        tied_.clear();
        tied_taken_ = 0;
      }
      return item;
    }
  }

  /// The hole sinks to a leaf without a branch on the keys, and the last entry rises from there.
  Item pop_heap() {
    const Entry top = heap_[0];
    const std::size_t last = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(heap_[child + 1].key < heap_[child].key);
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise(hole, heap_[last]);
    heap_.pop_back();
    return top.item;
  }

  void rise(std::size_t hole, Entry entry) {
    for (; hole > 0 && entry.key < heap_[(hole - 1) / 2].key; hole = (hole - 1) / 2) {
      heap_[hole] = heap_[(hole - 1) / 2];
    }
    heap_[hole] = entry;
  }

  List<Entry> heap_;
  List<Item> tied_;
  std::size_t tied_taken_ = 0;
  Key current_{};
};

}  // namespace gridroute::base
