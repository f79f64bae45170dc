#include "grid/zones/zone_cells.hpp"

#include <algorithm>
#include <cmath>

#include "base/overloaded.hpp"
#include "grid/frames/placement.hpp"

namespace gridroute::grid {
namespace {

template <class Centred>
Span rows_of(const Centred& area, Span rows) {
  return cells_between(area.row - area.radius, area.row + area.radius, rows);
}
Span rows_of(const Rect& area, Span rows) {
  return cells_between(std::min(area.row1, area.row2), std::max(area.row1, area.row2), rows);
}

Span cols_of(const Diamond& area, int row, Span cols) {
  const double half = area.radius - std::abs(row - area.row);
  return cells_between(area.col - half, area.col + half, cols);
}
Span cols_of(const Square& area, int /*row*/, Span cols) {
  return cells_between(area.col - area.radius, area.col + area.radius, cols);
}
Span cols_of(const Circle& area, int row, Span cols) {
  const double rise = std::abs(row - area.row);
  const double half = std::sqrt(std::max(0.0, (area.radius - rise) * (area.radius + rise)));
  return cells_between(area.col - half, area.col + half, cols);
}
Span cols_of(const Rect& area, int /*row*/, Span cols) {
  return cells_between(std::min(area.col1, area.col2), std::max(area.col1, area.col2), cols);
}

/// A diamond, square, circle or rect in cells, which blocks the cells whose centre it holds.
template <class Simple>
void visit_in_cells(const Simple& area, Window window, const SpanVisitor& visit) {
  const Span rows = rows_of(area, window.rows);
  for (int row = rows.first; row <= rows.last; ++row) {
    if (const Span cols = cols_of(area, row, window.cols); !cols.empty()) visit(row, cols);
  }
}
void visit_in_cells(const Polygon& area, Window window, const SpanVisitor& visit) {
  visit_overlapped(area, rounding_slack(0), window, visit);
}

/// Keeps the arithmetic finite for a zone that is absurdly far from a map's cells.
double tamed(double cells) { return std::isnan(cells) ? 1e100 : std::clamp(cells, -1e100, 1e100); }

Vertex placed(Position position, const Placement& placement) {
  const Vertex place = placement.place_of(position);
  return {tamed(place.row), tamed(place.col)};
}

/// Finds the cells of shapes in world units.
class WorldShapes {
 public:
  WorldShapes(const GridModel& grid, Window window, const SpanVisitor& visit)
      : grid_(grid), placement_(grid.placement()), window_(window), visit_(visit) {}

  void operator()(const Polygon& area) const {
    const auto [west, east] = std::ranges::minmax(area.outline, {}, &Vertex::row);
    const Frame& frame = *grid_.frame;
    for (const double turn : grid_.turns()) {
      const bool misses = east.row + turn < frame.origin.x ||
                          west.row + turn > frame.origin.x + grid_.shape.cols * frame.resolution;
      if (misses && frame.is_in_degrees()) continue;
      Polygon polygon = area;
      const auto place_ring = [&](Ring& ring) {
        for (Vertex& vertex : ring) vertex = placed({vertex.row + turn, vertex.col}, placement_);
      };
      place_ring(polygon.outline);
      std::ranges::for_each(polygon.holes, place_ring);
      visit_overlapped(polygon, placement_.slack(), window_, visit_);
    }
  }
  void operator()(const Rect& area) const {
    const auto [x1, y1, x2, y2] = area;
    (*this)(Polygon{{{x1, y1}, {x2, y1}, {x2, y2}, {x1, y2}}});
  }
  void operator()(const Square& area) const {
    const auto [x, y, radius] = area;
    const auto [right, up] = extents_of(radius, {x, y});
    (*this)(Rect{x - right, y - up, x + right, y + up});
  }
  void operator()(const Diamond& area) const {
    const auto [x, y, radius] = area;
    const auto [right, up] = extents_of(radius, {x, y});
    (*this)(Polygon{{{x - right, y}, {x, y - up}, {x + right, y}, {x, y + up}}});
  }
  void operator()(const Circle& area) const {
    for (const double turn : grid_.turns()) {
      const Vertex centre = placed({area.row + turn, area.col}, placement_);
      visit_overlapped(Circle{centre.row, centre.col, in_cells(area.radius)}, grid_.spacing.get(),
                       placement_.slack(), window_, visit_);
    }
  }

 private:
  double in_cells(double length) const { return tamed(length / grid_.cell_side(Units::world)); }

  /// What a length comes to in x and in y at a position.
  Position extents_of(double length, Position centre) const {
    const Frame& frame = *grid_.frame;
    if (!frame.is_in_degrees()) return {length, length};
    const double row = placed(centre, placement_).row;
    const auto cells_for = [&](double cell) { return tamed(in_cells(length) / cell); };
    return {cells_for(grid_.spacing->distance(row, row, 1)) * frame.resolution,
            cells_for(grid_.spacing->distance(row - 0.5, row + 0.5, 0)) * frame.cell_height()};
  }

  const GridModel& grid_;
  Placement placement_;
  Window window_;
  const SpanVisitor& visit_;
};

/// The cells of `window` whose centre may lie in a run of a mask.
Window window_round(Mask::Run run, const Placement& mask, const Placement& grid, Window window) {
  Vertex low{1e100, 1e100};
  Vertex high{-1e100, -1e100};
  for (const double row : {run.row - 0.5, run.row + 0.5}) {
    for (const double col : {run.first - 0.5, run.last + 0.5}) {
      const Vertex corner = placed(mask.position_of({row, col}), grid);
      low = {std::min(low.row, corner.row), std::min(low.col, corner.col)};
      high = {std::max(high.row, corner.row), std::max(high.col, corner.col)};
    }
  }
  constexpr double margin = 1e-3;
  return {cells_between(low.row - margin, high.row + margin, window.rows),
          cells_between(low.col - margin, high.col + margin, window.cols)};
}

void visit_mask(const Mask& area, const Placement& grid, Window window, const SpanVisitor& visit) {
  const Placement mask(area.frame, area.shape);
  for (const Mask::Run run : area.runs) {
    // A mask mostly has its map's frame, and then a pixel is a cell.
    if (mask == grid) {
      const Span cols{std::max(run.first, window.cols.first), std::min(run.last, window.cols.last)};
      if (window.rows.contains(run.row) && !cols.empty()) visit(run.row, cols);
      continue;
    }
    const auto samples_run = [&](int row, int col) {
      const Vertex pixel = mask.centre_at(grid.position_of({1.0 * row, 1.0 * col}));
      return pixel.row == run.row && run.first <= pixel.col && pixel.col <= run.last;
    };
    const Window near = window_round(run, mask, grid, window);
    for (int row = near.rows.first; row <= near.rows.last; ++row) {
      Span cols = near.cols;
      while (!cols.empty() && !samples_run(row, cols.first)) ++cols.first;
      while (!cols.empty() && !samples_run(row, cols.last)) --cols.last;
      if (!cols.empty()) visit(row, cols);
    }
  }
}

}  // namespace

void visit_spans(const Zone& zone, const GridModel& grid, Window window, const SpanVisitor& visit) {
  const auto visit_shape = [&](const auto& area) {
    if (zone.units == Units::cells) {
      visit_in_cells(area, window, visit);
    } else {
      WorldShapes(grid, window, visit)(area);
    }
  };
  std::visit(
      Overloaded{visit_shape,
                 [&](const MultiPolygon& area) { std::ranges::for_each(area.parts, visit_shape); },
                 [&](const Mask& area) { visit_mask(area, grid.placement(), window, visit); }},
      zone.area);
}

bool covers(const Zone& zone, const GridModel& grid, Cell cell) {
  bool covered = false;
  visit_spans(zone, grid, {{cell.row, cell.row}, {cell.col, cell.col}},
              [&](int, Span) { covered = true; });
  return covered;
}

}  // namespace gridroute::grid
