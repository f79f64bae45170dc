// The ways out of some ends that obey a heading. A search that knows nothing of headings can go on
// from where they stop, and its route is right unless it turns straight back there.
//
// At first a lead is a step that the headings allow. *Widening* takes each lead on, by any
// steps but a reversal, until going back along it costs more than the cheapest loop that returns to
// its end. Turning back then never pays. In the open that takes three steps or so.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "grid/path.hpp"
#include "grid/rates.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::search {

/// The cost of a step from a cell.
using StepCost = std::function<double(Cell from, Heading heading)>;
StepCost step_cost_on(const GridModel& grid, const Rule& rule, Travel travel);

class Leads {
 public:
  /// Without headings, each end is its own lead. The arguments must outlive this.
  Leads(const BitGrid& free, const Rule& rule, std::span<const Cell> ends, Headings headings,
        StepCost step_cost);

  /// False if they are as wide as they get.
  bool widen();

  /// Where the leads stop, in row order, and what the cheapest to each costs; as `Ends` has them.
  std::span<const Cell> cells() const { return cells_; }
  std::span<const double> costs() const { return costs_; }

  /// From an end to one of `cells`.
  Path path_to(Cell cell) const;
  /// Whether a route that goes on from one of `cells` towards `next` reverses there.
  bool is_reversed_by(Cell cell, Cell next) const;

  /// Whether no way leads on, and none so far has passed any of `others`.
  bool end_short_of(std::span<const Cell> others) const;
  /// Whether widening has found a loop back to each end, by each first step.
  bool can_turn_round() const { return loops_ == first_steps_ && !has_stuck_end_; }
  /// Whether both pass some cell. A route may then be shorter than its two leads together.
  bool meet(const Leads& other) const;

 private:
  using Id = std::uint32_t;

  struct Lead {
    Cell cell;
    /// Nothing at the end itself.
    std::optional<Heading> came;
    Id before;
    double cost;
    /// That of going back to the end by the same cells.
    double cost_back;
    /// Whether it has not been taken on.
    bool open = true;
  };

  Lead step_from(Id id, Heading heading) const;
  void widen_from(Id first, std::size_t most_leads);
  void list_cells();
  const Lead& lead_to(Cell cell) const;
  bool passes(Cell cell) const;

  const BitGrid& free_;
  const Rule& rule_;
  StepCost step_cost_;
  std::vector<Lead> leads_;
  std::size_t ends_;
  std::size_t first_steps_ = 0;
  bool has_stuck_end_ = false;
  std::size_t loops_ = 0;
  bool wide_;
  /// The cheapest open lead to each of `cells_`.
  std::vector<Id> cheapest_;
  std::vector<Cell> cells_;
  std::vector<double> costs_;
  /// The cells of all leads, open or not, in row order.
  std::vector<Cell> passed_;
};

}  // namespace gridroute::search
