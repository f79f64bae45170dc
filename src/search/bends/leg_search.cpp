#include "search/bends/leg_search.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "grid/cost_model.hpp"
#include "search/goals.hpp"

namespace gridroute::search {
namespace {

template <class Model>
class LegSearch {
 public:
  LegSearch(const Model& model, const BitGrid& free)
      : model_(model), free_(free), shape_(free.shape()), labels_(shape_.area()) {}

  Path find(Ends ends) {
    goals_.assign(ends.goals);
    for (const Cell start : ends.starts) offer(start, 0, start);
    while (!next_.empty()) {
      std::swap(sources_, next_);
      next_.clear();
      ++level_;
      // The last level is often the largest, and only its lines through a goal matter.
      const auto line = static_cast<std::size_t>(shape_.rows) + shape_.cols;
      if (std::uint64_t{ends.goals.size()} * line <= 4 * sources_.size()) {
        for (const Cell goal : ends.goals) sweep_lines_through(goal);
        if (const std::optional<Cell> goal = best_goal()) return trace(*goal);
      }
      for (const Cell source : sources_) sweep_lines_through(source);
      if (const std::optional<Cell> goal = best_goal()) return trace(*goal);
    }
    return {};
  }

 private:
  struct Label {
    double cost;
    /// The `index_of` the cell at which its last leg begins.
    std::uint32_t origin;
    /// 1 for a start, and 0 if it is not reached.
    std::uint32_t level : 28;
    /// For a source, the lines through it that have been swept, by their lower direction.
    std::uint32_t swept : 4;
  };

  Label& label_of(Cell cell) { return labels_[shape_.index_of(cell)]; }
  bool is_source(const Label& label) const { return label.level == level_; }

  void offer(Cell cell, double cost, Cell origin) {
    Label& label = label_of(cell);
    if (label.level == 0) {
      next_.push_back(cell);
      if (goals_.place_of(cell)) goals_reached_.push_back(cell);
    } else if (label.cost <= cost) {
      return;
    }
    label.cost = cost;
    label.origin = static_cast<std::uint32_t>(shape_.index_of(origin));
    label.level = level_ + 1;
  }

  /// The next cell of a line, unless a wall or an older level ends it.
  std::optional<Cell> after(Cell cell, Direction way) {
    if ((model_.moves.exits(free_, cell) & set_of(way)) == 0) return std::nullopt;
    const Cell next = model_.moves.after(cell, way);
    const std::uint32_t level = label_of(next).level;
    return level == 0 || level >= level_ ? std::optional(next) : std::nullopt;
  }

  void sweep_lines_through(Cell cell) {
    for_each_bit(model_.moves.directions() & 0xF & ~label_of(cell).swept, [&](Direction way) {
      sweep(sweep(sweep(cell, way), model_.moves.reverse(way)), way);
    });
  }

  /// Carries the cheapest leg along a line, and gives the line's last cell.
  Cell sweep(Cell cell, Direction way) {
    double cost = std::numeric_limits<double>::infinity();
    for (Cell origin = cell; true;) {
      effort_.spend(8);
      Label& label = label_of(cell);
      if (is_source(label)) {
        label.swept |= 1U << way % 4;
        if (label.cost < cost) {
          cost = label.cost;
          origin = cell;
        }
      } else if (std::isfinite(cost)) {
        offer(cell, cost, origin);
      }
      const std::optional<Cell> next = after(cell, way);
      if (!next) return cell;
      cost += model_.step_cost(way, shape_.index_of(cell), shape_.index_of(*next));
      cell = *next;
    }
  }

  std::optional<Cell> best_goal() {
    if (goals_reached_.empty()) return std::nullopt;
    return std::ranges::min(goals_reached_, {}, [this](Cell goal) { return label_of(goal).cost; });
  }

  Path trace(Cell cell) {
    Path path{cell};
    while (label_of(cell).level > 1) {
      const std::int64_t origin = label_of(cell).origin;
      cell = {static_cast<int>(origin / shape_.cols), static_cast<int>(origin % shape_.cols)};
      path.push_back(cell);
    }
    return reversed(std::move(path));
  }

  const Model& model_;
  const BitGrid& free_;
  Shape shape_;
  Buffer<Label> labels_;
  /// That of the sources, from which the next level's legs set out.
  std::uint32_t level_ = 0;
  List<Cell> sources_;
  List<Cell> next_;
  Goals goals_;
  std::vector<Cell> goals_reached_;
  Effort effort_;
};

}  // namespace

Path path_by_legs(const IndexedGrid& grid, const Rule& rule, Ends ends) {
  return with_plain_model(
      grid, rule, [&](const auto& model) { return LegSearch(model, grid.free()).find(ends); });
}

}  // namespace gridroute::search
