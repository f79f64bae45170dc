#include "reference/plain_lines.hpp"

#include <algorithm>
#include <cmath>

namespace gridroute::test {
namespace {

double side_of(Vertex from, Vertex to, Vertex place) {
  return (to.row - from.row) * (place.col - from.col) -
         (to.col - from.col) * (place.row - from.row);
}

/// Whether a segment enters the inside of a box: no axis of either parts the two.
bool enters(Vertex from, Vertex to, Vertex low, Vertex high) {
  const auto [least, most] =
      std::minmax({side_of(from, to, low), side_of(from, to, high),
                   side_of(from, to, {low.row, high.col}), side_of(from, to, {high.row, low.col})});
  return std::max(from.row, to.row) > low.row && std::min(from.row, to.row) < high.row &&
         std::max(from.col, to.col) > low.col && std::min(from.col, to.col) < high.col &&
         least < 0 && most > 0;
}

bool passes(Vertex from, Vertex to, Vertex place) {
  return side_of(from, to, place) == 0 && (place.row - from.row) * (place.row - to.row) <= 0 &&
         (place.col - from.col) * (place.col - to.col) <= 0;
}

}  // namespace

PlainLines::PlainLines(const Grid& grid, Units units) : shape_(grid.shape()), free_(shape_.area()) {
  if (units == Units::world) {
    width_ = grid.frame()->resolution;
    height_ = grid.frame()->cell_height();
  }
  for (int row = 0; row < shape_.rows; ++row) {
    for (int col = 0; col < shape_.cols; ++col) {
      free_[shape_.index_of({row, col})] = !grid.blocked({row, col});
      const int free_around = int{is_free(row, col)} + int{is_free(row - 1, col)} +
                              int{is_free(row, col - 1)} + int{is_free(row - 1, col - 1)};
      if (free_around == 3) corners_.push_back({row - 0.5, col - 0.5});
    }
  }
}

bool PlainLines::is_free(int row, int col) const {
  return shape_.contains({row, col}) && free_[shape_.index_of({row, col})];
}

/// By the wall itself, or together with another below it or to its right.
bool PlainLines::is_stopped_by(Vertex from, Vertex to, Cell wall) const {
  const auto [row, col] = wall;
  const Vertex low{row - 0.5, col - 0.5};
  return enters(from, to, low, {row + (is_free(row + 1, col) ? 0.5 : 1.5), col + 0.5}) ||
         enters(from, to, low, {row + 0.5, col + (is_free(row, col + 1) ? 0.5 : 1.5)}) ||
         (!is_free(row + 1, col + 1) && passes(from, to, {row + 0.5, col + 0.5})) ||
         (!is_free(row + 1, col - 1) && passes(from, to, {row + 0.5, col - 0.5}));
}

bool PlainLines::sees(Vertex from, Vertex to) const {
  const auto first = [](double a, double b) { return static_cast<int>(std::min(a, b)) - 1; };
  const auto last = [](double a, double b) { return static_cast<int>(std::max(a, b)) + 1; };
  for (int row = first(from.row, to.row); row <= last(from.row, to.row); ++row) {
    for (int col = first(from.col, to.col); col <= last(from.col, to.col); ++col) {
      if (!is_free(row, col) && is_stopped_by(from, to, {row, col})) return false;
    }
  }
  return true;
}

double PlainLines::distance(Vertex from, Vertex to) const {
  return std::hypot((to.row - from.row) * height_, (to.col - from.col) * width_);
}

std::vector<double> PlainLines::lengths(std::span<const Cell> starts,
                                        std::span<const Cell> goals) const {
  std::vector<Vertex> points = corners_;
  std::vector<double> best(points.size(), HUGE_VAL);
  for (const Cell start : starts) {
    points.push_back(centre(start));
    best.push_back(is_free(start.row, start.col) ? 0 : HUGE_VAL);
  }
  std::vector<double> found(goals.size(), HUGE_VAL);
  std::vector<bool> settled(points.size());
  for (std::size_t turn = 0; turn < points.size(); ++turn) {
    std::size_t next = std::ranges::find(settled, false) - settled.begin();
    for (std::size_t i = next; i < points.size(); ++i) {
      if (!settled[i] && best[i] < best[next]) next = i;
    }
    settled[next] = true;
    const auto relax = [&](Vertex place, double& length) {
      const double way = best[next] + distance(points[next], place);
      if (way < length && sees(points[next], place)) length = way;
    };
    for (std::size_t i = 0; i < corners_.size(); ++i) relax(points[i], best[i]);
    for (std::size_t i = 0; i < goals.size(); ++i) {
      if (is_free(goals[i].row, goals[i].col)) relax(centre(goals[i]), found[i]);
    }
  }
  return found;
}

double share_within(Vertex from, Vertex to, Cell cell) {
  double first = 0;
  double last = 1;
  const auto clip = [&](double begin, double end, int middle) {
    if (begin == end) {
      if (std::abs(begin - middle) > 0.5) last = -1;
      return;
    }
    const auto [in, out] = std::minmax(
        {(middle - 0.5 - begin) / (end - begin), (middle + 0.5 - begin) / (end - begin)});
    first = std::max(first, in);
    last = std::min(last, out);
  };
  clip(from.row, to.row, cell.row);
  clip(from.col, to.col, cell.col);
  return std::max(last - first, 0.0);
}

}  // namespace gridroute::test
