#include "planner/fields/field.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

#include "base/layers.hpp"
#include "grid/slopes/slopes.hpp"
#include "planner/fields/field_window.hpp"
#include "planner/lines/line_rule.hpp"
#include "planner/measure.hpp"
#include "planner/needs_of.hpp"
#include "planner/preparation.hpp"
#include "planner/rule_check.hpp"
#include "planner/vast.hpp"
#include "search/fields/block_field.hpp"
#include "search/fields/downhill.hpp"
#include "search/fields/roots.hpp"
#include "search/shortest/step_field.hpp"
#include "search/weighted/cell_search.hpp"

namespace gridroute::planner {
namespace {

void check_rule_of_field(const Rule& rule) {
  using enum OptionName;
  check_gives_steps(rule, "a field");
  for (const auto& [given, option] :
       {std::pair(rule.minimize != Minimize::cost, minimize),
        std::pair(rule.bend_cost > 0, bend_cost), std::pair(!rule.leaves().empty(), leave),
        std::pair(!rule.arrives().empty(), arrive), std::pair(rule.facing.has_value(), facing),
        std::pair(!rule.via.empty(), via), std::pair(rule.nearest, nearest),
        std::pair(rule.escape > 0, escape)}) {
    if (given) {
      reject(Code::bad_usage, "a field holds costs alone: its rule may say what a step costs, but ",
             option, " is for routes");
    }
  }
}

void check_options_of_field(const FieldOptions& options, std::size_t roots, std::string_view role) {
  if (roots == 0) reject(Code::bad_usage, "a field needs a ", role);
  if (!options.initial.empty() && options.initial.size() != roots) {
    reject(Code::shape_mismatch, OptionName::initial, " needs one cost for each ", role, ", so ",
           roots, " and not ", options.initial.size());
  }
  // All costs are raised by the lowest while the search runs, and lose precision by that.
  constexpr double lowest_initial = -1e9;
  for (const double cost : options.initial) {
    if (cost >= lowest_initial && cost <= largest_cost) continue;
    reject(about(OptionName::initial), "an initial cost must be a number from ", lowest_initial,
           " to ", largest_cost, ", not ", fact("value", cost));
  }
  const bool may_be_negative =
      std::ranges::any_of(options.initial, [](double cost) { return cost < 0; });
  if (std::isnan(options.max_cost) || (options.max_cost < 0 && !may_be_negative)) {
    reject(about(OptionName::max_cost), "the greatest cost must be 0 or more, not ",
           fact("value", options.max_cost));
  }
}

/// The searches know no negative costs, so all are raised by the least until the end.
class FieldRun {
 public:
  FieldRun(const IndexedGrid& grid, std::span<const Cell> roots, const Rule& rule,
           const FieldOptions& options, Tracer tracer, Travel travel)
      : grid_(grid), rule_(rule), options_(options), tracer_(tracer) {
    check_field_fits(grid);
    needs_ = checked_needs(grid, rule);
    check_rule_of_field(rule);
    const std::string_view role = travel == Travel::forwards ? "start" : "goal";
    check_options_of_field(options, roots.size(), role);
    for (const Cell root : roots) check_inside(grid.shape, root, role);
    check_deadline();

    for (const double cost : options.initial) lowest_ = std::min(lowest_, cost);
    for (const double cost : options.initial) {
      root_costs_.push_back((cost - lowest_) / side());
      if (!(root_costs_.back() <= 2 * largest_cost)) reject_overflow(side());
    }
    job_ = {{roots, {}, root_costs_}, travel, raised(std::min(options.max_cost, rule.max_cost))};
    needs_.add_if(roots.size() > 1, Need::several_ends);
    needs_.add_if(!root_costs_.empty(), Need::end_costs);
  }

  Field field() {
    Field field = find(options_.return_nearest, false).field;
    if (options_.cropped || field.shape == grid_.shape) return field;
    return allocating_for("field", [&] { return uncropped(field, grid_.shape); });
  }

  StepTree tree() { return find(true, std::isfinite(job_.max_cost)); }

 private:
  double side() const { return grid_.cell_side(rule_.units); }

  /// A search adds the tolerance to its greatest cost, which is not for the part that raises it.
  double raised(double max_cost) const {
    constexpr double rounding = 1e-13;
    return max_cost - lowest_ * (1 + rounding) / (1 + cost_tolerance) +
           (max_cost < 0 ? -2 * max_cost * cost_tolerance : 0);
  }

  StepTree find(bool wants_directions, bool is_boxed) {
    job_.wants_directions = wants_directions;
    needs_.add_if(wants_directions && !shows_each_step(grid_, job_.roots), Need::hidden_steps);
    // A field always takes the bitmap, so its statistics must not be those for the zone graph.
    const Plan plan = plan_field(needs_, statistics_of(grid_, needs_ + Needs{Need::walls}));
    tracer_.note(needs_);
    tracer_.note(plan);
    method_ = plan.stages().back().method;
    check_no_overflow();
    const FindTree search = [this](const IndexedGrid& on, const FieldJob& job) {
      return tracer_.time(name_of(method_), [&] { return run_method(on, rule_, job); });
    };
    std::optional<StepTree> part = tree_in_window(grid_, job_, job_.max_cost / side(), search);
    StepTree tree = part ? std::move(*part) : search(grid_, job_);
    if (is_boxed) tree = boxed(std::move(tree));
    if (options_.return_nearest) add_nearest(tree);
    if (lowest_ == 0) return tree;
    Effort effort;
    for (double& cost : tree.field.costs) {
      cost += lowest_;
      effort.spend(1);
    }
    return tree;
  }

  StepTree run_method(const IndexedGrid& grid, const Rule& rule, const FieldJob& job) const {
    if (method_ == Method::cell_search) return CellSearch::field(grid, rule, job);
    StepTree tree{method_ == Method::step_field
                      ? step_field(grid, job.roots.starts, grid.cell_side(rule.units), job.max_cost)
                      : block_field(grid, rule, job)};
    if (job.wants_directions) tree.directions = steps_downhill(grid, rule, job, tree.field);
    return tree;
  }

  /// A cost that overflows would pass for an unreached cell, so the field is first found in cells
  /// if any could.
  void check_no_overflow() const {
    const double dearest_rate = grid_.costs ? grid_.costs->greatest() : 1;
    const double longest_step = 3 * (grid_.spacing ? grid_.spacing->greatest_stretch() : 1);
    const double dearest_step = longest_step * (minds_slopes(rule_) ? largest_cost : dearest_rate);
    const double dearest_route = dearest_step * static_cast<double>(grid_.shape.area());
    if (std::isfinite(job_.max_cost) || std::isfinite(dearest_route * side())) return;
    Rule in_cells = rule_;
    in_cells.units = Units::cells;
    const Field field = run_method(grid_, in_cells, {job_.roots, job_.travel}).field;
    for (const double cost : field.costs) cost_in_units(cost, side());
  }

  void add_nearest(StepTree& tree) const {
    using Arrays = std::pair<std::shared_ptr<void>, Buffer<std::int32_t>>;
    const auto arrays = allocating_for("field", [&] {
      return std::make_shared<Arrays>(tree.field.memory,
                                      root_of_each_cell(tree, grid_.lattice(rule_), job_.roots));
    });
    tree.field.nearest = arrays->second.span();
    tree.field.memory = arrays;
  }

  const IndexedGrid& grid_;
  const Rule& rule_;
  const FieldOptions& options_;
  Tracer tracer_;
  Needs needs_;
  double lowest_ = 0;
  /// In cells.
  std::vector<double> root_costs_;
  FieldJob job_;
  Method method_ = Method::cell_search;
};

}  // namespace

Field answer_field(const IndexedGrid& grid, std::span<const Cell> roots, const Rule& rule,
                   const FieldOptions& options, Tracer tracer, Travel travel) {
  return FieldRun(grid, roots, rule, options, tracer, travel).field();
}

StepTree answer_tree(const IndexedGrid& grid, std::span<const Cell> roots, const Rule& rule,
                     const FieldOptions& options, Tracer tracer, Travel travel) {
  return FieldRun(grid, roots, rule, options, tracer, travel).tree();
}

}  // namespace gridroute::planner
