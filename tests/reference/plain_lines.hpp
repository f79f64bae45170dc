// The truth for lines at any angle: a segment is held against each blocked cell, seam and pinch
// near it, and Dijkstra's algorithm runs on all corners of cells that see each other.
#pragma once

#include <span>
#include <vector>

#include "gridroute/grid.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

class PlainLines {
 public:
  /// The map may not be in degrees, unless the units are cells.
  PlainLines(const Grid& grid, Units units);

  bool is_free(int row, int col) const;
  /// For places at whole numbers or halves, at which all of its arithmetic is exact.
  bool sees(Vertex from, Vertex to) const;
  double distance(Vertex from, Vertex to) const;
  /// The shortest line to each of `goals` from any of `starts`; infinite where there is none.
  std::vector<double> lengths(std::span<const Cell> starts, std::span<const Cell> goals) const;

 private:
  bool is_stopped_by(Vertex from, Vertex to, Cell wall) const;

  Shape shape_;
  std::vector<bool> free_;
  double width_ = 1;
  double height_ = 1;
  std::vector<Vertex> corners_;
};

inline Vertex centre(Cell cell) { return {1.0 * cell.row, 1.0 * cell.col}; }

/// The share of a segment that lies in a cell, edges included.
double share_within(Vertex from, Vertex to, Cell cell);

}  // namespace gridroute::test
