#include "planner/hops/hop_question.hpp"

#include <algorithm>
#include <utility>

#include "base/effort.hpp"
#include "base/layers.hpp"
#include "base/overloaded.hpp"

namespace gridroute::planner {
namespace {

Metric checked_metric(Space space, std::optional<Metric> metric) {
  const bool globe = space == Space::globe;
  if (!metric) return globe ? Metric::great_circle : Metric::euclidean;
  if (globe && metric != Metric::great_circle) {
    reject(Code::bad_usage, about(OptionName::metric),
           "latitudes and longitudes are measured by the great-circle metric only");
  }
  if (!globe && metric == Metric::great_circle) {
    reject(Code::bad_usage, about(OptionName::metric),
           "the great-circle metric needs points with a latitude and a longitude");
  }
  return *metric;
}

}  // namespace

HopQuestion::HopQuestion(const Points& points, const PointsData& data,
                         std::span<const Place> starts, std::span<const Place> goals,
                         std::optional<Metric> metric)
    : data_(data), metric_(checked_metric(data.space, metric)), precision_(data.precision) {
  if (starts.empty() || goals.empty()) reject(Code::bad_usage, "a trip needs a start and a goal");
  for (const Place& start : starts) {
    if (std::holds_alternative<Bound>(start))
      reject(Code::bad_usage, "a bound can be a goal but not a start");
    starts_.push_back(std::get<std::size_t>(resolve(points, start)));
  }
  for (const Place& goal : goals) goals_.push_back(resolve(points, goal));
}

HopQuestion::Goal HopQuestion::resolve(const Points& points, const Place& place) {
  const Overloaded resolver{
      [&](std::size_t index) -> Goal {
        points.at(index);
        return index;
      },
      [&](const std::string& id) -> Goal { return points.find(id); },
      [&](Point position) -> Goal {
        if (data_.space != Space::volume && position.z != 0) {
          reject("a position has three coordinates, but the points have two");
        }
        check_position(data_.space, position);
        precision_.include(std::array{position.x, position.y, position.z});
        free_positions_.push_back(position);
        return data_.size() + free_positions_.size() - 1;
      },
      [&](Bound bound) -> Goal {
        if (bound.axis < 0 || std::cmp_greater_equal(bound.axis, coordinates_in(data_.space))) {
          reject("a bound is on an axis that the points do not have");
        }
        if (!(bound.low <= bound.high)) reject("a bound runs from ", bound.low, " to ", bound.high);
        return bound;
      }};
  return std::visit(resolver, place);
}

bool HopQuestion::is_at(const Stop& stop, const Goal& goal) const {
  if (const auto* const bound = std::get_if<Bound>(&goal)) return meets(stop.position, *bound);
  const Stop other = stop_for(std::get<std::size_t>(goal));
  return stop.index && other.index ? stop.index == other.index : stop.position == other.position;
}

std::optional<Stop> HopQuestion::start_at_goal() const {
  // A bound comes before all positions.
  const auto position_of_goal = [this](const Goal& goal) -> std::optional<Vector<3>> {
    if (std::holds_alternative<Bound>(goal)) return std::nullopt;
    const auto [x, y, z] = position_of(std::get<std::size_t>(goal));
    return Vector<3>{x, y, z};
  };
  std::vector<Goal> sorted = goals_;
  Effort effort;
  std::ranges::sort(sorted, effort.comparing(), position_of_goal);
  const auto goals_at = [&](const std::optional<Vector<3>>& position) {
    return std::ranges::equal_range(sorted, position, std::less{}, position_of_goal);
  };
  for (const std::size_t start : starts_) {
    effort.spend(500);
    const Stop stop = stop_for(start);
    const auto is_met = [&](const Goal& goal) { return is_at(stop, goal); };
    if (std::ranges::any_of(goals_at(std::nullopt), is_met) ||
        std::ranges::any_of(goals_at(position_of_goal(start)), is_met)) {
      return stop;
    }
  }
  return std::nullopt;
}

void HopQuestion::name_ends(Trip& trip) const {
  const auto is_first = [&](std::size_t start) { return stop_for(start) == trip.stops.front(); };
  const auto is_last = [&](const Goal& goal) { return is_at(trip.stops.back(), goal); };
  trip.start_index = std::ranges::find_if(starts_, is_first) - starts_.begin();
  trip.goal_index = std::ranges::find_if(goals_, is_last) - goals_.begin();
}

}  // namespace gridroute::planner
