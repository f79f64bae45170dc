#pragma once

#include <cstdint>

#include "base/buffer.hpp"
#include "grid/window.hpp"
#include "wires/lanes.hpp"

namespace gridroute::wires {

/// The squares of 16×16 cells that lie near a path.
class Band {
 public:
  explicit Band(Shape shape)
      : shape_(shape),
        tiles_{(shape.rows >> shift) + 1, (shape.cols >> shift) + 1},
        marks_(static_cast<std::size_t>(tiles_.area())) {}

  /// Makes it those within `reach` cells of `path`.
  void surround(const Path& path, int reach) {
    ++mark_;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const auto [rows, cols] = Window::around({&path[i - 1], 2}).grown(reach, shape_);
      const Window tiles{{rows.first >> shift, rows.last >> shift},
                         {cols.first >> shift, cols.last >> shift}};
      tiles.for_each_cell([&](Cell tile) { marks_[tiles_.index_of(tile)] = mark_; });
    }
  }

  bool contains(Cell cell) const {
    return marks_[tiles_.index_of({cell.row >> shift, cell.col >> shift})] == mark_;
  }

 private:
  static constexpr int shift = 4;

  Shape shape_;
  Shape tiles_;
  Buffer<std::uint64_t> marks_;
  std::uint64_t mark_ = 0;
};

}  // namespace gridroute::wires
