// The links of each corner, side by side in one array. A list that grows moves to its end.
// Memory: 16 bytes a corner, and 8 for each way along a link; after edits, up to twice that.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/list.hpp"
#include "index/corners/corner_finder.hpp"

namespace gridroute::index {

/// One way along a link.
struct CornerLink {
  std::uint32_t length;
  Corner to : 30;
  /// −1 westwards, 1 eastwards, 0 along a column.
  int way : 2;
};

/// Both ways along it.
struct LinkedPair {
  CornerLink back() const { return {there.length, from, -there.way}; }

  Corner from;
  CornerLink there;
};

class LinkLists {
 public:
  LinkLists(Corner corners, std::span<const LinkedPair> pairs);
  LinkLists clone() const;

  std::size_t bytes() const { return bytes_of(links_, bounds_); }
  std::size_t pairs() const { return pairs_; }

  /// The links on which a shortest route may go on, if it came to `corner` by that `way`. It never
  /// turns from east to west, or back, at a single corner. With 0 they are all of them.
  std::span<const CornerLink> onward(Corner corner, int way) const {
    const Bounds& bounds = bounds_[corner];
    return {links_.data() + bounds[way > 0 ? 1 : 0], links_.data() + bounds[way < 0 ? 2 : 3]};
  }

  void make_room_for(Corner corners) { bounds_.resize(corners); }
  void add(LinkedPair pair);
  void remove(LinkedPair pair);

 private:
  /// Where a corner's links of each way begin, from the west, and where the last end.
  using Bounds = std::array<std::uint32_t, 4>;

  LinkLists() = default;
  void add(Corner from, CornerLink link);
  void remove(Corner from, CornerLink link);
  void close_gaps();

  List<CornerLink> links_;
  std::vector<Bounds> bounds_;
  std::size_t pairs_ = 0;
};

}  // namespace gridroute::index
