#pragma once

#include <cstdint>

#include "base/buffer.hpp"
#include "grid/window.hpp"
#include "wires/lanes.hpp"

namespace gridroute::wires {

/// A number for each square of 16×16 cells.
class TileMarks {
 public:
  explicit TileMarks(Shape shape)
      : shape_(shape),
        tiles_{(shape.rows >> shift) + 1, (shape.cols >> shift) + 1},
        marks_(static_cast<std::size_t>(tiles_.area())) {}

  std::uint64_t operator[](Cell cell) const {
    return marks_[tiles_.index_of({cell.row >> shift, cell.col >> shift})];
  }

  /// Visits the mark of each tile that comes within `reach` cells of a leg, some several times.
  template <class Visit>
  void for_each_near(const Path& path, int reach, Visit visit) {
    for (std::size_t i = 1; i < path.size(); ++i) {
      const auto [rows, cols] = Window::around({&path[i - 1], 2}).grown(reach, shape_);
      const Window tiles{{rows.first >> shift, rows.last >> shift},
                         {cols.first >> shift, cols.last >> shift}};
      tiles.for_each_cell([&](Cell tile) { visit(marks_[tiles_.index_of(tile)]); });
    }
  }

 private:
  static constexpr int shift = 4;

  Shape shape_;
  Shape tiles_;
  Buffer<std::uint64_t> marks_;
};

}  // namespace gridroute::wires
