#include "grid/zones/overlap.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridroute::grid {
namespace {

/// The cells whose inside meets the stretch from `low` to `high`.
Span cells_overlapping(double low, double high, Span within) {
  constexpr double inside = 0.5 - 2 * rounding_slack;
  return cells_between(low - inside, high + inside, within);
}

/// An edge of a polygon, with its upper end first.
struct PolygonEdge {
  Vertex top;
  Vertex bottom;

  /// For a row between the ends of an edge that is not level.
  double col_at(double row) const {
    return top.col + (bottom.col - top.col) * (row - top.row) / (bottom.row - top.row);
  }

  /// The cells of a row that the edge passes through.
  Span cols_in(int row, Span within) const {
    const double first = row - 0.5 > top.row ? col_at(row - 0.5) : top.col;
    const double last = row + 0.5 < bottom.row ? col_at(row + 0.5) : bottom.col;
    return cells_overlapping(std::min(first, last), std::max(first, last), within);
  }
};

std::vector<PolygonEdge> edges_from_the_top(const Polygon& polygon) {
  std::vector<PolygonEdge> edges;
  const auto add_ring = [&](const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto [top, bottom] = std::minmax(ring[i], ring[(i + 1) % ring.size()],
                                             [](Vertex a, Vertex b) { return a.row < b.row; });
      edges.push_back({top, bottom});
    }
  };
  add_ring(polygon.outline);
  std::ranges::for_each(polygon.holes, add_ring);
  std::ranges::sort(edges, {}, [](const PolygonEdge& edge) { return edge.top.row; });
  return edges;
}

}  // namespace

Span cells_between(double low, double high, Span within) {
  const double first = within.first;
  const double last = within.last;
  return {static_cast<int>(std::ceil(std::clamp(low - rounding_slack, first, last + 1))),
          static_cast<int>(std::floor(std::clamp(high + rounding_slack, first - 1, last)))};
}

// A cell is overlapped if an edge passes through it, or else if its centre is inside.
void visit_overlapped(const Polygon& polygon, Window window, const SpanVisitor& visit) {
  const std::vector<PolygonEdge> edges = edges_from_the_top(polygon);
  const auto emit = [&](int row, Span span) {
    if (!span.empty()) visit(row, span);
  };
  std::vector<PolygonEdge> active;
  std::vector<double> crossings;
  auto next = edges.begin();
  int row = cells_overlapping(next->top.row, next->top.row, window.rows).first;
  for (; row <= window.rows.last && (next != edges.end() || !active.empty()); ++row) {
    for (; next != edges.end() && next->top.row < row + 0.5; ++next) active.push_back(*next);
    std::erase_if(active, [&](const PolygonEdge& edge) { return edge.bottom.row <= row - 0.5; });
    crossings.clear();
    for (const PolygonEdge& edge : active) {
      if (cells_overlapping(edge.top.row, edge.bottom.row, window.rows).contains(row)) {
        emit(row, edge.cols_in(row, window.cols));
      }
      if (edge.top.row <= row && row < edge.bottom.row) crossings.push_back(edge.col_at(row));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
      emit(row, cells_between(crossings[i], crossings[i + 1], window.cols));
    }
  }
}

void visit_overlapped(const Circle& circle, Window window, const SpanVisitor& visit) {
  const Span rows =
      cells_overlapping(circle.row - circle.radius, circle.row + circle.radius, window.rows);
  for (int row = rows.first; row <= rows.last; ++row) {
    const double rise = std::max(std::abs(row - circle.row) - 0.5, 0.0);
    const double half = std::sqrt(std::max(0.0, (circle.radius - rise) * (circle.radius + rise)));
    const Span cols = cells_overlapping(circle.col - half, circle.col + half, window.cols);
    if (!cols.empty()) visit(row, cols);
  }
}

}  // namespace gridroute::grid
