// Shortest route with eight moves, by jump point search (Harabor and Grastien, 2014). Of routes
// that tie it follows those whose diagonal steps come first, so it stops only where a wall forces a
// turn, and finds such cells by scanning whole words of the bitmap and its transpose. Scans keep to
// a window around the ends, which grows until no route outside it could be shorter.
// Memory: a bit a cell, and up to 300 bytes a jump point.
#pragma once

#include <optional>
#include <vector>

#include "base/queues/heap_queue.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "search/cell_table.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class JumpSearch {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::eight_moves, Need::corner_cutting, Need::least_cost};

  /// Gives nothing if it meets more jump points than `budget`.
  std::optional<Path> find(const IndexedGrid& grid, const Rule& rule, Cell start, Cell goal,
                           std::int64_t budget);

 private:
  using Node = CellTable::Number;

  struct Label {
    double distance;
    Node parent;
    /// The directions still to jump in.
    HeadingSet onward;
  };
  template <bool cuts>
  class Jumps;

  bool search_within(int margin);
  void offer(Cell cell, Heading came, Node parent);
  Path trace(Node node) const;

  const BitGrid* rows_ = nullptr;
  const BitGrid* columns_ = nullptr;
  const MoveTable* moves_ = nullptr;
  bool cuts_corners_ = false;
  Cell start_;
  Cell goal_;
  /// The window's corners, both inside it.
  Cell low_;
  Cell high_;
  double limit_ = 0;
  std::int64_t budget_ = 0;

  CellTable cells_;
  std::vector<Label> labels_;
  HeapQueue<Node> queue_;
};

}  // namespace gridroute::search
