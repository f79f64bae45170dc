#include "reference/plain_dijkstra.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <tuple>

#include "planner/facade/grid_data.hpp"
#include "reference/route_checker.hpp"

namespace gridroute::test {
namespace {

constexpr Optimum unreached{std::numeric_limits<double>::infinity(),
                            std::numeric_limits<std::int64_t>::max()};

class PlainSearch {
 public:
  PlainSearch(const Grid& grid, const Rule& rule)
      : grid_(grid.data()),
        rule_(rule),
        bends_first_(rule.minimize == Minimize::bends ||
                     rule.minimize == Minimize::bends_then_cost),
        tracks_headings_(rule.minimize != Minimize::cost || rule.bend_cost > 0 || rule.leave ||
                         rule.arrive),
        states_per_cell_(tracks_headings_ ? static_cast<int>(rule.moves) : 1),
        best_(grid_.shape.area() * states_per_cell_, unreached) {}

  /// Searches until no better route to a goal can come.
  Optimum run(std::span<const Cell> starts, std::span<const Cell> goals) {
    for (const Cell start : starts) {
      if (!grid_.is_free(start)) continue;
      if (std::ranges::count(goals, start) > 0) return {};
      step_from(start, std::nullopt, {});
    }
    Optimum answer = unreached;
    while (!queue_.empty()) {
      const auto [order, score, cell, heading] = queue_.top();
      queue_.pop();
      if (order.first > order_of(answer).first * (1 + tie)) break;
      if (better(best_[state_of(cell, heading)], score)) continue;
      const bool arrives =
          std::ranges::count(goals, cell) > 0 && rule_.arrive.value_or(heading) == heading;
      if (arrives && better(score, answer)) answer = score;
      step_from(cell, heading, score);
    }
    return answer;
  }

  double cost_of(Cell cell) const { return best_[state_of(cell, Heading::north)].cost; }

 private:
  static constexpr double tie = 1e-9;

  struct Entry {
    std::pair<double, double> order;
    Optimum score;
    Cell cell;
    Heading heading;

    bool operator<(const Entry& other) const { return order > other.order; }
  };

  std::size_t state_of(Cell cell, Heading heading) const {
    return grid_.shape.index_of(cell) * states_per_cell_ +
           number_of(heading) * states_per_cell_ / 8;
  }

  std::pair<double, double> order_of(Optimum score) const {
    const auto bends = static_cast<double>(score.bends);
    return bends_first_ ? std::pair(bends, score.cost) : std::pair(score.cost, bends);
  }

  bool better(Optimum a, Optimum b) const {
    if (rule_.minimize == Minimize::cost) return a.cost < b.cost;
    if (rule_.minimize == Minimize::bends) return a.bends < b.bends;
    const bool costs_tie = std::abs(a.cost - b.cost) <= tie * std::min(a.cost, b.cost);
    if (costs_tie || (bends_first_ && a.bends != b.bends)) return a.bends < b.bends;
    return a.cost < b.cost;
  }

  void step_from(Cell cell, std::optional<Heading> came, Optimum score) {
    for (int number = 0; number < 8; number += rule_.moves == Moves::four ? 2 : 1) {
      const Heading heading = all_headings.at(number);
      if (came ? tracks_headings_ && heading == opposite(*came)
               : heading != rule_.leave.value_or(heading)) {
        continue;
      }
      const Cell next = cell + step_of(heading);
      const std::optional<double> cost = cost_of_step(grid_, rule_, cell, next);
      if (!cost) continue;
      const int bends = came && heading != *came ? 1 : 0;
      const Optimum reached{score.cost + *cost + bends * rule_.bend_cost, score.bends + bends};
      Optimum& best = best_[state_of(next, heading)];
      if (!better(reached, best)) continue;
      best = reached;
      queue_.push({order_of(reached), reached, next, heading});
    }
  }

  const IndexedGrid& grid_;
  Rule rule_;
  bool bends_first_;
  bool tracks_headings_;
  int states_per_cell_;
  std::vector<Optimum> best_;
  std::priority_queue<Entry> queue_;
};

}  // namespace

std::optional<Optimum> plain_dijkstra(const Grid& grid, std::span<const Cell> starts,
                                      std::span<const Cell> goals, const Rule& rule) {
  const Optimum answer = PlainSearch(grid, rule).run(starts, goals);
  return std::isinf(answer.cost) ? std::nullopt : std::optional(answer);
}

std::vector<double> plain_field(const Grid& grid, std::span<const Cell> starts, const Rule& rule) {
  PlainSearch search(grid, rule);
  search.run(starts, {});
  std::vector<double> costs;
  for (int row = 0; row < grid.shape().rows; ++row) {
    for (int col = 0; col < grid.shape().cols; ++col) costs.push_back(search.cost_of({row, col}));
  }
  for (const Cell start : starts) {
    if (!grid.blocked(start)) costs[grid.shape().index_of(start)] = 0;
  }
  return costs;
}

}  // namespace gridroute::test
