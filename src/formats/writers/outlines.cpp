#include "formats/writers/outlines.hpp"

#include <array>
#include <utility>

#include "index/regions.hpp"

namespace gridroute::formats {
namespace {

class OutlineTracer {
 public:
  explicit OutlineTracer(const BitGrid& cells)
      : cells_(cells),
        runs_(cells),
        regions_(runs_, cells.shape().rows, Contact::sides),
        followed_(cells.shape()) {}

  /// Each ring runs down the west side of some run, and in row order an outer one is met first.
  std::vector<Outline> trace() && {
    std::vector<Outline> outlines(regions_.count());
    for (int row = 0; row < cells_.shape().rows; ++row) {
      for (RunId run = runs_.row_begin(row); run != runs_.row_stop(row); ++run) {
        const Cell first{row, runs_[run].first};
        if (!followed_[first]) outlines[regions_.of(run)].push_back(ring_from(first));
      }
    }
    return outlines;
  }

 private:
  /// South, east, north and west: each is a turn to the left from the one before.
  static constexpr std::array<Offset, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  /// For an edge that leaves a corner in each way, the cell on its left.
  static constexpr std::array<Offset, 4> lefts{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};

  bool is_set(Cell cell) const { return cells_.shape().contains(cell) && cells_[cell]; }

  /// The way on from a corner.
  int way_after(Cell corner, int came, std::uint32_t region) const {
    const int right = (came + 3) % 4;
    const bool has_left = is_set(corner + lefts.at(came));
    const Cell ahead_right = corner + lefts.at(right);
    if (is_set(ahead_right) && (has_left || regions_.of(ahead_right) == region)) return right;
    return has_left ? came : (came + 1) % 4;
  }

  std::vector<Cell> ring_from(Cell first) {
    const std::uint32_t region = regions_.of(first);
    std::vector<Cell> ring;
    Cell corner = first;
    int way = 0;
    do {
      if (way == 0) followed_.set(corner);
      corner = corner + ways.at(way);
      const int came = std::exchange(way, way_after(corner, way, region));
      if (way != came) ring.push_back(corner);
    } while (corner != first || way != 0);
    ring.push_back(ring.front());
    return ring;
  }

  const BitGrid& cells_;
  RunTable runs_;
  Regions regions_;
  /// The cells whose west side is part of a ring already.
  BitGrid followed_;
};

}  // namespace

std::vector<Outline> outlines_of(const BitGrid& cells) { return OutlineTracer(cells).trace(); }

}  // namespace gridroute::formats
