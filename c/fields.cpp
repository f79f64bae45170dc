// Fields, flows, ranges and corridors.
#include "fields.hpp"

#include "arguments.hpp"
#include "grids.hpp"
#include "routes.hpp"
#include "rules.hpp"

namespace gridroute::c {
namespace {

static_assert(RouteTree::no_step == GR_NO_STEP && RouteTree::by_link == GR_BY_LINK);

FieldOptions field_options_from(const gr_field_options* given) {
  const gr_field_options options = options_from(given, "gr_field_options");
  const std::span initial = span_from(options.initial, options.initial_count, "initial");
  return {.return_nearest = bool_from(options.return_nearest, "return_nearest"),
          .initial = {initial.begin(), initial.end()}};
}

const RouteTree& tree_of(const gr_field* view) {
  const std::optional<RouteTree>& tree = object_behind<FieldObject>(view, "the field").tree;
  if (!tree) reject(Code::bad_usage, "only a flow or a range has directions");
  return *tree;
}

}  // namespace

FieldObject::FieldObject(Field found) : field(std::move(found)) {
  view() = {.corner = {field.corner.row, field.corner.col},
            .shape = {field.shape.rows, field.shape.cols},
            .costs = field.costs.data(),
            .directions = nullptr,
            .nearest = field.nearest.empty() ? nullptr : field.nearest.data()};
}

FieldObject::FieldObject(const RouteTree& found) : FieldObject(found.field()) {
  tree = found;
  view().directions = found.directions().data();
}

}  // namespace gridroute::c

using namespace gridroute::c;

gr_error gr_grid_field(const gr_grid* grid, const gr_cell* starts, size_t count,
                       const gr_rule* rule, const gr_field_options* options, const gr_call* call,
                       gr_field** result) {
  return guarded(result, [&] {
    return hand_out<FieldObject>(
        grid_of(grid).field_with(call_from(call), cells_from(starts, count, "starts"),
                                 rule_from(rule), field_options_from(options)));
  });
}

gr_error gr_grid_flow(const gr_grid* grid, const gr_cell* goals, size_t count, const gr_rule* rule,
                      const gr_field_options* options, const gr_call* call, gr_field** result) {
  return guarded(result, [&] {
    return hand_out<FieldObject>(grid_of(grid).flow(cells_from(goals, count, "goals"),
                                                    rule_from(rule), field_options_from(options),
                                                    call_from(call)));
  });
}

gr_error gr_grid_reachable(const gr_grid* grid, const gr_cell* starts, size_t count,
                           const gr_rule* rule, const gr_field_options* options,
                           const gr_call* call, gr_field** result) {
  return guarded(result, [&] {
    return hand_out<FieldObject>(
        grid_of(grid).reachable(cells_from(starts, count, "starts"), rule_from(rule),
                                field_options_from(options), call_from(call)));
  });
}

gr_error gr_grid_corridor(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                          const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                          const gr_call* call, gr_field** result) {
  return guarded(result, [&] {
    return hand_out<FieldObject>(grid_of(grid).corridor(cells_from(starts, start_count, "starts"),
                                                        cells_from(goals, goal_count, "goals"),
                                                        rule_from(rule), call_from(call)));
  });
}

gr_error gr_field_next(const gr_field* field, gr_cell cell, gr_cell* result) {
  return guarded(result, [&] {
    const auto [row, col] = tree_of(field).next(cell_from(cell)).value_or(cell_from(cell));
    return gr_cell{row, col};
  });
}

gr_error gr_field_route(const gr_field* field, gr_cell cell, gr_route** result) {
  return guarded(result,
                 [&] { return hand_out<RouteObject>(tree_of(field).route(cell_from(cell))); });
}
