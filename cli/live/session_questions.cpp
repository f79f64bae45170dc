// The ops that leave the map as it is.
#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "gridroute/report.hpp"
#include "live/session.hpp"
#include "options/end_option.hpp"

namespace gridroute::cli {
namespace {

bool asks_why(Request& request) {
  bool explains = false;
  request.flag("--explain", {}, explains);
  return explains;
}

std::string directions_of(const RouteTree& tree) {
  const auto [rows, cols] = tree.window().shape;
  std::vector<std::string> lines;
  for (int row = 0; row < rows; ++row) {
    const std::span line = tree.directions().subspan(std::size_t{1} * row * cols, cols);
    lines.push_back(fmt::format("[{}]", fmt::join(line, ",")));
  }
  return fmt::format("[{}]", fmt::join(lines, ","));
}

}  // namespace

Rule Session::rule_of(Request& request) const {
  RuleOptions options = settings_.rule;
  if (request.has("via")) options.forget_stops();
  options.declare(request);
  return options.rule(map_, settings_.units);
}

TimeoutOption Session::timeout_of(Request& request) const {
  TimeoutOption timeout = settings_.timeout;
  timeout.declare(request);
  return timeout;
}

/// Unlike the explanation, its "blocking_zones" are ids.
std::string Session::report(Route route, std::span<const Cell> starts, std::span<const Cell> goals,
                            const Rule& rule, bool explains, TimeoutOption& timeout) const {
  RouteReport report{.grid = map_.grid,
                     .units = rule.units,
                     .route = std::move(route),
                     .several_ends = starts.size() > 1 || goals.size() > 1,
                     .may_escape = rule.escape > 0};
  if (explains && report.route.status != Status::found && !is_cut_short(report.route.status)) {
    report.explanation =
        live_.explain(starts, goals, rule_to_explain(report.route, rule), timeout.limit());
    for (std::size_t& zone : report.explanation->blocking_zones)
      zone = static_cast<std::size_t>(live_.zone_ids()[zone]);
  }
  return to_json(report);
}

std::string Session::path(Request& request) {
  const bool explains = asks_why(request);
  TimeoutOption timeout = timeout_of(request);
  if (request.has("follower")) {
    auto& [follower, goals, rule] = follower_of(request);
    const Cell position = end(request, "from", "start");
    request.finish("a follower has its goal and its rule, so its path");
    return report(follower.path(position, timeout.limit()), {&position, 1}, goals, rule, explains,
                  timeout);
  }
  const std::vector<Cell> starts = ends(request, "from", "start");
  const std::vector<Cell> goals = ends(request, "to", "goal");
  const Rule rule = rule_of(request);
  request.finish();
  return report(live_.path(starts, goals, rule, timeout.limit()), starts, goals, rule, explains,
                timeout);
}

std::string Session::paths(Request& request) {
  const std::vector<Cell> starts = ends(request, "from", "start");
  const std::vector<Cell> goals = ends(request, "to", "goal");
  const Rule rule = rule_of(request);
  const bool explains = asks_why(request);
  TimeoutOption timeout = timeout_of(request);
  request.finish();
  if (starts.size() != goals.size() && starts.size() != 1 && goals.size() != 1)
    reject(Code::shape_mismatch, "there are ", starts.size(), " starts but ", goals.size(),
           " goals");
  std::vector<Query> queries(starts.size() == 1 ? goals.size() : starts.size());
  for (std::size_t i = 0; i < queries.size(); ++i)
    queries[i] = {starts[i % starts.size()], goals[i % goals.size()]};

  std::string routes;
  const auto add = [&](std::size_t i, Route route) {
    routes += report(std::move(route), {&queries[i].start, 1}, {&queries[i].goal, 1}, rule,
                     explains, timeout);
    routes.back() = ',';
  };
  live_.paths(queries, rule, settings_.threads, add, timeout.limit());
  if (!routes.empty()) routes.pop_back();
  return with_member(all_well, "routes", concat('[', routes, ']'));
}

std::string Session::matrix(Request& request) {
  const std::vector<Cell> starts = ends(request, "from", "start");
  const std::vector<Cell> goals = request.has("to") ? ends(request, "to", "goal") : starts;
  const Rule rule = rule_of(request);
  TimeoutOption timeout = timeout_of(request);
  request.finish();
  const std::vector<double> costs =
      live_.matrix(starts, goals, rule, settings_.threads, timeout.limit());
  return to_json(
      MatrixReport{{static_cast<int>(starts.size()), static_cast<int>(goals.size())}, costs});
}

/// As the command of that name: from starts, to goals, or between the two.
std::string Session::field(Request& request) {
  const bool has_goals = request.has("to");
  const bool has_starts = request.has("from") || !has_goals;
  const std::vector<Cell> starts =
      has_starts ? ends(request, "from", "start") : std::vector<Cell>();
  const std::vector<Cell> goals = has_goals ? ends(request, "to", "goal") : std::vector<Cell>();
  const Rule rule = rule_of(request);
  const CallOptions call = timeout_of(request).limit();
  const auto costs_of = [](const Field& field) {
    return with_member(to_json(MatrixReport{field.shape, field.costs}), "corner",
                       concat('[', field.corner, ']'));
  };
  if (has_starts && has_goals) {
    request.finish();
    return costs_of(live_.corridor(starts, goals, rule, call));
  }
  const FieldOptions options{.initial = request.table("initial").numbers};
  request.finish();
  const RouteTree tree = has_goals ? live_.flow(goals, rule, options, call)
                                   : live_.reachable(starts, rule, options, call);
  return with_member(costs_of(tree.field()), "directions", directions_of(tree));
}

std::string Session::blocked(Request& request) {
  std::vector<std::string_view> flags;
  for (const Cell cell : ends(request, "cells", "cell"))
    flags.emplace_back(live_.blocked(cell) ? "true" : "false");
  request.finish();
  return with_member(all_well, "blocked", fmt::format("[{}]", fmt::join(flags, ",")));
}

std::string Session::prepare(Request& request) {
  const Rule rule = rule_of(request);
  TimeoutOption timeout = timeout_of(request);
  request.finish();
  live_.prepare_with(timeout.limit(), rule);
  return all_well;
}

std::string Session::follow(Request& request) {
  const std::vector<Cell> goals = ends(request, "to", "goal");
  const Rule rule = rule_of(request);
  request.finish();
  followers_.emplace(followers_made_, Following{live_.follow(goals, rule), goals, rule});
  return with_member(all_well, "follower", concat(followers_made_++));
}

std::string Session::unfollow(Request& request) {
  follower_of(request);
  request.finish();
  followers_.erase(request.whole("follower"));
  return all_well;
}

Session::Following& Session::follower_of(Request& request) {
  const std::int64_t id = request.whole("follower");
  const auto found = followers_.find(id);
  if (found == followers_.end()) reject("there is no follower ", fact("value", id));
  return found->second;
}

}  // namespace gridroute::cli
