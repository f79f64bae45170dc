#include "gridroute/route_tree.hpp"

#include <cmath>

#include "planner/facade/grid_data.hpp"
#include "planner/facade/tree_data.hpp"
#include "planner/fields/field.hpp"
#include "planner/measure.hpp"
#include "search/fields/roots.hpp"

namespace gridroute {

using namespace planner;

namespace {

RouteTree tree_of(const Grid& grid, std::span<const Cell> roots, Rule rule,
                  const FieldOptions& options, const CallOptions& call, Travel travel) {
  return with_deadline(call, [&] {
    StepTree tree = answer_tree(grid.data(), roots, rule, options, Tracer(call.trace), travel);
    rule.max_cost = Rule::unlimited;
    return RouteTree(std::make_shared<const RouteTree::Data>(
        RouteTree::Data{std::move(tree), grid, rule, grid.data().lattice(rule), travel,
                        places_of_roots({roots, {}, options.initial})}));
  });
}

}  // namespace

RouteTree Grid::flow(std::span<const Cell> goals, const Rule& rule, const FieldOptions& options,
                     const CallOptions& call) const {
  return tree_of(*this, goals, rule, options, call, Travel::backwards);
}

RouteTree Grid::reachable(std::span<const Cell> starts, const Rule& rule,
                          const FieldOptions& options, const CallOptions& call) const {
  return tree_of(*this, starts, rule, options, call, Travel::forwards);
}

CellBox RouteTree::window() const { return {field().corner, field().shape}; }

std::span<const double> RouteTree::costs() const { return field().costs; }

std::span<const std::int8_t> RouteTree::directions() const {
  return {reinterpret_cast<const std::int8_t*>(data_->directions.data()), costs().size()};
}

const Field& RouteTree::field() const { return data_->field; }

std::optional<Cell> RouteTree::next(Cell cell) const {
  check_inside(data_->grid.shape(), cell, "cell");
  if (std::isinf(field()[cell])) return std::nullopt;
  const auto step = step_towards_root(*data_, data_->lattice, cell);
  return step ? std::optional(step->to) : std::nullopt;
}

Route RouteTree::route(Cell cell) const {
  const bool is_start = data_->travel == Travel::backwards;
  const IndexedGrid& grid = data_->grid.data();
  check_inside(grid.shape, cell, is_start ? "start" : "goal");
  if (!grid.free()[cell])
    return {.status = is_start ? Status::start_blocked : Status::goal_blocked};
  if (std::isinf(field()[cell])) return {.status = Status::no_route};

  Course course = course_to_root(*data_, data_->lattice, cell);
  const Cell root = course.waypoints.back();
  const Question question(grid, {is_start ? &cell : &root, 1}, {is_start ? &root : &cell, 1},
                          data_->rule);
  Route route = route_along(question, is_start ? std::move(course) : reversed(std::move(course)));
  (is_start ? route.goal_index : route.start_index) = data_->places.at(root);
  return route;
}

}  // namespace gridroute
