#include "grid/zones/overlap.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "base/effort.hpp"
#include "grid/frames/placement.hpp"

namespace gridroute::grid {
namespace {

Span whole_numbers(double low, double high, Span within) {
  const double first = within.first;
  const double last = within.last;
  return {static_cast<int>(std::ceil(std::clamp(low, first, last + 1))),
          static_cast<int>(std::floor(std::clamp(high, first - 1, last)))};
}

/// The cells whose inside meets the stretch from `low` to `high` by more than rounding.
Span cells_overlapping(double low, double high, double slack, Span within) {
  return whole_numbers(low - 0.5 + std::max(slack, rounding_slack(low)),
                       high + 0.5 - std::max(slack, rounding_slack(high)), within);
}

/// The row and the column that hold a place, with the edges that are low in the world.
Span row_holding(double row, double slack, Span within) {
  const double held = std::ceil(row - 0.5 - slack);
  return whole_numbers(held, held, within);
}
Span col_holding(double col, double slack, Span within) {
  const double held = std::floor(col + 0.5 + slack);
  return whole_numbers(held, held, within);
}

void visit_block(Span rows, Span cols, const SpanVisitor& visit) {
  for (int row = rows.first; row <= rows.last && !cols.empty(); ++row) visit(row, cols);
}

void visit_point(Vertex point, double slack, Window window, const SpanVisitor& visit) {
  visit_block(row_holding(point.row, slack, window.rows),
              col_holding(point.col, slack, window.cols), visit);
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
  Span cols_in(int row, double slack, Span within) const {
    const double first = row - 0.5 > top.row ? col_at(row - 0.5) : top.col;
    const double last = row + 0.5 < bottom.row ? col_at(row + 0.5) : bottom.col;
    return cells_overlapping(std::min(first, last), std::max(first, last), slack, within);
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

/// A stretch of a line between two rows or two columns.
struct Seam {
  double line;
  double from;
  double to;

  friend auto operator<=>(const Seam&, const Seam&) = default;
};

/// The stretches of such lines on which two edges lie, so that the polygon has no width there. The
/// lines are at a fixed `across`.
std::vector<Seam> doubled_seams(std::span<const PolygonEdge> edges, double Vertex::* across,
                                double Vertex::* along, double slack) {
  std::vector<Seam> seams;
  for (const auto& [top, bottom] : edges) {
    const double line = std::floor(top.*across) + 0.5;
    if (std::abs(top.*across - line) > slack || std::abs(bottom.*across - line) > slack) continue;
    seams.push_back(
        {line, std::min(top.*along, bottom.*along), std::max(top.*along, bottom.*along)});
  }
  std::ranges::sort(seams);
  std::vector<Seam> doubled;
  for (std::size_t i = 1; i < seams.size(); ++i) {
    if (seams[i].line != seams[i - 1].line) continue;
    const double shared_to = std::min(seams[i].to, seams[i - 1].to);
    if (shared_to - seams[i].from > slack)
      doubled.push_back({seams[i].line, seams[i].from, shared_to});
    seams[i].to = std::max(seams[i].to, seams[i - 1].to);
  }
  return doubled;
}

/// The parts of a polygon that have no width, and may so lie between cells.
void visit_widthless(std::span<const PolygonEdge> edges, double slack, Window window,
                     const SpanVisitor& visit) {
  const auto is_point = [slack](const PolygonEdge& edge) {
    return edge.bottom.row - edge.top.row <= slack &&
           std::abs(edge.bottom.col - edge.top.col) <= slack;
  };
  if (std::ranges::all_of(edges, is_point)) visit_point(edges[0].top, slack, window, visit);
  for (const auto [row, from, to] : doubled_seams(edges, &Vertex::row, &Vertex::col, slack)) {
    visit_block(row_holding(row, slack, window.rows),
                cells_overlapping(from, to, slack, window.cols), visit);
  }
  for (const auto [col, from, to] : doubled_seams(edges, &Vertex::col, &Vertex::row, slack)) {
    visit_block(cells_overlapping(from, to, slack, window.rows),
                col_holding(col, slack, window.cols), visit);
  }
}

}  // namespace

Span cells_between(double low, double high, Span within) {
  return whole_numbers(low - rounding_slack(low), high + rounding_slack(high), within);
}

// A cell is overlapped if an edge passes through it, or else if its centre is inside.
void visit_overlapped(const Polygon& polygon, double slack, Window window,
                      const SpanVisitor& visit) {
  const std::vector<PolygonEdge> edges = edges_from_the_top(polygon);
  visit_widthless(edges, slack, window, visit);
  const auto emit = [&](int row, Span span) {
    if (!span.empty()) visit(row, span);
  };
  std::vector<PolygonEdge> active;
  std::vector<double> crossings;
  Effort effort;
  auto next = edges.begin();
  int row = cells_overlapping(next->top.row, next->top.row, slack, window.rows).first;
  for (; row <= window.rows.last && (next != edges.end() || !active.empty()); ++row) {
    for (; next != edges.end() && next->top.row < row + 0.5; ++next) active.push_back(*next);
    std::erase_if(active, [&](const PolygonEdge& edge) { return edge.bottom.row <= row - 0.5; });
    effort.spend(20 * std::ssize(active));
    crossings.clear();
    for (const PolygonEdge& edge : active) {
      if (cells_overlapping(edge.top.row, edge.bottom.row, slack, window.rows).contains(row)) {
        emit(row, edge.cols_in(row, slack, window.cols));
      }
      if (edge.top.row <= row && row < edge.bottom.row) crossings.push_back(edge.col_at(row));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
      emit(row, cells_between(crossings[i], crossings[i + 1], window.cols));
    }
  }
}

void visit_overlapped(const Circle& circle, const Spacing* spacing, double slack, Window window,
                      const SpanVisitor& visit) {
  if (circle.radius <= 2 * slack) {
    visit_point({circle.row, circle.col}, slack, window, visit);
    return;
  }
  const double height = circle.radius / (spacing != nullptr ? spacing->least_height() : 1);
  const Span rows = cells_overlapping(circle.row - height, circle.row + height, slack, window.rows);
  for (int row = rows.first; row <= rows.last; ++row) {
    const double nearest = std::clamp(circle.row, row - 0.5, row + 0.5);
    const double rise = std::abs(nearest - circle.row);
    const double half =
        spacing != nullptr
            ? spacing->half_width(nearest, circle.row, circle.radius)
            : std::sqrt(std::max(0.0, (circle.radius - rise) * (circle.radius + rise)));
    if (spacing != nullptr && half == 0) continue;
    const Span cols = cells_overlapping(circle.col - half, circle.col + half, slack, window.cols);
    if (!cols.empty()) visit(row, cols);
  }
}

}  // namespace gridroute::grid
