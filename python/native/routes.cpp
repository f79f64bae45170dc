// The questions about a grid.
#include "routes.hpp"

#include "conversions/calls.hpp"
#include "conversions/cells.hpp"
#include "conversions/words.hpp"

namespace gridroute::python {
namespace {

nb::tuple path(const Grid& grid, nb::handle start, nb::handle goal, const nb::dict& options,
               nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  const std::vector<Cell> starts = cells_from(grid, start, rule.units, "start");
  const std::vector<Cell> goals = cells_from(grid, goal, rule.units, "goal");
  const Route route = Call(timeout).run(
      [&](const CallOptions& call) { return grid.path(starts, goals, rule, call); });
  return to_python(route, starts, goals);
}

/// The routes of a batch, a column a field.
class RouteTable {
 public:
  void add(const Route& route) {
    statuses_.push_back(static_cast<std::uint8_t>(route.status));
    costs_.push_back(route.cost);
    lengths_.push_back(route.length);
    steps_.push_back(route.steps);
    bends_.push_back(route.bends);
    counts_.push_back(std::ssize(route.waypoints));
    for (const auto [row, col] : route.waypoints) waypoints_.insert(waypoints_.end(), {row, col});
    line_counts_.push_back(std::ssize(route.line));
    for (const auto [row, col] : route.line) lines_.insert(lines_.end(), {row, col});
    shortfalls_.push_back(route.shortfall);
    escaped_.push_back(route.escaped);
    const std::size_t first = waypoints_.size() / 2 - route.waypoints.size();
    for (const std::size_t jump : route.jumps)
      jumps_.push_back(static_cast<std::int64_t>(first + jump));
  }

  nb::dict columns() && {
    nb::dict columns;
    columns["statuses"] = array_of(std::move(statuses_));
    columns["costs"] = array_of(std::move(costs_));
    columns["lengths"] = array_of(std::move(lengths_));
    columns["steps"] = array_of(std::move(steps_));
    columns["bends"] = array_of(std::move(bends_));
    columns["counts"] = array_of(std::move(counts_));
    columns["waypoints"] = array_of(std::move(waypoints_));
    columns["line_counts"] = array_of(std::move(line_counts_));
    columns["lines"] = array_of(std::move(lines_));
    columns["shortfalls"] = array_of(std::move(shortfalls_));
    columns["escaped"] = array_of(std::move(escaped_));
    columns["jumps"] = array_of(std::move(jumps_));
    return columns;
  }

 private:
  std::vector<std::uint8_t> statuses_;
  std::vector<double> costs_;
  std::vector<double> lengths_;
  std::vector<std::int64_t> steps_;
  std::vector<std::int64_t> bends_;
  std::vector<std::int64_t> counts_;
  std::vector<std::int32_t> waypoints_;
  std::vector<std::int64_t> line_counts_;
  std::vector<double> lines_;
  std::vector<double> shortfalls_;
  std::vector<double> escaped_;
  /// Places in the waypoints of all routes.
  std::vector<std::int64_t> jumps_;
};

nb::dict paths(const Grid& grid, nb::handle starts, nb::handle goals, nb::handle leave,
               nb::handle arrive, const nb::dict& options, nb::handle threads, nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  const std::vector<Query> queries = queries_from(starts, goals, leave, arrive);
  const int thread_count = whole_from(threads, "threads");
  Call batch(timeout);
  const auto fill_table = [&](const CallOptions& call) {
    RouteTable table;
    const auto take = [&](std::size_t, const Route& route) {
      if (batch.interrupted()) throw Stopped(Status::stopped);
      table.add(route);
    };
    grid.paths(queries, rule, thread_count, take, call);
    return table;
  };
  return batch.run(fill_table).columns();
}

void prepare(const Grid& grid, const nb::dict& options, nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  Call(timeout).run([&](const CallOptions& call) {
    grid.prepare_with(call, rule);
    return true;
  });
}

/// The public fields of `gridroute.Explanation` in order.
nb::tuple explain(const Grid& grid, nb::handle packed_starts, nb::handle packed_goals,
                  const nb::dict& options, nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  const std::vector<Cell> starts = unpacked(packed_starts);
  const std::vector<Cell> goals = unpacked(packed_goals);
  const Explanation why = Call(timeout).run(
      [&](const CallOptions& call) { return grid.explain(starts, goals, rule, call); });
  const auto place = [&](std::optional<Cell> cell) {
    return cell ? nb::object(to_python(grid, *cell, rule.units)) : nb::none();
  };
  return nb::make_tuple(name_of(why.status), to_python(why.message),
                        tuple_of(why.blocking_zones, std::identity()), why.closing_clearance,
                        place(why.pinch), place(why.nearest_free), name_of(why.code),
                        place(why.blocked_end), to_python(why.leave, why.leave_any),
                        to_python(why.arrive, why.arrive_any),
                        why.limit ? std::optional(option_info(*why.limit).name) : std::nullopt,
                        why.needed, why.stop, why.shortfall);
}

nb::bytes cells_of(nb::handle given) {
  const Route route = route_from(given);
  return packed(without_gil([&] { return route.cells(); }));
}

nb::object poses_of(const Grid& grid, nb::handle given, nb::handle spacing, nb::handle world) {
  const Route route = route_from(given);
  const double distance = number_from(spacing, "spacing");
  const Units units = units_from(world);
  std::vector<double> numbers;
  for (const auto [x, y, yaw] : without_gil([&] { return grid.poses(route, distance, units); }))
    numbers.insert(numbers.end(), {x, y, yaw});
  return array_of(std::move(numbers));
}

}  // namespace

nb::tuple to_python(const Route& route, std::span<const Cell> starts, std::span<const Cell> goals) {
  return nb::make_tuple(
      packed(starts), packed(goals),
      nb::make_tuple(name_of(route.status), route.cost, route.length, route.steps, route.bends,
                     route.start_index, route.goal_index, packed(route.waypoints)),
      nb::make_tuple(route.jumps.empty() ? nb::tuple() : tuple_of(route.jumps, std::identity()),
                     route.shortfall, route.escaped, packed_line(route.line)));
}

std::vector<Query> queries_from(nb::handle packed_starts, nb::handle packed_goals, nb::handle leave,
                                nb::handle arrive) {
  const std::vector<Cell> starts = unpacked(packed_starts);
  const std::vector<Cell> goals = unpacked(packed_goals);
  const auto first_steps = vector_of(leave, headings_from);
  const auto last_steps = vector_of(arrive, headings_from);
  std::vector<Query> queries(starts.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    queries[i] = {starts[i], goals.at(i)};
    if (!first_steps.empty()) queries[i].leave_any = first_steps.at(i);
    if (!last_steps.empty()) queries[i].arrive_any = last_steps.at(i);
  }
  return queries;
}

Route route_from(nb::handle route) {
  const nb::object hex = route.attr("hex");
  return {.status = choose<Status>("a status", route.attr("status")),
          .cost = nb::cast<double>(route.attr("cost")),
          .length = nb::cast<double>(route.attr("length")),
          .steps = nb::cast<std::int64_t>(route.attr("steps")),
          .bends = nb::cast<std::int64_t>(route.attr("bends")),
          .waypoints = unpacked(route.attr("_waypoints")),
          .start_index = nb::cast<std::size_t>(route.attr("start_index")),
          .goal_index = nb::cast<std::size_t>(route.attr("goal_index")),
          .moves = moves_from(route.attr("moves")),
          .hex = hex.is_none() ? Hex::odd_r : choose<Hex>("hex", hex),
          .jumps = vector_of(route.attr("jumps"),
                             [](nb::handle jump) { return nb::cast<std::size_t>(jump); }),
          .shortfall = nb::cast<double>(route.attr("shortfall")),
          .escaped = nb::cast<double>(route.attr("escaped")),
          .line = unpacked_line(route.attr("_line"))};
}

void bind_routes(nb::module_& module) {
  define(module, "path", path);
  define(module, "paths", paths);
  define(module, "prepare", prepare);
  define(module, "explain", explain);
  define(module, "cells_of", cells_of);
  define(module, "poses_of", poses_of);
}

}  // namespace gridroute::python
