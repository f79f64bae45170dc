// Routes, batches and matrices.
#include "routes.hpp"

#include <deque>

#include "arguments.hpp"
#include "grids.hpp"
#include "rules.hpp"

namespace gridroute::c {
namespace {

struct BatchObject final : Viewed<gr_routes> {
  explicit BatchObject(std::vector<Route> found) {
    for (Route& route : found) views.push_back(&routes.emplace_back(std::move(route)).view());
    view() = {views.data(), views.size()};
  }

  std::deque<RouteObject> routes;
  std::vector<const gr_route*> views;
};

struct MatrixObject final : Viewed<gr_matrix> {
  MatrixObject(std::vector<double> found, std::size_t starts, std::size_t goals)
      : costs(std::move(found)) {
    view() = {costs.data(), starts, goals};
  }

  std::vector<double> costs;
};

template <class View, class InC, class Item>
struct ListObject final : Viewed<View> {
  explicit ListObject(std::vector<Item> found) : items(std::move(found)) {
    this->view() = {shown_as<InC>(items.data()), items.size()};
  }

  std::vector<Item> items;
};

Query query_from(const gr_query& query) {
  return {.start = cell_from(query.start),
          .goal = cell_from(query.goal),
          .leave_any = headings_from(query.leave, "leave"),
          .arrive_any = headings_from(query.arrive, "arrive")};
}

}  // namespace

RouteObject::RouteObject(Route found) : route(std::move(found)) {
  view() = {.status = static_cast<gr_status>(route.status),
            .cost = route.cost,
            .length = route.length,
            .steps = route.steps,
            .bends = route.bends,
            .waypoints = shown_as<gr_cell>(route.waypoints.data()),
            .waypoint_count = route.waypoints.size(),
            .line = shown_as<gr_vertex>(route.line.data()),
            .line_count = route.line.size(),
            .jumps = route.jumps.data(),
            .jump_count = route.jumps.size(),
            .start_index = route.start_index,
            .goal_index = route.goal_index,
            .shortfall = route.shortfall,
            .escaped = route.escaped};
}

}  // namespace gridroute::c

using namespace gridroute;
using namespace gridroute::c;

gr_error gr_grid_path(const gr_grid* grid, gr_cell start, gr_cell goal, const gr_rule* rule,
                      const gr_call* call, gr_route** result) {
  return guarded(result, [&] {
    return hand_out<RouteObject>(
        grid_of(grid).path(cell_from(start), cell_from(goal), rule_from(rule), call_from(call)));
  });
}

gr_error gr_grid_path_among(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                            const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                            const gr_call* call, gr_route** result) {
  return guarded(result, [&] {
    return hand_out<RouteObject>(grid_of(grid).path(cells_from(starts, start_count, "starts"),
                                                    cells_from(goals, goal_count, "goals"),
                                                    rule_from(rule), call_from(call)));
  });
}

gr_error gr_grid_paths(const gr_grid* grid, const gr_query* queries, size_t count,
                       const gr_rule* rule, const gr_call* call, gr_routes** result) {
  return guarded(result, [&] {
    return hand_out<BatchObject>(
        grid_of(grid).paths(list_from(queries, count, "queries", query_from), rule_from(rule),
                            threads_from(call), call_from(call)));
  });
}

gr_error gr_grid_matrix(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                        const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                        const gr_call* call, gr_matrix** result) {
  return guarded(result, [&] {
    std::vector<double> costs = grid_of(grid).matrix(
        cells_from(starts, start_count, "starts"), cells_from(goals, goal_count, "goals"),
        rule_from(rule), threads_from(call), call_from(call));
    return hand_out<MatrixObject>(std::move(costs), start_count, goal_count);
  });
}

gr_error gr_grid_prepare(const gr_grid* grid, const gr_rule* rule, const gr_call* call) {
  return guarded([&] { grid_of(grid).prepare_with(call_from(call), rule_from(rule)); });
}

gr_error gr_route_cells(const gr_route* route, gr_cells** result) {
  return guarded(result, [&] {
    return hand_out<ListObject<gr_cells, gr_cell, Cell>>(route_of(route).cells());
  });
}

gr_error gr_grid_poses(const gr_grid* grid, const gr_route* route, double spacing, gr_units units,
                       gr_poses** result) {
  return guarded(result, [&] {
    return hand_out<ListObject<gr_poses, gr_pose, Pose>>(
        grid_of(grid).poses(route_of(route), spacing, units_from(units)));
  });
}
