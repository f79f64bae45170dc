#include "grid/zones/zone_cells.hpp"

#include <algorithm>
#include <cmath>

#include "base/overloaded.hpp"
#include "grid/placement.hpp"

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

Polygon as_polygon(const Polygon& area) { return area; }
Polygon as_polygon(const Rect& area) {
  const auto [x1, y1, x2, y2] = area;
  return {{{x1, y1}, {x2, y1}, {x2, y2}, {x1, y2}}};
}
Polygon as_polygon(const Square& area) {
  const auto [x, y, radius] = area;
  return as_polygon(Rect{x - radius, y - radius, x + radius, y + radius});
}
Polygon as_polygon(const Diamond& area) {
  const auto [x, y, radius] = area;
  return {{{x - radius, y}, {x, y - radius}, {x + radius, y}, {x, y + radius}}};
}

/// Keeps the arithmetic finite for a zone that is absurdly far from a map's cells.
double tamed(double cells) { return std::isnan(cells) ? 1e100 : std::clamp(cells, -1e100, 1e100); }

Vertex placed(Position position, const Placement& placement) {
  const Vertex place = placement.place_of(position);
  return {tamed(place.row), tamed(place.col)};
}

template <class Straight>
Polygon placed(const Straight& area, const Placement& placement) {
  Polygon polygon = as_polygon(area);
  const auto place_ring = [&](Ring& ring) {
    for (Vertex& vertex : ring) vertex = placed(Position{vertex.row, vertex.col}, placement);
  };
  place_ring(polygon.outline);
  std::ranges::for_each(polygon.holes, place_ring);
  return polygon;
}
Circle placed(const Circle& area, const Placement& placement) {
  const Vertex centre = placed(Position{area.row, area.col}, placement);
  return {centre.row, centre.col, tamed(area.radius / placement.resolution())};
}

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
      const Placement placement = grid.placement();
      visit_overlapped(placed(area, placement), placement.slack(), window, visit);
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
