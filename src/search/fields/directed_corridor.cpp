#include "search/fields/directed_corridor.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "base/queues/heap_queue.hpp"
#include "grid/any_model.hpp"
#include "search/general/cell_graph.hpp"

namespace gridroute::search {
namespace {

/// By the direction of a search's first step, what a route has cost before it.
using Departures = std::array<double, no_direction + 1>;

constexpr Direction turned_round(Direction direction) {
  return direction == no_direction ? no_direction : Lattice::reverse(direction);
}

/// The least cost of entering each cell in each direction.
class DirectedField {
 public:
  DirectedField(const IndexedGrid& grid, const Rule& rule, Travel travel)
      : model_(grid, rule, travel),
        free_(grid.free()),
        objective_(objective_of(grid, rule)),
        slots_(std::popcount(model_.directions())),
        costs_(grid.shape.area() * slots_),
        visits_(grid.shape.area()) {}

  void spread(std::span<const Cell> origins, const Departures& departures) {
    for (std::size_t cell = 0; cell < visits_.size(); ++cell, effort_.spend(slots_)) {
      std::fill_n(&costs_[cell * slots_], slots_, HUGE_VAL);
      visits_[cell] = 0;
    }
    queue_.clear();
    for (const Cell origin : origins) {
      model_.for_each_step(free_, origin, every_direction,
                           [&](Step<Cell> step) { offer(step, departures[step.direction]); });
    }
    queue_.drain(objective_.max_cost, [this](Step<Cell> arrival) { settle(arrival); });
  }

  /// Calls `visit` with the direction and the cost of each way in.
  template <class Visit>
  void for_each_way_into(Cell cell, Visit visit) const {
    const double* cost = &costs_[free_.shape().index_of(cell) * slots_];
    for_each_bit(model_.directions(), [&](Direction direction) {
      if (*cost < HUGE_VAL) visit(direction, *cost);
      ++cost;
    });
  }

  /// Those of the next stretch, which begins at a `stop`.
  Departures departures_from(Cell stop, std::span<const Cell> origins, Departures before) const {
    if (std::ranges::find(origins, stop) == origins.end()) before.fill(HUGE_VAL);
    for_each_way_into(stop, [&](Direction came, double cost) {
      for (Direction next = 0; next <= no_direction; ++next) {
        const int bends = bends_between(came, next, turned_round(came));
        before[next] = std::min(before[next], cost + bends * objective_.bend_cost);
      }
    });
    return before;
  }

 private:
  double& cost_of(Cell cell, Direction direction) {
    const int slot = std::popcount(model_.directions() & (set_of(direction) - 1));
    return costs_[free_.shape().index_of(cell) * slots_ + slot];
  }

  void offer(Step<Cell> step, double before) {
    step.cost += before;
    double& cost = cost_of(step.to, step.direction);
    if (step.cost >= cost) return;
    cost = step.cost;
    queue_.push(cost, step);
  }

  /// The first two ways into a cell take all turns between them. A later one that must pay for its
  /// turns can only gain by going straight on.
  void settle(Step<Cell> arrival) {
    const auto [cell, came, cost] = arrival;
    if (cost_of(cell, came) != cost) return;
    effort_.spend(100);
    std::uint8_t& visits = visits_[free_.shape().index_of(cell)];
    DirectionSet wanted = every_direction;
    if (came != no_direction) wanted = visits < 2 ? ~set_of(turned_round(came)) : set_of(came);
    ++visits;
    model_.for_each_step(free_, cell, wanted, [&, came = came, cost = cost](Step<Cell> step) {
      offer(step, cost + (is_bend(came, step.direction) ? objective_.bend_cost : 0));
    });
  }

  AnyModel model_;
  const BitGrid& free_;
  Objective objective_;
  int slots_;
  Buffer<double> costs_;
  /// How many ways into each cell are settled.
  Buffer<std::uint8_t> visits_;
  HeapQueue<Step<Cell>> queue_;
  Effort effort_;
};

class CorridorJoin {
 public:
  CorridorJoin(const IndexedGrid& grid, const Rule& rule, Ends ends, std::span<double> through)
      : shape_(grid.shape),
        objective_(objective_of(grid, rule)),
        ends_(ends),
        stops_(rule.via),
        through_(through),
        ahead_(grid, rule, Travel::forwards),
        back_(grid, rule, Travel::backwards) {}

  void run() {
    Departures leaving;
    std::vector<Departures> arriving(stops_.size() + 1);
    for (Direction way = 0; way <= no_direction; ++way) {
      const int bends = bends_between(objective_.facing, way, turned_round(objective_.facing));
      leaving[way] =
          (objective_.leave & set_of(way)) != 0 ? bends * objective_.bend_cost : HUGE_VAL;
      arriving.back()[way] = objective_.may_arrive(turned_round(way)) ? 0 : HUGE_VAL;
    }
    for (std::size_t stretch = stops_.size(); stretch > 0; --stretch) {
      back_.spread(ends_of(stretch), arriving[stretch]);
      arriving[stretch - 1] =
          back_.departures_from(stops_[stretch - 1], ends_of(stretch), arriving[stretch]);
    }
    for (std::size_t stretch = 0; stretch <= stops_.size(); ++stretch) {
      ahead_.spread(origins_of(stretch), leaving);
      back_.spread(ends_of(stretch), arriving[stretch]);
      join_at_each_cell();
      join_at(origins_of(stretch), back_, leaving);
      join_at(ends_of(stretch), ahead_, arriving[stretch]);
      if (stretch < stops_.size())
        leaving = ahead_.departures_from(stops_[stretch], origins_of(stretch), leaving);
    }
  }

 private:
  std::span<const Cell> origins_of(std::size_t stretch) const {
    return stretch == 0 ? ends_.starts : stops_.subspan(stretch - 1, 1);
  }
  std::span<const Cell> ends_of(std::size_t stretch) const {
    return stretch == stops_.size() ? ends_.goals : stops_.subspan(stretch, 1);
  }

  void lower(Cell cell, double cost) {
    double& best = through_[shape_.index_of(cell)];
    best = std::min(best, cost);
  }

  void join_at(std::span<const Cell> cells, const DirectedField& other, const Departures& own) {
    for (const Cell cell : cells) {
      other.for_each_way_into(
          cell, [&](Direction came, double cost) { lower(cell, cost + own[turned_round(came)]); });
    }
  }

  void join_at_each_cell() {
    Effort effort;
    for (int row = 0; row < shape_.rows; ++row) {
      for (int col = 0; col < shape_.cols; ++col, effort.spend(100)) join_at({row, col});
    }
  }

  void join_at(Cell cell) {
    ahead_.for_each_way_into(cell, [&](Direction came, double before) {
      back_.for_each_way_into(cell, [&](Direction back, double after) {
        const int bends = bends_between(came, turned_round(back), turned_round(came));
        if (bends < 2 || !objective_.has_headings())
          lower(cell, before + bends * objective_.bend_cost + after);
      });
    });
  }

  Shape shape_;
  Objective objective_;
  Ends ends_;
  std::span<const Cell> stops_;
  std::span<double> through_;
  DirectedField ahead_;
  DirectedField back_;
};

}  // namespace

void directed_corridor(const IndexedGrid& grid, const Rule& rule, Ends ends,
                       std::span<double> through) {
  CorridorJoin(grid, rule, ends, through).run();
}

}  // namespace gridroute::search
