#include "reference/route_checker.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "reference/plain_steps.hpp"

namespace gridroute::test {
namespace {

using Steps = std::vector<PlainStep>;

bool close(double a, double b) { return std::abs(a - b) <= 1e-9 * std::max(a, b); }

/// The least length of a head and a tail that hold all the steps that need an escape.
double least_escaped(const Steps& steps, double most) {
  std::vector<double> before{0};
  for (const PlainStep& step : steps) before.push_back(before.back() + step.length);
  double least = HUGE_VAL;
  for (std::size_t head = 0; head <= steps.size() && before[head] <= most * (1 + 1e-9); ++head) {
    std::size_t tail = head;
    while (tail < steps.size() && !steps[tail].is_escaping) ++tail;
    const double left = before.back() - before[tail];
    if (left <= most * (1 + 1e-9)) least = std::min(least, before[head] + left);
  }
  return least;
}

class RouteCheck {
 public:
  RouteCheck(const Grid& grid, const Rule& rule, const Route& route)
      : rule_(rule), route_(route), cells_(route.cells()), choices_(grid, rule) {}

  /// Two cells may be joined in several ways, by links or on a narrow grid that wraps. One reading
  /// of the cells as steps must be right.
  std::string fault() {
    if (!choices_.is_usable(cells_.front())) return "its start is blocked";
    std::vector<Steps> options;
    for (std::size_t i = 1; i < cells_.size(); ++i) {
      Steps& joining = options.emplace_back(choices_.from(cells_[i - 1]));
      std::erase_if(joining, [&](const PlainStep& step) { return step.to != cells_[i]; });
      if (joining.empty())
        return concat("the step from ", cells_[i - 1], " to ", cells_[i], " is forbidden");
    }
    std::vector<std::size_t> chosen(options.size());
    for (Steps steps; true; steps.clear()) {
      for (std::size_t i = 0; i < options.size(); ++i) steps.push_back(options[i][chosen[i]]);
      std::string fault = fault_of(steps);
      std::size_t turned = 0;
      while (turned < chosen.size() && ++chosen[turned] == options[turned].size())
        chosen[turned++] = 0;
      if (fault.empty() || turned == chosen.size()) return fault;
    }
  }

 private:
  std::string fault_of(const Steps& steps) const {
    if (!steps.empty() && !steps.front().has_one_of(rule_.leaves()))
      return "it leaves the wrong way";
    if (!steps.empty() && !steps.back().has_one_of(rule_.arrives()))
      return "it arrives the wrong way";
    Route walked{.cost = 0, .length = 0};
    std::size_t stops = 0;
    Offset came = rule_.facing ? step_of(*rule_.facing) : Offset{};
    for (std::size_t i = 0; i <= steps.size(); ++i) {
      bool is_waypoint = i == 0 || i == steps.size();
      for (; stops < rule_.via.size() && rule_.via[stops] == cells_[i]; ++stops) is_waypoint = true;
      const int bends = i < steps.size() ? plain_bends(came, steps[i].way) : 0;
      if (bends == 2 && !is_waypoint) return concat("it reverses at ", cells_[i]);
      if (is_waypoint || bends > 0 || steps[i].is_jump || steps[i - 1].is_jump)
        walked.waypoints.push_back(cells_[i]);
      if (i == steps.size()) break;
      if (steps[i].is_jump) walked.jumps.push_back(walked.waypoints.size() - 1);
      walked.cost += steps[i].cost + bends * rule_.bend_cost;
      walked.length += steps[i].length;
      walked.bends += bends;
      came = steps[i].way;
    }
    if (stops < rule_.via.size()) return concat("it misses stop ", stops);
    walked.escaped = least_escaped(steps, rule_.escape);
    return difference_from(walked);
  }

  std::string difference_from(const Route& walked) const {
    if (walked.waypoints != route_.waypoints) return "its waypoints are not its ends and bends";
    if (walked.jumps != route_.jumps) return "its jumps are not those that it makes";
    if (route_.steps != std::ssize(cells_) - 1)
      return concat("it has ", cells_.size() - 1, " steps");
    if (route_.bends != walked.bends) return concat("it has ", walked.bends, " bends");
    if (!close(route_.length, walked.length)) return concat("its length is ", walked.length);
    if (!close(route_.cost, walked.cost)) return concat("its cost is ", walked.cost);
    if (walked.cost > rule_.max_cost * (1 + 2e-9)) return "it costs too much";
    if (std::isinf(walked.escaped) || !close(route_.escaped, walked.escaped))
      return concat("it escapes for ", walked.escaped);
    return {};
  }

  const Rule& rule_;
  const Route& route_;
  std::vector<Cell> cells_;
  PlainSteps choices_;
};

}  // namespace

std::string check_route(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                        const Rule& rule, const Route& route) {
  const std::vector<Cell>& waypoints = route.waypoints;
  if (waypoints.empty()) return "it is empty";
  if (route.start_index >= starts.size() || waypoints.front() != starts[route.start_index]) {
    return "it does not begin at the start that it names";
  }
  if (route.goal_index >= goals.size() || waypoints.back() != goals[route.goal_index]) {
    return "it does not end at the goal that it names";
  }
  return RouteCheck(grid, rule, route).fault();
}

}  // namespace gridroute::test
