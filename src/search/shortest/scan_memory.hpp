#pragma once

#include <algorithm>
#include <vector>

#include "base/layers.hpp"
#include "index/lines.hpp"

namespace gridroute::search {

/// The last long scan of each row or column in one direction, so that none is made twice. Positions
/// count in that direction.
class ScanMemory {
 public:
  void reset(int lines) { stretches_.assign(lines, {}); }

  /// The steps to the first stop, as `scan(limit)` gives them for a limit of `room`.
  template <class Scan>
  int steps_to_stop(int line, int position, int room, Scan scan) {
    Stretch& known = stretches_[line];
    const bool ahead = position < known.stop && known.from < known.stop;
    const int unknown = ahead ? known.from - position : room;
    const int steps = unknown > 0 ? scan(unknown) : 1;
    if (ahead && steps > unknown) {
      known.from = std::min(known.from, position);
      return known.stop - position;
    }
    if (steps > LineScan<1>::reach) known = {position, position + steps};
    return steps;
  }

 private:
  /// No stop lies between the two.
  struct Stretch {
    int from = 0;
    int stop = 0;
  };

  std::vector<Stretch> stretches_;
};

}  // namespace gridroute::search
